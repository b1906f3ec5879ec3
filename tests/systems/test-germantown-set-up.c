/* The shipped scenario against the sheet's order of battle and deployment. */
#include "rules/tape.h"
#include "support.h"

static int count_stands(const SandGame *game, const char *side, const char *type)
{
    int stands = 0;
    for (int i = 0; i < game->table.state->n_things; i++) {
        const SandThing *thing = sand_table_thing(&game->table, i);
        if (g_str_equal(thing->who->side, side) && (type == NULL || g_str_equal(thing->who->type, type)))
            stands += thing->attributes[SAND_STANDS].whole;
    }
    return stands;
}

static void test_order_of_battle(void)
{
    g_autoptr(SandGame) game = germantown();
    g_assert_cmpint(count_stands(game, "American", NULL), ==, 186);
    g_assert_cmpint(count_stands(game, "American", "infantry"), ==, 131 + 27);
    g_assert_cmpint(count_stands(game, "American", "artillery"), ==, 9 + 1);
    g_assert_cmpint(count_stands(game, "British", NULL), ==, 134);
    g_assert_cmpint(count_stands(game, "British", "infantry"), ==, 97 + 19);
    g_assert_cmpint(game->table.scenario->turns, ==, 11);
    g_autoptr(SandGame) extended =
        sand_game_new("germantown", &(SandGameSettings){(const char *[]){"extended", NULL}}, NULL);
    g_assert_cmpint(count_stands(extended, "British", NULL), ==, 161);
    g_autofree char *last = sand_scenario_clock(extended->table.scenario, extended->table.scenario->turns);
    g_assert_cmpstr(last, ==, "10:15");
}

static void test_opening_states(void)
{
    static const char *const STATES[][3] = {{"2-lt", "formation", "broken"},
                                            {"2-lt", "low-ammunition", "yes"},
                                            {"6-pa", "low-ammunition", "yes"},
                                            {"2-det-40-ft", "formation", "march-column"},
                                            {"1-det-1-lt", "formation", "march-column"},
                                            {"2-det-1-lt", "formation", "open-order"},
                                            {"1-det-40-ft", "post", "clivedon"},
                                            {"musgrove", "attached", "1-det-40-ft"},
                                            {"amusette", "attached", "1-det-40-ft"},
                                            {"captured-guns", "no-limber", "yes"},
                                            {"stirling-arty-co", "formation", "unlimbered"},
                                            {"wayne-arty-co", "formation", "limbered"},
                                            {"33-ft", "unformed", "yes"},
                                            {"grant-bn-guns", "unformed", "yes"},
                                            {"battle", "weather", "thick"}};
    g_autoptr(SandGame) game = germantown();
    for (gsize i = 0; i < G_N_ELEMENTS(STATES); i++)
        assert_state(game, STATES[i][0], STATES[i][1], STATES[i][2]);
}

static void test_no_stands_overlap(void)
{
    g_autoptr(SandGame) game = germantown();
    const SandTable *table = &game->table;
    for (int a = 0; a < table->state->n_things; a++)
        for (int b = 0; b < a; b++)
            if (sand_thing_is_piece(sand_table_thing(table, b)) &&
                sand_state_host(table->state, a) != sand_state_host(table->state, b) &&
                sand_table_distance(table, a, b, 1) == 0)
                g_test_fail_printf("%s touches %s", sand_table_thing(table, a)->who->id,
                                   sand_table_thing(table, b)->who->id);
}

static void test_map(void)
{
    g_autoptr(SandGame) game = germantown();
    const SandMap *map = game->table.map;
    const SandSightRules rules = sand_table_sight_rules(&game->table);
    assert_near(12 * map->yards_per_inch, 375);
    assert_near(sand_map_height(map, &rules, (SandPoint){61, 62.5}), 2);
    assert_near(sand_map_height(map, &rules, (SandPoint){29, 60}), 1);
    assert_near(sand_map_height(map, &rules, (SandPoint){59, 33}), 0);
    g_assert_cmpstr(
        map->features[sand_map_sight(map, &rules, (SandSegment){{34, 13}, {41, 13}}).blocker].name, ==,
        "Clivedon");
    g_assert_cmpstr(
        map->features[sand_map_sight(map, &rules, (SandSegment){{44, 62}, {70, 62}}).blocker].name, ==,
        "Kelley's Hill");
    g_assert_cmpint(sand_map_feature_near(map, SAND_TERRAIN_SUNKEN_ROAD, (SandPoint){60, 70.3}, 0), !=,
                    SAND_NONE);
    g_assert_cmpint(sand_map_feature_near(map, SAND_TERRAIN_POND, (SandPoint){57.5, 83}, 0), !=, SAND_NONE);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/germantown-set-up/order-of-battle", test_order_of_battle);
    g_test_add_func("/germantown-set-up/opening-states", test_opening_states);
    g_test_add_func("/germantown-set-up/no-stands-overlap", test_no_stands_overlap);
    g_test_add_func("/germantown-set-up/map", test_map);
    return g_test_run();
}
