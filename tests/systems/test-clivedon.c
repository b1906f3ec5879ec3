/* The reduction of Clivedon, on the shipped table. */
#include "support.h"

static SandGame *american_turn(void)
{
    SandGame *game = germantown();
    play_until(game, "1 American maneuver");
    return game;
}

static SandGame *stormed(void)
{
    SandGame *game = american_turn();
    check_at(game, "1-2-nc", WELL_HANDLED);
    play(game, "roll declare-charge 1-2-nc at clivedon");
    play_until(game, "1 American charge");
    return game;
}

static void test_only_guns_harm_it(void)
{
    g_autoptr(SandGame) game = american_turn();
    play_until(game, "1 American offensive-fire");
    assert_refused(game, "roll bombardment 1-2-nc at clivedon", "only guns");
    assert_refused(game, "roll fire captured-guns at clivedon", "bombardment");
    play(game, "roll bombardment captured-guns stirling-arty-co at clivedon shot=grape dice=7");
    assert_state(game, "clivedon", "splintered", "no");
    play(game, "undo; roll bombardment captured-guns stirling-arty-co at clivedon shot=solid dice=8");
    assert_state(game, "clivedon", "splintered", "yes");
}

static void test_the_back_wall(void)
{
    g_autoptr(SandGame) game = american_turn();
    g_assert_cmpint(preview(game, "bombardment captured-guns at clivedon", NULL).net, ==, -3);
    play(game, "place captured-guns 44 13 270");
    g_assert_cmpint(preview(game, "bombardment captured-guns at clivedon", NULL).net, ==, -3 + 1);
    play(game, "place captured-guns 47 13 270");
    g_assert_cmpfloat(input_of(game, "bombardment captured-guns at clivedon", "points"), ==, 0);
}

static void test_grape_goes_on_during_a_storming(void)
{
    g_autoptr(SandGame) game = american_turn();
    check_at(game, "1-2-nc", WELL_HANDLED);
    play(game, "place stirling-arty-co 37.5 7 180; roll declare-charge 1-2-nc at clivedon");
    play_until(game, "1 American offensive-fire");
    assert_refused(game, "roll bombardment stirling-arty-co at clivedon shot=solid", "only grapeshot");
    g_assert_cmpfloat(input_of(game, "bombardment stirling-arty-co at clivedon", "points"), ==, 3);
}

static void test_one_unit_to_a_side_and_no_leaders(void)
{
    g_autoptr(SandGame) game = american_turn();
    play(game, "overrule attach nash 1-2-nc; place 1-3-md 37.5 17 0; place 7-md-de 41 13 270; place 6-pa "
               "34.5 13 90; place 2-canadian 41.5 10 240");
    play(game,
         "place 3-4-5-nc 45 5 180; place 6-9-nc 45 8 180; place captured-guns 30 5; place humpton 45 19");
    static const char *const STORMERS[] = {"1-2-nc", "1-3-md", "7-md-de", "6-pa"};
    check_at(game, "2-canadian", WELL_HANDLED);
    for (gsize i = 0; i < G_N_ELEMENTS(STORMERS); i++) {
        check_at(game, STORMERS[i], WELL_HANDLED);
        g_autofree char *line = g_strdup_printf("roll declare-charge %s at clivedon", STORMERS[i]);
        play(game, line);
    }
    assert_state(game, "nash", "attached", "");
    assert_refused(game, "roll declare-charge 2-canadian at clivedon", "already storming that side");
    play(game, "lift 2-canadian");
    assert_refused(game, "roll declare-charge 2-canadian at clivedon", "No more units");
    play(game, "roll-all");
    assert_refused(game, "attach nash 1-2-nc", "No leader");
    play_until(game, "1 American charge");
    /* The veterans fight: +1 +2, against +1 +2 and Musgrove. Numbers count for nothing. */
    const char *const all = "storming 1-2-nc 1-3-md 7-md-de 6-pa at clivedon";
    g_assert_cmpint(preview(game, all, NULL).net, ==, -1);
    play(game, "roll storming 1-2-nc 1-3-md 7-md-de 6-pa at clivedon dice=9,2");
    g_assert_cmpint(stands_of(game, "1-3-md"), ==, 5);
    for (gsize i = 0; i < G_N_ELEMENTS(STORMERS); i++)
        assert_state(game, STORMERS[i], "disordered", "yes");
    play(game, "roll unit=4 dice=1,9");
    g_assert_cmpint(stands_of(game, "6-pa"), ==, 4);
    for (gsize i = 0; i < G_N_ELEMENTS(STORMERS); i++)
        assert_state(game, STORMERS[i], "charging", "");
}

static void test_fire_and_retreat(void)
{
    g_autoptr(SandGame) game = stormed();
    play(game, "roll storming 1-2-nc at clivedon dice=7,2");
    assert_state(game, "clivedon", "fire", "set");
    assert_state(game, "1-det-40-ft", "disordered", "yes");
    g_assert_cmpfloat(pose_of(game, "1-2-nc").at.y, <, 11.5 - 4);
}

static void test_last_stand(void)
{
    g_autoptr(SandGame) game = stormed();
    play(game, "set clivedon splintered yes; set 1-det-40-ft disordered yes; roll storming 1-2-nc at "
               "clivedon dice=10,1");
    g_assert_cmpint(stands_of(game, "1-det-40-ft"), ==, 2);
    g_assert_cmpint(stands_of(game, "amusette"), ==, 1);
    play(game, "roll dice=8");
    g_assert_cmpint(stands_of(game, "musgrove"), ==, 0);
    play(game, "roll dice=10,1");
    assert_state(game, "clivedon", "captured", "yes");
    g_assert_cmpint(stands_of(game, "amusette"), ==, 0);
    g_assert_cmpint(sand_table_losses(&game->table, 1), ==, 3);
}

