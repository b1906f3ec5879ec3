/* The order of play: clock, fog, surprise and arrivals. */
#include "support.h"
#include "view/wording.h"

static gboolean is_on_table(const SandGame *game, const char *id)
{
    return sand_thing_on_table(sand_table_thing(&game->table, thing_of(game, id)));
}

static void assert_moment(const SandGame *game, const char *expected)
{
    g_autofree char *text = sand_moment_text(&game->table, game->table.state->moment);
    g_assert_cmpstr(text, ==, expected);
}

static void test_game_length(void)
{
    g_autoptr(SandGame) game = germantown();
    assert_moment(game, "Turn 1 · 6:45 · British · Maneuver");
    assert_refused(game, "next", "yet to roll");
    play_until(game, "11 American maneuver");
    assert_moment(game, "Turn 11 · 9:15 · American · Maneuver");
    while (!sand_table_is_over(&game->table))
        play(game, "overrule next");
    g_assert_cmpint(game->table.state->moment.turn, ==, 11);
    assert_refused(game, "next", "over");
    assert_refused(game, "advance 1-3-md 1", "over");
}

static void test_phases_with_nothing_to_do_are_passed(void)
{
    g_autoptr(SandGame) game = make_battle("", "Red,,a,infantry,Trn,6/4/2,M\nBlue,,b,infantry,Trn,6/4/2,M\n",
                                           "'units':{'a':{'at':[50,70]},'b':{'at':[50,50],'facing':180}}");
    check_at(game, "a", WELL_HANDLED);
    play(game, "next");
    assert_moment(game, "Turn 1 · Blue · Maneuver");
    check_at(game, "b", WELL_HANDLED);
    play(game, "advance b 12; next");
    assert_moment(game, "Turn 1 · Red · Defensive fire");
    play(game, "next");
    assert_moment(game, "Turn 1 · Blue · Offensive fire");
    play(game, "next");
    assert_moment(game, "Turn 2 · Red · Maneuver");
}

static void test_arrivals(void)
{
    static const struct {
        const char *moment, *id;
        SandBox where;
        double facing;
    } ARRIVALS[] = {
        {"1 American maneuver", "9-va", {{69, 68}, {72, 85}}, 270},
        {"2 American maneuver", "10-va", {{69, 50}, {72, 68}}, 270},
        {"3 American maneuver", "7-va", {{69, 5}, {72, 20.5}}, 270},
        {"3 American maneuver", "4-va", {{69, 43}, {72, 58}}, 270},
        {"5 British maneuver", "17-ft", {{0, 60}, {5, 70}}, 45},
        {"7 British maneuver", "lieb", {{0, 58}, {5, 72}}, 45},
        {"7 British maneuver", "1-gren", {{26, 87}, {40, 90}}, 0},
        {"8 British maneuver", "16-lt-drg", {{24, 86}, {42, 90}}, 0},
        {"12 British maneuver", "1-ft-gd", {{60, 87}, {72, 90}}, 0},
        {"12 British maneuver", "von-donop", {{0, 52}, {5, 78}}, 45},
    };
    g_autoptr(SandGame) game =
        sand_game_new("germantown", &(SandGameSettings){(const char *[]){"extended", NULL}}, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(ARRIVALS); i++) {
        play_until(game, ARRIVALS[i].moment);
        g_assert_true(is_on_table(game, ARRIVALS[i].id));
        g_assert_true(sand_box_holds(ARRIVALS[i].where, pose_of(game, ARRIVALS[i].id).at));
        assert_near(pose_of(game, ARRIVALS[i].id).facing, ARRIVALS[i].facing);
        play(game, "undo");
        g_assert_false(is_on_table(game, ARRIVALS[i].id));
        play(game, "redo");
    }
    g_assert_cmpint(sand_command_threshold(&game->table.scenario->commands[0], game->table.state), ==, 15);
    g_assert_cmpint(sand_command_threshold(&game->table.scenario->commands[1], game->table.state), ==, 32);
    play(game, "set 1-ft-gd formation march-column");
    assert_near(pose_of(game, "1-ft-gd").at.y, 90 - 8 * 0.75);
    assert_refused(game, "advance 1-ft-gd 17", "16″ left");
}

