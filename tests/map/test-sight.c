/* Each rule of height and sight, on maps small enough to work out by hand. */
#include "map/map-file.h"
#include "support.h"

static const SandSightRules RULES = {3, 4};

/* Also holds that sight is mutual. */
static gboolean sees(const SandMap *map, double x1, double y1, double x2, double y2)
{
    const SandSight there = sand_map_sight(map, &RULES, (SandSegment){{x1, y1}, {x2, y2}});
    g_assert_cmpint(sand_map_sees(map, &RULES, (SandSegment){{x2, y2}, {x1, y1}}), ==, there.visible);
    g_assert_cmpint(there.blocker == SAND_NONE, ==, there.visible);
    return there.visible;
}

static double height(const SandMap *map, double x, double y)
{
    return sand_map_height(map, &RULES, (SandPoint){x, y});
}

static void test_height(void)
{
    g_autoptr(SandMap) map = make_map(BOX("elevation", 0, 0, 30, 100) "," BOX(
        "elevation", 30, 0, 50, 100) "," BOX_WITH("elevation", "'level':2,", 40, 40, 48, 60));
    assert_near(height(map, 0.5, 0.5), 1);
    assert_near(height(map, 30, 20), 1);
    assert_near(height(map, 48.5, 20), 0.5);
    assert_near(height(map, 44, 50), 2);
    assert_near(height(map, 47.5, 50), 2.5 / 3 + 0.5 / 3);
    assert_near(height(map, 60, 50), 0);
    g_assert_true(sand_map_uphill(map, &RULES, (SandSegment){{60, 20}, {49, 20}}));
    g_assert_false(sand_map_uphill(map, &RULES, (SandSegment){{10, 20}, {40, 20}}));
}

static void test_ground(void)
{
    g_autoptr(SandMap) map = make_map(BOX("elevation", 10, 10, 20, 30) "," BOX("elevation", 30, 10, 40, 30));
    g_assert_false(sees(map, 5, 20, 25, 20));
    g_assert_true(sees(map, 11, 20, 25, 20));
    g_assert_true(sees(map, 11, 20, 39, 20));
    g_assert_false(sees(map, 11, 20, 45, 20));
    g_assert_true(sees(map, 5, 10, 45, 10));
}

static void test_woods_add_up(void)
{
    g_autoptr(SandMap) map = make_map(
        BOX("woods", 10, 10, 12, 30) "," BOX("woods", 11, 10, 13, 30) "," BOX("woods", 20, 10, 25, 30));
    assert_near(sand_map_sight(map, &RULES, (SandSegment){{0, 20}, {30, 20}}).woods, 8);
    g_assert_true(sees(map, 0, 20, 21, 20));
    g_assert_false(sees(map, 0, 20, 21.01, 20));
    g_assert_true(sees(map, 20, 5, 20, 35));
    assert_near(sand_map_sight(map, &RULES, (SandSegment){{0, 20}, {30, 20}}).blocked_at.x, 21);
}

static void test_joints_do_not_leak(void)
{
    g_autoptr(SandMap) map = make_map(BOX("woods", 10, 10, 20, 30) "," BOX("woods", 20, 10, 30, 30) "," BOX(
        "building", 50, 50, 55,
        55) "," BOX("building", 55, 55, 60,
                    60) "," LINE("wall", "[70,10],[80,20]") "," LINE("wall", "[80,20],[70,30]"));
    g_assert_false(sees(map, 20, 5, 20, 35));
    g_assert_false(sees(map, 52, 58, 58, 52));
    g_assert_false(sees(map, 75, 20, 85, 20));
    g_assert_true(sees(map, 80, 10, 80, 30));
    g_assert_true(sees(map, 65, 10, 75, 10));
}

static void test_buildings(void)
{
    g_autoptr(SandMap) map = make_map(BOX("building", 10, 10, 20, 20) "," BOX(
        "building", 30, 10, 40, 20) "," BOX("house", 50, 10, 60, 20) "," BOX("orchard", 70, 10, 90, 20));
    g_assert_false(sees(map, 5, 15, 25, 15));
    g_assert_true(sees(map, 15, 15, 25, 15));
    g_assert_false(sees(map, 15, 15, 45, 15));
    g_assert_true(sees(map, 5, 15, 15, 5));
    g_assert_true(sees(map, 45, 15, 95, 15));
}

static void test_holes(void)
{
    g_autoptr(SandMap) map = make_map("{'kind':'woods','geometry':{'type':'Polygon','coordinates':[[[10,10],["
                                      "10,40],[40,40],[40,10]],[[13,13],[13,37],[37,37],[37,13]]]}}");
    g_assert_true(sees(map, 5, 25, 36, 25));
    g_assert_false(sees(map, 5, 25, 45, 25));
}

static void assert_bad_map(const char *features, const char *place, const char *cause)
{
    g_autofree char *text = g_strdelimit(
        g_strdup_printf("{'format':'sandtable-map','version':1,'width':9,'depth':9,'features':[%s]}",
                        features),
        "'", '"');
    g_autoptr(GBytes) bytes = bytes_of(text);
    g_autoptr(GError) error = NULL;
    g_assert_null(sand_map_read("ridge.json", bytes, &error));
    assert_contains(error->message, "ridge.json");
    assert_contains(error->message, place);
    assert_contains(error->message, cause);
}

static void test_bad_maps(void)
{
    assert_bad_map(BOX("lava", 1, 1, 2, 2), "features[0].kind", "lava");
    assert_bad_map(BOX("woods", 1, 1, 2, 2) "," LINE("woods", "[1,1],[2,2]"), "features[1]", "Polygon");
    assert_bad_map("{'kind':'woods','geometry':{'type':'Polygon','coordinates':[[[0,0],[4,4],[4,0],[0,4]]]}}",
                   "features[0].geometry", "2");
    assert_bad_map(LINE("road", "[1,1]"), "coordinates", "more points");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sight/height", test_height);
    g_test_add_func("/sight/ground", test_ground);
    g_test_add_func("/sight/woods-add-up", test_woods_add_up);
    g_test_add_func("/sight/joints-do-not-leak", test_joints_do_not_leak);
    g_test_add_func("/sight/buildings", test_buildings);
    g_test_add_func("/sight/holes", test_holes);
    g_test_add_func("/sight/bad-maps", test_bad_maps);
    return g_test_run();
}
