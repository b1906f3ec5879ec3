#include "support.h"

#include <glib/gstdio.h>

#include "base/text.h"
#include "map/map-file.h"
#include "play/knowledge.h"
#include "systems/systems.h"
#include "view/narration.h"
#include "view/paragraphs.h"

void assert_contains(const char *text, const char *part)
{
    if (text == NULL || strstr(text, part) == NULL)
        g_error("“%s” is not in “%s”", part, text != NULL ? text : "");
}

GBytes *bytes_of(const char *text)
{
    return g_bytes_new(text, strlen(text));
}

void remove_tree(const char *path)
{
    g_autoptr(GDir) listing = g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(path, 0, NULL);
    for (const char *name = NULL; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
        g_autofree char *child = g_build_filename(path, name, NULL);
        remove_tree(child);
    }
    (void)g_remove(path);
}

static void remove_scratch(gpointer data)
{
    char **folder = data;
    remove_tree(*folder);
    g_clear_pointer(folder, g_free);
}

char *scratch_path(const char *name)
{
    static char *folder = NULL;
    if (folder == NULL) {
        folder = g_dir_make_tmp("sandtable-XXXXXX", NULL);
        g_test_queue_destroy(remove_scratch, &folder);
    }
    return g_build_filename(folder, name, NULL);
}

static char *map_text(const char *features)
{
    return g_strdelimit(
        g_strdup_printf("{'format':'sandtable-map','version':1,'width':100,'depth':100,'features':[%s]}",
                        features),
        "'", '"');
}

SandMap *make_map(const char *features)
{
    g_autofree char *text = map_text(features);
    g_autoptr(GBytes) bytes = bytes_of(text);
    g_autoptr(GError) error = NULL;
    SandMap *map = sand_map_read("map", bytes, &error);
    g_assert_no_error(error);
    return map;
}

