/* The maneuver check: command, modifiers and what each result enforces. */
#include "support.h"

static SandGame *brigade(const char *features)
{
    return make_battle(
        features,
        "Red,,chief,leader,Able,1,,Wing\nRed,chief,own,leader,Gallant,1,,Wing\nRed,chief,other,leader,Able,1,"
        ",Wing\n"
        "Red,own,a,infantry,Vet,6/4/2,M,Wing\nRed,own,b,infantry,Trn,6/4/"
        "2,M,Wing\nRed,own,gun,artillery,Trn,1,LG,Wing\n"
        "Blue,,foe,infantry,Trn,6/4/2,M\nBlue,,battery,artillery,Trn,1,LG\n",
        "'commands':[{'name':'Wing','side':'Red','home':180,'threshold':4}],'units':{'chief':{'at':[5,95]},'"
        "own':{'at':[50,55]},'other':{'at':[95,95]},"
        "'a':{'at':[50,50]},'b':{'at':[80,50]},'gun':{'at':[20,50],'formation':'unlimbered'},'foe':{'at':[50,"
        "10],'facing':180},'battery':{'at':[90,5],'facing':180,'formation':'unlimbered'}}");
}

static void test_table(void)
{
    static const struct {
        int from, to;
        const char *in_order, *shaken;
    } ROWS[] = {{-4, -2, "panic", "panic"},
                {-1, 0, "fall-back", "panic"},
                {1, 2, "tardy", "wavering"},
                {3, 4, "well-handled", "shaken"},
                {5, 7, "well-handled", "rally"},
                {8, 10, "double-quick", "rally"},
                {11, 12, "double-quick", "rally-with-elan"}};
    for (gsize i = 0; i < G_N_ELEMENTS(ROWS); i++)
        for (int total = ROWS[i].from; total <= ROWS[i].to; total++) {
            g_autofree char *die = g_strdup_printf("%d", total < 1    ? total + 5
                                                         : total > 10 ? total - 2
                                                                      : total);
            g_autofree char *good = g_strconcat("maneuver",
                                                total < 1    ? " command=out strength=spent quality=raw"
                                                : total > 10 ? " quality=elite"
                                                             : "",
                                                NULL);
            g_autofree char *disordered = g_strconcat(good, " state=disordered", NULL);
            g_assert_cmpstr(resolve(good, die).result, ==, ROWS[i].in_order);
            g_assert_cmpstr(resolve(disordered, die).result, ==, ROWS[i].shaken);
        }
}

static void test_modifiers(void)
{
    static const struct {
        const char *inputs;
        int net;
    } ROWS[] = {{"", 0},
                {"leader=gallant", 1},
                {"leader=poor", -1},
                {"attached=yes", 1},
                {"stranger=yes", -1},
                {"command=out leader=gallant", -2},
                {"command=provisional", -1},
                {"quality=elite", 2},
                {"quality=veteran", 1},
                {"quality=raw", -1},
                {"strength=fresh", 2},
                {"strength=spent", -2},
                {"state=guns", 2},
                {"posture=cover", 1},
                {"posture=column", 1},
                {"outflanked=yes", -2},
                {"outflanked=yes state=broken", -2},
                {"casualties=heavy", -1},
                {"casualties=greater", -2},
                {"key-lost=yes", -1}};
    for (gsize i = 0; i < G_N_ELEMENTS(ROWS); i++) {
        g_autofree char *words = g_strconcat("maneuver ", ROWS[i].inputs, NULL);
        g_assert_cmpint(resolve(words, NULL).net, ==, ROWS[i].net);
    }
}

/* A fresh veteran has +3 of its own. The leader's rim is half an inch from his pose, and the unit's rear is
 * at 51.5. */
static void test_command_in_each_weather(void)
{
    static const struct {
        const char *weather;
        double inches;
        int command;
    } ROWS[] = {{"clear", 8, 1},     {"clear", 8.1, -2}, {"patchy", 4, 1},  {"patchy", 4.1, 0},
                {"patchy", 8.1, -2}, {"thin", 4, 1},     {"thin", 4.1, -2}, {"thick", 0, -2}};
    g_autoptr(SandGame) game = brigade("");
    for (gsize i = 0; i < G_N_ELEMENTS(ROWS); i++) {
        g_autofree char *line =
            g_strdup_printf("set battle weather %s; place own 50 %g", ROWS[i].weather, 52 + ROWS[i].inches);
        play(game, line);
        g_assert_cmpint(preview(game, "maneuver a", NULL).net, ==, 3 + ROWS[i].command);
    }
    play(game, "overrule attach own a");
    g_assert_cmpint(preview(game, "maneuver a", NULL).net, ==, 3 + 1 + 1);
    play(game, "set battle weather clear; set own hurt wounded; place other 50 55");
    g_assert_cmpint(preview(game, "maneuver a", NULL).net, ==, 3 - 1);
}

