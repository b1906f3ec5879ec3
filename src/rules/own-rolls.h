/* The procedures that are made of a user's rolls, and of his additions to ours. */
#pragma once

#include "game/ruleset.h"
#include "rules/system.h"

/* What has been matched with the system, for one roll. */
struct SandOwnParts {
    const SandOwnRoll *roll;       /* NULL where he has added nothing to this one of ours */
    const SandProcedure *ours;     /* NULL where the roll is all his */
    int first_input, first_figure; /* of its modifiers; a roll's plus is the figure before */
    int aims[SAND_MOST_OWN_MODIFIERS];
    int first_result, first_value;
    int splits[SAND_MOST_OWN_RESULTS];
    int phase; /* or SAND_NONE */
    /* For each result: an attribute, or SAND_NONE. */
    int marks[SAND_MOST_OWN_RESULTS], clears[SAND_MOST_OWN_RESULTS], counters[SAND_MOST_OWN_RESULTS];
    SandAddedRows rows;
};

enum { SAND_OWN_POOL, SAND_OWN_FREE, SAND_OWN_INPUTS };
enum {
    SAND_OWN_LOST,
    SAND_OWN_MARKED,
    SAND_OWN_CLEARED,
    SAND_OWN_ON_ACTOR,
    SAND_OWN_SPLIT_VALUES,
    SAND_OWN_RETREAT = SAND_OWN_SPLIT_VALUES,
    SAND_OWN_ADDED,
    SAND_OWN_DICE,
    SAND_OWN_NEEDS,
    SAND_OWN_VALUES
};
enum { SAND_OWN_SAY_NOTHING, SAND_OWN_SAY_RETREAT, SAND_OWN_REMARK_COUNT };

extern const SandField SAND_OWN_INPUT_FIELDS[SAND_OWN_INPUTS];
extern const SandField SAND_OWN_VALUE_FIELDS[SAND_OWN_VALUES];
extern const SandChoice SAND_OWN_REMARKS[SAND_OWN_REMARK_COUNT];

SandAims sand_own_aims(SandDiceUse use);
/* All but its words, inputs, values and results. */
SandProcedure sand_own_procedure(const SandOwnRoll *roll);
/* Makes a copy of one of ours take up what has been added to it. */
void sand_amend_procedure(SandProcedure *procedure);
