#include "view/result.h"

#include "base/text.h"
#include "view/narration.h"

static void view_throw(SandResultView *view, const SandViewer *viewer, const SandStory *story)
{
    const SandTable *table = &viewer->game->table;
    const SandRoll *roll = view->roll;
    view->title = sand_engagement_text(table, &roll->engagement);
    view->outcome =
        _(table->system->procedures[roll->engagement.procedure]->results.items[roll->result].label);
    g_autofree char *thrown = sand_throw_text(roll, table, viewer->scale);
    GString *effects = g_string_new(NULL);
    GString *asides = g_string_new(thrown);
    const guint count = g_strv_length(story->details);
    for (guint i = story->n_workings; i < count; i++) {
        const gboolean is_footnote = i + story->n_footnotes >= count;
        sand_list_append(is_footnote ? asides : effects, is_footnote ? " " : "\n", story->details[i]);
    }
    if (effects->len == 0 && roll->engagement.target != SAND_NONE)
        g_string_append(effects, _("Nobody is harmed."));
    view->effects = g_string_free(effects, FALSE);
    view->asides = g_string_free(asides, FALSE);
    view->modifiers = sand_rows_of_text();
    for (const SandModifier *modifier = roll->modifiers; modifier < roll->modifiers + roll->n_modifiers;
         modifier++)
        sand_row_add(view->modifiers, SAND_ROW_MODIFIER, g_strdup(sand_signed_numeral(modifier->value).text),
                     sand_modifier_text(table, modifier))
            ->cause = modifier->cause;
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
    if (view.roll != NULL && view.roll->dice.count > 0)
        view_throw(&view, viewer, &story);
    return view;
}

void sand_result_view_clear(SandResultView *view)
{
    g_free(view->headline);
    g_free(view->upshot);
    g_free(view->details);
    g_free(view->title);
    g_free(view->effects);
    g_free(view->asides);
    g_clear_pointer(&view->modifiers, g_array_unref);
}

char *sand_last_roll_text(const SandViewer *viewer)
{
    const SandEntry *entry = sand_history_standing(viewer->game->history);
    while (entry != NULL && sand_entry_roll(entry) == NULL)
        entry = entry->beneath;
    if (entry == NULL)
        return g_strdup("");
    g_auto(SandResultView) view = sand_view_result(viewer, entry);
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
