/* How the computer makes up its mind for a turn. */
#pragma once

#include "rules/style.h"
#include "rules/table.h"

/* By rule of thumb: it dares more when it is behind, the more so as time runs out, and when a stand-off drags
 * on. `last` is its intent of the turn before, or all 0. */
SandIntent sand_usual_intent(const SandTable *table, int side, SandTemper temper, SandIntent last);
/* Where it values positions on a measured table, each side may find it best to leave the attack to the other.
 */
gboolean sand_can_wait(const SandTable *table);
