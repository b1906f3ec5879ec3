/* What the battle has done to the map. */
#pragma once

#include "render/pen.h"
#include "rules/system.h"

/* Gaps in fences, with the rails lying beside them. */
void sand_draw_cuts(const SandPen *pen, const SandTable *table);
/* For each marker on a feature, the symbol "MARKER-N" over it, where N is the value; such as flames on a
 * house. */
void sand_draw_feature_markers(const SandPen *pen, const SandTable *table);
