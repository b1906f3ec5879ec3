/* Where the selection can go, and what bears on its move. To go under the pieces. */
#pragma once

#include "render/pen.h"
#include "view/prospects.h"

void sand_draw_prospects(const SandPen *pen, const SandTable *table, const SandProspects *prospects);
/* Where each side may deploy. */
void sand_draw_zones(const SandPen *pen, const SandTable *table);
