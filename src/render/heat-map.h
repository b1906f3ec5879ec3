/* Where the fighting of many games fell. */
#pragma once

#include "play/tally.h"
#include "render/pen.h"

/* From a faint yellow where there was little, to a deep red where there was most. */
void sand_draw_heat(const SandPen *pen, const SandHeat *heat);
