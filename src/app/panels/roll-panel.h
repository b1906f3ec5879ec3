/* The roll in hand: its modifiers and their reasons, its odds, its inputs and the dice. */
#pragma once

#include "app/widgets/widgets.h"

#define SAND_TYPE_ROLL_PANEL (sand_roll_panel_get_type())
G_DECLARE_FINAL_TYPE(SandRollPanel, sand_roll_panel, SAND, ROLL_PANEL, AdwBin)

void sand_roll_panel_bind(SandRollPanel *self, SandFocus *focus);
/* Rolls with the dice that have been typed, if any. */
void sand_roll_panel_roll(SandRollPanel *self);
void sand_roll_panel_start_typing(SandRollPanel *self);
/* Puts the cursor in the first input that the table cannot tell, or else in the dice. */
void sand_roll_panel_start_answering(SandRollPanel *self);
