/* The hands of both sides, as cards under the map: face up where they may be seen, and played by a click. */
#pragma once

#include "app/widgets/widgets.h"

#define SAND_TYPE_HAND_BAR (sand_hand_bar_get_type())
G_DECLARE_FINAL_TYPE(SandHandBar, sand_hand_bar, SAND, HAND_BAR, AdwBin)

void sand_hand_bar_bind(SandHandBar *self, SandFocus *focus);