/* The leader is gallant, so command is worth +1, and its lack -2. */
static void test_what_shortens_command(void)
{
    g_autoptr(SandGame) game = brigade(BOX("woods", 40, 55.5, 60, 60) "," BOX(
        "building", 70, 53, 90, 54) "," LINE("road", "[80,40],[80,52],[69,52],[69,56],[80,56]"));
    play(game, "place own 50 56");
    g_assert_cmpint(preview(game, "maneuver a", NULL).net, ==, 3 + 1);
    play(game, "place own 50 56.1");
    g_assert_cmpint(preview(game, "maneuver a", NULL).net, ==, 3 - 2);
    play(game, "place b 58.5 49; overrule attach own b");
    g_assert_cmpint(preview(game, "maneuver a", NULL).net, ==, 3 - 2);
    play(game, "place b 56 49");
    g_assert_cmpint(preview(game, "maneuver a", NULL).net, ==, 3 + 1);
    /* Behind a building he commands only a column on his own road. */
    play(game, "place own 80 56; place a 80 47");
    g_assert_cmpint(preview(game, "maneuver a", NULL).net, ==, 3 - 2);
    play(game, "overrule set a formation march-column");
    g_assert_cmpint(preview(game, "maneuver a", NULL).net, ==, 3 + 1 + 1);
}

static void test_units_near_a_leader_share_a_die(void)
{
    g_autoptr(SandGame) game = brigade("");
    play(game, "place b 55 50; roll maneuver a dice=4");
    assert_state(game, "a", "orders", "double-quick");
    assert_state(game, "b", "orders", "full-move");
    assert_state(game, "gun", "orders", "unchecked");
    assert_refused(game, "move own 50 60", "once every unit has rolled");
    play(game, "roll maneuver gun dice=5; move own 50 79");
    assert_refused(game, "move own 50 80", "0″ left");
}

static void test_ground_and_flanks(void)
{
    g_autoptr(SandGame) game =
        brigade(LINE("hedge", "[70,49.7],[90,49.7]") "," LINE("sunken-road", "[60,70],[90,70]"));
    g_assert_cmpint(preview(game, "maneuver b", NULL).net, ==, 2 - 2 + 1);
    play(game, "place b 80 69.7");
    g_assert_cmpint(preview(game, "maneuver b", NULL).net, ==, 2 - 2 + 1);
    play(game, "place b 80 80; place foe 85 81 270");
    g_assert_cmpint(preview(game, "maneuver b", NULL).net, ==, 2 - 2 - 2);
    play(game, "place foe 89.5 81 270; overrule roll maneuver b dice=9");
    assert_told(game, "Outflanked by foe");
    play(game, "undo; place foe 89.6 81 270");
    g_assert_cmpint(preview(game, "maneuver b", NULL).net, ==, 0);
    /* Behind the line of its front, but facing away; and then ahead of the line from its corner. */
    play(game, "place foe 85 81 90");
    g_assert_cmpint(preview(game, "maneuver b", NULL).net, ==, 0);
    play(game, "place foe 85 76.4 225");
    g_assert_cmpint(preview(game, "maneuver b", NULL).net, ==, 0);
}

static void test_casualties(void)
{
    g_autoptr(SandGame) game = brigade("");
    play(game, "lose a 3");
    g_assert_cmpint(preview(game, "maneuver b", NULL).net, ==, 0);
    play(game, "lose a 1; lose foe 4");
    g_assert_cmpint(preview(game, "maneuver b", NULL).net, ==, -1);
    play(game, "lose a 1");
    g_assert_cmpint(preview(game, "maneuver b", NULL).net, ==, -2);
}

