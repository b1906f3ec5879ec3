#include "support.h"

#include "base/text.h"

/* Bases are 1.575 by 0.787 inches, so three abreast in two ranks are 4.725 by 1.574. All dice are D6. */
#define ROSTER                                                                                               \
    "side,parent,name,type,rank,quality,weapon,strength,files\n"                                             \
    "Red,,a,infantry,,,,6,3\nRed,,horse,cavalry,,Skilled,,4,2\nRed,horse,duke,leader,general,,,1,\nRed,,"    \
    "bows,infantry,,Poor,bows,2,2\n"                                                                         \
    "Red,,r4,infantry,,,,6,3\nRed,,r5,infantry,,,,6,3\n"                                                     \
    "Blue,,x,infantry,,,,6,3\nBlue,x,earl,leader,noble,,,1,\nBlue,,y,infantry,,,,6,3\nBlue,,z,infantry,,,,"  \
    "6,3\n"
#define UNITS                                                                                                \
    "'units':{'a':{'at':[50,50]},'horse':{'at':[10,90]},'bows':{'at':[90,90]},'r4':{'at':[20,90]},'r5':{'"   \
    "at':[30,90]},"                                                                                          \
    "'x':{'at':[50,44],'facing':180},'y':{'at':[10,5],'facing':180},'z':{'at':[90,5],'facing':180}}"
#define DEPTH 1.574
#define NO_DAMAGE " dice=1,1,1,1,1,1,1,1,1,1,1,1"

static SandGame *battle(const char *features)
{
    return make_game("seasons-of-war", features, ROSTER, UNITS);
}

/* `a` beats `x` by 1 damage and then 2 more, and `x`, down to 5 bases, fails its test and rolls a run of 6
 * inches. */
static SandGame *rout(const char *arrangement)
{
    SandGame *game = battle("");
    play(game, "place a 50 44;place earl 1 1");
    play(game, arrangement);
    set_phase(game, 0, "fight");
    play(game, "roll fight a at x bases=6 enemy-bases=6;roll dice=6,6,1,1,1,1,1,1,1,1,1,1;roll" NO_DAMAGE
               ";roll dice=1;roll dice=2");
    assert_awaited(game, "retreat-move");
    return game;
}

static void test_discipline(void)
{
    static const char *const RESULTS[] = {"rash", "simple", "simple", "strategic"};
    for (int face = 1; face <= 4; face++)
        g_assert_cmpstr(resolve_in("seasons-of-war", "discipline die=4", sand_numeral(face).text).result, ==,
                        RESULTS[face - 1]);
    const Resolved test = resolve_in("seasons-of-war", "discipline die=10", "0");
    g_assert_cmpstr(test.result, ==, "strategic");
    assert_near(chance_of(&test, "strategic"), 0.7);
}

static void test_every_fight_strength_row(void)
{
    static const struct {
        const char *inputs;
        int total;
    } ROWS[] = {{"", 0},
                {"skilled=2", 4},
                {"average=3", 3},
                {"poor=4", 0},
                {"leader=general", 2},
                {"leader=noble", 1},
                {"uphill=2", 2},
                {"bases=6 enemy-bases=6", 0},
                {"bases=11 enemy-bases=6", 1},
                {"bases=12 enemy-bases=6", 2},
                {"bases=17 enemy-bases=6", 2},
                {"bases=18 enemy-bases=6", 3},
                {"bases=2 enemy-bases=6", 0},
                {"foot-charging=2", 2},
                {"mounted-charging=2", 4},
                {"flank=2", 4},
                {"rear=1", 3},
                {"skilled=1 leader=general helpless=yes", 0}};
    for (gsize i = 0; i < G_N_ELEMENTS(ROWS); i++) {
        g_autofree char *words = g_strconcat("fight-strength ", ROWS[i].inputs, NULL);
        g_assert_cmpint(resolve_in("seasons-of-war", g_strstrip(words), NULL).outcome.total, ==,
                        ROWS[i].total);
    }
}

static void test_damage_and_the_wounded_token(void)
{
    static const struct {
        const char *words;
        int lost, wounded;
    } ROWS[] = {{"damage damage=0", 0, 0},
                {"damage damage=1", 0, 1},
                {"damage damage=2", 1, 0},
                {"damage damage=5", 2, 1},
                {"damage damage=0 wounded=yes", 0, 1},
                {"damage damage=1 wounded=yes", 1, 0},
                {"damage damage=2 wounded=yes", 1, 1},
                {"damage damage=3 wounded=yes", 2, 0}};
    for (gsize i = 0; i < G_N_ELEMENTS(ROWS); i++) {
        assert_near(value_in("seasons-of-war", ROWS[i].words, NULL, "bases_lost"), ROWS[i].lost);
        assert_near(value_in("seasons-of-war", ROWS[i].words, NULL, "wounded"), ROWS[i].wounded);
    }
}

