#include "view/agenda.h"

#include "base/text.h"
#include "view/wording.h"

static void clear_item(gpointer item)
{
    g_free(((SandItem *)item)->title);
    g_free(((SandItem *)item)->detail);
}

static GArray *items_new(void)
{
    GArray *items = g_array_new(FALSE, FALSE, sizeof(SandItem));
    g_array_set_clear_func(items, clear_item);
    return items;
}

static char *detail_of(const SandViewer *viewer, const SandTask *task)
{
    const SandTable *table = &viewer->game->table;
    if (task->kind == SAND_TASK_PROCEDURE)
        return g_strdup(_(table->system->procedures[task->engagement.procedure]->label));
    return task->duty.reason == NULL ? sand_allowance_text(table, task->engagement.actors[0], viewer->scale)
                                     : sand_verdict_text(&task->duty, table, viewer->scale);
}

static gboolean arrives_with(const SandThing *thing, const SandThing *other)
{
    return other->place.presence == SAND_PRESENCE_WAITING && other->side == thing->side &&
           other->who->arrives == thing->who->arrives && g_str_equal(other->who->entry, thing->who->entry);
}

static void list_arrivals(const SandTable *table, GArray *arrivals)
{
    const SandState *state = table->state;
    for (int i = 0; i < state->n_things; i++) {
        const SandThing *thing = &state->things[i];
        if (thing->place.presence != SAND_PRESENCE_WAITING || thing->who->arrives > state->moment.turn + 1)
            continue;
        int first = 0;
        while (first < i && !arrives_with(thing, &state->things[first]))
            first++;
        if (first < i)
            continue;
        GString *names = g_string_new(NULL);
        for (int other = i; other < state->n_things; other++)
            if (arrives_with(thing, &state->things[other]))
                sand_list_name(names, table, other);
        g_autofree char *when = sand_condition_text(table, i);
        const SandItem group = {g_strjoin(" · ", sand_name(thing->who->side), when, NULL),
                                g_string_free(names, FALSE)};
        g_array_append_val(arrivals, group);
    }
}

static void clear_group(gpointer group)
{
    g_free(((SandTaskGroup *)group)->detail);
    g_array_unref(((SandTaskGroup *)group)->tasks);
}

static SandTaskGroup *group_for(const SandTable *table, GArray *groups, SandBrigade brigade)
{
    for (guint i = 0; i < groups->len; i++)
        if (sand_brigade_equal(g_array_index(groups, SandTaskGroup, i).brigade, brigade))
            return &g_array_index(groups, SandTaskGroup, i);
    const SandTaskGroup group = {brigade,
                                 brigade.side != SAND_NONE ? sand_brigade_name(table, brigade) : NULL, NULL,
                                 g_array_new(FALSE, FALSE, sizeof(int))};
    g_array_append_val(groups, group);
    return &g_array_index(groups, SandTaskGroup, groups->len - 1);
}

static int compare_groups(gconstpointer a, gconstpointer b)
{
    return (((const SandTaskGroup *)a)->waiting == 0) - (((const SandTaskGroup *)b)->waiting == 0);
}

static GArray *group_tasks(const SandTable *table, const SandAgenda *agenda)
{
    GArray *groups = g_array_new(FALSE, FALSE, sizeof(SandTaskGroup));
    g_array_set_clear_func(groups, clear_group);
    for (int i = 0; i < agenda->count; i++) {
        const SandTask *task = &agenda->tasks[i];
        const int actor = task->engagement.actors[0];
        const gboolean is_grouped = task->engagement.n_actors > 0 && agenda->count > 1;
        SandTaskGroup *group = group_for(
            table, groups, is_grouped ? sand_brigade_of(table, actor) : (SandBrigade){SAND_NONE, SAND_NONE});
        if (task->kind == SAND_TASK_MOVE && task->duty.reason == NULL && actor == group->brigade.leader)
            continue;
        g_array_append_val(group->tasks, i);
        group->waiting += sand_task_is_awaited(table, task);
        group->is_open = group->is_open || !task->begun || sand_is_deploying(table);
    }
    for (guint i = 0; i < groups->len; i++) {
        SandTaskGroup *group = &g_array_index(groups, SandTaskGroup, i);
        group->detail = group->waiting > 0 ? g_strdup_printf(_("%d to act"), group->waiting)
                                           : g_strdup(group->is_open ? "" : _("Done"));
    }
    g_array_sort(groups, compare_groups);
    return groups;
}

SandAgendaSheet sand_view_agenda(const SandViewer *viewer, const SandAgenda *agenda)
{
    const SandTable *table = &viewer->game->table;
    SandAgendaSheet view = {sand_advice_text(table, agenda), NULL, items_new(), group_tasks(table, agenda),
                            items_new()};
    int waiting = 0;
    if (sand_viewer_is_covered(viewer))
        sand_replace_text(&view.advice, _("The table is covered. Hand it over, and press Show the Table."));
    for (const SandTask *task = agenda->tasks; task < agenda->tasks + agenda->count; task++) {
        const SandItem item = {sand_parties_text(table, &task->engagement), detail_of(viewer, task)};
        g_array_append_val(view.tasks, item);
    }
    for (guint i = 0; i < view.groups->len; i++)
        waiting += g_array_index(view.groups, SandTaskGroup, i).waiting;
    /* At a real table the list cannot know who has a target. */
    if (waiting > 0)
        view.count = g_strdup_printf(_("Yet to act: %d"), waiting);
    else if (!sand_table_is_tracked(table) && !sand_is_deploying(table) && !agenda->is_over &&
             !table->system->rules.is_open && !sand_set_has(table->state->veiled, agenda->side))
        view.count = g_strdup(_("Everyone has acted."));
    list_arrivals(table, view.arrivals);
    return view;
}

void sand_agenda_sheet_clear(SandAgendaSheet *view)
{
    g_free(view->advice);
    g_free(view->count);
    g_clear_pointer(&view->tasks, g_array_unref);
    g_clear_pointer(&view->groups, g_array_unref);
    g_clear_pointer(&view->arrivals, g_array_unref);
}
