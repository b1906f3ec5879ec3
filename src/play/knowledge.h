/* The one filter from a game to what a seat knows of it. Whatever is made from its result can leak nothing.
 * `sides` has a bit for each side whose cards may be seen. */
#pragma once

#include "play/seat.h"

/* A copy of one entry. */
SandEntry *sand_entry_as_known(const SandEntry *entry, const SandTable *table, guint sides);

/* The game as it is known: in memory, and only to be looked at. It keeps the true one alive. */
SandGame *sand_game_as_known(const SandGame *truth, guint sides);
/* Adds to such a game what has happened since. */
void sand_game_catch_up(SandGame *known, guint sides);

/* Whether a card was drawn or played in it. */
gboolean sand_entry_shows_secret(const SandEntry *entry);