static void test_attack_dice_and_their_odds(void)
{
    /* 6, 4, 2 against 5, 4, 1; and a re-roll makes the first 6, 5, 4. */
    assert_near(value_in("seasons-of-war", "attack bases=3", "2,6,4,4,1,5", "damage"), 2);
    assert_near(value_in("seasons-of-war", "attack bases=3 attack-rerolls=1", "2,6,4,5,4,1,5", "damage"), 3);
    const Resolved one = resolve_in("seasons-of-war", "attack", NULL);
    assert_near(chance_of(&one, "1"), 15.0 / 36);
    assert_odds_match_enumeration("seasons-of-war", "attack bases=2 attack=4 armour=6 attack-rerolls=2");
    assert_odds_match_enumeration("seasons-of-war",
                                  "attack bases=2 attack=8 armour=4 shieldwall=yes armour-rerolls=1");
}

static void test_an_action_must_be_allowed_by_the_roll(void)
{
    g_autoptr(SandGame) game = battle("");
    assert_refused(game, "advance a 1", "Discipline Test first");
    assert_refused(game, "next", "yet to take");
    play(game, "roll discipline a dice=3");
    assert_refused(game, "roll discipline a", "has taken");
    assert_refused(game, "roll shieldwall a", "only a Simple one");
    assert_refused(game, "roll forced-march a", "only a Simple one");
    assert_refused(game, "advance a 4.1", "only 4");
    play(game, "advance a 1");
    assert_refused(game, "roll charge a at x", "is moving");
}

static void test_rash_actions(void)
{
    g_autoptr(SandGame) game = battle("");
    play(game, "roll discipline a dice=1;roll");
    assert_near(pose_of(game, "a").at.y, 46);
    assert_refused(game, "advance a 1", "has had its action");
    play(game, "place horse 10 12;roll discipline horse dice=1;roll");
    assert_state(game, "horse", "foe", "y");
    play(game, "place bows 90 16;roll discipline bows dice=1;roll");
    assert_awaited(game, "shoot");
    play(game, "roll dice=6,6,1,1");
    g_assert_cmpint(stands_of(game, "z"), ==, 5);
    play(game, "roll dice=2");
    assert_told(game, "z holds");
}

/* y and z are both 11.95 inches off, edge to edge, but from the middle of its front y is out of range. */
static void test_a_rash_shot_is_at_the_enemy_ahead(void)
{
    g_autoptr(SandGame) game = battle("");
    play(game, "place z 90 5 180;place y 86.2 5 180;place bows 90 16.95;roll discipline bows dice=1;roll");
    assert_awaited(game, "shoot");
}

/* Its middle is off the wall's corner, but its end is before the wall. */
static void test_a_shieldwall_faces_those_who_overlap_it(void)
{
    g_autoptr(SandGame) game = battle("");
    play(game, "overrule set z shieldwall yes;place bows 93.5 6");
    assert_near(input_of(game, "shoot bows at z", "shieldwall"), 1);
}

static void test_a_charge_adds_a_d4(void)
{
    g_autoptr(SandGame) game = battle(BOX("brush", 0, 60, 20, 80));
    play(game, "roll discipline a dice=2;roll charge a at x dice=1");
    assert_state(game, "a", "foe", "");
    play(game, "undo;roll charge a at x dice=2");
    assert_state(game, "a", "foe", "x");
    play(game, "place horse 10 78;place y 10 71 180;roll discipline horse dice=2");
    assert_refused(game, "roll charge horse at y", "reaches 6");
}

static void test_the_six_strategic_actions(void)
{
    g_autoptr(SandGame) game = battle("");
    play(game, "place a 50 70;roll discipline a dice=4;advance a 8");
    assert_told(game, "Forced March");
    assert_refused(game, "advance a 0.1", "left");
    play(game, "undo;roll reform a degrees=90 files=6");
    assert_near(pose_of(game, "a").facing, 90);
    assert_state(game, "a", "files", "6");
    play(game, "undo;set a wounded yes;roll regroup a");
    assert_state(game, "a", "wounded", "no");
    play(game, "undo;roll shieldwall a;place x 50 70 180");
    assert_near(input_of(game, "shoot bows at x", "shieldwall"), 0);
    play(game, "undo;undo;place a 50 46;overrule set x shieldwall yes;roll feigned-flight a dice=1");
    assert_near(pose_of(game, "a").at.y, 51);
    play(game, "roll dice=4");
    assert_state(game, "x", "shieldwall", "yes");
    play(game, "undo;roll dice=3");
    assert_near(pose_of(game, "x").at.y, 48);
    assert_state(game, "x", "shieldwall", "no");

    play(game, "roll discipline horse dice=6");
    assert_refused(game, "roll shieldwall horse", "on foot");
    play(game, "place horse 10 98;place r4 20 90");
    assert_refused(game, "roll feigned-flight horse", "no room");
    play(game, "roll discipline r4 dice=6");
    assert_refused(game, "advance horse 1", "has had its action");
    assert_refused(game, "roll support r4", "No friend");
    play(game, "place a 50 48;place r4 50 51;roll support r4");
    assert_near(input_of(game, "fight a at x", "bases"), 12);
}

