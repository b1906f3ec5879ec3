#include "support.h"

/* Every unit is the house swordsman: (5) 5/5, 2/2, Courage 12, move 3.5, boxes 5/2/3. Cards are 3.5 by 2.5.
 */
#define ROSTER                                                                                               \
    "side,name,strength,points,order,range,size,fearsome,ladders\n"                                          \
    "Red,a,1,500,hold,,,,\nRed,b,1,500,hold,,,,yes\nRed,bows,1,0,hold,14,,,\nBlue,x,1,200,hold,,,,\nBlue,y," \
    "1,200,hold,,,,\n"
#define UNITS                                                                                                \
    "'units':{'a':{'at':[50,50]},'b':{'at':[10,90]},'bows':{'at':[90,90]},'x':{'at':[50,40],'facing':180},'" \
    "y':{'at':[10,5],'facing':180}}"
#define MISSES " dice=6,6,6,6,6"

static SandGame *battle(const char *features)
{
    return make_game("battleground", features, ROSTER, UNITS);
}

static void test_every_terrain_row(void)
{
    /* From 3.5 inches, for a normal, a Large and a Wheeled unit; below 0 is impassable. */
    static const struct {
        const char *terrain;
        double inches[3];
    } ROWS[] = {{"open", {3.5, 3.5, 3.5}},
                {"road", {5, 5, 6}},
                {"forest", {2.5, 1.25, 1.25}},
                {"brush", {2.5, 2.5, 1.25}},
                {"shallow-water", {1.75, 2.5, 1.75}},
                {"deep-water", {-1, 1.75, -1}},
                {"deep-water swimming=yes", {1.25, 1.75, 1.25}},
                {"rapids swimming=yes", {-1, 1.25, -1}},
                {"swamp", {1.75, 2.5, -1}},
                {"wet-ground", {2.5, 2.5, 1.75}},
                {"sand", {2.5, 2.5, 1.75}},
                {"hedge", {2.5, 3.5, -1}},
                {"low-wall", {2.5, 3.5, -1}},
                {"uphill", {2.5, 2.5, 2.5}},
                {"cliff", {-1, -1, -1}},
                {"open maneuver=about-face", {2.5, 2.5, 2.5}},
                {"open maneuver=sideways", {2.5, 2.5, 2.5}},
                {"open maneuver=backwards", {1.75, 1.75, 1.75}},
                {"forest maneuver=reform", {1.25, 0, 0}},
                {"road move=8.5", {8.5, 8.5, 8.5}}};
    static const char *const TYPES[] = {"normal", "large", "wheeled"};
    for (gsize row = 0; row < G_N_ELEMENTS(ROWS); row++)
        for (int type = 0; type < 3; type++) {
            g_autofree char *words =
                g_strdup_printf("movement move=3.5 type=%s terrain=%s", TYPES[type], ROWS[row].terrain);
            const Resolved move = resolve_in("battleground", words, NULL);
            g_assert_cmpstr(move.result, ==, ROWS[row].inches[type] < 0 ? "impassable" : "moves");
            assert_near(value_of(&move, "inches"), MAX(0, ROWS[row].inches[type]));
        }
}

