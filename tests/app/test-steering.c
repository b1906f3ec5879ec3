/* The arithmetic of the wheel and the touchpad, which no test display can supply. */
#include "app/canvas/viewport.h"

static const SandViewport START = {
    .size = {800, 600}, .corner = {20, 30}, .zoom = 20, .table = {{0, 0}, {72, 90}}};
static const SandPoint POINTER = {200, 100};

static SandViewport scrolled(GdkScrollUnit unit, GdkModifierType modifiers, SandPoint amount)
{
    return sand_viewport_scrolled(&START, unit, modifiers, amount, POINTER);
}

static void assert_shows(SandViewport viewport, double zoom, SandPoint pixel, SandPoint inches)
{
    g_assert_cmpfloat_with_epsilon(viewport.zoom, zoom, 1e-9);
    g_assert_cmpfloat(sand_distance(sand_viewport_to_table(&viewport, pixel), inches), <, 1e-9);
}

static void test_a_notch_zooms_about_the_pointer(void)
{
    assert_shows(scrolled(GDK_SCROLL_UNIT_WHEEL, 0, (SandPoint){0, -1}), 25, POINTER, (SandPoint){30, 35});
}

static void test_two_fingers_pan(void)
{
    assert_shows(scrolled(GDK_SCROLL_UNIT_SURFACE, 0, (SandPoint){10, 30}), 20, POINTER, (SandPoint){31, 38});
}

static void test_two_fingers_zoom_gently_with_control(void)
{
    assert_shows(scrolled(GDK_SCROLL_UNIT_SURFACE, GDK_CONTROL_MASK, (SandPoint){0, 30}), 16, POINTER,
                 (SandPoint){30, 35});
}

static void test_a_pinch_holds_the_point_between_the_fingers(void)
{
    const SandPoint between = {600, 400};
    assert_shows(sand_viewport_zoomed(&START, 2, between), 40, between, (SandPoint){50, 50});
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/steering/notch", test_a_notch_zooms_about_the_pointer);
    g_test_add_func("/steering/two-fingers", test_two_fingers_pan);
    g_test_add_func("/steering/two-fingers-with-control", test_two_fingers_zoom_gently_with_control);
    g_test_add_func("/steering/pinch", test_a_pinch_holds_the_point_between_the_fingers);
    return g_test_run();
}