static void test_a_fight_of_several_units(void)
{
    g_autoptr(SandGame) game = battle(BOX("elevation", 30, 20, 70, 45));
    play(game, "place horse 58 43 270;place r4 50 38 180;overrule set x shieldwall yes;roll discipline a "
               "dice=2;roll charge a at x dice=4;"
               "roll discipline horse dice=2;roll charge horse at x dice=1;roll discipline r4 dice=2;roll "
               "charge r4 at x dice=1;overrule next");
    /* Grades 1 + 2 + 1, a general 2, charges 1 + 2 + 1, a flank 2, a rear 3, 16 bases to 6 for 2, and r4
     * uphill 1; against a grade 1, a noble 1 and uphill 1. */
    assert_near(value_on(game, "fight a at x", "strength"), 18);
    assert_near(value_on(game, "fight a at x", "enemy_strength"), 3);
    play(game, "roll fight a at x");
    assert_refused(game, "roll attack=16", "more re-rolls");
    play(game, "roll attack=12");
    assert_near(input_of(game, "", "attack-rerolls"), 4);
    assert_near(input_of(game, "", "shieldwall"), 1);
    play(game, "roll attack-rerolls=0" NO_DAMAGE);
    assert_near(input_of(game, "", "shieldwall"), 0);
    play(game, "roll attack-rerolls=0 dice=1,1,1,1,1,1,1,1;roll attack-rerolls=0" NO_DAMAGE);
    assert_near(input_of(game, "", "armour-rerolls"), 3);
    play(game, "overrule roll armour-rerolls=0 dice=6,6,6,1,1,1,1,1,1,1,1,1");
    assert_told(game, "wins the fight, by 3 damage to 0");
    g_assert_cmpint(stands_of(game, "a"), ==, 5);
    /* Every unit of the losing side tests. */
    play(game, "roll dice=3;roll dice=6;roll dice=2");
    assert_awaited(game, "retreat");
}

static void test_a_draw_calls_for_no_test(void)
{
    g_autoptr(SandGame) game = battle("");
    play(game,
         "place a 50 44;place earl 1 1;overrule next;roll fight a at x;roll" NO_DAMAGE ";roll" NO_DAMAGE);
    assert_awaited(game, "");
    assert_refused(game, "roll fight a at x", "has fought");
}

/* Its front goes from its old rear edge, at 44 less its depth. */
static void test_retreat_into_a_friend_at_least_as_large(void)
{
    g_autoptr(SandGame) game = rout("place y 50 40 180;lose y 1");
    g_assert_cmpstr(preview(game, "", NULL).result, ==, "through-friend");
    play(game, "roll");
    assert_near(gap_between(game, "x", "y"), 1);
    g_assert_cmpfloat(pose_of(game, "x").at.y, <, 40);
    assert_awaited(game, "chase");
}

static void test_retreat_into_a_smaller_friend(void)
{
    g_autoptr(SandGame) game = rout("place y 50 40 180;lose y 2");
    play(game, "roll");
    assert_near(gap_between(game, "x", "y"), 1);
    assert_awaited(game, "morale");
    assert_near(value_on(game, "", "needs"), 2);
    play(game, "roll dice=2");
    g_assert_cmpint(stands_of(game, "y"), ==, 4);
}

static void test_retreat_into_a_shieldwall(void)
{
    g_autoptr(SandGame) game = rout("place y 50 39 180;set y shieldwall yes");
    play(game, "roll");
    assert_near(pose_of(game, "x").at.y, 40);
    assert_awaited(game, "chase");
    play(game, "undo;lose y 2;roll");
    assert_near(pose_of(game, "x").at.y, 40);
    assert_awaited(game, "morale");
}