static void test_every_combat_modifier(void)
{
    static const struct {
        const char *inputs;
        int dice, hit, wound;
    } ROWS[] = {{"", 5, 3, 3},
                {"damage=yellow", 4, 3, 3},
                {"damage=red", 3, 3, 3},
                {"frightened=yes", 4, 2, 2},
                {"charging=yes", 5, 3, 4},
                {"flank=yes", 5, 4, 3},
                {"rear=yes", 5, 4, 4},
                {"pinching=yes", 5, 4, 4},
                {"high-ground=yes", 5, 4, 3},
                {"to-flank=yes", 4, 3, 3},
                {"to-rear=yes", 5, 2, 2},
                {"shooting=yes long-range=yes", 5, 2, 3},
                {"shooting=yes large-target=yes", 5, 4, 3},
                {"shooting=yes moved=yes", 5, 2, 3},
                {"shooting=yes fast-target=yes", 5, 2, 3},
                {"shooting=yes cover=soft", 5, 2, 3},
                {"shooting=yes cover=hard", 5, 1, 3},
                {"cover=hard", 5, 3, 3},
                {"obstacle=yes", 5, 3, 2},
                {"fortified=yes", 5, 2, 2},
                {"shooting=yes obstacle=yes fortified=yes", 5, 3, 3},
                {"target-scaling=yes", 5, 4, 4},
                {"scaling=yes", 3, 2, 2},
                {"attack-dice=1 damage=red skill=1 power=12", 1, 1, 5}};
    for (gsize i = 0; i < G_N_ELEMENTS(ROWS); i++) {
        g_autofree char *words =
            g_strconcat("attack attack-dice=5 skill=5 power=5 defense=2 toughness=2 ", ROWS[i].inputs, NULL);
        const Resolved attack = resolve_in("battleground", words, NULL);
        assert_near(value_of(&attack, "attack_dice"), ROWS[i].dice);
        assert_near(value_of(&attack, "hit_on"), ROWS[i].hit);
        assert_near(value_of(&attack, "wound_on"), ROWS[i].wound);
    }
}

static void test_rolling_and_its_odds(void)
{
    assert_near(value_in("battleground", "attack attack-dice=3", "3,4,1,3,4", "damage"), 1);
    /* Skill 8 against 2 is one point over 5. */
    assert_near(value_in("battleground", "attack attack-dice=3 skill=8", "6,6,5,1,1", "hits"), 2);
    const Resolved attack = resolve_in("battleground", "attack attack-dice=2", NULL);
    assert_near(chance_of(&attack, "2"), 1.0 / 16);
    assert_odds_match_enumeration("battleground", "attack attack-dice=3 skill=6 power=4");
    assert_odds_match_enumeration("battleground", "attack attack-dice=3 skill=8 power=9");
}

static void test_the_five_uses_of_action_points(void)
{
    g_autoptr(SandGame) game = battle("");
    assert_state(game, "battle", "action-points", "2");
    assert_refused(game, "roll change-order a order=range", "nothing to shoot");
    assert_refused(game, "roll change-order x order=close", "own movement");
    assert_refused(game, "set a order close", "action point");
    play(game, "roll change-order a order=close;advance b 1;advance b 1");
    assert_refused(game, "advance bows 1", "no action points");
    assert_refused(game, "roll draw-card", "no action points");
    play(game, "set battle action-points 3;roll draw-card dice=power;roll ability b;set bows routing "
               "yes;roll rally bows");
    g_assert_cmpint(sand_hand_count(&game->table, (SandHand){0, SAND_BATTLE}, 2), ==, 1);
    assert_near(input_of(game, "draw-card", "power-cards"), 5);
    assert_state(game, "bows", "routing", "no");
    assert_near(input_of(game, "attack x at b", "ward"), 1);
    assert_state(game, "battle", "action-points", "0");
}

static void test_a_move_uses_its_worst_terrain_and_maneuvers(void)
{
    g_autoptr(SandGame) game = battle(BOX("woods", 40, 47, 60, 49) "," BOX("brush", 40, 46, 60, 49) "," BOX(
        "pond", 0, 80, 20, 88.5) "," LINE("road", "[90,60],[90,99]"));
    play(game, "set battle action-points 9");
    assert_refused(game, "advance a 2.6", "only 2.5");
    assert_refused(game, "advance a -1.8", "only 1.75");
    assert_refused(game, "move a 52.6 50", "only 2.5");
    assert_refused(game, "advance b 2", "impassable");
    assert_refused(game, "advance bows 5.1", "only 5");
    play(game, "about-face a;roll reform a degrees=90");
    assert_near(pose_of(game, "a").facing, 270);
    assert_refused(game, "advance a 1.3", "only 1.25");
}

