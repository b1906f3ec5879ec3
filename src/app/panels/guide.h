/* The card that leads a newcomer through his first turn. */
#pragma once

#include "app/widgets/widgets.h"
#include "model/opponent.h"

#define SAND_TYPE_GUIDE (sand_guide_get_type())
G_DECLARE_FINAL_TYPE(SandGuide, sand_guide, SAND, GUIDE, AdwBin)

void sand_guide_bind(SandGuide *self, SandFocus *focus, SandOpponent *opponent, GSettings *settings);
/* For the game that has just begun. One who does not want it is not offered it ticked again. */
void sand_guide_start(SandGuide *self, gboolean is_wanted);
