/* Whose turn it is, the weather, the score, and the button for what comes next. */
#pragma once

#include "app/widgets/widgets.h"

#define SAND_TYPE_TURN_BAR (sand_turn_bar_get_type())
G_DECLARE_FINAL_TYPE(SandTurnBar, sand_turn_bar, SAND, TURN_BAR, AdwBin)

void sand_turn_bar_bind(SandTurnBar *self, SandFocus *focus);
