/* Going in, faces, and staying at grips. foe covers x 48.5 to 51.5 and y 48.5 to 50, and faces south. */
#include "support.h"

#include "rules/blocks.h"

static void test_a_charger_squares_up(void)
{
    g_autoptr(SandGame) game = skirmish("", 0);
    play(game, "place a 46 56 30; roll declare-charge a at foe");
    assert_near(pose_of(game, "a").facing, 0);
    assert_near(pose_of(game, "a").at.y, 50);
    assert_told(game, "a strikes the front of foe");
    /* Half an inch of it would touch, so it slides half an inch. */
    play(game, "undo; place a 52.5 55 0; roll declare-charge a at foe");
    assert_pose(game, "a", 52, 50, 0);
    play(game, "undo; place a 51.2 55 0; roll declare-charge a at foe");
    assert_pose(game, "a", 51.2, 50, 0);
}

static void test_a_charger_wheels_no_more_than_45_degrees(void)
{
    g_autoptr(SandGame) game = skirmish("", 0);
    play(game, "place a 50 56 50; roll declare-charge a at foe");
    assert_near(pose_of(game, "a").facing, 0);
    play(game, "undo; place a 50 56 90");
    assert_refused(game, "roll declare-charge a at foe", "wheel first");
}

/* It touches with its left corner, at 49.66 50. Squared up, it would reach to x 52.66. */
static void test_without_room_it_stays_as_it_touched(void)
{
    static const char *const OBSTACLES[] = {BOX("house", 52.55, 50, 54, 50.5),
                                            BOX("pond", 52.55, 50, 54, 50.5)};
    for (gsize i = 0; i < G_N_ELEMENTS(OBSTACLES); i++) {
        g_autoptr(SandGame) game = skirmish(OBSTACLES[i], 0);
        play(game, "place a 49.61 54.51 20; roll declare-charge a at foe");
        assert_near(pose_of(game, "a").facing, 20);
        assert_near(gap_between(game, "a", "foe"), 0);
        assert_told(game, "no room to square up");
        play_until(game, "1 Red charge");
        play(game, "roll charge a at foe dice=5,4");
    }
}

static void test_it_never_ends_on_a_house(void)
{
    g_autoptr(SandGame) game = skirmish(BOX("house", 47, 50.2, 53, 51), 0);
    assert_refused(game, "roll declare-charge a at foe", "inside a house");
    g_autoptr(SandGame) beside = skirmish(BOX("house", 47, 50.2, 49, 51), 0);
    play(beside, "roll declare-charge a at foe");
    g_assert_cmpfloat(centre_of(beside, "a").x, >=, 50.4);
    assert_near(gap_between(beside, "a", "foe"), 0);
}

/* The lines run out from 51.5 50 to the south-east, and from 51.5 48.5 to the north-east. */
static void test_the_face_is_that_of_the_sector(void)
{
    static const struct {
        const char *place, *told;
        int net;
    } ROWS[] = {{"55.5 54 315", "front", 0},
                {"55.6 54 315", "flank", 3},
                {"58 50 270", "flank", 3},
                {"42 49 90", "flank", 3},
                {"50 44 180", "rear", 3}};
    for (gsize i = 0; i < G_N_ELEMENTS(ROWS); i++) {
        g_autoptr(SandGame) game = skirmish("", 0);
        g_autofree char *lines = g_strdup_printf("place a %s; roll declare-charge a at foe", ROWS[i].place);
        play(game, lines);
        assert_told(game, ROWS[i].told);
        g_assert_cmpint(preview(game, "charge a at foe", NULL).net, ==, ROWS[i].net);
    }
}

/* Its three files fire from y 49, 50 and 51, all 3 inches east of the target. */
static void test_enfilade_is_by_the_same_sectors(void)
{
    g_autoptr(SandGame) game = skirmish("", 0);
    play(game, "place a 54.5 50 270");
    g_assert_cmpint(preview(game, "fire a at foe", NULL).net, ==, 2);
    play(game, "place a 54.5 53 300");
    g_assert_cmpfloat(input_of(game, "fire a at foe", "enfiladed"), ==, 0);
    play(game, "place a 54.5 52.9 300; overrule roll fire a at foe dice=2");
    assert_told(game, "Enfiladed by a");
}

/* Two of the three files of each overhang the other. */
static void test_a_charge_head_on_is_not_enfiladed(void)
{
    g_autoptr(SandGame) game = skirmish("", 0);
    play(game, "place a 52 55 0; roll declare-charge a at foe");
    g_assert_cmpfloat(input_of(game, "fire foe at a", "enfiladed"), ==, FALSE);
    g_assert_cmpfloat(input_of(game, "fire a at foe", "enfiladed"), ==, FALSE);
}

