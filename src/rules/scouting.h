/* What the computer does about enemies that it cannot see. */
#pragma once

#include "rules/tactics.h"

/* What a side that knows only this may suppose: that an enemy is still where he was last seen, or where it
 * can see that he is not, on the nearest ground that is out of its sight. It borrows from the table's state.
 */
SandState *sand_suppose_marks(const SandTable *known);

/* The inches of a unit's move; 0 for one that may not scout. */
typedef double (*SandScoutingPace)(const SandTable *table, int unit);

/* The supposed enemy whom the council's unit should go and look for; or SAND_NONE. A side has one scout, its
 * fastest and then its smallest unit, and he stays within reach of his friends.
 */
int sand_find_errand(const SandCouncil *council, SandScoutingPace pace_of);
