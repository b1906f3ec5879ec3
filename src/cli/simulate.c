#include "base/text.h"
#include "cli/cli.h"
#include "play/simulation.h"

enum { MOST_GAMES = 1000000 };

static gboolean check_players(const char *list, const SandScenario *scenario, GError **error)
{
    g_auto(GStrv) names = g_strsplit(list, ",", -1);
    if ((int)g_strv_length(names) != scenario->n_sides) {
        g_set_error(error, SAND_USAGE_ERROR, G_OPTION_ERROR_BAD_VALUE,
                    _("--players: name one for each of the %d sides"), scenario->n_sides);
        return FALSE;
    }
    for (guint i = 0; names[i] != NULL; i++)
        if (sand_cli_choice("--players", names[i], sand_player_choices(), error) == SAND_NONE)
            return FALSE;
    return TRUE;
}

static void print_tally(const SandInvocation *run, const SandScenario *scenario, const SandTally *tally,
                        guint64 seed)
{
    g_autoptr(JsonBuilder) out = json_builder_new();
    sand_put_object(out, NULL);
    sand_put_number(out, "games", tally->games);
    sand_put_object(out, "wins");
    for (int side = 0; side < scenario->n_sides; side++) {
        sand_put_number(out, scenario->sides[side].name, tally->wins[side]);
        if (!run->json)
            sand_cli_print(sand_ngettext("%s: %d win\n", "%s: %d wins\n", tally->wins[side]),
                           scenario->sides[side].name, tally->wins[side]);
    }
    json_builder_end_object(out);
    sand_put_number(out, "draws", tally->draws);
    json_builder_end_object(out);
    g_autofree char *digits = g_strdup_printf("%" G_GUINT64_FORMAT, seed);
    if (run->json)
        sand_cli_print_json(out);
    else
        sand_cli_print(_("Draws: %d\nSeed %s. These results rest on house figures, and on players who move "
                         "at random.\n"),
                       tally->draws, digits);
}

gboolean sand_cli_simulate(const SandInvocation *run, GError **error)
{
    int games = 0;
    if (run->games == NULL || !sand_parse_whole(run->games, 1, MOST_GAMES, &games, NULL)) {
        g_set_error(error, SAND_USAGE_ERROR, G_OPTION_ERROR_BAD_VALUE,
                    _("--games: give a number from 1 to %d"), MOST_GAMES);
        return FALSE;
    }
    SandGameSettings settings = {(const char *const *)run->options, TRUE, g_random_int()};
    if (!sand_cli_seed(run, &settings.seed, error))
        return FALSE;
    g_autoptr(SandGame) sample = sand_game_new(run->arguments[0], &settings, error);
    SandTally tally;
    if (sample == NULL ||
        (run->players != NULL && !check_players(run->players, sample->table.scenario, error)) ||
        !sand_simulate(run->arguments[0], &settings, games, &tally, error))
        return FALSE;
    print_tally(run, sample->table.scenario, &tally, settings.seed);
    return TRUE;
}
