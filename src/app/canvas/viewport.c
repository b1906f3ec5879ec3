#include "app/canvas/viewport.h"

#include "render/rulers.h"

#define CLOSEST_ZOOM 160.0
#define FIT_MARGIN 12.0
#define LEAST_SHARE_OF_FIT 0.8
#define NOTCH_ZOOM 1.25
#define PIXELS_A_NOTCH 30.0
#define FINGER_GAIN 2.0

SandPoint sand_viewport_to_table(const SandViewport *viewport, SandPoint pixel)
{
    return sand_step(viewport->corner, pixel, 1 / viewport->zoom);
}

SandBox sand_viewport_view(const SandViewport *viewport)
{
    return (SandBox){viewport->corner, sand_viewport_to_table(viewport, viewport->size)};
}

static double fitting_zoom(const SandViewport *viewport)
{
    const double taken = SAND_RULER_PIXELS + 2 * FIT_MARGIN;
    return MIN(CLOSEST_ZOOM, MIN(MAX(taken, viewport->size.x - taken) / viewport->table.max.x,
                                 MAX(taken, viewport->size.y - taken) / viewport->table.max.y));
}

/* Of the part that the rulers leave. */
static SandPoint middle_of(const SandViewport *viewport)
{
    return (SandPoint){(viewport->size.x + SAND_RULER_PIXELS) / 2,
                       (viewport->size.y + SAND_RULER_PIXELS) / 2};
}

SandViewport sand_viewport_centred(const SandViewport *viewport, SandPoint point, double zoom)
{
    const SandPoint middle = middle_of(viewport);
    const SandBox reach = sand_box_grow(viewport->table, MIN(middle.x, middle.y) * 0.7 / zoom);
    const SandPoint corner = sand_step(sand_box_clamp(reach, point), middle, -1 / zoom);
    return (SandViewport){viewport->size, corner, zoom, viewport->table};
}

SandViewport sand_viewport_fitted(const SandViewport *viewport, double aside)
{
    const SandViewport narrowed = {{viewport->size.x - aside, viewport->size.y}, .table = viewport->table};
    const double whole = fitting_zoom(viewport);
    const double zoom =
        fitting_zoom(&narrowed) >= LEAST_SHARE_OF_FIT * whole ? fitting_zoom(&narrowed) : whole;
    const double spare = viewport->size.x - SAND_RULER_PIXELS - 2 * FIT_MARGIN - viewport->table.max.x * zoom;
    const SandPoint centre = sand_box_centre(viewport->table);
    return sand_viewport_centred(
        viewport, (SandPoint){centre.x + MAX(0, MIN(spare, aside)) / 2 / zoom, centre.y}, zoom);
}

SandViewport sand_viewport_panned(const SandViewport *viewport, SandPoint pixels)
{
    const SandPoint centre = sand_viewport_to_table(viewport, sand_subtract(middle_of(viewport), pixels));
    return sand_viewport_centred(viewport, centre, viewport->zoom);
}

SandViewport sand_viewport_zoomed(const SandViewport *viewport, double factor, SandPoint pixel)
{
    const double zoom = CLAMP(viewport->zoom * factor, fitting_zoom(viewport) * 0.6, CLOSEST_ZOOM);
    const SandPoint to_middle = sand_subtract(middle_of(viewport), pixel);
    const SandPoint centre = sand_step(sand_viewport_to_table(viewport, pixel), to_middle, 1 / zoom);
    return sand_viewport_centred(viewport, centre, zoom);
}

SandViewport sand_viewport_between(const SandViewport *from, const SandViewport *to, double share)
{
    return (SandViewport){to->size, sand_between(from->corner, to->corner, share),
                          1 / ((1 - share) / from->zoom + share / to->zoom), to->table};
}

SandViewport sand_viewport_scrolled(const SandViewport *viewport, GdkScrollUnit unit,
                                    GdkModifierType modifiers, SandPoint amount, SandPoint pixel)
{
    if (unit == GDK_SCROLL_UNIT_WHEEL)
        return sand_viewport_zoomed(viewport, pow(NOTCH_ZOOM, -amount.y), pixel);
    if ((modifiers & GDK_CONTROL_MASK) != 0)
        return sand_viewport_zoomed(viewport, pow(NOTCH_ZOOM, -amount.y / PIXELS_A_NOTCH), pixel);
    return sand_viewport_panned(viewport, (SandPoint){-amount.x * FINGER_GAIN, -amount.y * FINGER_GAIN});
}