static void test_moves_allowed(void)
{
    g_autoptr(SandGame) game = brigade("");
    assert_refused(game, "advance b 1", "check first");
    assert_refused(game, "advance foe 1", "own side's maneuver phase");
    check_at(game, "b", DOUBLE_QUICK);
    assert_refused(game, "advance b 18.1", "18″ left");
    play(game, "undo");
    check_at(game, "b", WELL_HANDLED);
    play(game, "advance b 6.1");
    assert_refused(game, "set b formation field-column", "too far");
    play(game, "undo; set b formation extended-line; advance b 6");
    assert_refused(game, "advance b 0.1", "0″ left");
    assert_refused(game, "set b formation line", "already changed");
}

static void test_tardy(void)
{
    g_autoptr(SandGame) game = brigade("");
    check_at(game, "b", TARDY);
    play(game, "advance b 6");
    assert_state(game, "b", "disordered", "no");
    assert_refused(game, "set b formation field-column", "too far");
    play(game, "advance b 6");
    assert_state(game, "b", "disordered", "yes");
    play(game, "undo; undo; set b formation field-column");
    assert_refused(game, "advance b 1", "0″ left");
}

static void test_rallying(void)
{
    g_autoptr(SandGame) game = brigade("");
    play(game, "set b disordered yes; place foe 80 47 180");
    check_at(game, "b", RALLY);
    assert_state(game, "b", "disordered", "no");
    assert_state(game, "b", "orders", "tardy");
    play(game, "undo");
    check_at(game, "b", ELAN);
    assert_state(game, "b", "orders", "full-move");
    for (int total = WAVERING; total <= SHAKEN; total++) {
        play(game, "undo");
        check_at(game, "b", total);
        assert_state(game, "b", "disordered", total == SHAKEN ? "no" : "yes");
        g_assert_cmpfloat_with_epsilon(gap_between(game, "b", "foe"), 4.15, 0.15);
        assert_told(game, "b retreats from foe");
    }
}

static void test_reforming(void)
{
    static const struct {
        int total;
        const char *disordered, *orders;
    } ROWS[] = {
        {ELAN, "no", "half-move"}, {RALLY, "no", "hold"}, {SHAKEN, "no", "hold"}, {WAVERING, "yes", "hold"}};
    for (gsize i = 0; i < G_N_ELEMENTS(ROWS); i++) {
        g_autoptr(SandGame) game = brigade("");
        play(game, "overrule set b formation broken; place own 80 55");
        check_at(game, "b", ROWS[i].total);
        assert_state(game, "b", "formation", "line");
        assert_state(game, "b", "disordered", ROWS[i].disordered);
        assert_state(game, "b", "orders", ROWS[i].orders);
    }
}

static void test_what_a_panic_costs(void)
{
    const Resolved in_order = resolve("maneuver command=out strength=spent quality=raw", "1");
    g_assert_cmpfloat(value_of(&in_order, "stands_lost"), ==, 0);
    for (int die = 1; die <= 5; die++) {
        g_autofree char *dice = g_strdup_printf("%d", die);
        const Resolved shaken =
            resolve("maneuver command=out strength=spent quality=raw state=disordered", dice);
        g_assert_cmpfloat(value_of(&shaken, "stands_lost"), ==, 5 - die);
    }
}

static void test_falling_back_from_guns(void)
{
    g_autoptr(SandGame) game = brigade("");
    play(game, "place battery 80 42 180");
    check_at(game, "b", FALL_BACK);
    assert_state(game, "b", "disordered", "yes");
    g_assert_cmpfloat_with_epsilon(gap_between(game, "b", "battery"), 12.15, 0.15);
    assert_near(pose_of(game, "b").facing, 0);
}

static void test_panic_and_flight_from_the_table(void)
{
    g_autoptr(SandGame) game = brigade("");
    play(game, "place b 80 70 90");
    const SandPoint before = sand_table_centre(&game->table, thing_of(game, "b"));
    check_at(game, "b", PANIC);
    assert_state(game, "b", "formation", "broken");
    g_assert_cmpint(stands_of(game, "b"), ==, 6);
    assert_near(sand_table_centre(&game->table, thing_of(game, "b")).y - before.y, 16);
    play_until(game, "2 Red maneuver");
    check_at(game, "b", -1);
    g_assert_cmpint(stands_of(game, "b"), ==, 5);
    play_until(game, "3 Red maneuver");
    check_at(game, "b", WAVERING);
    g_assert_cmpint(stands_of(game, "b"), ==, 5);
    play(game, "undo");
    check_at(game, "b", 0);
    assert_told(game, "leaves the field");
    g_assert_cmpint(sand_table_losses(&game->table, 0), ==, 6);
}

