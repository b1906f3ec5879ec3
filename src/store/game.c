#include "store/game.h"

#include "base/files.h"
#include "base/json-writer.h"
#include "base/text.h"
#include "map/map-file.h"
#include "rules/figures.h"
#include "rules/spotting.h"
#include "store/backups.h"
#include "store/journal.h"
#include "store/own-tables.h"
#include "store/set-up.h"
#include "systems/systems.h"

enum { MOST_OPTIONS = 16 };

static void clear_game(gpointer data)
{
    SandGame *game = data;
    g_clear_pointer(&game->file, sand_game_file_close);
    g_clear_pointer(&game->new_figures, sand_entry_free);
    g_clear_pointer(&game->history, sand_history_free);
    g_clear_pointer(&game->truth_so_far, sand_state_free);
    if (game->table.map != NULL)
        sand_map_unref(game->table.map);
    if (game->origin != NULL) {
        sand_game_free((SandGame *)game->origin);
    } else if (game->table.scenario != NULL && !game->is_imagined) {
        g_clear_pointer(&game->table.system, sand_system_release);
        sand_scenario_free((SandScenario *)game->table.scenario);
    }
    sand_game_documents_clear(&game->documents);
    for (gsize i = 0; i < G_N_ELEMENTS(game->extras); i++)
        g_free(game->extras[i]);
    g_clear_error(&game->backup_fault);
    g_free(game->path);
}

void sand_game_free(SandGame *game)
{
    g_atomic_rc_box_release_full(game, clear_game);
}

static GBytes *write_settings(const SandGameSettings *settings)
{
    g_autoptr(JsonBuilder) out = json_builder_new();
    sand_put_object(out, NULL);
    sand_put_array(out, "options");
    for (guint i = 0; settings->options != NULL && settings->options[i] != NULL; i++)
        sand_put_text(out, NULL, settings->options[i]);
    json_builder_end_array(out);
    /* As text, since JSON numbers do not hold 64 bits. */
    g_autofree char *seed = settings->seeded ? g_strdup_printf("%" G_GUINT64_FORMAT, settings->seed) : NULL;
    sand_put_text(out, "seed", seed);
    json_builder_end_object(out);
    char *text = sand_json_print(out);
    return g_bytes_new_take(text, strlen(text));
}

static GStrv read_settings(SandGame *game, GError **error)
{
    g_autoptr(SandJson) json = sand_json_parse("settings", game->documents.settings);
    JsonNode *list = sand_json_need(json, sand_json_root(json), "options");
    g_autoptr(GStrvBuilder) options = g_strv_builder_new();
    for (guint i = 0; i < sand_json_length(json, list, MOST_OPTIONS); i++)
        g_strv_builder_add(options, sand_json_text(json, sand_json_item(json, list, i)));
    game->seeded = g_ascii_string_to_unsigned(sand_json_find_text(json, sand_json_root(json), "seed"), 10, 0,
                                              G_MAXUINT64, &game->seed, NULL);
    return sand_json_finish(json, error) ? g_strv_builder_end(options) : NULL;
}

/* With nothing on it yet. */
static gboolean lay_table(SandGame *game, const SandDocumentSource *scenario, const SandDocumentSource *map,
                          GError **error)
{
    SandTable *table = &game->table;
    g_auto(GStrv) options = read_settings(game, error);
    if (options == NULL)
        return FALSE;
    table->scenario = sand_scenario_read(scenario, (const char *const *)options, error);
    if (table->scenario == NULL)
        return FALSE;
    const SandSystem *ours = sand_system_find(table->scenario->system, error);
    table->system =
        ours != NULL ? sand_system_amend(ours, table->scenario->rules, table->scenario, error) : NULL;
    if (table->system == NULL) {
        sand_name_file(error, scenario->name);
        return FALSE;
    }
    game->history = sand_history_new(sand_state_new(table->system->attributes, table->system->figures.count));
    table->state = game->history->state;
    table->map = sand_map_read(map->name, map->bytes, error);
    if (table->map != NULL && table->map->backdrop.was_cleaned) {
        GBytes *cleaned = sand_map_with_picture(map->bytes, &table->map->backdrop);
        g_bytes_unref(game->documents.map);
        game->documents.map = cleaned;
    }
    return table->map != NULL;
}

