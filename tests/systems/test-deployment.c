/* Setting out the armies before the first turn. */
#include "play/computer.h"
#include "play/mail.h"
#include "store/scenario-file.h"
#include "support.h"

static const char *const SCENARIOS[] = {"hall-raid", "thornford", "senlac", "white-river", "pikes-and-bows"};

static SandGame *deploying(const char *scenario)
{
    return sand_game_new(scenario, &(SandGameSettings){.seeded = TRUE, .seed = 1, .deploys = TRUE}, NULL);
}

static void test_the_layout_that_is_offered_is_legal_and_is_the_plain_start(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(SCENARIOS); i++) {
        g_autoptr(SandGame) game = deploying(SCENARIOS[i]);
        g_autoptr(SandGame) plain = start_game(SCENARIOS[i]);
        g_assert_true(sand_is_deploying(&game->table));
        g_assert_false(sand_is_deploying(&plain->table));
        for (int thing = 0; thing < game->table.state->n_things; thing++)
            if (sand_table_is_unit(&game->table, thing))
                g_assert_cmpstr(sand_judge_deployed(&game->table, thing).reason, ==, NULL);
        while (sand_is_deploying(&game->table))
            play(game, "next");
        g_assert_true(sand_moment_equal(game->table.state->moment, plain->table.state->moment));
        for (int thing = 0; thing < game->table.state->n_things; thing++)
            g_assert_true(sand_pose_equal(sand_table_thing(&game->table, thing)->place.pose,
                                          sand_table_thing(&plain->table, thing)->place.pose));
    }
}

static void test_germantown_has_none(void)
{
    g_autoptr(SandGame) game = deploying("germantown");
    g_assert_false(sand_is_deploying(&game->table));
}

static void test_each_side_in_its_turn_and_its_zone(void)
{
    g_autoptr(SandGame) game = deploying("senlac");
    assert_refused(game, "move archers 10 30", "for the other side to deploy");
    assert_refused(game, "move west-levy 10 22", "within its side's zone");
    play(game, "move west-levy 40 14;move west-levy 8 14");
    assert_pose(game, "west-levy", 8, 14, 180);
    play(game, "next");
    assert_refused(game, "move west-levy 10 14", "for the other side to deploy");
    play(game, "roll shieldwall norman-spears");
    assert_state(game, "norman-spears", "shieldwall", "yes");
}

static void test_a_strip_along_the_edge_where_no_zone_is_drawn(void)
{
    /* 7.5 inches of a table that is 30 deep. */
    g_autoptr(SandGame) game = deploying("thornford");
    assert_refused(game, "move hedge-levy 3 22.4", "within its side's zone");
    play(game, "move hedge-levy 3 22.6;roll change-order hedge-levy order=close");
    assert_state(game, "hedge-levy", "order", "close");
}

static void test_works_are_deployed_first(void)
{
    g_autoptr(SandGame) game = deploying("white-river");
    g_assert_cmpstr(phase_of(game), ==, "works");
    assert_refused(game, "move old-legion 33 40", "deployed later");
    play(game, "move ditch-company 22 40");
    while (!g_str_equal(phase_of(game), "deployment"))
        play(game, "next");
    assert_refused(game, "move ditch-company 22 32", "had to be deployed first");
    play(game, "move old-legion 33 40");
}

static void test_the_computer_waits_for_the_players_free_choices(void)
{
    g_autoptr(SandGame) game = deploying("pikes-and-bows");
    g_autoptr(SandComputer) league = sand_computer_new((SandControl){1});
    SandCommand command;
    while (sand_computer_choose(league, &game->table, &command))
        g_assert_true(sand_submit(game, &command, 0, NULL));
    g_assert_true(sand_is_deploying(&game->table));
    while (!g_str_equal(phase_of(game), "deployment"))
        play(game, "next");
    play(game, "roll lay right-bowmen");
    assert_state(game, "right-bowmen", "laid", "yes");
}

static void test_a_bad_zone_is_named(void)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(try_game("battleground", "", "side,name,strength\nRed,a,1\nBlue,x,1\n",
                           "'deployment':{'zones':[[[0,0],[9,9]],[[0,90],[9,90],[9,99]]]},'units':{}",
                           &error));
    assert_contains(error->message, "at least three corners");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/deployment/the-layout-that-is-offered-is-legal-and-is-the-plain-start",
                    test_the_layout_that_is_offered_is_legal_and_is_the_plain_start);
    g_test_add_func("/deployment/germantown-has-none", test_germantown_has_none);
    g_test_add_func("/deployment/each-side-in-its-turn-and-its-zone",
                    test_each_side_in_its_turn_and_its_zone);
    g_test_add_func("/deployment/a-strip-along-the-edge-where-no-zone-is-drawn",
                    test_a_strip_along_the_edge_where_no_zone_is_drawn);
    g_test_add_func("/deployment/works-are-deployed-first", test_works_are_deployed_first);
    g_test_add_func("/deployment/the-computer-waits-for-the-players-free-choices",
                    test_the_computer_waits_for_the_players_free_choices);
    g_test_add_func("/deployment/a-bad-zone-is-named", test_a_bad_zone_is_named);
    return g_test_run();
}
