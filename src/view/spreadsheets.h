/* The log and the roster as CSV. A cell that a spreadsheet would take for a formula starts with an
 * apostrophe. */
#pragma once

#include "store/game.h"

GBytes *sand_log_csv(const SandGame *game, SandScale scale);
/* The columns that a roster is read from, and then how each unit stands now. */
GBytes *sand_roster_csv(const SandTable *table);
