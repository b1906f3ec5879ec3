#include "render/paper/map-pages.h"

#include "render/painter.h"

#define OVERLAP (0.4 * SAND_INCH)
#define CAPTION 14.0
/* Paper is read closer than a screen, so names and arrows are drawn this much finer. */
#define FINENESS 1.7

static SandPen start_layer(const SandBooklet *booklet, const SandMapFigure *map, cairo_t *cr)
{
    cairo_scale(cr, map->zoom, map->zoom);
    cairo_translate(cr, -map->view.min.x, -map->view.min.y);
    return (SandPen){cr, booklet->symbols, map->view, map->zoom * FINENESS, booklet->scale};
}

SandMapFigure sand_map_figure_new(const SandBooklet *booklet, const SandTable *table, double spare,
                                  gboolean gridded)
{
    const SandBox whole = table->map->table;
    const double border = MAX(whole.max.x, whole.max.y) / 30;
    const SandPoint room = sand_subtract(booklet->frame.max, booklet->frame.min);
    SandMapFigure map = {sand_box_grow(whole, border)};
    const SandPoint inches = sand_subtract(map.view.max, map.view.min);
    map.zoom = MIN(room.x / inches.x, MAX(room.y - spare, SAND_INCH) / inches.y);
    map.size = (SandPoint){inches.x * map.zoom, inches.y * map.zoom};
    map.terrain = sand_figure_new(map.size);
    g_autoptr(cairo_t) cr = cairo_create(map.terrain);
    const SandPen pen = start_layer(booklet, &map, cr);
    SandScene scene = sand_scene_of(table, SAND_SHOW_TERRAIN | (gridded ? SAND_SHOW_GRID : 0));
    scene.border = border;
    sand_paint_scene(&pen, &scene);
    return map;
}

void sand_map_figure_clear(SandMapFigure *map)
{
    g_clear_pointer(&map->terrain, cairo_surface_destroy);
}

void sand_write_map(SandBooklet *booklet, const SandMapFigure *map, const SandTable *table,
                    const SandReplay *before, const char *description)
{
    g_autoptr(cairo_surface_t) layer = sand_figure_new(map->size);
    g_autoptr(cairo_t) cr = cairo_create(layer);
    const SandPen pen = start_layer(booklet, map, cr);
    SandScene scene = sand_scene_of(table, SAND_SHOW_FORCES | SAND_SHOW_FOR_GREY);
    scene.since = before;
    sand_paint_scene(&pen, &scene);
    sand_booklet_figure(booklet, layer, map->terrain, description);
}

cairo_surface_t *sand_draw_map_part(const SandBooklet *booklet, const SandScene *scene, SandBox part,
                                    SandPoint room)
{
    const SandPoint whole = scene->map->table.max;
    const SandPoint wanted = {MIN(part.max.x - part.min.x, whole.x), MIN(part.max.y - part.min.y, whole.y)};
    SandMapFigure map = {.zoom = MIN(room.x / MAX(wanted.x, whole.x / 2), room.y / wanted.y)};
    const SandPoint seen = {MIN(room.x / map.zoom, whole.x), MIN(room.y / map.zoom, whole.y)};
    const SandPoint corner = sand_box_clamp((SandBox){.max = sand_subtract(whole, seen)},
                                            sand_step(sand_box_centre(part), seen, -0.5));
    map.view = (SandBox){corner, sand_add(corner, seen)};
    cairo_surface_t *figure = sand_figure_new((SandPoint){seen.x * map.zoom, seen.y * map.zoom});
    g_autoptr(cairo_t) cr = cairo_create(figure);
    const SandPen pen = start_layer(booklet, &map, cr);
    sand_paint_scene(&pen, scene);
    return figure;
}

/* The crosses of neighbouring pages fall on one another. */
static void draw_overlap_marks(cairo_t *cr, SandBox box)
{
    const SandBox inner = sand_box_grow(box, -OVERLAP / 2);
    sand_dash(cr, 4, 4);
    sand_trace_box(cr, inner);
    sand_stroke(cr, SAND_BLACK, 0.5, 0.3);
    sand_dash(cr, 0, 0);
    for (int corner = 0; corner < 4; corner++) {
        const SandPoint at = {corner % 2 == 0 ? inner.min.x : inner.max.x,
                              corner < 2 ? inner.min.y : inner.max.y};
        sand_trace_circle(cr, at, 5);
        sand_trace_segment(cr, (SandSegment){{at.x - 10, at.y}, {at.x + 10, at.y}});
        sand_trace_segment(cr, (SandSegment){{at.x, at.y - 10}, {at.x, at.y + 10}});
    }
    sand_stroke(cr, SAND_BLACK, 1, 0.5);
}

void sand_write_map_tiles(SandBooklet *booklet, const SandTable *table)
{
    const double zoom = SAND_INCH * sand_scale_factor(booklet->scale);
    const SandPoint room = {booklet->frame.max.x - booklet->frame.min.x,
                            booklet->frame.max.y - booklet->frame.min.y - CAPTION};
    const SandPoint stride = {(room.x - OVERLAP) / zoom, (room.y - OVERLAP) / zoom};
    const int columns = (int)ceil(table->map->table.max.x / stride.x);
    const int rows = (int)ceil(table->map->table.max.y / stride.y);
    const SandScene scene = sand_scene_of(table, SAND_SHOW_TERRAIN);
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++) {
            const SandBox page = sand_booklet_take(booklet, room.y + CAPTION);
            const SandBox box = {{page.min.x, page.min.y + CAPTION}, page.max};
            const SandPoint corner = {column * stride.x - OVERLAP / 2 / zoom,
                                      row * stride.y - OVERLAP / 2 / zoom};
            cairo_t *cr = booklet->cr;
            g_autofree char *caption = g_strdup_printf(
                _("Row %d of %d, column %d of %d. Cut on the dashes, and lay cross on cross."), row + 1, rows,
                column + 1, columns);
            sand_letter_from(cr, &(SandLettering){SAND_SANS, 8, SAND_BLACK}, caption,
                             (SandPoint){page.min.x, page.min.y + CAPTION / 2});
            cairo_save(cr);
            sand_trace_box(cr, box);
            cairo_clip(cr);
            cairo_translate(cr, box.min.x - corner.x * zoom, box.min.y - corner.y * zoom);
            cairo_scale(cr, zoom, zoom);
            sand_paint_scene(
                &(SandPen){
                    cr, booklet->symbols, {corner, sand_step(corner, room, 1 / zoom)}, zoom, booklet->scale},
                &scene);
            cairo_restore(cr);
            draw_overlap_marks(cr, box);
        }
}
