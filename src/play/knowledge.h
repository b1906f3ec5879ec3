/* The one filter from a game to what a seat knows of it. Whatever is made from its result can leak nothing.
 */
#pragma once

#include "play/seat.h"

/* Of SandHand. */
GArray *sand_table_hands(const SandTable *table);
int sand_hand_count(const SandTable *table, const SandHand *hand);

/* Leaves in a game only what a seat knows. It is then in memory, and only to be looked at. */
void sand_game_reduce_to(SandGame *game, const SandSeat *seat);
/* A copy of one entry, for telling. */
SandEntry *sand_entry_as_known(const SandEntry *entry, const SandTable *table, const SandSeat *seat);
/* Whether a card was drawn or played in it. */
gboolean sand_entry_shows_secret(const SandEntry *entry, const SandTable *table);
