#include "base/text.h"
#include "cli/cli.h"
#include "play/simulation.h"
#include "render/picture.h"

enum { MOST_THREADS = 256 };

static gboolean read_count(const char *option, const char *text, int most, int *count, GError **error)
{
    if (text != NULL && sand_parse_whole(text, 1, most, count, NULL))
        return TRUE;
    g_set_error(error, SAND_USAGE_ERROR, G_OPTION_ERROR_BAD_VALUE, _("%s: give a number from 1 to %d"),
                option, most);
    return FALSE;
}

static gboolean read_players(const char *list, const SandScenario *scenario, SandSimulationTerms *terms,
                             GError **error)
{
    g_auto(GStrv) names = g_strsplit(list, ",", -1);
    if ((int)g_strv_length(names) != scenario->n_sides) {
        g_set_error(error, SAND_USAGE_ERROR, G_OPTION_ERROR_BAD_VALUE,
                    _("--players: name one for each of the %d sides"), scenario->n_sides);
        return FALSE;
    }
    for (guint i = 0; names[i] != NULL; i++) {
        const int player =
            sand_cli_choice("--players", sand_cli_level_name(names[i]), sand_player_choices(), error);
        if (player == SAND_NONE)
            return FALSE;
        terms->players[i] = (SandPlayer)player;
    }
    return TRUE;
}

static void put_by_side(JsonBuilder *out, const char *key, const SandScenario *scenario, const int *counts)
{
    sand_put_object(out, key);
    for (int side = 0; side < scenario->n_sides; side++)
        sand_put_number(out, scenario->sides[side].name, counts[side]);
    json_builder_end_object(out);
}

static void put_sides(JsonBuilder *out, const SandScenario *scenario, const SandTally *tally)
{
    sand_put_object(out, "chances");
    for (int side = 0; side < scenario->n_sides; side++) {
        const SandChance chance = sand_chance_of(tally->wins[side], tally->games);
        sand_put_object(out, scenario->sides[side].name);
        sand_put_number(out, "share", chance.share);
        sand_put_number(out, "low", chance.low);
        sand_put_number(out, "high", chance.high);
        json_builder_end_object(out);
    }
    json_builder_end_object(out);
    sand_put_object(out, "losses");
    for (int side = 0; side < scenario->n_sides; side++) {
        const SandSpread spread = sand_tally_spread(tally, side);
        sand_put_object(out, scenario->sides[side].name);
        sand_put_number(out, "mean", spread.mean);
        sand_put_number(out, "least", spread.least);
        sand_put_number(out, "low", spread.low);
        sand_put_number(out, "median", spread.median);
        sand_put_number(out, "high", spread.high);
        sand_put_number(out, "most", spread.most);
        json_builder_end_object(out);
    }
    json_builder_end_object(out);
}

static void print_json(const SandScenario *scenario, const SandSimulationTerms *terms, const SandTally *tally)
{
    g_autoptr(JsonBuilder) out = json_builder_new();
    g_autofree char *seed = g_strdup_printf("%" G_GUINT64_FORMAT, terms->seed);
    sand_put_object(out, NULL);
    sand_put_number(out, "games", tally->games);
    put_by_side(out, "wins", scenario, tally->wins);
    sand_put_number(out, "draws", tally->draws);
    put_by_side(out, "first_wins", scenario, tally->first_wins);
    put_sides(out, scenario, tally);
    sand_put_array(out, "conditions");
    for (guint i = 0; i < tally->conditions->len; i++) {
        const SandConditionTally *condition = &g_array_index(tally->conditions, SandConditionTally, i);
        sand_put_object(out, NULL);
        sand_put_text(out, "title", condition->title);
        put_by_side(out, "games", scenario, condition->counts);
        json_builder_end_object(out);
    }
    json_builder_end_array(out);
    sand_put_text(out, "seed", seed);
    sand_put_text(out, "caveat", sand_simulation_caveat(terms));
    json_builder_end_object(out);
    sand_cli_print_json(out);
}

