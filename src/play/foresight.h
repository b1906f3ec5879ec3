/* Looking ahead for the computer player: a proposal is rehearsed through every result that the dice could
 * give, each at its exact chance, to the worth of the positions that it ends in. */
#pragma once

#include "play/command.h"

/* Not for one that waits. */
SandCommand sand_proposal_command(const SandProposal *proposal);

/* Of an array of SandProposal that is not empty. `gain` is what it has over waiting, or else over the first.
 */
const SandProposal *sand_best_proposal(const SandTable *table, SandOddsBook *book, int side,
                                       const SandIntent *intent, const GArray *proposals, double *gain);
/* Adds the legal ways of answering a question, up to `most`, as proposals. */
void sand_list_answers(const SandTable *table, const SandEngagement *question, guint most, GArray *proposals);
