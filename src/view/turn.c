#include "view/turn.h"

#include "base/text.h"
#include "view/hands.h"

#include "view/wording.h"

static gboolean has_units_waiting(const SandTable *table, const SandAgenda *agenda)
{
    for (const SandTask *task = agenda->tasks; task < agenda->tasks + agenda->count; task++)
        if ((task->kind == SAND_TASK_PROCEDURE && !task->begun) || task->duty.reason != NULL ||
            (!task->begun &&
             sand_table_thing(table, task->engagement.actors[0])->who->kind == SAND_THING_UNIT))
            return TRUE;
    return FALSE;
}

/* The cards that he sees come first, and then how many the other side holds. */
static char *status_text(const SandViewer *viewer)
{
    const SandTable *table = &viewer->game->table;
    g_autofree char *weather = sand_weather_text(table);
    g_autoptr(GArray) hands = sand_view_hands(table, viewer->sides);
    GString *text = g_string_new(weather);
    int hidden[SAND_MAX_SIDES] = {0};
    for (guint i = 0; i < hands->len; i++) {
        const SandHandView *hand = &g_array_index(hands, SandHandView, i);
        g_autofree char *cards = sand_hand_text(hand);
        if (hand->count > 0 && hand->is_open)
            sand_list_append(text, " · ", cards);
        hidden[hand->hand.side] += hand->is_open ? 0 : hand->count;
    }
    for (int side = 0; side < table->scenario->n_sides; side++) {
        g_autofree char *count = sand_hand_text(
            &(SandHandView){.owner = sand_name(table->scenario->sides[side].name), hidden[side]});
        if (hidden[side] > 0)
            sand_list_append(text, " · ", count);
    }
    return g_string_free(text, FALSE);
}

/* A leader who stays where he is gives up nothing. */
static char *forgone_text(const SandTable *table, const SandAgenda *agenda)
{
    int attacks = 0;
    int moves = 0;
    for (const SandTask *task = agenda->tasks; task < agenda->tasks + agenda->count; task++) {
        if (task->begun)
            continue;
        attacks += task->kind == SAND_TASK_PROCEDURE && task->engagement.target != SAND_NONE;
        moves += task->kind == SAND_TASK_MOVE && sand_table_is_unit(table, task->engagement.actors[0]);
    }
    if (attacks + moves == 0 || sand_agenda_duty(agenda) != NULL)
        return NULL;
    g_autoptr(GString) list = g_string_new(NULL);
    g_autofree char *unmade = g_strdup_printf(sand_ngettext("%d attack", "%d attacks", attacks), attacks);
    g_autofree char *unmoved = g_strdup_printf(sand_ngettext("%d move", "%d moves", moves), moves);
    if (attacks > 0)
        sand_list_append(list, ", ", unmade);
    if (moves > 0)
        sand_list_append(list, ", ", unmoved);
    return g_strdup_printf(_("Next Phase gives up: %s"), list->str);
}

SandTurnView sand_view_turn(const SandViewer *viewer, const SandAgenda *agenda)
{
    const SandTable *table = &viewer->game->table;
    SandScore score;
    sand_table_score(table, &score);
    return (SandTurnView){sand_progress_text(table),
                          status_text(viewer),
                          sand_points_text(table, &score),
                          viewer->awaited != NULL
                              ? g_strdup_printf(_("Show Cards: %s"), sand_name(viewer->awaited->name))
                              : NULL,
                          forgone_text(table, agenda),
                          sand_agenda_has_rolls(agenda) && !agenda->is_paused,

                          !has_units_waiting(table, agenda)};
}

void sand_turn_view_clear(SandTurnView *view)
{
    g_free(view->moment);
    g_free(view->status);
    g_free(view->points);
    g_free(view->hand_over);
    g_free(view->forgone);
}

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
                sand_list_append(names, " · ", sand_name(state->things[other].who->name));
        g_autofree char *when = sand_condition_text(table, i);
        const SandItem group = {g_strjoin(" · ", sand_name(thing->who->side), when, NULL),
                                g_string_free(names, FALSE)};
        g_array_append_val(arrivals, group);
    }
}

SandAgendaSheet sand_view_agenda(const SandViewer *viewer, const SandAgenda *agenda)
{
    const SandTable *table = &viewer->game->table;
    SandAgendaSheet view = {sand_advice_text(table, agenda), NULL, items_new(), items_new()};
    int waiting = 0;
    for (const SandTask *task = agenda->tasks; task < agenda->tasks + agenda->count; task++) {
        const SandItem item = {sand_parties_text(table, &task->engagement), detail_of(viewer, task)};
        g_array_append_val(view.tasks, item);
        waiting += !task->begun;
    }
    /* At a real table the list cannot know who has a target. */
    if (waiting > 0)
        view.count = g_strdup_printf(_("Yet to act: %d"), waiting);
    else if (!sand_table_is_tracked(table))
        view.count = g_strdup(_("Everyone has acted."));
    list_arrivals(table, view.arrivals);
    return view;
}

void sand_agenda_sheet_clear(SandAgendaSheet *view)
{
    g_free(view->advice);
    g_free(view->count);
    g_array_unref(view->tasks);
    g_array_unref(view->arrivals);
}
