#include "rules/agenda.h"

#include "game/known-state.h"
#include "rules/system.h"

SandVerdict sand_judge_waiting(const SandTable *table)
{
    const SandDecision *decision = sand_state_decision(table->state);
    if (decision == NULL)
        return SAND_ALLOWED;
    return sand_refuse(sand_procedure_is_roll(table->system->procedures[decision->engagement.procedure])
                           ? N_("A roll is waiting, and comes first.")
                           : N_("A decision is waiting, and comes first."),
                       SAND_NONE);
}

static void list_decision(const SandTable *table, const SandDecision *decision, SandAgenda *agenda)
{
    const SandProcedure *procedure = table->system->procedures[decision->engagement.procedure];
    agenda->side = decision->owner;
    agenda->advice = sand_procedure_is_roll(procedure) ? N_("{side} to roll.") : N_("{side} to decide.");
    sand_agenda_add(agenda, (SandTask){SAND_TASK_PROCEDURE, decision->engagement, sand_judge_waiting(table),
                                       .is_question = procedure->is_question});
}

static void list_as_side_sees(const SandTable *table, int side, SandAgenda *agenda)
{
    g_autoptr(SandState) state = sand_state_borrow(table->state);
    const SandTable seen = sand_table_with(table, state);
    sand_state_put_back_unseen(state);
    sand_state_lift_unseen(state, side);
    table->system->rules.agenda(&seen, agenda);
}

/* Under hidden movement no piece has a task that hangs on an enemy whom its side cannot see. */
static void list_for_each_side(const SandTable *table, SandAgenda *agenda)
{
    const int other = 1 - agenda->side;
    SandAgenda others = *agenda;
    list_as_side_sees(table, agenda->side, agenda);
    if (agenda->is_paused)
        return;
    list_as_side_sees(table, other, &others);
    const int count = agenda->count;
    agenda->count = 0;
    for (int i = 0; i < count; i++)
        if (sand_acting_side(table, &agenda->tasks[i].engagement) != other)
            sand_agenda_add(agenda, agenda->tasks[i]);
    const gboolean is_idle = sand_agenda_duty(agenda) == NULL;
    for (int i = 0; i < others.count; i++)
        if (sand_acting_side(table, &others.tasks[i].engagement) == other)
            sand_agenda_add(agenda, others.tasks[i]);
    agenda->side = is_idle && sand_agenda_duty(agenda) != NULL ? other : agenda->side;
}

/* What an enemy has yet to do cannot be told from the look of him. */
static void list_for_known_sides(const SandTable *table, SandAgenda *agenda)
{
    table->system->rules.agenda(table, agenda);
    const int count = agenda->count;
    agenda->count = agenda->is_paused;
    for (int i = agenda->count; i < count; i++)
        if (sand_acting_side(table, &agenda->tasks[i].engagement) == SAND_NONE ||
            !sand_table_is_veiled(table, agenda->tasks[i].engagement.actors[0]))
            sand_agenda_add(agenda, agenda->tasks[i]);
    if (sand_table_is(table, SAND_BATTLE, SAND_OTHER_SIDE_OWES) && !agenda->is_paused &&
        sand_agenda_duty(agenda) == NULL)
        agenda->side = 1 - table->state->moment.side;
}

static void list_tasks(const SandTable *table, SandAgendaDepth depth, SandAgenda *agenda)
{
    const SandDecision *decision = sand_state_decision(table->state);
    agenda->depth = depth;
    agenda->count = 0;
    agenda->is_over = agenda->is_paused = agenda->is_prompting = agenda->is_interlude = agenda->is_lasting =
        agenda->shows_command = FALSE;
    agenda->side = table->state->moment.side;
    if (decision != NULL)
        list_decision(table, decision, agenda);
    else if (sand_is_deploying(table))
        sand_deployment_agenda(table, agenda);
    else if (sand_state_has_sightings(table->state))
        list_for_each_side(table, agenda);
    else if (table->state->veiled != 0)
        list_for_known_sides(table, agenda);
    else
        table->system->rules.agenda(table, agenda);
}

void sand_table_agenda(const SandTable *table, SandAgendaDepth depth, SandAgenda *agenda)
{
    agenda->wants_one = FALSE;
    list_tasks(table, depth, agenda);
}

gboolean sand_table_has_tasks(const SandTable *table)
{
    SandAgenda agenda;
    agenda.wants_one = TRUE;
    list_tasks(table, SAND_AGENDA_ALL, &agenda);
    return agenda.count > 0;
}

void sand_agenda_add(SandAgenda *agenda, SandTask task)
{
    if (agenda->count < SAND_MAX_TASKS)
        agenda->tasks[agenda->count++] = task;
}

void sand_agenda_pause(SandAgenda *agenda, SandEngagement question, int side)
{
    agenda->count = MIN(agenda->count + 1, SAND_MAX_TASKS);
    memmove(&agenda->tasks[1], agenda->tasks, (gsize)(agenda->count - 1) * sizeof(SandTask));
    agenda->tasks[0] = (SandTask){SAND_TASK_PROCEDURE, question, SAND_ALLOWED, .is_question = TRUE};
    agenda->side = side;
    agenda->is_paused = TRUE;
}

const SandTask *sand_agenda_duty(const SandAgenda *agenda)
{
    for (int i = 0; i < agenda->count; i++)
        if (agenda->tasks[i].duty.reason != NULL)
            return &agenda->tasks[i];
    return NULL;
}

const SandTask *sand_agenda_procedure(const SandAgenda *agenda)
{
    for (int i = 0; i < agenda->count; i++)
        if (agenda->tasks[i].kind == SAND_TASK_PROCEDURE && !agenda->tasks[i].begun)
            return &agenda->tasks[i];
    return NULL;
}

gboolean sand_agenda_has_rolls(const SandAgenda *agenda)
{
    for (int i = 0; i < agenda->count; i++)
        if (agenda->tasks[i].kind == SAND_TASK_PROCEDURE && !agenda->tasks[i].is_question)
            return TRUE;
    return FALSE;
}

gboolean sand_agenda_has_move(const SandAgenda *agenda, int piece)
{
    for (const SandTask *task = agenda->tasks; task < agenda->tasks + agenda->count; task++)
        if (task->kind == SAND_TASK_MOVE && task->engagement.actors[0] == piece)
            return TRUE;
    return FALSE;
}

const SandTask *sand_agenda_umpires_duty(const SandAgenda *agenda)
{
    for (const SandTask *task = agenda->tasks; task < agenda->tasks + agenda->count; task++)
        if (task->duty.reason != NULL && task->engagement.n_actors == 0)
            return task;
    return NULL;
}

gboolean sand_task_is_awaited(const SandTable *table, const SandTask *task)
{
    return !task->begun &&
           (task->kind != SAND_TASK_MOVE ||
            (sand_table_is_placed(table, task->engagement.actors[0]) && !sand_table_is_tracked(table)));
}
