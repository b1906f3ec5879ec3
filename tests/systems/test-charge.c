/* Charges in the field, and the retreats that follow. */
#include "support.h"

/* Red's "a" is well handled, 5 inches south of Blue's "foe". They are alike, and Blue's home is to the east.
 */
static SandGame *stand_off(const char *features)
{
    SandGame *game =
        make_battle(features,
                    "Red,,a,infantry,Trn,6/4/2,M\nRed,,b,infantry,Vet,6/4/2,M\nRed,,horse,cavalry,Trn,6/4/2\n"
                    "Blue,,foe,infantry,Trn,6/4/2,M,Wing\nBlue,,second,infantry,Trn,6/4/"
                    "2,M,Wing\nBlue,,battery,artillery,Trn,1,LG,Wing\n",
                    "'commands':[{'name':'Wing','side':'Blue','home':90,'threshold':9}],'units':{'a':{'at':["
                    "50,55]},'b':{'at':[90,90],'charges-home':true},'horse':{'at':[10,90]},"
                    "'foe':{'at':[50,50],'facing':180},'second':{'at':[10,10],'facing':180},'battery':{'at':["
                    "90,10],'facing':180,'formation':'unlimbered'}}");
    check_at(game, "a", WELL_HANDLED);
    check_at(game, "b", WELL_HANDLED);
    check_at(game, "horse", WELL_HANDLED);
    return game;
}

static SandGame *at_grips(const char *features)
{
    SandGame *game = stand_off(features);
    play(game, "roll declare-charge a at foe");
    play_until(game, "1 Red charge");
    return game;
}

static void test_table(void)
{
    static const struct {
        int from, to;
        const char *result;
        int attacker_lost, defender_lost;
    } ROWS[] = {{-9, -7, "repulsed", 2, 0}, {-6, -4, "recoil", 1, 0},
                {-3, -1, "falter"},         {0, 0, "desperate-struggle", 1, 1},
                {1, 3, "hard-pressed"},     {4, 6, "driven-back", 0, 1},
                {7, 9, "swept", 0, 2}};
    for (gsize i = 0; i < G_N_ELEMENTS(ROWS); i++)
        for (int difference = ROWS[i].from; difference <= ROWS[i].to; difference++) {
            g_autofree char *dice = g_strdup_printf("%d,%d", MAX(difference, 0) + 1, MAX(-difference, 0) + 1);
            const Resolved roll = resolve("charge", dice);
            g_assert_cmpstr(roll.result, ==, ROWS[i].result);
            g_assert_cmpfloat(value_of(&roll, "attacker_lost"), ==, ROWS[i].attacker_lost);
            g_assert_cmpfloat(value_of(&roll, "defender_lost"), ==, ROWS[i].defender_lost);
        }
    const Resolved slaughter = resolve("charge defender-outflanked=yes", "10,1");
    g_assert_cmpfloat(value_of(&slaughter, "defender_lost"), ==, 2 + 2);
    g_assert_cmpint(resolve("charge attacker-stands=6 defender-stands=4", NULL).net, ==, 1);
    g_assert_cmpint(resolve("charge attacker-stands=3 defender-stands=9", NULL).net, ==, -3);
}

static void test_going_in(void)
{
    g_autoptr(SandGame) game = stand_off("");
    assert_refused(game, "roll charge a at foe", "charge phase");
    play(game, "place a 50 62.5");
    assert_refused(game, "roll declare-charge a at foe", "12″ left");
    play(game, "place a 50 55 180");
    assert_refused(game, "roll declare-charge a at foe", "wheel first");
    play(game, "place a 54 55 0; roll declare-charge a at foe cold-steel=yes");
    g_assert_cmpfloat(gap_between(game, "a", "foe"), <, 0.1);
    assert_refused(game, "advance a -1", "at grips");
    play_until(game, "1 Red charge");
    g_assert_cmpfloat(input_of(game, "fire a at foe", "points"), ==, 0);
    g_assert_cmpint(preview(game, "charge a at foe", NULL).net, ==, 1);
    assert_refused(game, "next", "yet to be fought");
}

static void test_favorable_ground(void)
{
    static const struct {
        const char *ground;
        int net;
    } ROWS[] = {{"", 0},
                {BOX("elevation", 30, 30, 70, 51), -1},
                {BOX("elevation", 30, 49, 70, 70), 0},
                {BOX("elevation", 30, 30, 70, 70), 0},
                {LINE("stream", "[30,52],[70,52]"), -1},
                {BOX("woods", 30, 40, 70, 50), -1},
                {LINE("sunken-road", "[30,49.5],[70,49.5]"), -2},
                {BOX("orchard", 30, 40, 70, 50), 0},
                {BOX("garden", 30, 40, 70, 50), 0},
                {LINE("fence", "[30,50.2],[70,50.2]"), 0},
                {BOX("house", 49, 52, 51, 53), 0}};
    for (gsize i = 0; i < G_N_ELEMENTS(ROWS); i++) {
        g_autoptr(SandGame) game = at_grips(ROWS[i].ground);
        g_assert_cmpint(preview(game, "charge a at foe", NULL).net, ==, ROWS[i].net);
    }
}

