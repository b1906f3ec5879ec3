#include "view/result.h"

#include "base/text.h"
#include "view/narration.h"

/* The log names the side whose turn it is, which the bar does not where the other must act. */
static void name_who_acts(SandResultView *view, const SandTable *table)
{
    g_autofree char *logged = sand_moment_text(table, table->state->moment);
    g_autofree char *shown = sand_progress_text(table);
    char **const texts[] = {&view->headline, &view->upshot, &view->details};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(GString) text = g_string_new(*texts[i]);
        g_string_replace(text, logged, shown, 1);
        sand_replace_text(texts[i], text->str);
    }
}

SandResultView sand_view_result(const SandViewer *viewer, const SandEntry *entry)
{
    const SandTable *table = &viewer->game->table;
    const int rolls = sand_entry_count_rolls(entry);
    g_auto(SandStory) story = sand_narrate(entry, table, viewer->scale);
    char *upshot =
        rolls > 1 ? sand_list_results(entry, table) : g_strjoinv("\n", story.details + story.n_workings);
    GString *details = g_string_new(upshot);
    for (guint i = 0; i < story.n_workings; i++)
        sand_list_append(details, "\n", story.details[i]);
    if (entry->kind == SAND_ENTRY_SETUP && entry->before == NULL)
        sand_list_append(
            details, "\n",
            _("Click a unit to select it, or Shift+drag around several. Double-click a leader to take his "
              "units. Drag the map to pan, and turn the wheel to zoom. T takes the tape."));
    SandResultView view = {g_steal_pointer(&story.headline), upshot, g_string_free(details, FALSE),
                           rolls == 1 ? sand_entry_roll(entry) : NULL};
    if (entry == sand_history_last(viewer->game->history) && !sand_table_is_over(table) &&
        !sand_moment_equal(entry->moment, table->state->moment))
        name_who_acts(&view, table);
    return view;
}

void sand_result_view_clear(SandResultView *view)
{
    g_free(view->headline);
    g_free(view->upshot);
    g_free(view->details);
}

char *sand_last_result_text(const SandViewer *viewer)
{
    const SandEntry *entry = sand_history_standing(viewer->game->history);
    while (entry != NULL && sand_entry_roll(entry) == NULL && !sand_entry_is_correctable(entry))
        entry = entry->beneath;
    if (entry == NULL)
        return g_strdup("");
    g_auto(SandResultView) view = sand_view_result(viewer, entry);
    if (sand_entry_roll(entry) == NULL)
        return g_strdup(view.headline);
    return view.roll != NULL ? g_strchomp(g_strconcat(view.headline, "\n", view.upshot, NULL))
                             : g_strdup(view.upshot);
}

char *sand_last_reason_text(const SandGame *game)
{
    const SandEntry *entry = sand_history_last(game->history);
    g_autofree char *reason = sand_motive_text(entry, &game->table);
    /* Its reason for ending a phase would read as advice on the next. */
    if (reason == NULL || !sand_moment_equal(entry->moment, game->table.state->moment))
        return g_strdup("");
    const SandRoll *roll = sand_entry_roll(entry);
    const SandEvent *first = entry->events->len > 0 ? &g_array_index(entry->events, SandEvent, 0) : NULL;
    int actor = first != NULL && (first->kind == SAND_EVENT_PLACE || first->kind == SAND_EVENT_ATTRIBUTE)
                    ? first->thing
                    : SAND_BATTLE;
    if (roll != NULL && roll->engagement.n_actors > 0)
        actor = roll->engagement.actors[0];
    if (actor == SAND_BATTLE)
        return g_steal_pointer(&reason);
    g_autofree char *name = sand_thing_title(&game->table, actor);
    return g_strdup_printf(_("%s: %s"), name, reason);
}