static void add_missing_figures(const SandFigure *defaults, SandDraft *draft)
{
    for (int i = 0; i < draft->state->n_figures; i++)
        if (isnan(draft->state->figures[i].value))
            sand_draft_add(
                draft, (SandEvent){.kind = SAND_EVENT_FIGURE, .figure = {.index = i, .now = defaults[i]}});
}

static SandGame *set_out(const char *scenario, const SandGameSettings *settings, GError **error)
{
    g_autoptr(SandKit) kit = sand_kit_load(scenario, error);
    return kit != NULL ? sand_game_from_kit(kit, settings, error) : NULL;
}

SandGame *sand_game_new(const char *scenario, const SandGameSettings *settings, GError **error)
{
    g_autoptr(SandGame) game = set_out(scenario, settings, error);
    if (game == NULL || sand_check_playable(&game->table, error))
        return g_steal_pointer(&game);
    sand_name_file(error, scenario);
    return NULL;
}

/* A scenario that has no rules of its own takes whatever the user has added to the system's. */
static GBytes *terms_with_additions(const SandKit *kit)
{
    g_autoptr(SandJson) json = sand_scenario_parse(&kit->scenario);
    const SandSystem *ours =
        sand_system_find(sand_json_find_text(json, sand_json_root(json), "system"), NULL);
    g_autoptr(SandRuleset) own = ours != NULL && sand_json_find(json, sand_json_root(json), "rules") == NULL
                                     ? sand_own_rules_load(ours, NULL)
                                     : NULL;
    return own != NULL && sand_ruleset_adds(own) ? sand_scenario_with_rules(kit->scenario.bytes, own)
                                                 : g_bytes_ref(kit->scenario.bytes);
}

SandGame *sand_game_from_kit(const SandKit *kit, const SandGameSettings *settings, GError **error)
{
    g_autoptr(SandGame) game = g_atomic_rc_box_new0(SandGame);
    const gboolean is_shipped = settings != NULL && settings->keeps_shipped_tables;
    game->documents = (SandGameDocuments){
        is_shipped ? g_bytes_ref(kit->scenario.bytes) : terms_with_additions(kit),
        g_bytes_ref(kit->map.bytes), write_settings(settings != NULL ? settings : &(SandGameSettings){0})};
    if (!lay_table(game, &(SandDocumentSource){kit->scenario.name, game->documents.scenario}, &kit->map,
                   error))
        return NULL;

    g_autoptr(SandDraft) draft = sand_draft_new(game->table.state);
    const SandTable table = sand_table_with(&game->table, draft->state);
    g_autofree SandFigure *figures = is_shipped || table.system->ruleset != NULL
                                         ? sand_system_default_figures(table.system)
                                         : sand_own_tables_load(table.system, error);
    if (figures == NULL)
        return NULL;
    add_missing_figures(figures, draft);
    if (!sand_set_up(&table, kit, draft, error))
        return NULL;
    if (settings != NULL && settings->deploys)
        sand_begin_deployment(&table, draft);
    if (table.scenario->is_hidden)
        sand_begin_hidden_movement(&table, draft);
    sand_history_append(game->history, sand_entry_new(SAND_ENTRY_SETUP, draft->events));
    sand_table_file(&game->table, game->history->state);
    return g_steal_pointer(&game);
}

gboolean sand_game_replay(SandGame *game, const GPtrArray *rows, GError **error)
{
    for (guint i = 0; i < rows->len; i++) {
        g_autofree char *name = g_strdup_printf(_("entry %u of the journal"), i + 1);
        g_autoptr(SandEntry) entry = sand_journal_read(name, rows->pdata[i], &game->table, error);
        if (entry == NULL || !sand_history_allows(game->history, entry->kind, error))
            return FALSE;
        sand_history_append(game->history, g_steal_pointer(&entry));
    }
    return game->table.state->n_things > 0 ||
           sand_fail(error, SAND_ERROR_INPUT, _("the game is damaged: its journal is empty"));
}

/* A game from before a rule was added lacks that rule's figures. They hold at once, and are written down with
 * the next step, so that merely looking at a game never changes its file. */
