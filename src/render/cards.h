/* A unit's card: on the map, in the panel and on paper. */
#pragma once

#include "render/pen.h"
#include "rules/system.h"

/* With its top left corner at the origin. Where the pen's zoom is too small to read them, the figures and
 * notes give way to a larger name and picture. */
void sand_draw_card(const SandPen *pen, const SandTable *table, int thing, const SandUnitCard *card);