/* Four surround it, and it shrinks to a single stand. */
static void test_a_charger_that_is_shut_out_still_fights(void)
{
    g_autoptr(SandGame) game = skirmish("", 0);
    play(game,
         "place b 50 44 180; place c 56 49.25 270; place d 44 49.25 90; roll declare-charge a b c d at foe");
    play(game, "lose foe 5");
    play_until(game, "1 Red charge");
    g_assert_cmpfloat(input_of(game, "charge a b c d at foe", "attacker-stands"), ==, 24);
    play(game, "roll charge a b c d at foe dice=5,5");
}

static void test_a_charge_stays_on_the_table(void)
{
    g_autoptr(SandGame) game = skirmish("", 0);
    play(game, "place foe 0.75 50 180; lose foe 4; place a 2 58 340; roll declare-charge a at foe");
    g_assert_cmpfloat(pose_of(game, "a").at.x, >=, 1.49);
}

static void test_the_best_unit_leads(void)
{
    g_autoptr(SandGame) game = skirmish("", 0);
    play(game, "overrule set a formation march-column; place a 48.5 55; place b 51.5 55;"
               "roll declare-charge a b at foe");
    g_assert_cmpfloat(input_of(game, "charge a b at foe", "unit"), ==, 2);
    play(game,
         "undo; overrule set a formation line; set a low-ammunition yes; roll declare-charge a b at foe");
    g_assert_cmpfloat(input_of(game, "charge a b at foe", "unit"), ==, 2);
}

static void test_chargers_share_a_face(void)
{
    g_autoptr(SandGame) game = skirmish("", 0);
    play(game, "roll declare-charge a at foe; place b 51 58; roll declare-charge b at foe");
    assert_told(game, "a makes room for b");
    assert_pose(game, "a", 49, 50, 0);
    assert_pose(game, "b", 52, 50, 0);
    /* A third could have no whole stand in contact. */
    play(game, "place c 50 59");
    assert_refused(game, "roll declare-charge c at foe", "no room");
    play(game, "place c 57 49 270; roll declare-charge c at foe");
    assert_near(pose_of(game, "c").facing, 270);
    assert_near(pose_of(game, "c").at.x, 51.5);
}

static void test_a_charger_fights_all_that_it_touches(void)
{
    g_autoptr(SandGame) game = skirmish("", 0);
    play(game, "place second 53 50 180; place a 51 55; roll declare-charge a at foe");
    assert_told(game, "a touches second as well");
    play_until(game, "1 Red charge");
    g_assert_cmpint(preview(game, "charge a at foe", NULL).net, ==, -2);
    play(game, "roll charge a at foe dice=8,2");
    g_assert_cmpint(stands_of(game, "foe"), ==, 5);
    g_assert_cmpint(stands_of(game, "second"), ==, 6);
    assert_state(game, "second", "disordered", "yes");
    g_assert_cmpfloat(pose_of(game, "second").at.y, <, 46);
    play(game, "undo; roll lead-defence second; roll charge a at foe dice=8,2");
    g_assert_cmpint(stands_of(game, "foe"), ==, 6);
    g_assert_cmpint(stands_of(game, "second"), ==, 5);
    play(game, "undo; lose foe 6");
    assert_state(game, "a", "charging", "second");
}

static void test_each_side_of_a_house_takes_any_width(void)
{
    g_autoptr(SandGame) game = make_battle(
        BOX_WITH("building", "'id':'house',", 49, 49, 51, 51),
        "Red,,a,infantry,Trn,10/7/4,M\nRed,,b,infantry,Trn,10/7/4,M\nRed,,c,infantry,Trn,10/7/4,M\n"
        "Red,,d,infantry,Trn,10/7/4,M\nBlue,,foe,infantry,Trn,2,M\n",
        "'features':{'house':{'fortified':true,'owner':1}},'units':{'a':{'at':[50,55]},'b':{'at':[45,50],'"
        "facing':90},"
        "'c':{'at':[55,50],'facing':270},'d':{'at':[50,45],'facing':180},"
        "'foe':{'at':[50,50],'formation':'garrison','post':'house'}}");
    play(game,
         "roll maneuver a dice=5; roll maneuver b dice=5; roll maneuver c dice=5; roll maneuver d dice=5;"
         "roll declare-charge a at foe; roll declare-charge b at foe; roll declare-charge c at foe;"
         "roll declare-charge d at foe");
    assert_near(pose_of(game, "a").at.y, 51);
    assert_near(pose_of(game, "b").at.x, 49);
    assert_near(pose_of(game, "c").at.x, 51);
    assert_near(pose_of(game, "d").at.y, 49);
    for (int unit = thing_of(game, "a"); unit <= thing_of(game, "d"); unit++) {
        const SandStand block = sand_block(&game->table, unit);
        g_assert_cmpint(sand_block_obstructor(&game->table, unit, &block), ==, SAND_NONE);
    }
}

