#include "view/actions.h"

#define ATTACH_REACH 36.0

static void clear_action(gpointer action)
{
    g_free(((SandAction *)action)->label);
}

static void add_action(GArray *actions, SandActionKind kind, int number, const char *label)
{
    g_array_append_vals(actions, &(SandAction){kind, number, g_strdup(label), SAND_SILENCE}, 1);
}

static gboolean is_on_agenda(const SandAgenda *agenda, const SandEngagement *engagement)
{
    for (int i = 0; i < agenda->count; i++)
        if (sand_engagement_equal(&agenda->tasks[i].engagement, engagement))
            return TRUE;
    return FALSE;
}

/* One that is refused stays on the list, since a refusal gives its reason. */
static void add_free_action(GArray *actions, const SandTable *table, const SandEngagement *engagement)
{
    SandAssessment assessment;
    sand_assess(&assessment, table, engagement, NULL);
    const gboolean is_refused = assessment.verdict.reason != NULL && !assessment.is_unfinished;
    g_array_append_vals(
        actions,
        &(SandAction){SAND_ACTION_PROCEDURE, engagement->procedure, g_strdup(_(assessment.procedure->label)),
                      is_refused ? sand_verdict_sentence(assessment.verdict) : assessment.prompt, is_refused},
        1);
}

static void add_procedure(GArray *actions, const SandSystem *system, int number)
{
    const SandProcedure *procedure = system->procedures[number];
    g_autofree char *label = g_strdup_printf(
        sand_procedure_is_roll(procedure) && !procedure->is_free_throw ? _("Roll: %s…") : _("%s…"),
        _(procedure->label));
    add_action(actions, SAND_ACTION_PROCEDURE, number, label);
}

static void add_commands(GArray *actions, const SandThing *piece)
{
    const gboolean is_attached = piece->attributes[SAND_ATTACHED].whole != SAND_NONE;
    if (piece->place.presence == SAND_PRESENCE_WAITING)
        add_action(actions, SAND_ACTION_COMMAND, SAND_ARRIVE, _("Bring onto the Table"));
    else if (piece->place.presence == SAND_PRESENCE_UNPLACED)
        add_action(actions, SAND_ACTION_COMMAND, SAND_PLACE, _("Put on the Map"));
    else if (piece->who->kind == SAND_THING_UNIT && !is_attached)
        add_action(actions, SAND_ACTION_ABOUT_FACE, 0, _("About Face"));
    if (piece->who->kind == SAND_THING_LEADER && is_attached)
        add_action(actions, SAND_ACTION_COMMAND, SAND_DETACH, _("Detach"));
}

GArray *sand_list_actions(const SandTable *table, const SandAgenda *agenda, int thing, gboolean is_alone,
                          gboolean is_umpiring)
{
    GArray *actions = g_array_new(FALSE, FALSE, sizeof(SandAction));
    g_array_set_clear_func(actions, clear_action);
    for (int i = 0; i < table->system->n_procedures && is_alone; i++) {
        const SandEngagement engagement = sand_engage(i, thing, SAND_NONE);
        if (!sand_table_suits(table, &engagement) || sand_table_absentee(table, &engagement) != SAND_NONE)
            continue;
        if (table->system->procedures[i]->is_action)
            add_free_action(actions, table, &engagement);
        else if (is_umpiring || is_on_agenda(agenda, &engagement) ||
                 (table->system->procedures[i]->is_free_throw && table->system->rules.is_open))
            add_procedure(actions, table->system, i);
    }
    if (sand_thing_is_piece(sand_table_thing(table, thing)) && sand_table_get(table, thing, SAND_STANDS) > 0)
        add_commands(actions, sand_table_thing(table, thing));
    return actions;
}

/* `distance` gives INFINITY for a thing that is to be left out. */
static int list_nearest(const SandTable *table, int from,
                        double (*distance)(const SandTable *table, int from, int to), int *things, int most)
{
    g_autofree double *distances = g_new(double, (gsize)most);
    int count = 0;
    for (int i = 0; i < table->state->n_things; i++) {
        const double inches = distance(table, from, i);
        if (isinf(inches) || (count == most && inches >= distances[most - 1]))
            continue;
        count += count < most;
        int place = count - 1;
        for (; place > 0 && distances[place - 1] > inches; place--) {
            distances[place] = distances[place - 1];
            things[place] = things[place - 1];
        }
        distances[place] = inches;
        things[place] = i;
    }
    return count;
}

/* Without positions, those under the leader's own command. */
static double host_distance(const SandTable *table, int leader, int unit)
{
    const SandThing *host = sand_table_thing(table, unit);
    if (!sand_table_is_unit(table, unit) || host->side != sand_table_side(table, leader) ||
        host->attributes[SAND_ATTACHED].whole != SAND_NONE ||
        sand_table_get(table, leader, SAND_ATTACHED) == unit)
        return INFINITY;
    return MIN(sand_table_distance(table, leader, unit, ATTACH_REACH),
               host->superior == leader ? ATTACH_REACH : INFINITY);
}

int sand_list_hosts(const SandTable *table, int leader, int *things, int most)
{
    return sand_table_is_leader(table, leader) ? list_nearest(table, leader, host_distance, things, most) : 0;
}

static double enemy_distance(const SandTable *table, int thing, int other)
{
    return sand_table_is_enemy(table, thing, other) &&
                   sand_table_get(table, other, SAND_ATTACHED) == SAND_NONE
               ? sand_table_distance(table, thing, other, INFINITY)
               : INFINITY;
}

int sand_list_enemies(const SandTable *table, int thing, int *things, int most)
{
    return sand_thing_is_piece(sand_table_thing(table, thing))
               ? list_nearest(table, thing, enemy_distance, things, most)
               : 0;
}