static void test_the_five_standing_orders(void)
{
    g_autoptr(SandGame) game = battle("");
    assert_refused(game, "roll maneuver a", "no move to make");
    play(game, "place bows 80 57;place y 80 40 180;overrule set a order close;overrule set bows order range");
    assert_refused(game, "next", "standing order");
    play(game, "roll-all");
    assert_near(pose_of(game, "a").at.y, 46.5);
    g_assert_cmpfloat_with_epsilon(pose_of(game, "bows").at.y, 54, 0.15);
    play_until(game, "2 Red movement");
    play(game, "roll-all");
    g_assert_cmpfloat_with_epsilon(pose_of(game, "bows").at.y, 54, 0.15);
    play_until(game, "3 Red movement");
    play(game, "place bows 80 49;roll change-order bows order=short-range;roll-all");
    g_assert_cmpfloat_with_epsilon(pose_of(game, "bows").at.y, 47, 0.15);
    assert_state(game, "a", "foe", "x");
    assert_near(pose_of(game, "a").at.y, 40);
    assert_near(input_of(game, "attack a at x", "charging"), 1);
    assert_near(input_of(game, "attack x at a", "charging"), 0);

    g_autoptr(SandGame) line = battle("");
    play(line, "place b 53.6 50;set a move 1.75;roll change-order a order=close;roll change-order b "
               "order=line;roll-all");
    assert_near(pose_of(line, "b").at.y, 48.25);
}

/* A swamp is -2 MC, so a goes 1.75 inches. */
static void test_the_line_waits_for_bad_ground(void)
{
    g_autoptr(SandGame) game = battle(BOX("swamp", 48, 45, 51.5, 49.9));
    play(game, "place b 53.6 50;set b move 6;roll change-order a order=line;roll change-order b "
               "order=line;roll-all");
    assert_near(pose_of(game, "a").at.y, 48.25);
    assert_near(pose_of(game, "b").at.y, 48.25);
}

static void test_contact_with_a_cliff_halts(void)
{
    g_autoptr(SandGame) game = battle(BOX("cliff", 40, 47, 60, 49));
    play(game, "advance a 0.5;advance a 0.48");
    assert_refused(game, "move a 51 49.02", "left");
}

/* Power 8 against toughness 2 is one over 5. */
static void test_points_to_spare_are_told(void)
{
    g_autoptr(SandGame) game = battle("");
    play(game, "place a 50 42;set a power 8;roll engage a at x;next;roll attack a at x dice=1,1,1,6,6,6,6,1");
    assert_told(game, "With power to spare, 1 six wounds too.");
    assert_state(game, "x", "damage", "2");
}

static void test_flanks_pinching_and_the_courage_sequence(void)
{
    g_autoptr(SandGame) game = battle("");
    play(game, "place a 50 43;place b 45 38.75 90;set b fearsome yes");
    assert_refused(game, "roll engage bows at x", "away");
    play(game, "roll engage a at x;roll engage b at x");
    assert_near(input_of(game, "attack b at x", "flank"), 1);
    assert_near(input_of(game, "attack a at x", "pinching"), 1);
    assert_near(input_of(game, "attack x at b", "to-flank"), 1);
    play(game, "next");
    g_assert_cmpstr(phase_of(game), ==, "pre-combat");
    assert_refused(game, "roll fear-check x", "Rout checks come first");
    play(game, "roll rout-check x dice=4,4,4;roll fear-check x dice=4,4,5");
    assert_near(value_on(game, "attack x at a", "attack_dice"), 4);

    play(game, "undo;undo;roll rout-check x dice=4,4,5");
    assert_refused(game, "roll rout-move x", "Free attacks come first");
    assert_near(input_of(game, "attack a at x", "rear"), 1);
    play(game, "roll attack a at x dice=1,1,1,1,1,1,1,1,1,1;roll attack b at x" MISSES);
    assert_near(value_on(game, "rout-check x", "needs"), 11);
    play(game, "roll rout-check x dice=4,4,3;roll rout-move x");
    assert_near(pose_of(game, "x").at.y, 37.5 - 3.5);
    assert_near(pose_of(game, "x").facing, 0);
    play(game, "undo;undo;roll rout-check x dice=4,4,4");
    g_assert_cmpint(stands_of(game, "x"), ==, 0);
}