static void test_retreat_into_an_enemy_at_least_as_large(void)
{
    g_autoptr(SandGame) game = rout("place r4 50 39 180;lose r4 1");
    play(game, "roll");
    g_assert_cmpint(stands_of(game, "x"), ==, 0);
    assert_awaited(game, "");
}

static void test_retreat_into_a_smaller_enemy(void)
{
    g_autoptr(SandGame) game = rout("place r4 50 39 180;lose r4 2");
    play(game, "roll;roll refrain a at x dice=4");
    assert_near(pose_of(game, "x").at.y, 39);
    assert_refused(game, "roll fight r4 at x", "has fought");
    play_until(game, "1 Blue fight");
    assert_near(value_on(game, "fight x at r4", "strength"), 0);
}

static void test_caught_by_a_larger_unit(void)
{
    g_autoptr(SandGame) game = rout("note clear");
    play(game, "roll;roll dice=1;roll");
    assert_near(pose_of(game, "x").at.y, 44 - DEPTH - 6);
    assert_near(pose_of(game, "a").at.y, 39);
    assert_state(game, "a", "foe", "");
    play(game, "undo;undo;roll refrain a at x dice=3");
    assert_refused(game, "roll refrain a at x", "does not apply");
    play(game, "roll dice=2;roll");
    assert_state(game, "x", "wounded", "yes");
    assert_state(game, "a", "foe-face", "rear");
    assert_near(gap_between(game, "a", "x"), 0);
    assert_refused(game, "roll fight a at x", "has fought");
    play_until(game, "1 Blue fight");
    /* A grade 1, more bases 1, a charge 1 and the rear 3. */
    assert_near(value_on(game, "fight a at x", "strength"), 6);
}

static void test_caught_by_a_unit_no_larger(void)
{
    g_autoptr(SandGame) game = rout("note clear");
    play(game, "lose a 1;roll;roll dice=4;roll");
    assert_state(game, "x", "wounded", "no");
    g_assert_cmpint(stands_of(game, "x"), ==, 5);
    assert_state(game, "a", "foe-face", "rear");
}

static void test_a_charge_cannot_pass_through_a_line(void)
{
    g_autoptr(SandGame) game = battle("");
    play(game, "place y 47.6 48 180;place z 52.4 48 180;roll discipline a dice=2");
    assert_refused(game, "roll charge a at x", "in the way");
    play(game, "place y 10 5;place z 90 5;place r4 50 48.4");
    assert_refused(game, "march a 50.5 46.2", "in the way");
}

static void test_fleeing_into_a_fight_does_not_cancel_it(void)
{
    g_autoptr(SandGame) game = rout("place r4 50 39 0;lose r4 2;place y 50 39 180");
    play(game,
         "roll;roll refrain a at x dice=4;roll fight r4 at y;roll attack=0;overrule roll armour-rerolls=0 "
         "dice=1,1,1,1,1,1,1,1;roll" NO_DAMAGE);
    assert_told(game, "drawn");
}

static void test_the_rest_test_and_stand(void)
{
    g_autoptr(SandGame) game = battle("");
    play(game, "roll test-the-rest");
    while (awaited(game)[0] != '\0')
        play(game, "roll");
    assert_refused(game, "advance r5 1", "has had its action");
    play(game, "attach duke r4");
    assert_refused(game, "attach duke r5", "farther");
    play(game, "next");
}

static void test_mounted_units_run_on_two_dice(void)
{
    g_assert_cmpint(resolve_in("seasons-of-war", "retreat mounted=yes", "3,4").outcome.total, ==, 11);
    g_assert_cmpint(resolve_in("seasons-of-war", "chase", "3").outcome.total, ==, 7);
}

static void test_an_army_loses_at_half_its_units(void)
{
    g_autoptr(SandGame) game = battle("");
    play(game, "lose a 6;lose r4 6;lose y 6");
    g_assert_cmpstr(winner_of(game), ==, "");
    play(game, "lose r5 6");
    g_assert_cmpstr(winner_of(game), ==, "Blue");
}

static void test_a_turn_with_no_positions(void)
{
    g_autoptr(SandGame) game = make_game("seasons-of-war", "", ROSTER, "'units':{}");
    play(game, "roll discipline a dice=2");
    assert_refused(game, "roll charge a at y", "distance");
    play(game, "roll charge a at y distance=5 side=left dice=1;set battle tests-first yes;roll-all;next");
    assert_near(value_on(game, "fight a at y", "strength"), 4);
    play(game, "roll fight a at y;roll attack=0;roll dice=6,6,1,1,1,1,1,1,1,1,1,1;overrule roll "
               "armour-rerolls=0" NO_DAMAGE ";roll dice=1;roll dice=1;roll unit=r4;next");
    g_assert_cmpint(stands_of(game, "y"), ==, 0);
    g_assert_cmpint(game->table.state->moment.side, ==, 1);
}

