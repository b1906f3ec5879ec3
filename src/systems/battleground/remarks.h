/* The sentences that the log is told in. */
#pragma once

#include "base/field.h"

typedef enum {
    /* The standing orders, as words */
    BG_SAY_HOLD,
    BG_SAY_CLOSE,
    BG_SAY_RANGE,
    BG_SAY_SHORT_RANGE,
    BG_SAY_LINE,

    /* The command cards, as words */
    BG_SAY_CARD_DICE,
    BG_SAY_CARD_SKILL,
    BG_SAY_CARD_POWER,
    BG_SAY_CARD_DEFENSE,
    BG_SAY_CARD_TOUGHNESS,

    /* The abilities, as words */
    BG_SAY_FURY,
    BG_SAY_WARD,
    BG_SAY_RESOLVE,

    /* Movement and command */
    BG_SAY_ORDERED,
    BG_SAY_CONTROLLED,
    BG_SAY_RALLIED,
    BG_SAY_NOT_RALLIED,
    BG_SAY_GIFTED,
    BG_SAY_DRAWN,

    BG_SAY_RESHUFFLED,
    BG_SAY_FOLLOWS,
    BG_SAY_STAYS,
    BG_SAY_ENGAGES,
    BG_SAY_ENGAGES_FLANK,
    BG_SAY_ENGAGES_REAR,
    BG_SAY_REFORMS,
    BG_SAY_CLIMBS,

    /* Combat */
    BG_SAY_CHOOSES,
    BG_SAY_PLAYED,
    BG_SAY_NO_DEFENCE,
    BG_SAY_AIMED,
    BG_SAY_NEEDS,
    BG_SAY_SPARE_HITS,
    BG_SAY_SPARE_WOUNDS,
    BG_SAY_DAMAGED,
    BG_SAY_UNDAMAGED,
    BG_SAY_YELLOW,
    BG_SAY_RED,
    BG_SAY_DOOMED,
    BG_SAY_DESTROYED,

    /* Courage */
    BG_SAY_STEADY,
    BG_SAY_SURVIVES,
    BG_SAY_ROUTS,
    BG_SAY_SCATTERS,
    BG_SAY_FRIGHTENED,
    BG_SAY_RUNS,
    BG_SAY_RUNS_ON,
    BG_SAY_LEAVES,

    BG_REMARK_COUNT,
} BgRemark;

extern const SandChoice BG_REMARKS[BG_REMARK_COUNT];
