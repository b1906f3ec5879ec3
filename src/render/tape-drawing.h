/* A tape on the table, and the ground under it seen from the side. */
#pragma once

#include "render/pen.h"
#include "rules/tape.h"

/* "7.50″ · 234 yd" */
char *sand_distance_text(const SandMap *map, SandScale scale, double inches);

void sand_draw_tape(const SandPen *pen, const SandMap *map, const SandReading *reading, gboolean pinned);
/* Fills `size` from the origin, in pixels. */
void sand_draw_profile(cairo_t *cr, const SandTable *table, const SandReading *reading, SandScale scale,
                       SandPoint size);