static void test_the_defenders_re_rolls_are_his_own(void)
{
    g_autoptr(SandGame) game = battle("");
    play(game, "place a 50 44");
    set_phase(game, 0, "fight");
    /* The earl makes Blue the stronger by 1. */
    play(game, "roll fight a at x;roll attack=0");
    assert_near(input_of(game, "", "armour-rerolls"), 1);
    assert_refused(game, "roll armour-rerolls=0", "the defender's to allocate");
}

static void test_a_feint_lures_only_within_a_charge(void)
{
    /* Foot charge 4 inches and a D4, so 8 at most. */
    static const struct {
        const char *line, *awaited;
    } CASES[] = {{"place x 50 42.1 180", "lure"}, {"place x 50 41.9 180", ""}};
    for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(SandGame) game = battle("");
        play(game, CASES[i].line);
        play(game, "overrule roll feigned-flight a");
        assert_awaited(game, CASES[i].awaited);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/seasons-of-war/discipline", test_discipline);
    g_test_add_func("/seasons-of-war/every-fight-strength-row", test_every_fight_strength_row);
    g_test_add_func("/seasons-of-war/damage-and-the-wounded-token", test_damage_and_the_wounded_token);
    g_test_add_func("/seasons-of-war/attack-dice-and-their-odds", test_attack_dice_and_their_odds);
    g_test_add_func("/seasons-of-war/an-action-must-be-allowed-by-the-roll",
                    test_an_action_must_be_allowed_by_the_roll);
    g_test_add_func("/seasons-of-war/rash-actions", test_rash_actions);
    g_test_add_func("/seasons-of-war/a-rash-shot-is-at-the-enemy-ahead",
                    test_a_rash_shot_is_at_the_enemy_ahead);
    g_test_add_func("/seasons-of-war/a-shieldwall-faces-those-who-overlap-it",
                    test_a_shieldwall_faces_those_who_overlap_it);
    g_test_add_func("/seasons-of-war/a-charge-adds-a-d4", test_a_charge_adds_a_d4);
    g_test_add_func("/seasons-of-war/the-six-strategic-actions", test_the_six_strategic_actions);
    g_test_add_func("/seasons-of-war/a-fight-of-several-units", test_a_fight_of_several_units);
    g_test_add_func("/seasons-of-war/a-draw-calls-for-no-test", test_a_draw_calls_for_no_test);
    g_test_add_func("/seasons-of-war/retreat-into-a-friend-at-least-as-large",
                    test_retreat_into_a_friend_at_least_as_large);
    g_test_add_func("/seasons-of-war/retreat-into-a-smaller-friend", test_retreat_into_a_smaller_friend);
    g_test_add_func("/seasons-of-war/retreat-into-a-shieldwall", test_retreat_into_a_shieldwall);
    g_test_add_func("/seasons-of-war/retreat-into-an-enemy-at-least-as-large",
                    test_retreat_into_an_enemy_at_least_as_large);
    g_test_add_func("/seasons-of-war/retreat-into-a-smaller-enemy", test_retreat_into_a_smaller_enemy);
    g_test_add_func("/seasons-of-war/caught-by-a-larger-unit", test_caught_by_a_larger_unit);
    g_test_add_func("/seasons-of-war/caught-by-a-unit-no-larger", test_caught_by_a_unit_no_larger);
    g_test_add_func("/seasons-of-war/a-charge-cannot-pass-through-a-line",
                    test_a_charge_cannot_pass_through_a_line);
    g_test_add_func("/seasons-of-war/fleeing-into-a-fight-does-not-cancel-it",
                    test_fleeing_into_a_fight_does_not_cancel_it);
    g_test_add_func("/seasons-of-war/the-rest-test-and-stand", test_the_rest_test_and_stand);
    g_test_add_func("/seasons-of-war/mounted-units-run-on-two-dice", test_mounted_units_run_on_two_dice);
    g_test_add_func("/seasons-of-war/an-army-loses-at-half-its-units", test_an_army_loses_at_half_its_units);
    g_test_add_func("/seasons-of-war/a-turn-with-no-positions", test_a_turn_with_no_positions);
    g_test_add_func("/seasons-of-war/the-defenders-re-rolls-are-his-own",
                    test_the_defenders_re_rolls_are_his_own);
    g_test_add_func("/seasons-of-war/a-feint-lures-only-within-a-charge",
                    test_a_feint_lures_only_within_a_charge);
    return g_test_run();
}
