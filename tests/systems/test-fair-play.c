/* One case for each kind of fault that the referee has found in the systems other than Fire and Fury. */
#include "rules/contact.h"
#include "support.h"

#define BW 1.575
#define HOUSE BOX("house", 50.3, 46, 51.3, 47)
#define FACING_AT(y)                                                                                         \
    "'units':{'a':{'at':[50,50]},'b':{'at':[10,90]},'c':{'at':[30,90]},'lord':{'at':[60,60]},"               \
    "'x':{'at':[50," #y "],'facing':180},'y':{'at':[10,5],'facing':180},'z':{'at':[90,5],'facing':180}}"
#define NO_DAMAGE " dice=1,1,1,1,1,1,1,1,1,1,1,1"

/* Cards are 3.5 by 2.5, and move 3.5. */
static SandGame *cards(const char *features)
{
    return make_game("battleground", features,
                     "side,name,strength,points\nRed,a,1,2000\nRed,b,1,0\nBlue,x,1,200\nBlue,y,1,200\n",
                     "'units':{'a':{'at':[50,50]},'b':{'at':[10,90]},'x':{'at':[50,40],'facing':180},'y':{'"
                     "at':[10,5],'facing':180}}");
}

/* Units are 4.725 by 1.574, and move 4. */
static SandGame *shields(const char *features)
{
    return make_game("seasons-of-war", features,
                     "side,name,type,strength,files\nRed,a,infantry,6,3\nRed,b,infantry,6,3\nRed,c,infantry,"
                     "6,3\nRed,lord,leader,1,\n"
                     "Blue,x,infantry,6,3\nBlue,y,infantry,6,3\nBlue,z,infantry,6,3\n",
                     FACING_AT(40));
}

/* `x` is 2.5 BW from `a`, and `row` gives its order, missile and characteristics. */
static SandGame *legions(const char *features, const char *row, const char *phase)
{
    g_autofree char *roster =
        g_strdup_printf("side,parent,name,type,strength,files,order,missile,characteristics\nRed,,lord,"
                        "leader,1\nRed,lord,a,infantry,6,3\n"
                        "Red,lord,b,cavalry,6,3,loose\nRed,lord,c,infantry,6,3\nBlue,,x,infantry,6,3,%"
                        "s\nBlue,,y,infantry,6,3\nBlue,,z,infantry,6,3\n",
                        row);
    SandGame *game = make_game("mortem-et-gloriam", features, roster, FACING_AT(46.0625));
    play(game, "place lord 50 56;roll draw-cards lord dice=red,red,red");
    set_phase(game, 0, phase);
    return game;
}

static SandGame *raid(const char *features)
{
    return make_game("dark-age", features, "side,name,strength,armor\nRed,a,20,9\nBlue,x,20,9\n",
                     "'units':{'a':{'at':[50,70]},'x':{'at':[50,50],'facing':180}}");
}

static gboolean are_engaged(const SandGame *game, const char *a, const char *b)
{
    return sand_are_opposed(&game->table, thing_of(game, a), thing_of(game, b));
}

static void test_no_unit_stands_on_or_crosses_a_house(void)
{
    g_autoptr(SandGame) battleground = cards(HOUSE);
    assert_refused(battleground, "advance a 3.2", "impassable");
    g_autoptr(SandGame) seasons = shields(HOUSE);
    play(seasons, "roll discipline a dice=6");
    assert_refused(seasons, "advance a 7", "impassable");
    g_autoptr(SandGame) mortem = legions(HOUSE, "close", "movement");
    play(mortem, "place x 80 20");
    assert_refused(mortem, "advance a 3.1", "impassable");
    play(mortem, "place a 50 46.5;advance a 3");
    g_autoptr(SandGame) dark_age = raid(BOX("house", 20, 20, 21, 21));
    assert_refused(dark_age, "move a 20.5 19.5", "cannot stand on");
}

