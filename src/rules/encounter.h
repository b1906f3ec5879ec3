/* Running into an enemy that a side has not seen. `table` shows the draft's state, with such enemies lifted:
 * see sand_state_lift_unseen(). Where the draft is no more than a trial, nobody is met. */
#pragma once

#include "rules/route.h"

/* Whether what `trial` does would bring a piece too near to one. That enemy is then discovered. */
gboolean sand_stumbles(const SandTable *table, SandDraft *draft, const SandDraft *trial);
/* The same for a player's setting. */
gboolean sand_setting_stumbles(const SandTable *table, SandDraft *draft, int thing, int attribute, int value);
/* As sand_table_move(), but it stops short of the first, who is discovered and returned; else SAND_NONE. */
int sand_move_warily(const SandTable *table, SandDraft *draft, SandMove move, SandRoute *route);
