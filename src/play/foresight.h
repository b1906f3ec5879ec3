/* Looking ahead for the computer player: an order is rehearsed through every result that the dice could give,
 * each at its exact chance, to the worth of the positions that it ends in. */
#pragma once

#include "play/command.h"

/* Not for one that waits. */
SandCommand sand_order_command(const SandOrder *order);

/* Of an array of SandOrder that is not empty. */
const SandOrder *sand_best_order(const SandTable *table, SandOddsBook *book, int side, const GArray *orders);
/* Adds the legal ways of answering a question, up to `most`, as orders. */
void sand_list_answers(const SandTable *table, const SandEngagement *question, guint most, GArray *orders);
