#include "render/vignette.h"

#include "render/painter.h"
#include "render/symbols.h"

#define LEAST_WIDTH 42.0
/* Inches shown beyond the two nearest enemies, in all. */
#define MARGIN 12.0

static SandSegment closest_enemies(const SandTable *table)
{
    SandSegment closest = {table->map->table.min, table->map->table.max};
    for (int i = 0; i < table->state->n_things; i++) {
        const int enemy = sand_table_is_unit(table, i) && sand_table_is_placed(table, i)
                              ? sand_table_nearest_enemy(table, i)
                              : SAND_NONE;
        if (enemy == SAND_NONE)
            continue;
        const SandSegment gap = {sand_table_centre(table, i), sand_table_centre(table, enemy)};
        closest = sand_length(gap) < sand_length(closest) ? gap : closest;
    }
    return closest;
}

static SandBox choose_view(const SandTable *table, double aspect)
{
    const SandSegment gap = closest_enemies(table);
    const SandPoint whole = table->map->table.max;
    const double width =
        MIN(MAX(LEAST_WIDTH, (sand_length(gap) + MARGIN) * aspect), MIN(whole.x, whole.y * aspect));
    const SandPoint half = {width / 2, width / aspect / 2};
    const SandPoint centre =
        sand_box_clamp((SandBox){half, sand_subtract(whole, half)}, sand_between(gap.a, gap.b, 0.5));
    return (SandBox){sand_subtract(centre, half), sand_add(centre, half)};
}

cairo_surface_t *sand_vignette_new(const SandTable *table, SandPoint size, int density)
{
    const SandBox view = choose_view(table, size.x / size.y);
    const double zoom = size.x / (view.max.x - view.min.x);
    const SandScene scene = sand_scene_of(table, SAND_SHOW_TERRAIN | SAND_SHOW_PIECES);
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)size.x * density, (int)size.y * density);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    g_autoptr(SandSymbols) symbols = sand_symbols_new(density);
    const SandPen pen = {cr, symbols, view, zoom};
    sand_ink(cr, SAND_INK_PAPER, 1);
    cairo_paint(cr);
    cairo_scale(cr, zoom * density, zoom * density);
    cairo_translate(cr, -view.min.x, -view.min.y);
    sand_paint_scene(&pen, &scene);
    cairo_surface_flush(surface);
    return surface;
}
