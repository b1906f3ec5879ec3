/* The grid, rulers and scale bar, all in the units of the pen's scale. */
#pragma once

#include "render/pen.h"

enum { SAND_RULER_PIXELS = 22, SAND_RULER_INK = 0xf4ecd6 };

/* The largest of 1, 2 or 5 times a power of ten that is within `limit`. */
double sand_round_length(double limit);

void sand_draw_grid(const SandPen *pen, SandBox table);
/* Along the left of the view, or else its top. */
void sand_draw_ruler(const SandPen *pen, SandBox table, gboolean down);
/* In the view's bottom left corner. */
void sand_draw_scale_bar(const SandPen *pen, double yards_per_inch);
/* Six real inches in that corner, to check a projector by. */
void sand_draw_check_bar(const SandPen *pen);
/* An engraved border, `width` inches across, around a printed table. */
void sand_draw_border(const SandPen *pen, SandBox table, double width);
