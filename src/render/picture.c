#include "render/picture.h"

#include "base/error.h"
#include "render/painter.h"
#include "render/symbols.h"
#include "view/side-sight.h"

#define USUAL_PIXELS 2700.0
#define MOST_PIXELS 16000.0
/* A poster 24 inches on its longer side. */
#define POSTER_POINTS (24 * 72.0)

GBytes *sand_picture_make(const SandMap *map, const SandSightRules *rules, const SandTable *table,
                          const SandPictureOptions *options, GError **error)
{
    const double border = MAX(map->table.max.x, map->table.max.y) / 36;
    const SandBox view = sand_box_grow(map->table, border);
    const SandPoint size = sand_subtract(view.max, view.min);
    const double longer = MAX(size.x, size.y);
    const double zoom = POSTER_POINTS / longer;
    double resolution = zoom;
    if (options->format == SAND_PICTURE_PNG)
        resolution = options->pixels_per_inch > 0 ? options->pixels_per_inch : USUAL_PIXELS / longer;
    if (resolution * longer > MOST_PIXELS) {
        g_set_error(error, SAND_ERROR, SAND_ERROR_INPUT,
                    _("the picture would be %.0f pixels long, and the limit is %.0f"), resolution * longer,
                    MOST_PIXELS);
        return NULL;
    }

    SandSheet sheet = sand_sheet_begin(options->format, (SandPoint){size.x * resolution, size.y * resolution},
                                       sand_name(map->name));
    g_autoptr(SandSymbols) symbols =
        sand_symbols_new(options->format == SAND_PICTURE_PNG ? resolution / zoom : 0);
    const SandPen pen = {sheet.cr, symbols, view, zoom, options->scale};
    sand_ink(sheet.cr, 0xf6efda, 1);
    cairo_paint(sheet.cr);
    cairo_scale(sheet.cr, resolution, resolution);
    cairo_translate(sheet.cr, border, border);
    g_autoptr(SandSideSight) sight = sand_side_sight_new();
    sand_paint_scene(&pen, &(SandScene){.map = map,
                                        .rules = *rules,
                                        .shown = SAND_SHOW_TERRAIN | SAND_SHOW_FORCES | SAND_SHOW_ARRIVALS,
                                        .border = border,
                                        .heat = options->heat,
                                        .side_sight = table != NULL ? sand_side_sight_of(sight, table) : NULL,
                                        .table = table});
    return sand_sheet_finish(&sheet, error);
}
