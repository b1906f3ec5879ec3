#include "app/player.h"

#include "base/text.h"
#include "view/hands.h"
#include "view/result.h"
#include "view/turn.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

static GSettings *quick_settings(void)
{
    g_autofree char *folder = g_test_build_filename(G_TEST_BUILT, "..", "resources", NULL);
    g_autoptr(GSettingsSchemaSource) source =
        g_settings_schema_source_new_from_directory(folder, NULL, FALSE, NULL);
    g_autoptr(GSettingsSchema) schema =
        g_settings_schema_source_lookup(source, "org.sandtable.Sandtable", FALSE);
    g_autoptr(GSettingsBackend) backend = g_memory_settings_backend_new();
    GSettings *settings = g_settings_new_full(schema, backend, NULL);
    g_settings_set_string(settings, "pace", "at-once");
    return settings;
}

static void note_refusal(Player *player, const char *reason)
{
    sand_replace_text(&player->refusal, reason);
}

Player *sit_at(SandGame *game)
{
    Player *player = g_new0(Player, 1);
    player->document = sand_document_new(game);
    player->focus = sand_focus_new(player->document);
    player->settings = quick_settings();
    player->opponent = sand_opponent_new(player->focus, player->settings);
    player->advice = sand_advice_new(player->focus);
    g_signal_connect_swapped(player->document, "refused", G_CALLBACK(note_refusal), player);
    return player;
}

Player *sit_at_scenario(const char *scenario, const char *lines)
{
    SandGame *game = start_game(scenario);
    if (lines != NULL)
        play(game, lines);
    return sit_at(game);
}

void player_free(Player *player)
{
    g_signal_handlers_disconnect_by_data(player->document, player);
    g_clear_object(&player->advice);
    g_clear_object(&player->opponent);
    g_object_unref(player->settings);
    g_object_unref(player->focus);
    g_object_unref(player->document);
    g_free(player->refusal);
    g_free(player);
}

const SandGame *game_of(const Player *player)
{
    return sand_document_game(player->document);
}

guint steps_of(const Player *player)
{
    return game_of(player)->history->entries->len - 1;
}

gboolean submit(const Player *player, const char *line)
{
    SandCommand command;
    g_assert_true(sand_command_parse(&game_of(player)->table, line, &command, NULL));
    return sand_document_submit(player->document, &command);
}

void pick(const Player *player, const char *id)
{
    sand_focus_select_one(player->focus, thing_of(game_of(player), id));
}

void aim(const Player *player, const char *id, const char *target)
{
    pick(player, id);
    g_assert_true(sand_focus_aim_at(player->focus, thing_of(game_of(player), target)));
}

void act(const Player *player, const char *label)
{
    g_autoptr(GArray) actions = sand_acting_list(player->focus);
    for (guint i = 0; i < actions->len; i++) {
        const SandAction *action = &g_array_index(actions, SandAction, i);
        if (g_str_has_prefix(action->label, label)) {
            sand_acting_take(player->focus, action->kind, action->number);
            return;
        }
    }
    g_error("no action is “%s”", label);
}

void give(const Player *player, const char *assignment)
{
    SandOverrides given = {0};
    g_assert_true(sand_state_parse_input(game_of(player)->table.state,
                                         sand_focus_assessment(player->focus)->procedure, assignment, &given,
                                         NULL));
    sand_focus_override(player->focus, given.items[0].input, given.items[0].value);
}

void go_ahead(const Player *player, const char *dice)
{
    g_assert_nonnull(sand_focus_roll_view(player->focus));
    g_assert_true(sand_focus_roll_view(player->focus)->can_go);
    if (!sand_focus_perform(player->focus, dice, FALSE))
        g_error("%s", player->refusal);
}

void let_it_play(const Player *player)
{
    while (sand_opponent_state(player->opponent) == SAND_OPPONENT_PLAYING)
        g_main_context_iteration(NULL, TRUE);
}

static void add_lines(GString *words, const char *const *lines, gsize count)
{
    for (gsize i = 0; i < count; i++)
        if (lines[i] != NULL)
            sand_list_append(words, "\n", lines[i]);
}

#define ADD_LINES(words, ...)                                                                                \
    add_lines(words, (const char *[]){__VA_ARGS__}, G_N_ELEMENTS(((const char *[]){__VA_ARGS__})))

static void add_rows(GString *words, const GArray *rows)
{
    for (guint i = 0; i < rows->len; i++)
        ADD_LINES(words, g_array_index(rows, SandRow, i).text);
}

char *words_on_show(const Player *player)
{
    const SandViewer *viewer = sand_focus_viewer(player->focus);
    const SandRollView *roll = sand_focus_roll_view(player->focus);
    const SandAdviceView *advice = sand_advice_view(player->advice);
    const SandSelection subjects = sand_focus_subjects(player->focus);
    g_auto(SandTurnView) turn = sand_view_turn(viewer, sand_focus_agenda(player->focus));
    g_auto(SandUnitView) unit = sand_view_units(viewer, subjects.things, subjects.count);
    g_auto(SandResultView) result = sand_view_result(viewer, sand_history_last(viewer->game->history));
    g_autofree char *computer = sand_opponent_status(player->opponent);
    g_autofree char *reason = sand_last_reason_text(viewer->game);
    GString *words = g_string_new(player->refusal);
    ADD_LINES(words, turn.moment, turn.status, turn.points, turn.hand_over, turn.forgone, computer, reason,
              result.headline, result.details);
    g_autoptr(GArray) hands = sand_view_hands(&viewer->game->table, viewer->sides);
    for (guint i = 0; i < hands->len; i++) {
        g_autofree char *hand = sand_hand_text(&g_array_index(hands, SandHandView, i));
        ADD_LINES(words, hand);
    }
    if (advice != NULL)
        ADD_LINES(words, advice->heading, advice->grounds);
    if (roll == NULL) {
        ADD_LINES(words, unit.title, unit.rating, unit.condition, unit.allowance, unit.stands);
    } else {
        ADD_LINES(words, roll->title, roll->parties, roll->prompt, roll->refusal, roll->join, roll->button,
                  roll->odds.brief, roll->dice_hint);
        add_rows(words, roll->series);
        add_rows(words, roll->outlook);
        add_rows(words, roll->shots);
        add_rows(words, roll->odds.modifiers);
        add_rows(words, roll->odds.notes);
    }
    return g_string_free(words, FALSE);
}

void assert_shown(const Player *player, const char *words)
{
    g_autofree char *shown = words_on_show(player);
    assert_contains(shown, words);
}
