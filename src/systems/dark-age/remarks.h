/* The sentences that the log is told in. */
#pragma once

#include "base/field.h"

typedef enum {
    /* The attack */
    DA_SAY_LEADS,
    DA_SAY_PRESSES,
    DA_SAY_COUNTERS,
    DA_SAY_BRACES,

    /* The attack options */
    DA_SAY_HARD,
    DA_SAY_UNEXPECTED,
    DA_SAY_INDIVIDUAL,
    DA_SAY_THREATENED,
    DA_SAY_WEDGE,
    DA_SAY_CUT_OFF,
    DA_SAY_DRIVE,

    /* The defense options */
    DA_SAY_BACK_HARD,
    DA_SAY_GUARD,
    DA_SAY_HOLD,
    DA_SAY_DISORDER,
    DA_SAY_STAYS,
    DA_SAY_PROTECT,
    DA_SAY_STRIKE,
    DA_SAY_OPENING,
    DA_SAY_SPIRIT,
    DA_SAY_FLEE,
    DA_SAY_REPOSITION,
    DA_SAY_RALLY,
    DA_SAY_YIELD,

    /* The exchange */
    DA_SAY_HARMED,
    DA_SAY_UNHARMED,
    DA_SAY_STRUCK,
    DA_SAY_TURNED,

    /* The words for a company's losses */
    DA_SAY_WHOLE,
    DA_SAY_BLOODY,
    DA_SAY_LIMPING,
    DA_SAY_GUTTED,
    DA_SAY_BUTCHERED,

    /* And for a warrior's */
    DA_SAY_SOUND,
    DA_SAY_HURT,
    DA_SAY_SURVIVING,
    DA_SAY_HARMLESS,

    /* What follows it */
    DA_SAY_DRIVEN,
    DA_SAY_DISORDERED,
    DA_SAY_HELD,
    DA_SAY_OPENED,
    DA_SAY_SPIRITED,
    DA_SAY_FLED,
    DA_SAY_MOVED,
    DA_SAY_NO_RALLY,
    DA_SAY_UNDONE,
    DA_SAY_THROWS_DOWN,
    DA_SAY_SPARED,
    DA_SAY_SLAIN,
    DA_SAY_REGROUPS,

    /* Avoiding battle */
    DA_SAY_NO_WAY_OUT,
    DA_SAY_AVOIDS,
    DA_SAY_AVOIDS_DEARLY,
    DA_SAY_ASKS,

    /* The end of a battle */
    DA_SAY_LULL,
    DA_SAY_DUSK,
    DA_SAY_DECIDED,
    DA_SAY_BESIDE,
    DA_SAY_ALONE,
    DA_SAY_UNHURT,
    DA_SAY_BLOODED,
    DA_SAY_UNBLOODED,
    DA_SAY_COUNTS,
    DA_SAY_COUNTS_MISSING,
    DA_SAY_COUNTS_WOUNDED,
    DA_SAY_COUNTS_LEFT,
    DA_SAY_FARES,
    DA_SAY_DEAD,
    DA_SAY_MISSING,

    DA_REMARK_COUNT,
} DaRemark;

extern const SandChoice DA_REMARKS[DA_REMARK_COUNT];
