/* Which part of the table a widget shows. It is a plain value; the map view owns one. */
#pragma once

#include <gdk/gdk.h>

#include "geometry/shape.h"

typedef struct {
    SandPoint size;   /* of the widget, in pixels */
    SandPoint corner; /* the point of the table at the widget's top left */
    double zoom;      /* pixels to the inch */
    SandBox table;
} SandViewport;

SandPoint sand_viewport_to_table(const SandViewport *viewport, SandPoint pixel);
SandBox sand_viewport_view(const SandViewport *viewport);

/* Each returns a changed copy, held so that the table can never be lost from sight. */
/* It leaves up to `aside` pixels clear at the right, where that costs little size. */
SandViewport sand_viewport_fitted(const SandViewport *viewport, double aside);
/* The point of the table under `pixel` stays there. */
SandViewport sand_viewport_zoomed(const SandViewport *viewport, double factor, SandPoint pixel);
SandViewport sand_viewport_panned(const SandViewport *viewport, SandPoint pixels);
SandViewport sand_viewport_centred(const SandViewport *viewport, SandPoint point, double zoom);
/* A wheel zooms about the pixel. Two fingers on a touchpad pan, and zoom with Control. */
SandViewport sand_viewport_scrolled(const SandViewport *viewport, GdkScrollUnit unit,
                                    GdkModifierType modifiers, SandPoint amount, SandPoint pixel);

/* Part of the way between two. A point that both show at one pixel stays there throughout. */
SandViewport sand_viewport_between(const SandViewport *from, const SandViewport *to, double share);

static inline SandPoint sand_whole_pixels(SandPoint inches, double zoom)
{
    return (SandPoint){round(inches.x * zoom), round(inches.y * zoom)};
}
