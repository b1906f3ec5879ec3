/* Edits that keep the parts of a user's rules in step with one another. */
#pragma once

#include "game/ruleset.h"

typedef enum {
    SAND_NAME_OF_PHASE,
    SAND_NAME_OF_MARKER,
    SAND_NAME_OF_COUNTER,
    SAND_NAME_OF_FORMATION,
    SAND_NAME_OF_ROW
} SandOwnName;

/* Makes all that goes by an old name go by the new one. */
void sand_ruleset_follow_name(SandRuleset *rules, SandOwnName kind, const char *old, const char *name);
void sand_ruleset_forget_row_figures(SandRuleset *rules, const char *row);
/* Puts a roll's bands in order, with the first open below. Returns whether any moved. */
gboolean sand_own_roll_sort(SandOwnRoll *roll);
/* What the rules add to one of our rolls, or NULL. */
const SandOwnRoll *sand_ruleset_find_roll(const SandRuleset *rules, const char *id);
