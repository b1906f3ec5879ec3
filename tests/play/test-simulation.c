/* Many games, and what they add up to. */
#include "play/simulation.h"
#include "support.h"

static SandTally *simulate(const SandGame *game, SandSimulationTerms terms)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(SandSimulation) simulation = sand_simulation_new(game, &terms, &error);
    g_assert_no_error(error);
    sand_simulation_wait(simulation, &error);
    g_assert_no_error(error);
    return sand_simulation_tally(simulation);
}

static void assert_same(const SandTally *a, const SandTally *b)
{
    g_assert_cmpmem(a, offsetof(SandTally, first_draw), b, offsetof(SandTally, first_draw));
    for (int side = 0; side < 2; side++)
        g_assert_cmpmem(a->losses[side]->data, a->losses[side]->len * sizeof(int), b->losses[side]->data,
                        b->losses[side]->len * sizeof(int));
    g_assert_cmpuint(a->conditions->len, ==, b->conditions->len);
    for (guint i = 0; i < a->conditions->len; i++)
        for (int side = 0; side < 2; side++)
            g_assert_cmpint(g_array_index(a->conditions, SandConditionTally, i).counts[side], ==,
                            g_array_index(b->conditions, SandConditionTally, i).counts[side]);
    const gsize size = sizeof *a->heat.counts * (gsize)a->heat.columns * (gsize)a->heat.rows;
    g_assert_cmpmem(a->heat.counts, size, b->heat.counts, size);
}

static void test_threads_change_no_figure(void)
{
    static const struct {
        const char *scenario;
        int games;
    } CASES[] = {{"germantown", 3}, {"hall-raid", 40}};
    for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(SandGame) game = start_game(CASES[i].scenario);
        g_autoptr(SandTally) one = simulate(game, (SandSimulationTerms){.seed = 5, CASES[i].games, 1});
        g_autoptr(SandTally) three = simulate(game, (SandSimulationTerms){.seed = 5, CASES[i].games, 3});
        g_assert_cmpint(one->wins[0] + one->wins[1] + one->draws, ==, CASES[i].games);
        assert_same(one, three);
    }
}

/* Wilson's interval with z = 1.96: (p + z²/2n ± z √(p(1 − p)/n + z²/4n²)) / (1 + z²/n). */
static void test_intervals(void)
{
    g_assert_cmpfloat_with_epsilon(sand_chance_of(50, 100).low, 0.4038, 0.0001);
    g_assert_cmpfloat_with_epsilon(sand_chance_of(50, 100).high, 0.5962, 0.0001);
    g_assert_cmpfloat_with_epsilon(sand_chance_of(0, 10).low, 0, 0.0001);
    g_assert_cmpfloat_with_epsilon(sand_chance_of(0, 10).high, 0.2775, 0.0001);
}

static void test_from_the_present_position_or_the_start(void)
{
    g_autoptr(SandGame) game = start_game("hall-raid");
    for (int i = 0; i < game->table.state->n_things; i++)
        if (sand_table_is_unit(&game->table, i) && sand_table_side(&game->table, i) == 0)
            g_assert_true(sand_submit(game,
                                      &(SandCommand){SAND_LOSE, .n_subjects = 1, .subjects = {i},
                                                     .value = sand_table_get(&game->table, i, SAND_STANDS)},
                                      SAND_SCALE_15MM, NULL));
    const guint length = game->history->entries->len;
    g_autoptr(SandTally) present = simulate(game, (SandSimulationTerms){.games = 20});
    g_autoptr(SandTally) start = simulate(game, (SandSimulationTerms){.games = 20, .from_start = TRUE});
    g_assert_cmpint(present->wins[0], ==, 0);
    g_assert_cmpint(start->wins[0], >, 0);
    g_assert_cmpuint(game->history->entries->len, ==, length);
}

static void test_a_kept_game_is_the_one_that_was_counted(void)
{
    g_autoptr(SandGame) game = start_game("hall-raid");
    const SandSimulationTerms terms = {{SAND_PLAYER_REGULAR, SAND_PLAYER_REGULAR}, 3, 12};
    g_autoptr(SandSimulation) simulation = sand_simulation_new(game, &terms, NULL);
    g_assert_true(sand_simulation_wait(simulation, NULL));
    g_autoptr(SandTally) tally = sand_simulation_tally(simulation);
    for (int side = 0; side < 2; side++) {
        g_autoptr(SandGame) kept = sand_simulation_keep(simulation, tally->first_wins[side], NULL);
        g_autofree char *path = scratch_path(game->table.scenario->sides[side].name);
        g_assert_true(sand_game_save_as(kept, path, NULL));
        g_autoptr(SandGame) reopened = sand_game_open(path, NULL);
        g_assert_cmpstr(winner_of(reopened), ==, game->table.scenario->sides[side].name);
    }
}

static void test_cancelling_keeps_the_games_that_are_done(void)
{
    g_autoptr(SandGame) game = start_game("hall-raid");
    g_autoptr(SandSimulation) simulation =
        sand_simulation_new(game, &(SandSimulationTerms){.games = SAND_MAX_SIMULATED_GAMES}, NULL);
    sand_simulation_cancel(simulation);
    g_assert_true(sand_simulation_wait(simulation, NULL));
    g_autoptr(SandTally) tally = sand_simulation_tally(simulation);
    g_assert_false(sand_simulation_is_running(simulation));
    g_assert_cmpint(tally->games, <, SAND_MAX_SIMULATED_GAMES);
    g_assert_cmpint(tally->wins[0] + tally->wins[1] + tally->draws, ==, tally->games);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/simulation/threads-change-no-figure", test_threads_change_no_figure);
    g_test_add_func("/simulation/intervals", test_intervals);
    g_test_add_func("/simulation/from-the-present-position-or-the-start",
                    test_from_the_present_position_or_the_start);
    g_test_add_func("/simulation/a-kept-game-is-the-one-that-was-counted",
                    test_a_kept_game_is_the_one_that_was_counted);
    g_test_add_func("/simulation/cancelling-keeps-the-games-that-are-done",
                    test_cancelling_keeps_the_games_that_are_done);
    return g_test_run();
}