static void test_only_its_own_edge_takes_a_unit(void)
{
    g_autoptr(SandGame) game = brigade("");
    play(game, "overrule set b formation broken; place b 1.7 40 180");
    check_at(game, "b", 0);
    g_assert_cmpint(stands_of(game, "b"), ==, 6);
}

static void test_guns(void)
{
    g_autoptr(SandGame) game = brigade("");
    play(game, "set gun silenced yes");
    check_at(game, "gun", WELL_HANDLED);
    assert_state(game, "gun", "silenced", "no");
    assert_refused(game, "advance gun 2.1", "2″ left");
    play(game, "set gun formation limbered; advance gun 6; undo; undo; undo");
    check_at(game, "gun", FALL_BACK);
    assert_state(game, "gun", "formation", "unlimbered");
    play(game, "undo; set gun silenced no");
    check_at(game, "gun", FALL_BACK);
    assert_state(game, "gun", "silenced", "no");
    play(game, "undo; place foe 20 46 180");
    check_at(game, "gun", FALL_BACK);
    assert_state(game, "gun", "silenced", "yes");
    assert_state(game, "gun", "formation", "limbered");
    play(game, "undo; undo");
    check_at(game, "gun", PANIC);
    assert_state(game, "gun", "formation", "limbered");
    assert_near(sand_table_centre(&game->table, thing_of(game, "gun")).y, 50.75 + 12);

    g_autoptr(SandGame) battle = germantown();
    play_until(battle, "1 American maneuver");
    check_at(battle, "captured-guns", WELL_HANDLED);
    assert_refused(battle, "set captured-guns formation limbered", "no limber");
    play(battle, "undo");
    check_at(battle, "captured-guns", PANIC);
    g_assert_cmpint(stands_of(battle, "captured-guns"), ==, 0);
}

static void test_fallen_leaders(void)
{
    static const char *const BY_DIE[] = {"unhurt",   "unhurt",  "unhurt", "unhurt", "unhurt",
                                         "unhorsed", "wounded", "fallen", "fallen", "fallen"};
    for (int die = 1; die <= 10; die++) {
        g_autofree char *dice = g_strdup_printf("%d", die);
        g_assert_cmpstr(resolve("fallen-leader", dice).result, ==, BY_DIE[die - 1]);
    }
    g_autoptr(SandGame) game = brigade("");
    play(game, "overrule roll fallen-leader own dice=9; overrule roll fallen-leader other dice=6");
    play_until(game, "2 Red maneuver");
    g_assert_cmpint(preview(game, "maneuver a", NULL).net, ==, 3 - 2);
    assert_refused(game, "move other 90 90", "unhorsed");
    play_until(game, "3 Red maneuver");
    assert_state(game, "own", "talent", "able");
    g_assert_cmpint(preview(game, "maneuver a", NULL).net, ==, 3);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/maneuver/table", test_table);
    g_test_add_func("/maneuver/modifiers", test_modifiers);
    g_test_add_func("/maneuver/command-in-each-weather", test_command_in_each_weather);
    g_test_add_func("/maneuver/units-near-a-leader-share-a-die", test_units_near_a_leader_share_a_die);
    g_test_add_func("/maneuver/ground-and-flanks", test_ground_and_flanks);
    g_test_add_func("/maneuver/casualties", test_casualties);
    g_test_add_func("/maneuver/moves-allowed", test_moves_allowed);
    g_test_add_func("/maneuver/tardy", test_tardy);
    g_test_add_func("/maneuver/rallying", test_rallying);
    g_test_add_func("/maneuver/reforming", test_reforming);
    g_test_add_func("/maneuver/what-a-panic-costs", test_what_a_panic_costs);
    g_test_add_func("/maneuver/what-shortens-command", test_what_shortens_command);
    g_test_add_func("/maneuver/falling-back-from-guns", test_falling_back_from_guns);
    g_test_add_func("/maneuver/panic-and-flight-from-the-table", test_panic_and_flight_from_the_table);
    g_test_add_func("/maneuver/only-its-own-edge-takes-a-unit", test_only_its_own_edge_takes_a_unit);
    g_test_add_func("/maneuver/guns", test_guns);
    g_test_add_func("/maneuver/fallen-leaders", test_fallen_leaders);
    return g_test_run();
}