static void top_up_figures(SandGame *game)
{
    g_autoptr(SandDraft) draft = sand_draft_new(game->table.state);
    g_autofree SandFigure *defaults = sand_figures_completed(game->table.system, game->table.state->figures);
    add_missing_figures(defaults, draft);
    for (guint i = 0; i < draft->events->len; i++)
        sand_event_apply(&g_array_index(draft->events, SandEvent, i), game->history->state);
    if (draft->events->len > 0)
        game->new_figures = sand_entry_new(SAND_ENTRY_SETUP, draft->events);
}

SandGame *sand_game_from_rows(const SandGameDocuments *documents, const GPtrArray *rows, GError **error)
{
    g_autoptr(SandGame) game = g_atomic_rc_box_new0(SandGame);
    game->documents = sand_game_documents_copy(documents);
    g_autoptr(GBytes) first_scenario = sand_json_first(documents->scenario);
    g_autoptr(GBytes) first_map = sand_json_first(documents->map);
    const SandDocumentSource scenario = {(char[]){"scenario"}, first_scenario};
    const SandDocumentSource map = {(char[]){"map"}, first_map};
    if (!lay_table(game, &scenario, &map, error) || !sand_game_replay(game, rows, error))
        return NULL;
    top_up_figures(game);
    sand_table_file(&game->table, game->history->state);
    return g_steal_pointer(&game);
}

SandGame *sand_game_open(const char *path, GError **error)
{
    g_auto(SandGameDocuments) documents = {0};
    g_autoptr(GPtrArray) rows = sand_rows_new();
    g_autoptr(SandGameFile) file = sand_game_file_open(path, &documents, rows, error);
    SandGame *game = file != NULL ? sand_game_from_rows(&documents, rows, error) : NULL;
    if (game == NULL) {
        sand_name_file(error, path);
        return NULL;
    }
    for (SandExtra extra = 0; extra < G_N_ELEMENTS(game->extras); extra++)
        game->extras[extra] = sand_game_file_extra(file, extra);
    game->file = g_steal_pointer(&file);
    game->path = sand_real_path(path);
    return game;
}

static SandGame *game_at(const SandTable *table, guint64 seed)
{
    SandGame *game = g_atomic_rc_box_new0(SandGame);
    SandHistory *history = sand_history_new(sand_state_copy(table->state));
    *game = (SandGame){sand_table_with(table, history->state), history, .seeded = TRUE, .seed = seed};
    sand_map_ref(game->table.map);
    sand_history_append(history, sand_entry_new(SAND_ENTRY_SETUP, NULL));
    return game;
}

SandGame *sand_game_fork(const SandGame *origin, guint64 seed)
{
    SandGame *game = game_at(&origin->table, seed);
    game->documents = sand_game_documents_copy(&origin->documents);
    game->origin = g_atomic_rc_box_acquire((SandGame *)origin);
    return game;
}

SandGame *sand_game_imagine(const SandTable *table, guint64 seed)
{
    SandGame *game = game_at(table, seed);
    game->is_imagined = TRUE;
    game->history->state->veiled = 0;
    sand_state_own_attributes(game->history->state, SAND_BATTLE)[SAND_HIDDEN].whole = FALSE;
    return game;
}

SandGame *sand_game_load(const char *name, GError **error)
{
    return !sand_scenario_is_shipped(name) && sand_game_file_sniff(name) ? sand_game_open(name, error)
                                                                         : set_out(name, NULL, error);
}

GPtrArray *sand_game_rows(const SandGame *game, guint first, guint end)
{
    GPtrArray *rows = sand_rows_new();
    for (guint i = first; i < end; i++)
        g_ptr_array_add(rows, sand_journal_write(game->history->entries->pdata[i], &game->table));
    return rows;
}

gboolean sand_game_follows(const SandGame *game, const SandGame *earlier)
{
    const guint count = earlier->history->entries->len;
    if (game->history->entries->len < count)
        return FALSE;
    g_autoptr(GPtrArray) ours = sand_game_rows(game, 0, count);
    g_autoptr(GPtrArray) theirs = sand_game_rows(earlier, 0, count);
    for (guint i = 0; i < count; i++)
        if (!g_bytes_equal(ours->pdata[i], theirs->pdata[i]))
            return FALSE;
    return TRUE;
}