static void write_scratch(const char *name, char *text)
{
    g_autofree char *path = scratch_path(name);
    g_unlink(path);
    g_assert_true(g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    g_free(text);
}

SandGame *start_game(const char *scenario)
{
    g_autoptr(GError) error = NULL;
    SandGame *game = sand_game_new(scenario, &(SandGameSettings){.seeded = TRUE, .seed = 1}, &error);
    g_assert_no_error(error);
    return game;
}

SandGame *try_game(const char *system, const char *features, const char *roster, const char *more,
                   GError **error)
{
    write_scratch("map.json", map_text(features));
    write_scratch("roster.csv", g_strdup(roster));
    write_scratch(
        "scenario.json",
        g_strdelimit(g_strdup_printf(
                         "{'format':'sandtable-scenario','version':1,'name':'Test','system':'%s','map':'map."
                         "json','roster':'roster.csv','turns':9,"
                         "'sides':[{'name':'Red','colour':'#ff0000'},{'name':'Blue','colour':'#0000ff'}],%s}",
                         system, more),
                     "'", '"'));
    g_autofree char *path = scratch_path("scenario.json");
    return sand_game_new(path, &(SandGameSettings){.seeded = TRUE, .seed = 1}, error);
}

SandGame *make_game(const char *system, const char *features, const char *roster, const char *more)
{
    g_autoptr(GError) error = NULL;
    SandGame *game = try_game(system, features, roster, more, &error);
    g_assert_no_error(error);
    return game;
}

SandGame *make_battle(const char *features, const char *roster, const char *more)
{
    g_autofree char *whole =
        g_strconcat("side,parent,name,type,quality,strength,weapon,command,rank,arrives\n", roster, NULL);
    return make_game("fire-and-fury", features, whole, more);
}

void assert_told(const SandGame *game, const char *words)
{
    g_auto(SandStory) story = sand_narrate(sand_history_last(game->history), &game->table, SAND_SCALE_15MM);
    g_autofree char *text = sand_story_text(&story);
    assert_contains(text, words);
}

const char *awaited(const SandGame *game)
{
    const SandDecision *decision = sand_state_decision(game->table.state);
    return decision != NULL ? game->table.system->procedures[decision->engagement.procedure]->id : "";
}

const char *phase_of(const SandGame *game)
{
    return game->table.system->phases.items[game->table.state->moment.phase].id;
}

const char *winner_of(const SandGame *game)
{
    SandScore score;
    sand_table_score(&game->table, &score);
    if (!score.is_final)
        return "";
    return score.winner != SAND_NONE ? game->table.scenario->sides[score.winner].name : "draw";
}

SandGame *germantown(void)
{
    return start_game("germantown");
}

static gboolean submit_line(SandGame *game, const char *line, GError **error)
{
    if (!g_str_has_prefix(line, "as "))
        return sand_submit_line(game, line, error);
    g_auto(GStrv) words = g_strsplit(line, " ", 3);
    g_autoptr(SandSeat) seat = sand_seat_parse(&game->table, words[1], NULL);
    SandCommand command;
    g_assert_nonnull(seat);
    if (!sand_command_parse(&game->table, words[2], &command, error))
        return FALSE;
    command.seat = seat;
    return sand_submit(game, &command, SAND_SCALE_15MM, error);
}

void play(SandGame *game, const char *lines)
{
    g_auto(GStrv) commands = g_strsplit(lines, ";", -1);
    for (guint i = 0; commands[i] != NULL; i++) {
        g_autoptr(GError) error = NULL;
        if (!submit_line(game, g_strstrip(commands[i]), &error))
            g_error("%s: %s", commands[i], error->message);
    }
}

void play_until(SandGame *game, const char *moment)
{
    for (;;) {
        const SandMoment now = game->table.state->moment;
        g_autofree char *text =
            g_strdup_printf("%d %s %s", now.turn, game->table.scenario->sides[now.side].name,
                            game->table.system->phases.items[now.phase].id);
        if (g_str_equal(text, moment))
            return;
        g_assert_cmpint(now.turn, <=, g_ascii_strtoll(moment, NULL, 10));
        play(game, "overrule next");
    }
}

void set_phase(SandGame *game, int side, const char *phase)
{
    g_autoptr(SandDraft) draft = sand_draft_new(game->table.state);
    sand_draft_set_moment(draft, (SandMoment){draft->state->moment.turn, side,
                                              sand_choices_find(game->table.system->phases, phase, NULL)});
    g_assert_true(sand_game_commit(game, sand_entry_new(SAND_ENTRY_STEP, draft->events), NULL));
}

void assert_refused(SandGame *game, const char *line, const char *words)
{
    g_autoptr(SandState) before = sand_state_copy(game->table.state);
    const guint entries = game->history->entries->len;
    g_autoptr(GError) error = NULL;
    if (submit_line(game, line, &error))
        g_error("“%s” was allowed", line);
    assert_contains(error->message, words);
    g_assert_true(sand_state_equal(before, game->table.state));
    g_assert_cmpuint(game->history->entries->len, ==, entries);
}

int thing_of(const SandGame *game, const char *id)
{
    g_autoptr(GError) error = NULL;
    const int thing = sand_state_look_up(game->table.state, id, &error);
    g_assert_no_error(error);
    return thing;
}

SandPose pose_of(const SandGame *game, const char *id)
{
    return sand_table_thing(&game->table, thing_of(game, id))->place.pose;
}

int stands_of(const SandGame *game, const char *id)
{
    return sand_table_get(&game->table, thing_of(game, id), SAND_STANDS);
}

static int field_index(SandFields fields, const char *id)
{
    g_autoptr(GError) error = NULL;
    const int index = sand_fields_find(fields, id, &error);
    g_assert_no_error(error);
    return index;
}

const char *state_of(const SandGame *game, const char *id, const char *attribute)
{
    static SandNumeral numeral;
    const SandFields cards = sand_table_card_counts(&game->table, thing_of(game, id));
    const int kind = sand_fields_find(cards, attribute, NULL);
    if (kind != SAND_NONE) {
        numeral = sand_numeral(
            sand_hand_count(&game->table, sand_leaders_hand(&game->table, thing_of(game, id)), kind));
        return numeral.text;
    }
    const int index = field_index(game->table.system->attributes, attribute);
    const SandField *field = &game->table.system->attributes.items[index];
    const int value = sand_table_get(&game->table, thing_of(game, id), index);
    if (field->type == SAND_FIELD_FLAG)
        return value != 0 ? "yes" : "no";
    if (field->type == SAND_FIELD_THING)
        return value != SAND_NONE ? sand_table_thing(&game->table, value)->who->id : "";
    numeral = sand_numeral(value);
    return field->type == SAND_FIELD_CHOICE ? field->choices.items[value].id : numeral.text;
}

static Resolved throw(const SandAssessment *assessment, const SandFigure *figures, const char *dice)
{
    Resolved resolved = {assessment->procedure};
    SandDice faces = sand_assessment_lowest_throw(assessment, figures);
    if (dice != NULL)
        g_assert_true(sand_assessment_read_dice(assessment, figures, dice, &faces, NULL));
    sand_assessment_resolve(assessment, figures, faces, &resolved.outcome);
    sand_assessment_odds(assessment, figures, &resolved.odds);
    resolved.result = assessment->procedure->results.items[resolved.outcome.result].id;
    for (int i = 0; i < resolved.outcome.n_modifiers; i++)
        resolved.net += sand_modifier_effect(&resolved.outcome.modifiers[i]);
    return resolved;
}

static void assess_alone(const SandSystem *system, const char *words, SandAssessment *assessment)
{
    g_auto(GStrv) parts = sand_split_words(words, NULL);
    const int procedure = sand_system_find_procedure(system, parts[0], NULL);
    g_assert_cmpint(procedure, !=, SAND_NONE);
    SandOverrides overrides = {0};
    for (guint i = 1; parts[i] != NULL; i++) {
        g_autoptr(GError) error = NULL;
        sand_procedure_parse_input(system->procedures[procedure], parts[i], &overrides, &error);
        g_assert_no_error(error);
    }
    sand_assessment_init(assessment, system->procedures[procedure], &overrides);
}

Resolved resolve_in(const char *system, const char *words, const char *dice)
{
    g_autofree SandFigure *figures = sand_system_default_figures(sand_system_find(system, NULL));
    SandAssessment assessment;
    assess_alone(sand_system_find(system, NULL), words, &assessment);
    return throw(&assessment, figures, dice);
}

Resolved resolve(const char *words, const char *dice)
{
    static SandFigure *figures = NULL;
    if (figures == NULL)
        figures = sand_system_default_figures(sand_system_default());
    SandAssessment assessment;
    assess_alone(sand_system_default(), words, &assessment);
    return throw(&assessment, figures, dice);
}

void assert_odds_match_enumeration(const char *system, const char *words)
{
    g_autofree SandFigure *figures = sand_system_default_figures(sand_system_find(system, NULL));
    SandAssessment assessment;
    SandOdds worked;
    SandOdds tried;
    assess_alone(sand_system_find(system, NULL), words, &assessment);
    sand_assessment_odds(&assessment, figures, &worked);
    sand_assessment_enumerate(&assessment, figures, &tried);
    for (int i = 0; i < assessment.procedure->results.count; i++)
        g_assert_cmpfloat_with_epsilon(worked.chances[i], tried.chances[i], 1e-9);
}

double value_in(const char *system, const char *words, const char *dice, const char *id)
{
    const Resolved resolved = resolve_in(system, words, dice);
    return value_of(&resolved, id);
}

double value_on(const SandGame *game, const char *words, const char *id)
{
    const Resolved resolved = preview(game, words, NULL);
    return value_of(&resolved, id);
}

double value_of(const Resolved *resolved, const char *id)
{
    return resolved->outcome.values[field_index(resolved->procedure->values, id)];
}

double chance_of(const Resolved *resolved, const char *result)
{
    const int index = sand_choices_find(resolved->procedure->results, result, NULL);
    g_assert_cmpint(index, !=, SAND_NONE);
    return resolved->odds.chances[index];
}

static void assess(const SandGame *game, const char *words, SandAssessment *assessment)
{
    g_autofree char *line = g_strconcat("roll ", words, NULL);
    g_autoptr(GError) error = NULL;
    SandCommand command;
    sand_command_parse(&game->table, line, &command, &error);
    g_assert_no_error(error);
    g_assert_true(sand_table_suits(&game->table, &command.engagement));
    sand_assess(assessment, &game->table, &command.engagement, &command.overrides);
}

Resolved preview(const SandGame *game, const char *words, const char *dice)
{
    SandAssessment assessment;
    assess(game, words, &assessment);
    return throw(&assessment, game->table.state->figures, dice);
}

double input_of(const SandGame *game, const char *words, const char *id)
{
    SandAssessment assessment;
    assess(game, words, &assessment);
    return assessment.inputs[field_index(assessment.procedure->inputs, id)];
}

double cost_of(const SandGame *game, const char *line)
{
    SandCommand command;
    g_assert_true(sand_command_parse(&game->table, line, &command, NULL));
    const SandMove move = sand_command_move(&command);
    SandRoute route;
    sand_draft_free(sand_table_try_move(&game->table, &move, &route));
    return route.cost;
}

/* Only the inputs that change nothing but the total are overruled, and only as far as the die cannot reach
 * it. */
void check_at(SandGame *game, const char *id, int total)
{
    static const char *const HANDICAPS[] = {
        "", " quality=raw strength=spent command=out",
        " quality=raw casualties=greater key-lost=yes outflanked=yes command=out",
        " quality=elite attached=yes"};
    for (gsize i = 0; i < G_N_ELEMENTS(HANDICAPS); i++) {
        g_autofree char *words = g_strconcat("maneuver ", id, " shared-die=0", HANDICAPS[i], NULL);
        const int die = total - preview(game, words, NULL).net;
        g_autofree char *line = g_strdup_printf("roll %s dice=%d", words, die);
        if (die >= 1 && die <= 10) {
            play(game, line);
            return;
        }
    }
    g_error("no die gives %s a total of %d", id, total);
}

double gap_between(const SandGame *game, const char *a, const char *b)
{
    return sand_table_distance(&game->table, thing_of(game, a), thing_of(game, b), INFINITY);
}

SandGame *skirmish(const char *features, int home)
{
    g_autofree char *more = g_strdup_printf(
        "'commands':[{'name':'Wing','side':'Blue','home':%d,'threshold':9}],'units':{'a':{'at':[50,55]},"
        "'b':{'at':[90,90]},'c':{'at':[80,90]},'d':{'at':[70,90]},'foe':{'at':[50,50],'facing':180},"
        "'second':{'at':[10,10],'facing':180},'battery':{'at':[90,10],'formation':'unlimbered'},"
        "'general':{'at':[5,5]}}",
        home);
    SandGame *game =
        make_battle(features,
                    "Red,,a,infantry,Trn,6/4/2,M\nRed,,b,infantry,Trn,6/4/2,M\nRed,,c,infantry,Trn,6/4/2,M\n"
                    "Red,,d,infantry,Trn,6/4/2,M\nBlue,,foe,infantry,Trn,6/4/2,M,Wing\n"
                    "Blue,,second,infantry,Trn,6/4/2,M,Wing\nBlue,,battery,artillery,Trn,1,LG,Wing\n"
                    "Blue,,general,leader,Able,1,,Wing\n",
                    more);
    play(game,
         "roll maneuver a dice=5; roll maneuver b dice=5; roll maneuver c dice=5; roll maneuver d dice=5");
    return game;
}

SandPoint centre_of(const SandGame *game, const char *id)
{
    return sand_table_centre(&game->table, thing_of(game, id));
}

char *paragraphs_text(GArray *paragraphs)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < paragraphs->len; i++) {
        g_autofree char *line = g_strjoinv("|", g_array_index(paragraphs, SandParagraph, i).cells);
        g_string_append_printf(text, "%s\n", line);
    }
    g_array_unref(paragraphs);
    return g_string_free(text, FALSE);
}

char *whole_log(const SandGame *game, guint sides)
{
    g_autoptr(SandGame) known = sand_game_as_known(game, sides);
    GString *log = g_string_new(NULL);
    for (guint i = 0; i < known->history->entries->len; i++) {
        g_auto(SandStory) story =
            sand_narrate(known->history->entries->pdata[i], &known->table, SAND_SCALE_15MM);
        g_autofree char *text = sand_story_text(&story);
        g_string_append(log, text);
    }
    return g_string_free(log, FALSE);
}
