/* Fire in the field. Six stands at 4 inches or less give 6 points, which is no modifier. */
#include "support.h"

/* It is Red's offensive fire. Red's "a" faces north at Blue's "foe", 3 inches off. */
static SandGame *firefight(const char *features)
{
    SandGame *game = make_battle(
        features,
        "Red,,a,infantry,Trn,6/4/2,M\nRed,,b,infantry,Raw,6/4/"
        "2,M\nRed,,gun,artillery,Trn,1,HG\nRed,,horse,cavalry,Trn,3\n"
        "Blue,,foe,infantry,Trn,6/4/2,M\nBlue,,other,infantry,Trn,6/4/"
        "2,M\nBlue,,battery,artillery,Trn,1,LG\nBlue,,chief,leader,Able,1\n",
        "'units':{'a':{'at':[50,53]},'b':{'at':[90,90]},'gun':{'at':[10,90],'formation':'unlimbered'},'horse'"
        ":{'at':[20,90]},'foe':{'at':[50,50],'facing':180,'skirmishers':true},"
        "'other':{'at':[90,10],'facing':180},'battery':{'at':[10,10],'facing':180,'formation':'unlimbered'},'"
        "chief':{'at':[5,5]}}");
    set_phase(game, 0, "offensive-fire");
    return game;
}

static void test_table(void)
{
    static const char *const QUALITIES[] = {"raw", "trained", "veteran", "elite"};
    static const char *const FOR_RAW[] = {"desultory", "desultory", "desultory", "desultory", "lively",
                                          "galling",   "telling",   "telling",   "telling",   "withering",
                                          "withering", "withering", "withering"};
    for (int quality = 0; quality < 4; quality++)
        for (int die = 1; die <= 10; die++) {
            g_autofree char *words =
                g_strdup_printf("fire points=12 guns=yes quality=%s", QUALITIES[quality]);
            g_autofree char *dice = g_strdup_printf("%d", die);
            g_assert_cmpstr(resolve(words, dice).result, ==, FOR_RAW[die + 2 - quality]);
        }
    g_assert_cmpstr(resolve("fire points=6", "5").result, ==, "desultory");
    g_assert_cmpint(resolve("fire points=20", NULL).net, ==, 4);
    g_assert_cmpint(resolve("fire points=25", NULL).net, ==, 5);
}

static void test_range_arc_and_sight(void)
{
    static const struct {
        const char *change;
        double points;
    } ROWS[] = {{"place a 50 54", 6},
                {"place a 50 54.1", 3},
                {"place a 50 58", 3},
                {"place a 50 58.1", 0},
                {"place a 50 53 180", 0},
                {"set a disordered yes", 3},
                {"set a low-ammunition yes", 3},
                {"overrule set a formation march-column", 1},
                {"overrule set a formation field-column", 4},
                {"overrule set a formation broken", 0},
                {"place b 50 51", 0}};
    g_autoptr(SandGame) game = firefight("");
    for (gsize i = 0; i < G_N_ELEMENTS(ROWS); i++) {
        play(game, ROWS[i].change);
        g_assert_cmpfloat(input_of(game, "fire a at foe", "points"), ==, ROWS[i].points);
        play(game, "undo");
    }
    g_autoptr(SandGame) wooded = firefight(BOX("woods", 30, 50, 70, 60));
    play(wooded, "place a 50 54.5");
    assert_refused(wooded, "roll fire a at foe", "Woods is in the way");
}

static void test_cover(void)
{
    static const struct {
        const char *ground;
        int formed, open_order;
    } ROWS[] = {
        {BOX("woods", 30, 51, 70, 52), -1, -2},        {BOX("house", 30, 51, 70, 52), -1, -2},
        {BOX("orchard", 30, 45, 70, 51), 0, -2},       {BOX("garden", 30, 45, 70, 51), 0, 0},
        {BOX("field", 30, 45, 70, 51), 0, 0},          {LINE("fence", "[30,50.3],[70,50.3]"), 0, -2},
        {LINE("hedge", "[30,50.3],[70,50.3]"), 0, -2}, {LINE("sunken-road", "[30,49.5],[70,49.5]"), -2, -2}};
    for (gsize i = 0; i < G_N_ELEMENTS(ROWS); i++) {
        g_autoptr(SandGame) game = firefight(ROWS[i].ground);
        g_assert_cmpint(preview(game, "fire a at foe", NULL).net, ==, ROWS[i].formed);
        play(game, "overrule set foe formation open-order");
        g_assert_cmpint(preview(game, "fire a at foe", NULL).net, ==, ROWS[i].open_order);
    }
}

static void test_half_or_more(void)
{
    g_autoptr(SandGame) one_file = firefight(BOX("house", 48.6, 51, 49.4, 52));
    g_assert_cmpint(preview(one_file, "fire a at foe", NULL).net, ==, 0);
    g_autoptr(SandGame) game = firefight(BOX("house", 48.6, 51, 50.4, 52));
    g_assert_cmpint(preview(game, "fire a at foe", NULL).net, ==, -1);
    /* Six more points from the rear: 12 points, enfilade, raw; and only a third through the house. */
    play(game, "place b 50 46 180");
    g_assert_cmpint(preview(game, "fire a b at foe", NULL).net, ==, 2 + 2 - 1);
    play(game, "set b disordered yes");
    g_assert_cmpint(preview(game, "fire a b at foe", NULL).net, ==, 1);
}