static void test_losses_do_not_end_a_charge(void)
{
    /* Two stands less make the line 2 inches wide, and it keeps the end that a is against. */
    g_autoptr(SandGame) game = skirmish("", 0);
    play(game, "place a 52 55; roll declare-charge a at foe; next; next; roll fire a at foe points=9 "
               "enfiladed=no dice=9");
    assert_pose(game, "foe", 50.5, 50, 180);
    assert_pose(game, "a", 52, 50, 0);
    play(game, "next; roll charge a at foe dice=5,3");

    /* Struck on both flanks, it cannot keep both. */
    g_autoptr(SandGame) pinched = skirmish("", 0);
    play(pinched, "place a 45 49.25 90; place b 55 49.25 270; roll declare-charge a b at foe; lose foe 2");
    assert_told(pinched, "closes up");
    assert_near(gap_between(pinched, "a", "foe"), 0);
    assert_near(gap_between(pinched, "b", "foe"), 0);

    /* A front 1 inch wide has room for only one of the two. */
    g_autoptr(SandGame) crowded = skirmish("", 0);
    play(crowded, "place a 48.5 55; place b 51.5 55; roll declare-charge a b at foe; lose foe 4");
    assert_near(gap_between(crowded, "a", "foe"), 0);
    assert_near(gap_between(crowded, "b", "foe"), 0);
    g_assert_cmpfloat(input_of(crowded, "charge a b at foe", "defender-outflanked"), ==, 0);
}

static void test_the_log_says_why_a_charge_ends(void)
{
    static const char *const ROWS[][2] = {
        {"next; roll fire foe at a dice=7", "The charge of a is checked"},
        {"lose foe 6", "not fought: foe is no longer there"},
        {"place foe 20 20", "not fought: foe is no longer there"},
        {"lose a 6", "not fought: a is gone"},
        {"place a 20 20", "not fought: a is gone"},
        {"next; next; next; overrule next", "The umpire calls off the charge of a against foe"}};
    for (gsize i = 0; i < G_N_ELEMENTS(ROWS); i++) {
        g_autoptr(SandGame) game = skirmish("", 0);
        play(game, "roll declare-charge a at foe");
        play(game, ROWS[i][0]);
        assert_told(game, ROWS[i][1]);
        assert_state(game, "a", "charging", "");
    }
}

/* A slope is 3 inches deep. a goes from y 55 to y 50. */
static void test_the_slope(void)
{
    static const struct {
        const char *hills;
        int net;
    } ROWS[] = {{BOX("elevation", 30, 30, 70, 51), -1},
                {BOX("elevation", 30, 30, 70, 50.9), 0},
                {BOX("elevation", 30, 30, 70, 57), -1},
                {BOX("elevation", 30, 30, 70, 57.1), 0},
                {BOX("elevation", 30, 51.5, 70, 70) "," BOX("elevation", 30, 30, 70, 51.2), 0},
                {BOX("elevation", 30, 54, 70, 70) "," BOX("elevation", 30, 30, 70, 51.2), -1}};
    for (gsize i = 0; i < G_N_ELEMENTS(ROWS); i++) {
        g_autoptr(SandGame) game = skirmish(ROWS[i].hills, 0);
        play(game, "overrule roll declare-charge a at foe");
        g_assert_cmpint(preview(game, "charge a at foe", NULL).net, ==, ROWS[i].net);
    }
}

static void test_results_fall_on_all(void)
{
    g_autoptr(SandGame) game = skirmish("", 0);
    play(game, "place a 48.5 55; place b 51.5 55; roll declare-charge a b at foe");
    play_until(game, "1 Red charge");
    play(game, "roll charge a b at foe unit=2 dice=1,8");
    assert_told(game, "b leads its side");
    g_assert_cmpint(stands_of(game, "a"), ==, 6);
    g_assert_cmpint(stands_of(game, "b"), ==, 5);
    assert_state(game, "a", "disordered", "yes");
    assert_state(game, "b", "disordered", "yes");
    g_assert_cmpfloat(MIN(gap_between(game, "a", "foe"), gap_between(game, "b", "foe")), >, 4);
}

static void test_a_modifier_names_its_cause(void)
{
    g_autoptr(SandGame) game = skirmish("", 0);
    play(game, "set foe low-ammunition yes; overrule attach general foe; place a 58 50 270;"
               "roll declare-charge a at foe cold-steel=yes; overrule roll charge a at foe dice=1,2");
    assert_told(game, "Defender: Outflanked by a (house)");
    assert_told(game, "Defender: Low on ammunition (house)");
    assert_told(game, "Defender: general is attached (house)");
    assert_told(game, "Attacker: Cold steel (house)");
}