static void test_a_wheel_is_measured_round_its_arc(void)
{
    g_autoptr(SandGame) game = cards("");
    assert_near(cost_of(game, "wheel a 45"), 3.5 * G_PI / 4);
    assert_refused(game, "wheel a 60", "only");
}

static void test_a_wheel_does_not_swing_over_an_enemy(void)
{
    g_autoptr(SandGame) game = shields("");
    play(game, "set a mounted yes;lose x 5;place x 49.5 47.5 180;roll discipline a dice=6");
    assert_refused(game, "wheel a 90", "in the way");
}

static void test_a_march_does_not_leave_the_table_by_its_wheel(void)
{
    g_autoptr(SandGame) game = shields("");
    play(game, "set a mounted yes;place a 97.6 50;roll discipline a dice=6");
    assert_refused(game, "march a 99.5 46", "leave the table");
}

static void test_a_leader_goes_round_enemies_and_steps_aside(void)
{
    g_autoptr(SandGame) game = shields("");
    play(game, "place lord 50 37;place b 50 42.5");
    assert_refused(game, "move lord 51 41.2", "in the way");
    assert_refused(game, "attach lord b", "in the way");
    play(game, "place lord 50 48;roll discipline a dice=6;advance a 3");
    g_assert_cmpfloat(sand_distance(pose_of(game, "lord").at, (SandPoint){50, 48}), >, 1);
}

static void test_a_rout_ends_on_dry_ground_or_is_lost(void)
{
    g_autoptr(SandGame) game = cards(BOX("pond", 40, 54, 60, 58));
    play(game, "set a routing yes;roll maneuver a");
    g_assert_cmpfloat_with_epsilon(pose_of(game, "a").at.y, 58 + 2.5, 0.11);
    play(game, "place b 2.5 50 90;set b routing yes;roll maneuver b");
    assert_near(pose_of(game, "b").at.x, 1.75);
}

/* `x` loses a base, and has rolled a run of 6 inches. */
static void rout(SandGame *game, const char *arrangement)
{
    play(game, "place a 50 40");
    play(game, arrangement);
    set_phase(game, 0, "fight");
    play(game,
         "roll fight a at x;roll dice=6,6,1,1,1,1,1,1,1,1,1,1;roll" NO_DAMAGE ";roll dice=1;roll dice=2");
}

static void test_a_retreat_does_not_pass_an_enemy_behind_a_friend(void)
{
    g_autoptr(SandGame) game = shields("");
    rout(game, "place y 50 36 180;place b 50 34 180");
    play(game, "roll");
    assert_told(game, "no way beyond");
    assert_near(pose_of(game, "x").at.y, 36);
}

static void test_a_retreat_with_a_corner_off_the_table_is_lost(void)
{
    g_autoptr(SandGame) game = shields("");
    rout(game, "place x 8.7 50 80;place a 8.7 50 260");
    play(game, "undo;roll dice=3;roll");
    g_assert_cmpint(stands_of(game, "x"), ==, 0);
}

static void test_a_chase_pays_for_its_wheel(void)
{
    g_autoptr(SandGame) game = shields("");
    rout(game, "note clear");
    play(game, "roll;place x 80 40 90;roll dice=1;roll");
    const SandPoint centre = sand_table_centre(&game->table, thing_of(game, "a"));
    g_assert_cmpfloat(sand_distance(centre, (SandPoint){50, 40.787}), <, 5.01);
}

static void test_a_unit_that_cannot_close_up_is_told_so(void)
{
    g_autoptr(SandGame) game = shields("");
    /* `a` is on the rear of `x`, and `y` and `z` are where it would close up to. */
    play(game, "set a files 6;place a 50 38.426 180;place y 54.725 40.2 180;place z 45.275 40.2 180");
    assert_state(game, "a", "foe", "x");
    play(game, "lose x 3");
    assert_told(game, "a has no room to close up, and is out of its fight with x");
    assert_near(pose_of(game, "a").at.y, 38.426);
    g_assert_false(are_engaged(game, "a", "x"));
}

