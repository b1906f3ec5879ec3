/* A drawing that is kept in parts looks as it would whole, and is not drawn twice. */
#include "app/canvas/backing.h"
#include "render/painter.h"
#include "render/symbols.h"
#include "render/terrain.h"
#include "support.h"

enum { WIDTH = 500, HEIGHT = 300, ZOOM = 16 };

typedef struct {
    SandGame *game;
    SandSymbols *symbols;
    int calls;
    gboolean is_final;
} Scene;

static gboolean paint(gpointer owner, cairo_t *cr, SandBox area)
{
    Scene *scene = owner;
    cairo_scale(cr, ZOOM, ZOOM);
    const SandPen pen = {cr,
                         scene->symbols,
                         {{area.min.x / ZOOM, area.min.y / ZOOM}, {area.max.x / ZOOM, area.max.y / ZOOM}},
                         ZOOM};
    sand_ink(cr, SAND_INK_PAPER, 1);
    cairo_paint(cr);
    const SandScene forces = sand_scene_of(&scene->game->table, SAND_SHOW_FORCES);
    sand_paint_scene(&pen, &forces);
    scene->calls++;
    return scene->is_final;
}

static cairo_surface_t *show(SandBacking *backing, SandPoint corner, int density)
{
    cairo_surface_t *screen =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH * density, HEIGHT * density);
    cairo_surface_set_device_scale(screen, density, density);
    g_autoptr(cairo_t) cr = cairo_create(screen);
    sand_backing_paint(backing, cr, (SandBox){corner, {corner.x + WIDTH, corner.y + HEIGHT}},
                       (SandPoint){0, 0}, density);
    return screen;
}

/* Edges may be smoothed a little differently. */
static int count_differences(cairo_surface_t *a, cairo_surface_t *b)
{
    enum { NOTICEABLE = 64, GREEN = 1 };
    int count = 0;
    for (int i = GREEN; i < cairo_image_surface_get_stride(a) * cairo_image_surface_get_height(a); i += 4)
        count += abs(cairo_image_surface_get_data(a)[i] - cairo_image_surface_get_data(b)[i]) > NOTICEABLE;
    return count;
}

static void test_parts_leave_no_seams(void)
{
    for (int density = 1; density <= 2; density++) {
        g_autoptr(SandGame) game = germantown();
        g_autoptr(SandSymbols) symbols = sand_symbols_new(density);
        Scene scene = {game, symbols, 0, TRUE};
        SandBacking *panned = sand_backing_new(CAIRO_FORMAT_RGB24, (SandPoint){32, 32}, paint, &scene);
        SandBacking *whole = sand_backing_new(CAIRO_FORMAT_RGB24, (SandPoint){1, 1}, paint, &scene);
        for (int step = 8; step > 0; step--)
            cairo_surface_destroy(show(panned, (SandPoint){300 - 37 * step, 100 + 23 * step}, density));
        cairo_surface_t *screens[] = {show(panned, (SandPoint){300, 100}, density),
                                      show(whole, (SandPoint){300, 100}, density),
                                      show(whole, (SandPoint){302, 100}, density)};
        g_assert_cmpint(count_differences(screens[0], screens[1]), <, 20);
        g_assert_cmpint(count_differences(screens[0], screens[2]), >, 2000);
        for (gsize i = 0; i < G_N_ELEMENTS(screens); i++)
            cairo_surface_destroy(screens[i]);
        sand_backing_free(panned);
        sand_backing_free(whole);
    }
}

static void test_only_stand_ins_are_drawn_again(void)
{
    g_autoptr(SandGame) game = germantown();
    g_autoptr(SandSymbols) symbols = sand_symbols_new(1);
    Scene scene = {game, symbols};
    SandBacking *backing = sand_backing_new(CAIRO_FORMAT_RGB24, (SandPoint){64, 64}, paint, &scene);
    cairo_surface_destroy(show(backing, (SandPoint){0, 0}, 1));
    g_assert_false(sand_backing_is_final(backing));
    g_assert_true(sand_backing_drop_stand_ins(backing));
    scene.is_final = TRUE;
    cairo_surface_destroy(show(backing, (SandPoint){0, 0}, 1));
    g_assert_false(sand_backing_drop_stand_ins(backing));
    cairo_surface_destroy(show(backing, (SandPoint){10, 10}, 1));
    g_assert_cmpint(scene.calls, ==, 2);
    sand_backing_free(backing);
}

static void test_every_terrain_has_a_place_in_the_stack(void)
{
    gboolean seen[SAND_TERRAIN_COUNT] = {0};
    for (int i = 0; i < SAND_TERRAIN_COUNT; i++) {
        g_assert_false(seen[SAND_TERRAIN_STACK[i]]);
        seen[SAND_TERRAIN_STACK[i]] = TRUE;
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/backing/parts-leave-no-seams", test_parts_leave_no_seams);
    g_test_add_func("/backing/only-stand-ins-are-drawn-again", test_only_stand_ins_are_drawn_again);
    g_test_add_func("/backing/every-terrain-has-a-place-in-the-stack",
                    test_every_terrain_has_a_place_in_the_stack);
    return g_test_run();
}
