/* A ruled table on paper, whose columns are as wide as their words need. */
#pragma once

#include "render/lettering.h"
#include "view/paragraphs.h"

typedef struct {
    double type; /* in points */
    int count;
    double widths[SAND_MOST_CELLS];
    guint centred; /* a bit for each column of figures */
    gboolean breaks_words;
} SandTableColumns;

/* Set close, and wrapped at `width`. */
SandLettering sand_table_type(const char *font, double size, double width);

/* For the table that starts at `first`, and ends by `end`. */
SandTableColumns sand_fit_columns(const SandParagraph *first, const SandParagraph *end, double type,
                                  double width);
double sand_row_height(const SandParagraph *row, const SandTableColumns *columns);
void sand_draw_row(cairo_t *cr, const SandParagraph *row, const SandTableColumns *columns, SandPoint corner,
                   double height, gboolean is_shaded);
