/* The one filter from a game to what a seat knows of it. Whatever is made from its result can leak nothing.
 * `sides` has a bit for each side whose cards, orders and hidden pieces may be seen. */
#pragma once

#include "play/seat.h"

/* The game as it is known: in memory, and only to be looked at. It keeps the true one alive. */
SandGame *sand_game_as_known(const SandGame *truth, guint sides);
/* Adds to such a game what has happened since. */
void sand_game_catch_up(SandGame *known, guint sides);

/* How many of the true game's first entries it has. A step that a side did not witness has no number. */
guint sand_count_known(const SandGame *known, const SandGame *truth, guint entries);

/* Whether a card was drawn or played in it. */
gboolean sand_entry_shows_secret(const SandEntry *entry);
