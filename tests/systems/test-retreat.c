/* The way that a retreat takes. foe is struck from the south, with its middle at 50 49.25. */
#include "support.h"

#include "play/control.h"

#define HARD_PRESSED "roll charge a at foe dice=4,3"
#define DRIVEN_BACK "roll charge a at foe dice=7,2"
#define SWEPT "roll charge a at foe dice=9,1"

static SandGame *struck(const char *features, int home, const char *places)
{
    SandGame *game = skirmish(features, home);
    play(game, "roll declare-charge a at foe");
    play_until(game, "1 Red charge");
    play(game, places);
    return game;
}

static void test_it_bends_toward_its_own_edge(void)
{
    static const int ROWS[][2] = {{0, 0}, {30, 30}, {90, 45}, {270, 315}, {180, 0}};
    for (gsize i = 0; i < G_N_ELEMENTS(ROWS); i++) {
        g_autoptr(SandGame) game = struck("", ROWS[i][0], DRIVEN_BACK);
        assert_near(
            sand_turn_between(sand_bearing((SandPoint){50, 49.25}, centre_of(game, "foe")), ROWS[i][1]), 0);
        assert_near(pose_of(game, "foe").facing, 180);
        if (ROWS[i][1] != 0)
            assert_told(game, "foe bends its retreat toward its own table edge");
        play(game, "undo; " HARD_PRESSED);
        assert_pose(game, "foe", 50, 48, 180);
    }
}

/* second covers y 45.5 to 47, so foe is clear once its front is at 45.5. */
static void test_it_passes_through_friends(void)
{
    g_autoptr(SandGame) game = struck("", 0, "place second 50 47 180; " HARD_PRESSED);
    assert_pose(game, "foe", 50, 45.5, 180);
    assert_told(game, "foe passes through second");
}

/* Straight back it would be on the houses for 10 inches. */
static void test_it_does_not_slide_along_a_street(void)
{
    g_autoptr(SandGame) game = struck(BOX("house", 51.2, 38, 53, 48), 0, HARD_PRESSED);
    g_assert_cmpfloat_with_epsilon(sand_distance(centre_of(game, "foe"), (SandPoint){50, 49.25}), 2, 0.01);
    g_assert_cmpfloat(centre_of(game, "foe").x, <=, 49.72);
    assert_told(game, "no room to stop straight back");
}

static void test_it_keeps_clear_of_another_enemy(void)
{
    g_autoptr(SandGame) game = struck("", 0, "place b 50 45 180; " DRIVEN_BACK);
    assert_told(game, "foe turns aside, to keep clear of b");
    assert_state(game, "foe", "formation", "line");
    g_assert_cmpfloat(gap_between(game, "foe", "b"), >, 4);
    g_assert_cmpfloat(fabs(centre_of(game, "foe").x - 50), >, 4);
    /* Straight back it would end half an inch from b. */
    play(game, "undo; place b 52.9 46 180; " HARD_PRESSED);
    g_assert_cmpfloat(gap_between(game, "foe", "b"), >=, 0.999);
    g_assert_cmpfloat(sand_distance(centre_of(game, "foe"), (SandPoint){50, 49.25}), <, 2.3);
}

/* Bent 45° toward its edge, its corner would pass within 0.04 of b's, which is 0.11 from its flank. */
static void test_it_does_not_graze_another_enemy(void)
{
    g_autoptr(SandGame) game = struck("", 90, "place b 53.11 49.94 0; " DRIVEN_BACK);
    g_assert_cmpfloat(centre_of(game, "foe").x, <, 50.01);
}

/* A bay that is open only to the south, past the victor's left. */
#define BAY LINE("wall", "[44,60],[44,47.9],[51.6,47.9],[51.6,60]")

static void test_it_breaks_to_turn_behind_its_flank(void)
{
    g_autoptr(SandGame) game = struck(BAY, 0, DRIVEN_BACK);
    assert_state(game, "foe", "formation", "broken");
    assert_told(game, "foe breaks");
    g_assert_cmpfloat(centre_of(game, "foe").y, >, 52);
}

static void test_with_no_way_out_it_surrenders(void)
{
    g_autoptr(SandGame) game =
        struck(LINE("wall", "[48.4,60],[48.4,47.9],[51.6,47.9],[51.6,60]"), 0, HARD_PRESSED);
    g_assert_cmpint(stands_of(game, "foe"), ==, 0);
    assert_told(game, "foe has no way out, and surrenders");
    play(game, "undo; " SWEPT);
    g_assert_cmpint(stands_of(game, "foe"), ==, 0);
}