static void test_melee_is_simultaneous(void)
{
    g_autoptr(SandGame) game = battle("");
    play(game, "place a 50 42;roll engage a at x;roll draw-card dice=dice;set x damage 4;next");
    assert_refused(game, "roll attack x at a", "active player attacks first");
    assert_refused(game, "roll attack a at x card=skill", "not one of the choices");
    play(game, "roll attack a at x card=dice dice=1,1,1,1,1,1,1,1,1,1,1,1");
    g_assert_cmpint(sand_hand_size(&game->table, (SandHand){0, SAND_BATTLE}), ==, 0);
    assert_near(value_on(game, "attack x at a", "attack_dice"), 5);
    play(game, "roll attack x at a dice=1,1,1,1,1,1,1,1,1,1;next");
    g_assert_cmpint(stands_of(game, "x"), ==, 0);
    g_assert_cmpstr(phase_of(game), ==, "post-combat");
    play(game, "roll rout-check a dice=1,1,1;lose y 1");
    g_assert_cmpstr(winner_of(game), ==, "Red");
}

static void test_only_entering_yellow_or_a_red_box_calls_for_a_check(void)
{
    static const struct {
        const char *before, *due;
    } CASES[] = {{"3", "no"}, {"4", "yes"}, {"5", "no"}, {"6", "no"}, {"7", "yes"}, {"8", "yes"}};
    for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(SandGame) game = battle("");
        g_autofree char *lines = g_strconcat("set x damage ", CASES[i].before,
                                             ";place a 50 40;next;roll attack a at x dice=1,6,6,6,6,1", NULL);
        play(game, lines);
        assert_state(game, "x", "check-due", CASES[i].due);
    }
}

static void test_shooting_is_read_from_the_table(void)
{
    g_autoptr(SandGame) game =
        battle(BOX("woods", 60, 60, 70, 62.4) "," BOX("woods", 72, 60, 82, 62.6) "," LINE(
            "low-wall", "[20,61],[30,61]") "," BOX("elevation", 32, 62, 44,
                                                   66) "," BOX("pond", 85, 60, 99, 80) "," BOX("swamp", 5, 55,
                                                                                               15, 62));
    set_phase(game, 0, "combat");
    play(game, "place bows 65 67;place x 65 60 180");
    assert_near(input_of(game, "attack bows at x", "long-range"), 0);
    play(game, "roll attack bows at x" MISSES ";undo;place bows 77 67;place x 77 59.9 180");
    assert_near(input_of(game, "attack bows at x", "long-range"), 1);
    assert_refused(game, "roll attack bows at x", "hides");
    play(game, "place bows 38 70;place x 38 60 180");
    assert_refused(game, "roll attack bows at x", "hides");
    play(game, "place bows 38 63");
    assert_near(input_of(game, "attack bows at x", "high-ground"), 1);
    play(game, "place bows 25 70;place x 25 60 180");
    assert_near(input_of(game, "attack bows at x", "cover"), 2);
    play(game, "place bows 10 70;place x 10 60 180");
    assert_near(input_of(game, "attack bows at x", "cover"), 1);
    play(game, "place y 14 66 180");
    assert_refused(game, "roll attack bows at x", "nearest enemy");
    play(game, "place bows 90 70;place x 90 59 180");
    assert_refused(game, "roll attack bows at x", "cannot shoot out of");
    play(game, "place bows 50 95;place x 50 80.9 180");
    assert_refused(game, "roll attack bows at x", "range is 14");
}