static void test_the_garrison_holds_or_surrenders(void)
{
    g_autoptr(SandGame) game = germantown();
    const SandPoint post = pose_of(game, "1-det-40-ft").at;
    /* Veteran, fresh, in cover, and Musgrove attached, which also keeps it in command. */
    g_assert_cmpint(preview(game, "maneuver 1-det-40-ft", NULL).net, ==, 1 + 2 + 1 + 1);
    check_at(game, "1-det-40-ft", DOUBLE_QUICK);
    assert_refused(game, "move 1-det-40-ft 37 18", "may not leave");
    assert_refused(game, "set 1-det-40-ft formation line", "may not leave");
    play(game, "undo");
    check_at(game, "1-det-40-ft", FALL_BACK);
    assert_near(sand_distance(pose_of(game, "1-det-40-ft").at, post), 0);
    play(game, "undo");
    check_at(game, "1-det-40-ft", PANIC);
    assert_state(game, "clivedon", "captured", "yes");
}

static void test_amusette_and_ammunition(void)
{
    g_autoptr(SandGame) game = germantown();
    play(game, "move amusette 37.6 13.2");
    assert_refused(game, "move amusette 44 13", "within the formation");
    play_until(game, "1 British offensive-fire");
    g_assert_cmpfloat(input_of(game, "fire 1-det-40-ft amusette at 1-2-nc", "points"), ==, 3 + 2);
    g_assert_cmpstr(preview(game, "fire 1-det-40-ft amusette at 1-2-nc", "8").result, ==, "lively");
    g_assert_cmpstr(preview(game, "fire 1-det-40-ft at 1-2-nc", "9").result, ==, "desultory");
    play(game, "place nash 60 5; place washington 35 2; place stirling 33 2; roll fire 1-det-40-ft at 1-2-nc "
               "dice=10; roll fire amusette at 6-9-nc dice=10");
    assert_state(game, "1-det-40-ft", "low-ammunition", "no");
    g_assert_cmpint(stands_of(game, "amusette"), ==, 1);
    play_until(game, "1 American defensive-fire");
    play(game, "roll fire amusette at 6-9-nc dice=10");
    g_assert_cmpint(stands_of(game, "amusette"), ==, 0);
}

static void test_the_besiegers_are_tied_until_it_falls(void)
{
    g_autoptr(SandGame) game = american_turn();
    play(game, "place 1-2-nc 37.5 16.9 0; place 4-5-pa 37 30 180");
    check_at(game, "1-2-nc", WELL_HANDLED);
    assert_refused(game, "advance 1-2-nc -3.7", "within 6″ of Clivedon");
    assert_refused(game, "about-face 1-2-nc", "must face Clivedon");
    play(game, "advance 1-2-nc -3.5; undo; roll-all; place washington 37.5 2");
    assert_refused(game, "move washington 22 2", "within 12″");
    play(game, "lose 1-det-40-ft 3; about-face 1-2-nc; move washington 22 2");
}

static void test_woodford_marches_on_the_house(void)
{
    g_autoptr(SandGame) game = germantown();
    play_until(game, "3 American maneuver");
    play(game, "set battle weather clear; roll-all");
    play(game, "advance 3-va 7-va 11-15-va woodford woodford-arty-co woodford-arty-co-2 0.01");
    assert_refused(game, "next", "must move toward");
    play(game, "place 3-va 56 13 90");
    assert_refused(game, "advance 3-va 2", "must move toward Clivedon");
    play(game, "about-face 3-va; advance 3-va 2");
}

static void test_a_tied_leader_cannot_be_carried_off(void)
{
    g_autoptr(SandGame) game = american_turn();
    check_at(game, "4-5-pa", DOUBLE_QUICK);
    play(game, "roll-all; attach washington 4-5-pa");
    assert_refused(game, "advance 4-5-pa 13", "Washington must stay");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/clivedon/only-guns-harm-it", test_only_guns_harm_it);
    g_test_add_func("/clivedon/the-back-wall", test_the_back_wall);
    g_test_add_func("/clivedon/grape-goes-on-during-a-storming", test_grape_goes_on_during_a_storming);
    g_test_add_func("/clivedon/one-unit-to-a-side-and-no-leaders", test_one_unit_to_a_side_and_no_leaders);
    g_test_add_func("/clivedon/fire-and-retreat", test_fire_and_retreat);
    g_test_add_func("/clivedon/last-stand", test_last_stand);
    g_test_add_func("/clivedon/the-garrison-holds-or-surrenders", test_the_garrison_holds_or_surrenders);
    g_test_add_func("/clivedon/amusette-and-ammunition", test_amusette_and_ammunition);
    g_test_add_func("/clivedon/the-besiegers-are-tied-until-it-falls",
                    test_the_besiegers_are_tied_until_it_falls);
    g_test_add_func("/clivedon/woodford-marches-on-the-house", test_woodford_marches_on_the_house);
    g_test_add_func("/clivedon/a-tied-leader-cannot-be-carried-off",
                    test_a_tied_leader_cannot_be_carried_off);
    return g_test_run();
}
