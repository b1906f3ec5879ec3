#include "view/turn.h"

#include "base/text.h"

#include "view/brigades.h"
#include "view/wording.h"

enum { MOST_NAMED = 3 };

static gboolean has_units_waiting(const SandTable *table, const SandAgenda *agenda)
{
    for (const SandTask *task = agenda->tasks; task < agenda->tasks + agenda->count; task++)
        if ((task->kind == SAND_TASK_PROCEDURE && !task->begun) || task->duty.reason != NULL ||
            (sand_task_is_awaited(table, task) &&
             sand_table_thing(table, task->engagement.actors[0])->who->kind == SAND_THING_UNIT))
            return TRUE;
    return FALSE;
}

/* A leader who stays where he is gives up nothing. */
static gboolean is_unmade_move(const SandTable *table, const SandTask *task)
{
    return task->kind == SAND_TASK_MOVE && sand_task_is_awaited(table, task) &&
           sand_table_is_unit(table, task->engagement.actors[0]);
}

/* By their brigades, or by their own names where they have no leader. */
static char *unmoved_text(const SandTable *table, const SandAgenda *agenda)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (const SandTask *task = agenda->tasks; task < agenda->tasks + agenda->count; task++) {
        if (!is_unmade_move(table, task) ||
            sand_table_side(table, task->engagement.actors[0]) != agenda->side)
            continue;
        const int leader = sand_brigade_of(table, task->engagement.actors[0]).leader;
        char *name =
            sand_table_thing(table, leader != SAND_NONE ? leader : task->engagement.actors[0])->who->name;
        if (!g_ptr_array_find(names, name, NULL))
            g_ptr_array_add(names, name);
    }
    const guint named = names->len <= MOST_NAMED ? names->len : MOST_NAMED - 1;
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i < named; i++)
        sand_list_append(list, ", ", sand_name(names->pdata[i]));
    if (named < names->len)
        return g_strdup_printf(_("moves of %s and %u more"), list->str, names->len - named);
    return named > 0 ? g_strdup_printf(_("moves of %s"), list->str) : NULL;
}

static char *forgone_text(const SandViewer *viewer, const SandAgenda *agenda)
{
    const SandTable *table = &viewer->game->table;
    if (sand_agenda_duty(agenda) != NULL || agenda->is_over)
        return NULL;
    int attacks = 0;
    for (const SandTask *task = agenda->tasks; task < agenda->tasks + agenda->count; task++)
        attacks += !task->begun && task->kind == SAND_TASK_PROCEDURE && task->engagement.target != SAND_NONE;
    char *parts[] = {attacks > 0 ? g_strdup_printf(sand_ngettext("%d attack", "%d attacks", attacks), attacks)
                                 : NULL,
                     table->system->looks.unspent != NULL
                         ? sand_sentence_text(table->system->looks.unspent(table), table, viewer->scale)
                         : NULL,
                     unmoved_text(table, agenda)};
    g_autoptr(GString) list = g_string_new(NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++) {
        if (parts[i] != NULL)
            sand_list_append(list, "; ", parts[i]);
        g_free(parts[i]);
    }
    return list->len > 0 ? g_strdup_printf(_("Next Phase gives up: %s"), list->str) : NULL;
}

SandTurnView sand_view_turn(const SandViewer *viewer, const SandAgenda *agenda)
{
    const SandTable *table = &viewer->game->table;
    SandScore score;
    sand_table_score(table, &score);
    return (SandTurnView){
        sand_progress_text(table),
        sand_weather_text(table),
        sand_points_text(table, &score),
        viewer->awaited != NULL
            ? g_strdup_printf(table->state->veiled != 0 ? _("Show the Table: %s") : _("Show Cards: %s"),
                              sand_name(viewer->awaited->name))
            : NULL,
        forgone_text(viewer, agenda),
        sand_agenda_has_rolls(agenda) && !agenda->is_paused && !agenda->is_prompting,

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
