/* The small languages inside SVG's attributes. */
#pragma once

#include "geometry/shape.h"

#include <cairo.h>

/* Each takes one from the front of `*text`, with any separators before it. */
gboolean sand_svg_take_number(const char **text, double *number);
/* In user units, 96 to the inch. A percentage is of `whole`. */
gboolean sand_svg_length(const char *text, double whole, double *length);
/* Puts a list of transforms inside `matrix`. */
gboolean sand_svg_transform(const char *text, cairo_matrix_t *matrix);
/* Path data as lines, through `matrix`, with curves made straight to within a hair of the `page`'s diagonal.
 */
SandShape *sand_svg_path(const char *data, const cairo_matrix_t *matrix, double page, GError **error);