static void test_cavalry(void)
{
    g_autoptr(SandGame) game = stand_off(BOX("garden", 0, 12, 20, 13));
    play(game, "place a 80 80; place horse 50 67.9; roll declare-charge horse at foe");
    g_assert_cmpint(preview(game, "charge horse at foe", NULL).net, ==, 2);
    play(game, "undo; place horse 10 18; roll declare-charge horse at second");
    g_assert_cmpint(preview(game, "charge horse at second", NULL).net, ==, 1);
    /* The sheet says that a hedge does not affect charge combat. */
    g_autoptr(SandGame) hedged = stand_off(LINE("hedge", "[0,13],[20,13]"));
    play(hedged, "place horse 10 18; roll declare-charge horse at second");
    g_assert_cmpint(preview(hedged, "charge horse at second", NULL).net, ==, 2);
}

static void test_several_units(void)
{
    g_autoptr(SandGame) game = stand_off("");
    play(game, "place b 56 48.6 270; roll declare-charge a b at foe");
    play_until(game, "1 Red charge");
    assert_refused(game, "roll charge a at foe", "all fight together");
    /* The veterans lead; the defender is outnumbered two to one, and outflanked. */
    g_assert_cmpint(preview(game, "charge a b at foe", NULL).net, ==, 1 + 2 + 3);
}

static void test_checked_charges(void)
{
    static const struct {
        const char *unit, *steel;
        int die;
        gboolean checked;
    } ROWS[] = {{"a", "no", 6, FALSE},  {"a", "no", 7, TRUE}, {"a", "yes", 9, FALSE},
                {"a", "yes", 10, TRUE}, {"b", "no", 8, TRUE}, {"b", "yes", 10, FALSE}};
    for (gsize i = 0; i < G_N_ELEMENTS(ROWS); i++) {
        g_autoptr(SandGame) game = stand_off("");
        const char *unit = ROWS[i].unit;
        g_autofree char *lines =
            g_strdup_printf("place a 20 90; place %s 50 55; roll declare-charge %s at foe cold-steel=%s; "
                            "next; roll fire foe at %s quality=trained dice=%d",
                            unit, unit, ROWS[i].steel, unit, ROWS[i].die);
        play(game, lines);
        assert_state(game, unit, "charging", ROWS[i].checked ? "" : "foe");
        g_assert_cmpfloat_with_epsilon(gap_between(game, unit, "foe"), ROWS[i].checked ? 2 : 0, 0.05);
    }
}

static void test_thick_fog_hides_nobody_in_a_charge(void)
{
    g_autoptr(SandGame) game = stand_off("");
    play(game, "set battle weather thick; roll declare-charge a at foe; next");
    g_assert_cmpint(preview(game, "fire foe at a", NULL).net, ==, 0);
    g_assert_cmpint(preview(game, "fire a at foe", NULL).net, ==, 0);
}

static void test_results(void)
{
    g_autoptr(SandGame) game = at_grips("");
    play(game, "roll charge a at foe dice=3,4");
    g_assert_cmpfloat_with_epsilon(gap_between(game, "a", "foe"), 2, 0.05);
    assert_state(game, "a", "disordered", "yes");
    play(game, "undo; roll charge a at foe dice=4,3");
    assert_near(pose_of(game, "foe").at.y, 48);
    g_assert_cmpfloat(pose_of(game, "a").at.y, <, 50);
    assert_refused(game, "advance a -1", "maneuver phase");
    play(game, "undo; roll charge a at foe dice=1,5");
    g_assert_cmpint(stands_of(game, "a"), ==, 5);
    g_assert_cmpfloat_with_epsilon(gap_between(game, "a", "foe"), 4.15, 0.15);
    play(game, "undo; roll charge a at foe dice=5,5");
    g_assert_cmpint(stands_of(game, "a") + stands_of(game, "foe"), ==, 10);
    assert_refused(game, "next", "waiting");
    assert_refused(game, "pass", "umpire");
    play(game, "roll dice=9,1");
    assert_state(game, "foe", "formation", "broken");
    /* Away to the north, bent 45° toward its edge in the east. */
    assert_near(sand_table_centre(&game->table, thing_of(game, "foe")).x, 50 + 16 / G_SQRT2);
}

