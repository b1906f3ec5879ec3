/* How the computer makes up its mind for a turn. */
#pragma once

#include "rules/style.h"
#include "rules/table.h"

/* By rule of thumb: it dares more when it is behind, and the more so as time runs out. */
SandIntent sand_usual_intent(const SandTable *table, int side, SandTemper temper);
/* By playing the battle on a few turns with each of several intents, on all cores. The dice are its own, and
 * the same on any machine. */
SandIntent sand_tried_intent(const SandTable *table, int side, SandTemper temper);