/* One file is 7.9 inches from the target, and the others are beyond 8. */
static void test_a_volley_has_one_range(void)
{
    g_autoptr(SandGame) game = skirmish("", 0);
    play(game, "place a 50 58.5 35");
    play_until(game, "1 Red offensive-fire");
    SandAssessment volley;
    const SandEngagement engagement = sand_engage(0, thing_of(game, "a"), thing_of(game, "foe"));
    sand_assess(&volley, &game->table, &engagement, NULL);
    g_assert_cmpfloat(input_of(game, "fire a at foe", "points"), ==, 1);
    for (int i = 0; i < volley.n_shots; i++)
        g_assert_cmpfloat(volley.shots[i].verdict.length, ==, 0);
}

/* a passes second at the start of its move, and ends before foe, 12 inches on. No place is in range of both.
 */
static void test_only_those_who_can_fire_are_offered(void)
{
    g_autoptr(SandGame) game = skirmish("", 0);
    play(game, "place a 50 65; place second 44 67 90; place foe 50 46 180; advance a 12; next");
    SandAgenda agenda;
    sand_table_agenda(&game->table, SAND_AGENDA_ALL, &agenda);
    g_assert_cmpint(agenda.count, ==, 1);
    g_assert_cmpint(agenda.tasks[0].engagement.n_actors, ==, 1);
    g_assert_cmpint(agenda.tasks[0].engagement.actors[0], ==, thing_of(game, "foe"));
}

static void test_no_formation_hangs_off_the_table(void)
{
    g_autoptr(SandGame) game = skirmish("", 0);
    play(game, "place a 50 97");
    assert_refused(game, "set a formation march-column", "off the table");
}

static void test_a_leader_steps_aside(void)
{
    g_autoptr(SandGame) game = skirmish("", 0);
    play(game, "place general 50 50.6; roll declare-charge a at foe");
    for (int unit = thing_of(game, "a"); unit <= thing_of(game, "foe"); unit++) {
        const SandStand block = sand_block(&game->table, unit);
        const SandStand leader = sand_block(&game->table, thing_of(game, "general"));
        g_assert_false(sand_blocks_overlap(&block, &leader));
    }
    g_assert_cmpfloat(sand_distance(pose_of(game, "general").at, (SandPoint){50, 50.6}), <, 1.6);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/contact/a-charger-squares-up", test_a_charger_squares_up);
    g_test_add_func("/contact/a-charger-wheels-no-more-than-45-degrees",
                    test_a_charger_wheels_no_more_than_45_degrees);
    g_test_add_func("/contact/without-room-it-stays-as-it-touched", test_without_room_it_stays_as_it_touched);
    g_test_add_func("/contact/it-never-ends-on-a-house", test_it_never_ends_on_a_house);
    g_test_add_func("/contact/the-face-is-that-of-the-sector", test_the_face_is_that_of_the_sector);
    g_test_add_func("/contact/enfilade-is-by-the-same-sectors", test_enfilade_is_by_the_same_sectors);
    g_test_add_func("/contact/a-charge-head-on-is-not-enfiladed", test_a_charge_head_on_is_not_enfiladed);
    g_test_add_func("/contact/a-charger-that-is-shut-out-still-fights",
                    test_a_charger_that_is_shut_out_still_fights);
    g_test_add_func("/contact/a-charge-stays-on-the-table", test_a_charge_stays_on_the_table);
    g_test_add_func("/contact/the-best-unit-leads", test_the_best_unit_leads);
    g_test_add_func("/contact/chargers-share-a-face", test_chargers_share_a_face);
    g_test_add_func("/contact/a-charger-fights-all-that-it-touches",
                    test_a_charger_fights_all_that_it_touches);
    g_test_add_func("/contact/each-side-of-a-house-takes-any-width",
                    test_each_side_of_a_house_takes_any_width);
    g_test_add_func("/contact/losses-do-not-end-a-charge", test_losses_do_not_end_a_charge);
    g_test_add_func("/contact/the-log-says-why-a-charge-ends", test_the_log_says_why_a_charge_ends);
    g_test_add_func("/contact/the-slope", test_the_slope);
    g_test_add_func("/contact/results-fall-on-all", test_results_fall_on_all);
    g_test_add_func("/contact/a-modifier-names-its-cause", test_a_modifier_names_its_cause);
    g_test_add_func("/contact/a-volley-has-one-range", test_a_volley_has_one_range);
    g_test_add_func("/contact/only-those-who-can-fire-are-offered", test_only_those_who_can_fire_are_offered);
    g_test_add_func("/contact/no-formation-hangs-off-the-table", test_no_formation_hangs_off_the_table);
    g_test_add_func("/contact/a-leader-steps-aside", test_a_leader_steps_aside);
    return g_test_run();
}
