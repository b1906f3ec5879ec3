#include "play/simulation.h"

#include "play/random-player.h"

SandChoices sand_player_choices(void)
{
    static const SandChoice PLAYERS[] = {[SAND_PLAYER_RANDOM] = {"random", N_("Legal moves at random")}};
    return (SandChoices)SAND_CHOICES(PLAYERS);
}

gboolean sand_game_is_over(const SandGame *game)
{
    SandScore score;
    sand_table_score(&game->table, &score);
    return score.is_final;
}

typedef struct {
    const char *scenario;
    const SandGameSettings *settings;
    int games;
    GMutex lock; /* over the rest */
    int started;
    SandTally *tally;
    GError *error;
} Run;

static gboolean play_out(const Run *run, int number, int *winner, GError **error)
{
    g_autoptr(GRand) random = sand_dice_generator(run->settings->seed, (guint)number);
    const SandGameSettings settings = {run->settings->options, TRUE, g_rand_int(random)};
    g_autoptr(SandGame) game = sand_game_new(run->scenario, &settings, error);
    if (game == NULL)
        return FALSE;
    while (!sand_game_is_over(game)) {
        if (!sand_random_player_act(game, random, error)) {
            g_prefix_error(error, _("game %d, turn %d: "), number + 1, game->table.state->moment.turn);
            return FALSE;
        }
    }
    SandScore score;
    sand_table_score(&game->table, &score);
    *winner = score.winner;
    return TRUE;
}

static gpointer work(gpointer data)
{
    Run *run = data;
    g_mutex_lock(&run->lock);
    while (run->started < run->games && run->error == NULL) {
        const int number = run->started++;
        g_mutex_unlock(&run->lock);
        g_autoptr(GError) error = NULL;
        int winner = SAND_NONE;
        const gboolean finished = play_out(run, number, &winner, &error);
        g_mutex_lock(&run->lock);
        if (!finished && run->error == NULL)
            run->error = g_steal_pointer(&error);
        run->tally->games++;
        ++*(winner != SAND_NONE ? &run->tally->wins[winner] : &run->tally->draws);
    }
    g_mutex_unlock(&run->lock);
    return NULL;
}

gboolean sand_simulate(const char *scenario, const SandGameSettings *settings, int games, SandTally *tally,
                       GError **error)
{
    *tally = (SandTally){0};
    Run run = {scenario, settings, games, .tally = tally};
    g_mutex_init(&run.lock);
    g_autoptr(GPtrArray) threads = g_ptr_array_new();
    while (threads->len < MIN(g_get_num_processors(), (guint)games))
        g_ptr_array_add(threads, g_thread_new("simulation", work, &run));
    for (guint i = 0; i < threads->len; i++)
        g_thread_join(threads->pdata[i]);
    g_mutex_clear(&run.lock);
    if (run.error == NULL)
        return TRUE;
    g_propagate_error(error, run.error);
    return FALSE;
}
