/* A real command, a ghost under a drag and the computer's look ahead are one function on a draft. These are
 * the two that keep nothing; sand_submit() is the other. */
#pragma once

#include "play/command.h"

/* Goes ahead whatever the rules say, and gives the first refusal as the route's verdict. The rest of the
 * route is filled in for a move. The draft borrows from the table's state. */
SandDraft *sand_rehearse(const SandTable *table, const SandCommand *command, SandRoute *route);
/* A roll, if its dice were to fall so. */
SandDraft *sand_rehearse_throw(const SandTable *table, const SandAssessment *assessment,
                               const SandDice *dice);
