/* Sets paragraphs in two columns, with ruled grids, in the largest type that keeps them to so many pages. */
#pragma once

#include "render/paper/booklet.h"

typedef struct {
    int pages;
    double largest_type; /* in points */
} SandFit;

/* Of one column, or of both. */
double sand_columns_width(const SandBooklet *booklet, int columns);

/* Takes an array of SandParagraph, whose first is the title. `figure`, which may be NULL, heads the first
 * page. Type is never under 8 points: what does not fit then runs on to further pages. */
void sand_set_in_columns(SandBooklet *booklet, GArray *paragraphs, cairo_surface_t *figure, SandFit fit);
