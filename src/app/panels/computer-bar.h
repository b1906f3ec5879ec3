/* What the computer has just done and why, and what it advises the player to do. */
#pragma once

#include "app/widgets/widgets.h"
#include "model/advice.h"
#include "model/opponent.h"

#define SAND_TYPE_COMPUTER_BAR (sand_computer_bar_get_type())
G_DECLARE_FINAL_TYPE(SandComputerBar, sand_computer_bar, SAND, COMPUTER_BAR, AdwBin)

void sand_computer_bar_bind(SandComputerBar *self, SandFocus *focus, SandOpponent *opponent,
                            SandAdvice *advice, GSettings *settings);
