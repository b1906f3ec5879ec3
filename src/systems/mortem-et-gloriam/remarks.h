/* The sentences that the log is told in. */
#pragma once

#include "base/field.h"

typedef enum {
    /* The colours, as words */
    MEG_SAY_BLACK,
    MEG_SAY_WHITE,
    MEG_SAY_GREEN,
    MEG_SAY_YELLOW,
    MEG_SAY_RED,

    /* Cards */
    MEG_SAY_DRAWS,
    MEG_SAY_PAYS,

    /* Charges, and the responses */
    MEG_SAY_DECLARES,
    MEG_SAY_HOLDS,
    MEG_SAY_STANDS,
    MEG_SAY_COUNTERCHARGES,
    MEG_SAY_SKIRMISHES,
    MEG_SAY_RUNS,
    MEG_SAY_INTERCEPTS,
    MEG_SAY_EVADES,
    MEG_SAY_LEAVES,
    MEG_SAY_CONTACTS,
    MEG_SAY_CONTACTS_FLANK,
    MEG_SAY_CONTACTS_REAR,
    MEG_SAY_MISSES,

    /* Shooting */
    MEG_SAY_AIMS,
    MEG_SAY_COVERS,
    MEG_SAY_SHOOTS,
    MEG_SAY_SLOWED,

    /* Combat */
    MEG_SAY_FILE,
    MEG_SAY_WOUNDS,
    MEG_SAY_KILLS,
    MEG_SAY_SHATTERS,
    MEG_SAY_SHOVES,
    MEG_SAY_LOSSES,
    MEG_SAY_LOSSES_WOUNDED,
    MEG_SAY_GENERAL_FALLS,
    MEG_SAY_GENERAL_SAFE,

    /* Breaking */
    MEG_SAY_BREAKS,
    MEG_SAY_DIES,
    MEG_SAY_BURSTS,
    MEG_SAY_STEADY,
    MEG_SAY_PURSUES,
    MEG_SAY_EXPENDED,

    /* The formations */
    MEG_SAY_REVERTS,
    MEG_SAY_CANTABRIAN,
    MEG_SAY_AFRICAN,
    MEG_SAY_ORB,

    /* Other actions */
    MEG_SAY_LAYS_CALTROPS,
    MEG_SAY_LAYS_STAKES,
    MEG_SAY_DISMOUNTS,
    MEG_SAY_DEFENDS,
    MEG_SAY_BREAKS_OFF,
    MEG_SAY_FRONTAGE,
    MEG_SAY_FACES,
    MEG_SAY_PUSHED,

    MEG_REMARK_COUNT,
} MegRemark;

extern const SandChoice MEG_REMARKS[MEG_REMARK_COUNT];
