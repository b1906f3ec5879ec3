/* Undoing a roll does not undo its dice. They are read from the undone entry, so nothing foretells a roll
 * that has never been made. */
#pragma once

#include "store/game.h"

/* Typed for the dice, it asks the umpire for new ones. */
#define SAND_NEW_DICE "new"

/* The dice that we last threw for this roll, where it has been taken back; or NULL. `draft` is the step so
 * far, and may be NULL. */
const SandDice *sand_dice_taken_back(const SandGame *game, const SandDraft *draft,
                                     const SandEngagement *engagement);
/* Over the whole game, those that have been redone aside. */
int sand_count_rolls_taken_back(const SandHistory *history);
