/* How the computer makes up its mind for a turn. */
#pragma once

#include "rules/style.h"
#include "rules/table.h"

/* By rule of thumb: it dares more when it is behind, the more so as time runs out, and when a stand-off drags
 * on. `last` is its intent of the turn before, or all 0. */
SandIntent sand_usual_intent(const SandTable *table, int side, SandTemper temper, SandIntent last);
/* By playing the battle on a few turns with that and each of several others, on all cores. The dice are its
 * own, and the same on any machine. */
SandIntent sand_tried_intent(const SandTable *table, int side, SandIntent usual);
