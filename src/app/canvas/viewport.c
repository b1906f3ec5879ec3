#include "app/canvas/viewport.h"

#include "render/rulers.h"

#define CLOSEST_ZOOM 160.0
#define FIT_MARGIN 12.0

SandPoint sand_viewport_to_table(const SandViewport *viewport, SandPoint pixel)
{
    return sand_step(viewport->corner, pixel, 1 / viewport->zoom);
}

SandBox sand_viewport_view(const SandViewport *viewport)
{
    return (SandBox){viewport->corner, sand_viewport_to_table(viewport, viewport->size)};
}

static double fitting_zoom(const SandViewport *viewport, SandBox table)
{
    const double taken = SAND_RULER_PIXELS + 2 * FIT_MARGIN;
    return MIN(CLOSEST_ZOOM, MIN(MAX(taken, viewport->size.x - taken) / table.max.x,
                                 MAX(taken, viewport->size.y - taken) / table.max.y));
}

SandViewport sand_viewport_centred(const SandViewport *viewport, SandBox table, SandPoint point)
{
    const SandPoint middle = {(viewport->size.x + SAND_RULER_PIXELS) / 2,
                              (viewport->size.y + SAND_RULER_PIXELS) / 2};
    const SandBox reach = sand_box_grow(table, MIN(middle.x, middle.y) * 0.7 / viewport->zoom);
    return (SandViewport){
        viewport->size, sand_step(sand_box_clamp(reach, point), middle, -1 / viewport->zoom), viewport->zoom};
}

SandViewport sand_viewport_fitted(const SandViewport *viewport, SandBox table)
{
    return sand_viewport_centred(
        &(SandViewport){.size = viewport->size, .zoom = fitting_zoom(viewport, table)}, table,
        sand_box_centre(table));
}

SandViewport sand_viewport_panned(const SandViewport *viewport, SandBox table, SandPoint pixels)
{
    const SandPoint middle = {(viewport->size.x + SAND_RULER_PIXELS) / 2,
                              (viewport->size.y + SAND_RULER_PIXELS) / 2};
    return sand_viewport_centred(viewport, table,
                                 sand_viewport_to_table(viewport, sand_subtract(middle, pixels)));
}

SandViewport sand_viewport_zoomed(const SandViewport *viewport, SandBox table, double factor, SandPoint pixel)
{
    const double zoom = CLAMP(viewport->zoom * factor, fitting_zoom(viewport, table) * 0.6, CLOSEST_ZOOM);
    const SandViewport zoomed = {viewport->size,
                                 sand_step(sand_viewport_to_table(viewport, pixel), pixel, -1 / zoom), zoom};
    return sand_viewport_panned(&zoomed, table, (SandPoint){0, 0});
}

SandViewport sand_viewport_between(const SandViewport *from, const SandViewport *to, double share)
{
    return (SandViewport){to->size, sand_between(from->corner, to->corner, share),
                          1 / ((1 - share) / from->zoom + share / to->zoom)};
}

SandPen sand_viewport_pen(const SandViewport *viewport, cairo_t *cr, SandSymbols *symbols, SandScale scale)
{
    const double zoom = viewport->zoom;
    const SandPoint corner = {round(viewport->corner.x * zoom), round(viewport->corner.y * zoom)};
    cairo_translate(cr, -corner.x, -corner.y);
    cairo_scale(cr, zoom, zoom);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    return (SandPen){
        cr, symbols,
        sand_viewport_view(&(SandViewport){viewport->size, {corner.x / zoom, corner.y / zoom}, zoom}), zoom,
        scale};
}