static void test_breakthrough_once_a_turn(void)
{
    g_autoptr(SandGame) game = at_grips("");
    play(game, "place second 50 45 180; roll charge a at foe dice=9,1");
    assert_refused(game, "advance a -2.3", "4.5″ left");
    play(game, "roll declare-charge a at second");
    g_assert_cmpint(preview(game, "charge a at second", NULL).net, ==, 1);
    play(game, "roll charge a at second dice=9,1");
    assert_refused(game, "advance a 1", "maneuver phase");
}

static void test_guns_overrun(void)
{
    g_autoptr(SandGame) game = stand_off("");
    play(game, "place a 90 14; roll declare-charge a at battery");
    play_until(game, "1 Red charge");
    const int net = preview(game, "charge a at battery", NULL).net;
    g_assert_cmpint(net, ==, 2 + 1 + 3);
    play(game, "roll charge a at battery dice=1,2");
    assert_state(game, "battery", "damaged", "yes");
    assert_state(game, "battery", "formation", "limbered");
    play(game, "undo; roll charge a at battery dice=2,1");
    g_assert_cmpint(stands_of(game, "battery"), ==, 0);
}

static void test_retreat_round_a_pond(void)
{
    g_autoptr(SandGame) game = at_grips(BOX("pond", 49, 44, 52, 47));
    play(game, "roll charge a at foe dice=6,1");
    assert_state(game, "foe", "formation", "broken");
    SandFootprint footprint;
    sand_table_footprint(&game->table, thing_of(game, "foe"), &footprint);
    for (int i = 0; i < footprint.count; i++)
        g_assert_cmpint(
            sand_map_feature_near(game->table.map, SAND_TERRAIN_POND, footprint.stands[i].centre, 0), ==,
            SAND_NONE);
    g_assert_cmpfloat(
        sand_distance(sand_footprint_nearest(&footprint, (SandPoint){50, 50}), (SandPoint){50, 50}), >, 3.5);

    g_autoptr(SandGame) routed = at_grips(BOX("pond", 56, 46, 59, 52));
    play(routed, "roll charge a at foe dice=9,1");
    g_assert_cmpfloat(sand_table_centre(&routed->table, thing_of(routed, "foe")).x, >, 60);
}

static void test_adjusting_a_retreat(void)
{
    g_autoptr(SandGame) game = at_grips("");
    play(game, "roll charge a at foe dice=1,5");
    assert_refused(game, "move a 50 53.6", "close range");
    assert_refused(game, "move a 50 58", "must retreat about");
    assert_refused(game, "move a 54.2 50.5", "direction");
    play(game, "move a 52 54.3");
    assert_near(pose_of(game, "a").at.x, 52);
    play(game, "next");
    assert_refused(game, "move a 51 54.3", "own side's");
}

static void test_the_whole_charge_counts(void)
{
    g_autoptr(SandGame) game = stand_off(LINE("stream", "[30,54],[70,54]"));
    play(game, "advance a 3.5; roll declare-charge a at foe");
    g_assert_cmpint(preview(game, "charge a at foe", NULL).net, ==, -1);
}

static void test_fighting_an_unformed_unit(void)
{
    g_autoptr(SandGame) game = at_grips("");
    play(game, "set foe unformed yes; roll charge a at foe dice=1,10");
    /* The stands of a mob stray a little from its outline. */
    g_assert_cmpfloat_with_epsilon(gap_between(game, "a", "foe"), 4, 0.3);
    play(game, "undo; roll charge a at foe dice=9,1");
    assert_state(game, "foe", "formation", "broken");
    assert_state(game, "foe", "unformed", "no");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/charge/table", test_table);
    g_test_add_func("/charge/going-in", test_going_in);
    g_test_add_func("/charge/favorable-ground", test_favorable_ground);
    g_test_add_func("/charge/cavalry", test_cavalry);
    g_test_add_func("/charge/several-units", test_several_units);
    g_test_add_func("/charge/checked-charges", test_checked_charges);
    g_test_add_func("/charge/thick-fog-hides-nobody-in-a-charge", test_thick_fog_hides_nobody_in_a_charge);
    g_test_add_func("/charge/results", test_results);
    g_test_add_func("/charge/breakthrough-once-a-turn", test_breakthrough_once_a_turn);
    g_test_add_func("/charge/guns-overrun", test_guns_overrun);
    g_test_add_func("/charge/retreat-round-a-pond", test_retreat_round_a_pond);
    g_test_add_func("/charge/adjusting-a-retreat", test_adjusting_a_retreat);
    g_test_add_func("/charge/the-whole-charge-counts", test_the_whole_charge_counts);
    g_test_add_func("/charge/fighting-an-unformed-unit", test_fighting_an_unformed_unit);
    return g_test_run();
}