static void test_obstacles_and_walls(void)
{
    g_autoptr(SandGame) game =
        battle(LINE("hedge", "[40,40.1],[60,40.1]") "," LINE("wall", "[0,89.9],[20,89.9]"));
    play(game, "place a 50 42;roll engage a at x;place y 10 89.7 180");
    assert_near(input_of(game, "attack a at x", "obstacle"), 1);
    assert_near(input_of(game, "attack x at a", "obstacle"), 0);
    play(game, "set a size large;set b ladders no");
    assert_near(input_of(game, "attack a at x", "obstacle"), 0);
    assert_refused(game, "roll engage b at y", "climb");
    assert_refused(game, "roll climb b", "no ladders");
    play(game, "undo;roll climb b");
    play_until(game, "2 Red movement");
    play(game, "roll engage b at y");
    assert_near(input_of(game, "attack b at y", "fortified"), 1);
    assert_near(input_of(game, "attack b at y", "scaling"), 1);
    assert_near(input_of(game, "attack y at b", "target-scaling"), 1);
}

static void test_engaging_pays_for_more_than_a_short_slide(void)
{
    g_autoptr(SandGame) game = battle("");
    play(game, "place a 53 43.4;roll engage a at x");
    g_assert_cmpfloat(sand_distance(pose_of(game, "a").at, (SandPoint){53, 43.4}), <=, 3.5 + 3.5 / 4);
}

static void test_a_unit_on_close_goes_round_a_wall(void)
{
    g_autoptr(SandGame) game = battle(LINE("wall", "[49.5,48],[54,48],[54,47]"));
    play(game, "roll change-order a order=close");
    for (int turn = 1; turn <= 7; turn++) {
        play(game, "overrule roll maneuver a");
        g_autofree char *next = g_strdup_printf("%d Red movement", turn + 1);
        play_until(game, next);
    }
    assert_state(game, "a", "foe", "x");
}

static void test_a_rout_ends_off_the_table(void)
{
    g_autoptr(SandGame) game = battle("");
    play(game, "place a 50 96;set a routing yes");
    assert_refused(game, "advance a 1", "rallied first");
    play(game, "roll-all");
    assert_told(game, "runs off the table");
}

static void test_a_turn_with_no_positions(void)
{
    g_autoptr(SandGame) game = make_game("battleground", "", ROSTER, "'units':{}");
    play(game, "roll change-order a order=close;roll-all;roll engage a at x side=rear;next");
    assert_near(value_on(game, "attack a at x", "wound_on"), 5);
    assert_near(value_on(game, "attack x at a", "hit_on"), 2);
    play(game, "roll attack bows at y cover=soft" MISSES ";roll attack a at x" MISSES
               ";roll attack x at a" MISSES ";next");
    g_assert_cmpint(game->table.state->moment.side, ==, 1);
}

/* Its middle is beside the enemy's corner, but it has not passed his front. */
static void test_head_on_is_no_flank(void)
{
    g_autoptr(SandGame) game = start_game("thornford");
    play(game, "place ash-axes 16 15 180; place warden-s-swords 18.4 15.1 0");
    g_assert_cmpfloat(input_of(game, "engage warden-s-swords at ash-axes", "side"), ==, 0);
}

static void test_a_hill_hides_its_far_slope(void)
{
    /* The hill runs from 44 to 56. Both cards are on its slopes, a third of the way up, with its top between.
     */
    g_autoptr(SandGame) game = battle(BOX_WITH("elevation", "'level':1,", 20, 44, 80, 56));
    play(game, "place a 10 70;place bows 50 55 0;place x 50 45 180");
    set_phase(game, 0, "combat");
    assert_refused(game, "roll attack bows at x", "High ground hides");
    play(game, "place bows 50 50 0;roll attack bows at x" MISSES);
}

