/* What the tape reads: distance, sight, slope, the ground crossed and its profile. */
#pragma once

#include "app/widgets/widgets.h"

#define SAND_TYPE_TAPE_PANEL (sand_tape_panel_get_type())
G_DECLARE_FINAL_TYPE(SandTapePanel, sand_tape_panel, SAND, TAPE_PANEL, AdwBin)

void sand_tape_panel_bind(SandTapePanel *self, SandFocus *focus);
