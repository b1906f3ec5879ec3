#include "support.h"

#include "app/canvas/tiles.h"

enum { ZOOM = 20, SIDE = 19 };

/* As it is painted while the tile for that place is still missing. */
static guint32 colour_at(SandTiles *tiles, int inches)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, SIDE * ZOOM, SIDE * ZOOM);
    cairo_t *cr = cairo_create(surface);
    cairo_scale(cr, ZOOM, ZOOM);
    g_assert_false(sand_tiles_paint(tiles, &(SandPen){cr, NULL, {{0, 0}, {SIDE, SIDE}}, ZOOM}, 1));
    cairo_destroy(cr);
    cairo_surface_flush(surface);
    const gsize pixel = (gsize)inches * ZOOM;
    const gsize stride = (gsize)cairo_image_surface_get_stride(surface);
    guint32 colour = 0;
    memcpy(&colour, cairo_image_surface_get_data(surface) + pixel * (stride + sizeof colour), sizeof colour);
    cairo_surface_destroy(surface);
    return colour & 0xffffffU;
}

static void test_a_zoom_passed_through_leaves_no_gaps(void)
{
    g_autoptr(SandMap) map = make_map(BOX("woods", 0, 0, 30, 30));
    g_autoptr(SandTiles) tiles = sand_tiles_new(map, &(SandSightRules){0});
    const guint32 blank = colour_at(tiles, 15);

    sand_tiles_await_first(tiles, map->table, 3);
    const guint32 wide = colour_at(tiles, 15);
    const guint32 corner = colour_at(tiles, 2);
    g_assert_cmphex(wide, !=, blank);

    /* At 96 pixels to the inch, one tile covers only the corner's 4 inches. */
    sand_tiles_await_first(tiles, (SandBox){{0, 0}, {3, 3}}, 96);
    g_assert_cmphex(colour_at(tiles, 2), !=, corner);
    g_assert_cmphex(colour_at(tiles, 15), ==, wide);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/tiles/a-zoom-passed-through-leaves-no-gaps", test_a_zoom_passed_through_leaves_no_gaps);
    return g_test_run();
}