static void print_for_people(const SandScenario *scenario, const SandSimulationTerms *terms,
                             const SandTally *tally)
{
    for (int side = 0; side < scenario->n_sides; side++) {
        const SandChance chance = sand_chance_of(tally->wins[side], tally->games);
        const SandSpread spread = sand_tally_spread(tally, side);
        sand_cli_print(sand_ngettext("%s: %d win\n", "%s: %d wins\n", tally->wins[side]),
                       sand_name(scenario->sides[side].name), tally->wins[side]);
        sand_cli_print(_("  A chance of %.1f%%; with 95%% confidence, from %.1f%% to %.1f%%\n"),
                       100 * chance.share, 100 * chance.low, 100 * chance.high);
        sand_cli_print(_("  Stands lost: %d in the median game, and from %d to %d in nine of ten\n"),
                       spread.median, spread.low, spread.high);
        if (tally->wins[side] > 0)
            sand_cli_print(_("  Its first win is game %d\n"), tally->first_wins[side]);
    }
    sand_cli_print(_("Draws: %d\n\n"), tally->draws);
    for (guint i = 0; i < tally->conditions->len; i++) {
        const SandConditionTally *condition = &g_array_index(tally->conditions, SandConditionTally, i);
        sand_cli_print("%s:", condition->title);
        for (int side = 0; side < scenario->n_sides; side++)
            sand_cli_print("  %s %.0f%%", sand_name(scenario->sides[side].name),
                           100.0 * condition->counts[side] / tally->games);
        sand_cli_print("\n");
    }
    g_autofree char *seed = g_strdup_printf("%" G_GUINT64_FORMAT, terms->seed);
    sand_cli_print(_("\nSeed %s. %s\n"), seed, sand_simulation_caveat(terms));
}

static gboolean save_heat_map(const char *path, const SandTable *table, const SandTally *tally,
                              GError **error)
{
    const SandSightRules rules = sand_table_sight_rules(table);
    const SandPictureOptions options = {
        (SandPictureFormat)sand_cli_format(path, sand_picture_formats(), NULL), SAND_SCALE_15MM,
        .heat = &tally->heat};
    g_autoptr(GBytes) picture = sand_picture_make(table->map, &rules, NULL, &options, error);
    return sand_export_file(path, picture, error);
}

static gboolean read_terms(const SandInvocation *run, SandSimulationTerms *terms, int *kept, GError **error)
{
    if ((run->keep != NULL) != (run->output != NULL)) {
        g_set_error_literal(error, SAND_USAGE_ERROR, G_OPTION_ERROR_FAILED, _("--keep and -o go together"));
        return FALSE;
    }
    return read_count("--games", run->games, SAND_MAX_SIMULATED_GAMES, &terms->games, error) &&
           (run->threads == NULL ||
            read_count("--threads", run->threads, MOST_THREADS, &terms->threads, error)) &&
           (run->keep == NULL || read_count("--keep", run->keep, SAND_MAX_SIMULATED_GAMES, kept, error)) &&
           (run->heat_map == NULL ||
            sand_cli_format(run->heat_map, sand_picture_formats(), error) != SAND_NONE) &&
           sand_cli_seed(run, &terms->seed, error);
}

gboolean sand_cli_simulate(const SandInvocation *run, GError **error)
{
    SandSimulationTerms terms = {.seed = g_random_int()};
    int number = 0;
    if (!read_terms(run, &terms, &number, error))
        return FALSE;
    g_autoptr(SandGame) game =
        run->options != NULL || !sand_game_file_sniff(run->arguments[0])
            ? sand_game_new(run->arguments[0], &(SandGameSettings){(const char *const *)run->options}, error)
            : sand_game_load(run->arguments[0], error);
    if (game == NULL ||
        (run->players != NULL && !read_players(run->players, game->table.scenario, &terms, error)))
        return FALSE;
    g_autoptr(SandSimulation) simulation = sand_simulation_new(game, &terms, error);
    g_autoptr(SandGame) kept =
        simulation != NULL && number > 0 ? sand_simulation_keep(simulation, number, error) : NULL;
    if (*error != NULL || (kept != NULL && !sand_game_save_as(kept, run->output, error)) ||
        !sand_simulation_wait(simulation, error))
        return FALSE;
    g_autoptr(SandTally) tally = sand_simulation_tally(simulation);
    (run->json ? print_json : print_for_people)(game->table.scenario, &terms, tally);
    return run->heat_map == NULL || save_heat_map(run->heat_map, &game->table, tally, error);
}