static void test_fog(void)
{
    static const struct {
        const char *weather;
        double range;
        int cover;
    } ROWS[] = {{"thick", 2, -2}, {"thick", 8, -2}, {"thin", 4, 0},     {"thin", 4.1, -2},
                {"thin", 12, -2}, {"patchy", 4, 0}, {"patchy", 24, -1}, {"clear", 48, 0}};
    g_autoptr(SandGame) game = firefight("");
    play(game, "place a 80 90");
    for (gsize i = 0; i < G_N_ELEMENTS(ROWS); i++) {
        g_autofree char *line =
            g_strdup_printf("set battle weather %s; place gun 50 %g", ROWS[i].weather, 50 + ROWS[i].range);
        play(game, line);
        g_assert_cmpfloat(input_of(game, "fire gun at foe", "points"), >, 0);
        g_assert_cmpint(preview(game, "fire gun at foe points=6", NULL).net, ==, ROWS[i].cover);
        g_autofree char *farther = g_strdup_printf("place gun 50 %g", 50.1 + ROWS[i].range);
        play(game, farther);
        g_assert_cmpint(input_of(game, "fire gun at foe", "points") == 0, ==, ROWS[i].range >= 8);
    }
    g_autoptr(SandGame) wooded = firefight(BOX("woods", 30, 51, 70, 52));
    play(wooded, "set battle weather thick");
    g_assert_cmpint(preview(wooded, "fire a at foe", NULL).net, ==, -2);
}

static void test_results_on_troops(void)
{
    g_autoptr(SandGame) game = firefight("");
    assert_refused(game, "roll fire foe at a", "defensive fire phase");
    play(game, "roll fire a at foe dice=6");
    assert_state(game, "foe", "disordered", "yes");
    g_assert_cmpint(stands_of(game, "foe"), ==, 6);
    play(game, "place b 50 46 180");
    assert_refused(game, "roll fire b at foe", "one roll");
    play(game, "undo; undo; set foe disordered yes; roll fire a at foe dice=6");
    g_assert_cmpint(stands_of(game, "foe"), ==, 5);
    play(game, "undo; place chief 50 46.1; roll fire a at foe dice=10");
    g_assert_cmpint(stands_of(game, "foe"), ==, 4);
    assert_state(game, "a", "low-ammunition", "yes");
    assert_refused(game, "next", "waiting");
    play(game, "roll dice=7");
    assert_state(game, "chief", "hurt", "wounded");
    play_until(game, "3 Red maneuver");
    assert_state(game, "a", "low-ammunition", "yes");
}

static void test_results_on_guns(void)
{
    g_autoptr(SandGame) game = firefight("");
    play(game, "place a 10 13; roll fire a at battery dice=7");
    assert_state(game, "battery", "silenced", "yes");
    assert_state(game, "battery", "damaged", "no");
    g_assert_cmpfloat(input_of(game, "fire battery at a", "points"), ==, 0);
    play(game, "undo; roll fire a at battery dice=8");
    assert_state(game, "battery", "damaged", "yes");
    play(game, "overrule roll fire a at battery points=6 dice=8");
    g_assert_cmpint(stands_of(game, "battery"), ==, 0);
}

static void test_split_fire(void)
{
    g_autoptr(SandGame) game = firefight("");
    play(game, "place foe 48.5 50 180; place other 51.5 50 180; roll fire a at foe stands=2 dice=1");
    g_assert_cmpfloat(input_of(game, "fire a at other", "points"), ==, 4);
    play(game, "undo; roll fire a at foe dice=1");
    assert_refused(game, "roll fire a at other", "already fired");
}

static void test_defensive_fire_along_a_path(void)
{
    g_autoptr(SandGame) game = firefight("");
    set_phase(game, 0, "maneuver");
    play(game, "place a 46 54.5 90");
    check_at(game, "a", DOUBLE_QUICK);
    play(game, "advance a 18; overrule next");
    g_assert_cmpfloat(input_of(game, "fire foe at a", "points"), ==, 6);
    g_assert_cmpfloat(input_of(game, "fire foe at a along=18", "points"), ==, 0);
    play(game, "roll fire foe at a dice=5");
    g_assert_cmpint(stands_of(game, "a"), ==, 5);
    assert_near(pose_of(game, "a").at.x, 64);
}

static void test_roll_for_all_gathers_each_target(void)
{
    g_autoptr(SandGame) game = firefight("");
    play(game, "place b 50 46 180");
    SandAgenda agenda;
    sand_table_agenda(&game->table, SAND_AGENDA_ALL, &agenda);
    g_assert_cmpint(agenda.count, ==, 1);
    g_assert_cmpint(agenda.tasks[0].engagement.n_actors, ==, 2);
    g_assert_null(agenda.tasks[0].duty.reason);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/fire/table", test_table);
    g_test_add_func("/fire/range-arc-and-sight", test_range_arc_and_sight);
    g_test_add_func("/fire/cover", test_cover);
    g_test_add_func("/fire/half-or-more", test_half_or_more);
    g_test_add_func("/fire/fog", test_fog);
    g_test_add_func("/fire/results-on-troops", test_results_on_troops);
    g_test_add_func("/fire/results-on-guns", test_results_on_guns);
    g_test_add_func("/fire/split-fire", test_split_fire);
    g_test_add_func("/fire/defensive-fire-along-a-path", test_defensive_fire_along_a_path);
    g_test_add_func("/fire/roll-for-all-gathers-each-target", test_roll_for_all_gathers_each_target);
    return g_test_run();
}