/* b and c stand shoulder to shoulder behind it, and its mob is deeper than the room that it has. */
static void test_a_mob_does_not_slip_between_two_enemies(void)
{
    g_autoptr(SandGame) game =
        skirmish(BOX("building", 40, 46, 46.9, 53) "," BOX("building", 53.1, 46, 60, 53), 0);
    play(game, "overrule set foe formation extended-line; overrule set a formation extended-line;"
               "place b 48.5 47.5 180; place c 51.5 47.5 180; roll declare-charge a b c at foe");
    play_until(game, "1 Red charge");
    play(game, "roll charge a b c at foe dice=6,4");
    assert_told(game, "foe has no way out, and surrenders");
}

static void test_only_a_pond_breaks_it(void)
{
    g_autoptr(SandGame) pond = struck(BOX("pond", 49, 44, 52, 47), 0, DRIVEN_BACK);
    assert_told(pond, "foe breaks: Pond bars its way");
    g_autoptr(SandGame) clipped = struck(BOX("pond", 51.45, 44, 55, 45.5), 0, DRIVEN_BACK);
    assert_state(clipped, "foe", "formation", "line");
    g_autoptr(SandGame) building = struck(BOX("building", 49, 44, 52, 47), 0, DRIVEN_BACK);
    assert_state(building, "foe", "formation", "line");
    assert_told(building, "bars its way");
}

static void test_it_stays_on_the_table(void)
{
    g_autoptr(SandGame) game = skirmish("", 180);
    play(game, "place foe 50 2 180; place a 50 7; roll declare-charge a at foe");
    play_until(game, "1 Red charge");
    play(game, DRIVEN_BACK);
    assert_told(game, "turns aside at the edge of the table");
    g_assert_cmpfloat(pose_of(game, "foe").at.y, >=, 1.49);
    g_assert_cmpfloat(gap_between(game, "foe", "a"), >, 3.9);
}

static void test_an_adjustment_keeps_the_rules(void)
{
    g_autoptr(SandGame) game = struck("", 0, "place b 55.2 47.5 180; " HARD_PRESSED);
    assert_refused(game, "move foe 50 48.5", "must retreat about");
    assert_refused(game, "move foe 51.5 48", "too near to b");
    play(game, "move foe 49 47.7");
    /* It went back 4¼ inches, and the victor has come 1½ after it. */
    g_autoptr(SandGame) followed = struck("", 0, DRIVEN_BACK);
    assert_refused(followed, "move foe 50 46.2", "close range of a");
    play(followed, "move foe 49 45.5");
}

static void test_only_its_owner_adjusts_it(void)
{
    g_autoptr(SandGame) game = struck("", 0, HARD_PRESSED);
    g_autofree char *path = scratch_path("game.sandtable");
    g_assert_true(sand_game_save_as(game, path, NULL));
    g_assert_true(sand_control_save(game, (SandControl){.sides = 2}, NULL));
    assert_refused(game, "move foe 49 47.7", "foe is the computer's");
    g_assert_true(sand_control_save(game, (SandControl){0}, NULL));
    play(game, "move foe 49 47.7; mail Red");
    assert_refused(game, "move foe 49.5 47.7", "your opponent's");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/retreat/it-bends-toward-its-own-edge", test_it_bends_toward_its_own_edge);
    g_test_add_func("/retreat/it-passes-through-friends", test_it_passes_through_friends);
    g_test_add_func("/retreat/it-does-not-slide-along-a-street", test_it_does_not_slide_along_a_street);
    g_test_add_func("/retreat/it-keeps-clear-of-another-enemy", test_it_keeps_clear_of_another_enemy);
    g_test_add_func("/retreat/it-does-not-graze-another-enemy", test_it_does_not_graze_another_enemy);
    g_test_add_func("/retreat/it-breaks-to-turn-behind-its-flank", test_it_breaks_to_turn_behind_its_flank);
    g_test_add_func("/retreat/with-no-way-out-it-surrenders", test_with_no_way_out_it_surrenders);
    g_test_add_func("/retreat/a-mob-does-not-slip-between-two-enemies",
                    test_a_mob_does_not_slip_between_two_enemies);
    g_test_add_func("/retreat/only-a-pond-breaks-it", test_only_a_pond_breaks_it);
    g_test_add_func("/retreat/it-stays-on-the-table", test_it_stays_on_the_table);
    g_test_add_func("/retreat/an-adjustment-keeps-the-rules", test_an_adjustment_keeps_the_rules);
    g_test_add_func("/retreat/only-its-owner-adjusts-it", test_only_its_owner_adjusts_it);
    return g_test_run();
}