static void test_a_charge_says_why_it_is_not_fought(void)
{
    g_autoptr(SandGame) game = cards("");
    play(game, "place x 50 48 180;roll engage a at x;lose x 1");
    assert_told(game, "is not fought: x is no longer there");
    play(game, "undo;lose a 1");
    assert_told(game, "is not fought: a is gone");
    play(game, "undo;place x 20 20");
    assert_told(game, "calls off the charge of a");
}

static void test_a_declared_charge_is_engaged_until_its_target_evades(void)
{
    g_autoptr(SandGame) game = legions(BOX("woods", 40, 40, 60, 47.5), "skirmish", "charges");
    play(game, "place x 50 47.6 180;roll charge a at x");
    g_assert_true(are_engaged(game, "x", "a"));
    play(game, "roll response=run-away;roll dice=6;roll");
    assert_told(game, "is not fought: x is no longer there");
    g_assert_false(are_engaged(game, "x", "a"));
    /* Close foot go 2 BW in difficult going. */
    g_assert_cmpfloat_with_epsilon(pose_of(game, "a").at.y, 50 - 2 * BW, 0.02);
}

static void test_nobody_responds_to_a_charge_that_was_intercepted(void)
{
    g_autoptr(SandGame) game = legions("", "close", "charges");
    play(game, "place x 48.425 47.6 180;place y 53.15 47.6 180;place z 54 50.5 270;roll charge a at x");
    play(game, "roll response=intercept by=z");
    assert_told(game, "The charge of a is checked");
    assert_awaited(game, "");
}

static void test_every_enemy_before_a_file_is_engaged(void)
{
    g_autoptr(SandGame) game = legions("", "close", "melee");
    play(game, "place x 48.425 48.426 0;place y 53.15 48.426 0");
    g_assert_true(are_engaged(game, "a", "x") && are_engaged(game, "a", "y"));
}

static void test_breaking_off_needs_room(void)
{
    g_autoptr(SandGame) game = legions(BOX("pond", 40, 53, 60, 54), "close", "movement");
    play(game, "place a 80 80;place b 50 49;place x 50 49 180");
    assert_refused(game, "roll break-off b", "no room");
}

static void test_a_company_is_driven_back_only_to_a_house(void)
{
    g_autoptr(SandGame) game = raid(BOX("house", 49, 45, 51, 47));
    play(game, "roll lead-attack a at x dice=1,1");
    g_assert_true(are_engaged(game, "x", "a"));
    play(game, "roll options=drive-back;roll dice=1,1;roll options=hard;roll");
    /* Three ranks of 0.6, and two gaps of 0.03. */
    g_assert_cmpfloat_with_epsilon(pose_of(game, "x").at.y, 47 + 1.86, 0.13);
}

static void test_an_attack_that_is_avoided_ends(void)
{
    g_autoptr(SandGame) game = raid("");
    play(game, "roll lead-attack a at x dice=1,1;roll options=hard;roll avoid-battle x at a answer=withdraw");
    assert_told(game, "finds one");
    g_assert_false(are_engaged(game, "x", "a"));
}

static void test_a_file_that_is_fought_gives_no_support(void)
{
    g_autoptr(SandGame) game = legions("", "close,,orb", "melee");
    play(game, "overrule set x formation orb;place x 50 46 0;place a 50 48 0");
    set_phase(game, 0, "charges");
    play(game, "roll charge a at x");
    while (awaited(game)[0] != '\0')
        play(game, "roll");
    set_phase(game, 0, "melee");
    g_assert_true(are_engaged(game, "a", "x"));
    assert_near(input_of(game, "combat a at x file=2", "b-support"), 0);
}

/* Close foot move 3 BW, and the Barricades are a quarter of one deep. */
static void test_defended_works_are_not_crossed_by_coming_up_to_them(void)
{
    g_autoptr(SandGame) game = legions("", "close,,barricades", "movement");
    play(game, "advance a 3.6");
    g_assert_cmpstr(state_of(game, "a", "hindered"), ==, "0");
}