static void test_a_rally_is_asked_for(void)
{
    g_autoptr(SandGame) game = battle("");
    SandAgenda agenda;
    play(game, "set a routing yes");
    sand_table_agenda(&game->table, SAND_AGENDA_ALL, &agenda);
    g_assert_true(agenda.is_prompting);
    g_assert_cmpstr(game->table.system->procedures[agenda.tasks[0].engagement.procedure]->id, ==, "rally");
    play(game, "roll rally a answer=run");
    assert_state(game, "a", "routing", "yes");
    sand_table_agenda(&game->table, SAND_AGENDA_ALL, &agenda);
    g_assert_false(agenda.is_prompting);
}

static void test_a_card_in_defence_meets_the_attack_that_it_names(void)
{
    g_autoptr(SandGame) game = battle("");
    play(game, "roll draw-card dice=defense;place a 50 50 0;place x 50 50 180;place y 51.75 51.25 270");
    set_phase(game, 1, "movement");
    while (!g_str_equal(phase_of(game), "combat"))
        play(game, "overrule next");
    play(game, "roll defend a card=defense against=y");
    g_assert_cmpfloat(input_of(game, "attack y at a", "enemy-card"), >, 0);
    assert_near(input_of(game, "attack x at a", "enemy-card"), 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/battleground/every-terrain-row", test_every_terrain_row);
    g_test_add_func("/battleground/every-combat-modifier", test_every_combat_modifier);
    g_test_add_func("/battleground/rolling-and-its-odds", test_rolling_and_its_odds);
    g_test_add_func("/battleground/the-five-uses-of-action-points", test_the_five_uses_of_action_points);
    g_test_add_func("/battleground/a-move-uses-its-worst-terrain-and-maneuvers",
                    test_a_move_uses_its_worst_terrain_and_maneuvers);
    g_test_add_func("/battleground/the-five-standing-orders", test_the_five_standing_orders);
    g_test_add_func("/battleground/flanks-pinching-and-the-courage-sequence",
                    test_flanks_pinching_and_the_courage_sequence);
    g_test_add_func("/battleground/the-line-waits-for-bad-ground", test_the_line_waits_for_bad_ground);
    g_test_add_func("/battleground/contact-with-a-cliff-halts", test_contact_with_a_cliff_halts);
    g_test_add_func("/battleground/points-to-spare-are-told", test_points_to_spare_are_told);
    g_test_add_func("/battleground/melee-is-simultaneous", test_melee_is_simultaneous);
    g_test_add_func("/battleground/only-entering-yellow-or-a-red-box-calls-for-a-check",
                    test_only_entering_yellow_or_a_red_box_calls_for_a_check);
    g_test_add_func("/battleground/shooting-is-read-from-the-table", test_shooting_is_read_from_the_table);
    g_test_add_func("/battleground/obstacles-and-walls", test_obstacles_and_walls);
    g_test_add_func("/battleground/engaging-pays-for-more-than-a-short-slide",
                    test_engaging_pays_for_more_than_a_short_slide);
    g_test_add_func("/battleground/a-unit-on-close-goes-round-a-wall",
                    test_a_unit_on_close_goes_round_a_wall);
    g_test_add_func("/battleground/a-rout-ends-off-the-table", test_a_rout_ends_off_the_table);
    g_test_add_func("/battleground/a-turn-with-no-positions", test_a_turn_with_no_positions);
    g_test_add_func("/battleground/head-on-is-no-flank", test_head_on_is_no_flank);
    g_test_add_func("/battleground/a-hill-hides-its-far-slope", test_a_hill_hides_its_far_slope);
    g_test_add_func("/battleground/a-rally-is-asked-for", test_a_rally_is_asked_for);
    g_test_add_func("/battleground/a-card-in-defence-meets-the-attack-that-it-names",
                    test_a_card_in_defence_meets_the_attack_that_it_names);
    return g_test_run();
}
