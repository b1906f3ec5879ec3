#include "view/questions.h"

#include "view/wording.h"

static const SandRoll *last_such_roll(const SandHistory *history, const SandEngagement *engagement)
{
    for (const SandEntry *entry = sand_history_standing(history); entry != NULL; entry = entry->beneath)
        for (guint i = entry->events->len; i > 0; i--) {
            const SandEvent *event = &g_array_index(entry->events, SandEvent, i - 1);
            if (event->kind == SAND_EVENT_ROLL && sand_engagement_equal(&event->roll->engagement, engagement))
                return event->roll;
        }
    return NULL;
}

static SandQuestionRow make_row(const SandGame *game, const SandEngagement *engagement)
{
    SandAssessment assessment;
    sand_assess(&assessment, &game->table, engagement, NULL);
    SandQuestionRow row = {
        *engagement, engagement->n_actors > 0 ? sand_parties_text(&game->table, engagement) : g_strdup(""),
        sand_table_questions(&game->table, engagement)};
    for (int i = 0; i < assessment.procedure->inputs.count; i++)
        row.usual[i] = row.answers[i] = assessment.inputs[i];
    const SandRoll *last = last_such_roll(game->history, engagement);
    for (int i = 0; last != NULL && i < last->overrides.count; i++)
        if (sand_bits_have(row.asked, last->overrides.items[i].input))
            row.answers[last->overrides.items[i].input] = last->overrides.items[i].value;
    return row;
}

static void clear_row(gpointer row)
{
    g_free(((SandQuestionRow *)row)->title);
}

static gboolean has_any(const SandEngagement *engagement, const int *things, int count)
{
    for (int i = 0; i < count; i++)
        if (sand_engagement_has(engagement, things[i]))
            return TRUE;
    return FALSE;
}

GArray *sand_list_questions(const SandViewer *viewer, const SandAgenda *agenda, const int *things, int count)
{
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(SandQuestionRow));
    g_array_set_clear_func(rows, clear_row);
    for (const SandTask *task = agenda->tasks; task < agenda->tasks + agenda->count; task++) {
        if (task->kind != SAND_TASK_PROCEDURE || task->is_question ||
            !(count > 0 ? has_any(&task->engagement, things, count)
                        : sand_table_questions(&viewer->game->table, &task->engagement) != 0))
            continue;
        const SandQuestionRow row = make_row(viewer->game, &task->engagement);
        g_array_append_val(rows, row);
    }
    return rows;
}

GArray *sand_plan_answers(const GArray *rows)
{
    GArray *plan = g_array_new(FALSE, FALSE, sizeof(SandPlannedRoll));
    for (guint i = 0; i < rows->len; i++) {
        const SandQuestionRow *row = &g_array_index(rows, SandQuestionRow, i);
        SandPlannedRoll roll = {row->engagement};
        g_strlcpy(roll.dice, row->dice, sizeof roll.dice);
        for (int input = 0; input < SAND_MAX_INPUTS; input++)
            if (row->answers[input] != row->usual[input])
                sand_overrides_set(&roll.overrides, input, row->answers[input]);
        g_array_append_val(plan, roll);
    }
    return plan;
}
