/* Union, buffer and validity, by GEOS. Too slow for a frame: these run when a map is loaded. */
#pragma once

#include "geometry/shape.h"

/* Fails with the place where an outline crosses itself or is otherwise no polygon. */
gboolean sand_shape_check(const SandShape *area, GError **error);

/* The strip `width` across that a line runs down the middle of. */
SandShape *sand_shape_widen(const SandShape *line, double width, GError **error);

/* Valid areas as one, without seams, cut to `clip` unless that is NULL. Polygons that touch share a part. */
SandShape *sand_shape_union(const SandShape *const *areas, guint count, const SandBox *clip, GError **error);
