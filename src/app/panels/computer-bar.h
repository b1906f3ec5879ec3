/* What the computer has just done and why, and what it advises the player to do. */
#pragma once

#include "app/model/opponent.h"
#include "app/widgets/widgets.h"

#define SAND_TYPE_COMPUTER_BAR (sand_computer_bar_get_type())
G_DECLARE_FINAL_TYPE(SandComputerBar, sand_computer_bar, SAND, COMPUTER_BAR, AdwBin)

void sand_computer_bar_bind(SandComputerBar *self, SandFocus *focus, SandOpponent *opponent,
                            GSettings *settings);
/* For the selected piece first. Nothing is done until the player says so. */
gboolean sand_computer_bar_suggest(SandComputerBar *self, GError **error);
void sand_computer_bar_drop_advice(SandComputerBar *self);
/* Shows where the orders would take everyone; a second time, it takes them there. */
gboolean sand_computer_bar_carry_out(SandComputerBar *self, GError **error);