static void test_a_move_back_to_its_works_mans_them(void)
{
    g_autoptr(SandGame) game = legions("", "close,,barricades", "movement");
    play(game, "place a 20 80;place x 50 44.0625 180");
    assert_state(game, "x", "defends", "");
    set_phase(game, 1, "movement");
    play(game, "overrule advance x 2.1");
    assert_pose(game, "x", 50, 46.0625, 180);
    assert_state(game, "x", "defends", "x");
    assert_state(game, "x", "hindered", "0");
}

static void test_a_company_that_is_cut_off_is_not_offered_a_way_out(void)
{
    g_autoptr(SandGame) game = raid("");
    play(game, "roll lead-attack a at x dice=1,1;roll options=hard;set x cut-off yes");
    assert_refused(game, "roll avoid-battle x at a", "cut off");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/fair-play/no-unit-stands-on-or-crosses-a-house",
                    test_no_unit_stands_on_or_crosses_a_house);
    g_test_add_func("/fair-play/a-wheel-is-measured-round-its-arc", test_a_wheel_is_measured_round_its_arc);
    g_test_add_func("/fair-play/a-wheel-does-not-swing-over-an-enemy",
                    test_a_wheel_does_not_swing_over_an_enemy);
    g_test_add_func("/fair-play/a-march-does-not-leave-the-table-by-its-wheel",
                    test_a_march_does_not_leave_the_table_by_its_wheel);
    g_test_add_func("/fair-play/a-leader-goes-round-enemies-and-steps-aside",
                    test_a_leader_goes_round_enemies_and_steps_aside);
    g_test_add_func("/fair-play/a-rout-ends-on-dry-ground-or-is-lost",
                    test_a_rout_ends_on_dry_ground_or_is_lost);
    g_test_add_func("/fair-play/a-retreat-does-not-pass-an-enemy-behind-a-friend",
                    test_a_retreat_does_not_pass_an_enemy_behind_a_friend);
    g_test_add_func("/fair-play/a-retreat-with-a-corner-off-the-table-is-lost",
                    test_a_retreat_with_a_corner_off_the_table_is_lost);
    g_test_add_func("/fair-play/a-chase-pays-for-its-wheel", test_a_chase_pays_for_its_wheel);
    g_test_add_func("/fair-play/a-unit-that-cannot-close-up-is-told-so",
                    test_a_unit_that_cannot_close_up_is_told_so);
    g_test_add_func("/fair-play/a-charge-says-why-it-is-not-fought", test_a_charge_says_why_it_is_not_fought);
    g_test_add_func("/fair-play/a-declared-charge-is-engaged-until-its-target-evades",
                    test_a_declared_charge_is_engaged_until_its_target_evades);
    g_test_add_func("/fair-play/nobody-responds-to-a-charge-that-was-intercepted",
                    test_nobody_responds_to_a_charge_that_was_intercepted);
    g_test_add_func("/fair-play/every-enemy-before-a-file-is-engaged",
                    test_every_enemy_before_a_file_is_engaged);
    g_test_add_func("/fair-play/breaking-off-needs-room", test_breaking_off_needs_room);
    g_test_add_func("/fair-play/a-company-is-driven-back-only-to-a-house",
                    test_a_company_is_driven_back_only_to_a_house);
    g_test_add_func("/fair-play/an-attack-that-is-avoided-ends", test_an_attack_that_is_avoided_ends);
    g_test_add_func("/fair-play/a-file-that-is-fought-gives-no-support",
                    test_a_file_that_is_fought_gives_no_support);
    g_test_add_func("/fair-play/defended-works-are-not-crossed-by-coming-up-to-them",
                    test_defended_works_are_not_crossed_by_coming_up_to_them);
    g_test_add_func("/fair-play/a-move-back-to-its-works-mans-them", test_a_move_back_to_its_works_mans_them);
    g_test_add_func("/fair-play/a-company-that-is-cut-off-is-not-offered-a-way-out",
                    test_a_company_that_is_cut_off_is_not_offered_a_way_out);
    return g_test_run();
}