static void test_arrival_finds_room(void)
{
    g_autoptr(SandGame) game = germantown();
    play(game, "place 2-det-1-lt 70.5 70.5 90");
    play_until(game, "1 American maneuver");
    g_assert_cmpfloat(gap_between(game, "1-5-va", "2-det-1-lt"), >=, 1);
    g_assert_cmpfloat(gap_between(game, "1-5-va", "9-va"), >=, 0);
    assert_near(pose_of(game, "1-5-va").at.x, 69.5);
}

static void test_surprise(void)
{
    g_autoptr(SandGame) game = germantown();
    assert_refused(game, "roll maneuver 5-ft", "surprise");
    assert_refused(game, "roll surprise 2-lt", "maneuver");
    play(game, "roll surprise 5-ft dice=9; roll surprise 4-ft dice=8; roll surprise grant-bn-guns dice=3; "
               "roll surprise 49-ft dice=2");
    assert_state(game, "5-ft", "disordered", "no");
    assert_state(game, "4-ft", "disordered", "yes");
    assert_state(game, "grant-bn-guns", "silenced", "yes");
    assert_state(game, "grant-bn-guns", "formation", "limbered");
    assert_refused(game, "advance 5-ft 1", "hold");
    assert_refused(game, "advance 49-ft 1", "not formed");
    assert_refused(game, "roll surprise 49-ft", "already");
    play_until(game, "2 British maneuver");
    play(game, "roll fog dice=1; roll surprise 49-ft dice=10; roll maneuver 5-ft dice=5; advance 5-ft 0.5");
}

static void test_unformed_units_are_exposed(void)
{
    g_autoptr(SandGame) game = germantown();
    play(game, "place 1-3-md 44 75.6 180");
    g_assert_cmpfloat(input_of(game, "fire 1-3-md at 49-ft", "enfiladed"), ==, TRUE);
    g_assert_cmpfloat(input_of(game, "charge 1-3-md at 49-ft", "defender-outflanked"), ==, TRUE);
    g_assert_cmpfloat(input_of(game, "fire 49-ft at 1-3-md", "points"), ==, 0);
}

static void test_fog_lifts_a_step_a_turn(void)
{
    g_autoptr(SandGame) game = germantown();
    assert_refused(game, "roll fog", "settled");
    play_until(game, "5 British maneuver");
    assert_refused(game, "roll maneuver 2-lt", "fog");
    play(game, "roll fog dice=10");
    assert_state(game, "battle", "weather", "thin");
    play_until(game, "6 British maneuver");
    assert_state(game, "battle", "weather", "patchy");
    play_until(game, "7 British maneuver");
    assert_state(game, "battle", "weather", "clear");
    play(game, "roll maneuver 2-lt");
}

static void test_roll_for_all_is_one_step(void)
{
    g_autoptr(SandGame) game = germantown();
    play(game, "roll-all; next; undo; undo");
    assert_refused(game, "undo", "nothing");
    play(game, "redo");
    assert_refused(game, "roll-all", "nothing");
}

static void test_a_turn_without_positions(void)
{
    g_autoptr(SandGame) game =
        make_battle("", "Red,,a,infantry,Trn,6/4/2,M\nBlue,,b,infantry,Trn,6/4/2,M\n", "'units':{}");
    play(game, "roll maneuver a dice=5; roll declare-charge a at b; next");
    assert_refused(game, "roll fire b at a", "range");
    play(game, "roll fire b at a range=2 dice=1; next; next; roll charge a at b dice=9,4");
    g_assert_cmpint(stands_of(game, "b"), ==, 5);
    play(game, "next");
    assert_moment(game, "Turn 1 · Blue · Maneuver");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sequence/game-length", test_game_length);
    g_test_add_func("/sequence/phases-with-nothing-to-do-are-passed",
                    test_phases_with_nothing_to_do_are_passed);
    g_test_add_func("/sequence/arrivals", test_arrivals);
    g_test_add_func("/sequence/arrival-finds-room", test_arrival_finds_room);
    g_test_add_func("/sequence/surprise", test_surprise);
    g_test_add_func("/sequence/unformed-units-are-exposed", test_unformed_units_are_exposed);
    g_test_add_func("/sequence/fog-lifts-a-step-a-turn", test_fog_lifts_a_step_a_turn);
    g_test_add_func("/sequence/roll-for-all-is-one-step", test_roll_for_all_is_one_step);
    g_test_add_func("/sequence/a-turn-without-positions", test_a_turn_without_positions);
    return g_test_run();
}