/* The move itself is safe by now, so a failure here only warns. */
static void back_up(SandGame *game)
{
    g_clear_error(&game->backup_fault);
    /* The same seed and steps give the same file, so there is nothing random in it. */
    if (!sand_back_up(game->file, game->path, !game->seeded, &game->backup_fault)) {
        g_prefix_error(&game->backup_fault, "%s: ", _("no backup could be made"));
        sand_name_file(&game->backup_fault, game->path);
    }
}

gboolean sand_game_save_as(SandGame *game, const char *path, GError **error)
{
    g_autoptr(GPtrArray) rows = sand_game_rows(game, 0, game->history->entries->len);
    SandGameFile *file =
        sand_game_file_create(path, &game->documents, (const char *const *)game->extras, rows, error);
    if (file == NULL) {
        sand_name_file(error, path);
        return FALSE;
    }
    g_clear_pointer(&game->file, sand_game_file_close);
    g_free(game->path);
    game->file = file;
    game->path = sand_real_path(path);
    back_up(game);
    return TRUE;
}

gboolean sand_game_set_extra(SandGame *game, SandExtra extra, const char *text, GError **error)
{
    sand_replace_text(&game->extras[extra], text);
    if (game->file == NULL)
        return TRUE;
    if (!sand_game_file_set_extra(game->file, extra, text, error))
        return FALSE;
    back_up(game);
    return TRUE;
}

SandJson *sand_game_parse_extra(const SandGame *game, SandExtra extra)
{
    const char *text = game->extras[extra];
    g_autoptr(GBytes) bytes = text != NULL ? g_bytes_new(text, strlen(text)) : NULL;
    return bytes != NULL ? sand_json_parse("extras", bytes) : NULL;
}

static gboolean write_entries(const SandGame *game, SandEntry *const *entries, guint count, GError **error)
{
    if (game->file == NULL)
        return TRUE;
    g_autoptr(GPtrArray) rows = sand_rows_new();
    for (guint i = 0; i < count; i++)
        g_ptr_array_add(rows, sand_journal_write(entries[i], &game->table));
    if (sand_game_file_append(game->file, rows, error))
        return TRUE;
    sand_name_file(error, game->path);
    return FALSE;
}

/* It may have been renamed, copied or put in another game's place since it was last played. */
static gboolean lacks_backup(SandGame *game)
{
    if (game->has_looked_at_backups)
        return FALSE;
    g_autofree char *newest = sand_backup_path(game->path, 1);
    game->has_looked_at_backups = TRUE;
    return !sand_game_file_goes_on_from(game->file, newest);
}

static gboolean commit(SandGame *game, SandEntry *const *entries, guint count, GError **error)
{
    const guint before = game->history->entries->len;
    const int turn = game->table.state->moment.turn;
    if (!write_entries(game, entries, count, error))
        return FALSE;
    for (guint i = 0; i < count; i++)
        sand_history_append(game->history, sand_entry_copy(entries[i]));
    sand_table_file(&game->table, game->history->state);
    if (game->file != NULL &&
        (lacks_backup(game) || sand_backup_is_due(before, before + count) ||
         turn < game->table.state->moment.turn || sand_history_last(game->history)->letter > 0))
        back_up(game);
    return TRUE;
}

gboolean sand_game_commit_all(SandGame *game, const GPtrArray *entries, GError **error)
{
    return commit(game, (SandEntry *const *)entries->pdata, entries->len, error);
}

gboolean sand_game_commit(SandGame *game, SandEntry *entry, GError **error)
{
    g_autoptr(SandEntry) owned = entry;
    /* A letter is made up before its postmark is written, so nothing may slip in ahead of that. */
    if (game->new_figures == NULL || entry->kind == SAND_ENTRY_MAIL)
        return sand_history_allows(game->history, entry->kind, error) && commit(game, &owned, 1, error);
    if (!sand_history_allows(game->history, entry->kind, error) ||
        !commit(game, (SandEntry *const[]){game->new_figures, entry}, 2, error))
        return FALSE;
    g_clear_pointer(&game->new_figures, sand_entry_free);
    return TRUE;
}

/* By mail, whoever knew the seed would know the other's dice. */
GRand *sand_game_generator(const SandGame *game)
{
    return game->seeded && !game->history->post.was_ever_on
               ? sand_dice_generator(game->seed, game->history->entries->len)
               : g_rand_new();
}
