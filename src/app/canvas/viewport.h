/* Which part of the table a widget shows. It is a plain value; the canvas owns one. */
#pragma once

#include "render/pen.h"

typedef struct {
    SandPoint size;   /* of the widget, in pixels */
    SandPoint corner; /* the point of the table at the widget's top left */
    double zoom;      /* pixels to the inch */
} SandViewport;

SandPoint sand_viewport_to_table(const SandViewport *viewport, SandPoint pixel);
SandBox sand_viewport_view(const SandViewport *viewport);

/* Each returns a changed copy, held so that the table can never be lost from sight. */
SandViewport sand_viewport_fitted(const SandViewport *viewport, SandBox table);
/* The point of the table under `pixel` stays there. */
SandViewport sand_viewport_zoomed(const SandViewport *viewport, SandBox table, double factor,
                                  SandPoint pixel);
SandViewport sand_viewport_panned(const SandViewport *viewport, SandBox table, SandPoint pixels);
SandViewport sand_viewport_centred(const SandViewport *viewport, SandBox table, SandPoint point);

/* Part of the way between two. A point that both show at one pixel stays there throughout. */
SandViewport sand_viewport_between(const SandViewport *from, const SandViewport *to, double share);

/* Makes the context's user space the table's, on whole pixels, so that tiles are copied rather than
 * resampled. */
SandPen sand_viewport_pen(const SandViewport *viewport, cairo_t *cr, SandSymbols *symbols, SandScale scale);
