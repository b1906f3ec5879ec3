#include "cli/progress.h"

#include "view/wording.h"

static const char *name_of(const SandTable *table, int side)
{
    return side != SAND_NONE ? table->scenario->sides[side].name : NULL;
}

void sand_cli_print_agenda(const SandTable *table)
{
    SandAgenda agenda;
    sand_table_agenda(table, SAND_AGENDA_ALL, &agenda);
    if (agenda.count > 0)
        sand_cli_print("\n%s\n", _("Yet to act"));
    for (const SandTask *task = agenda.tasks; task < agenda.tasks + agenda.count; task++) {
        const gboolean rolls = task->kind == SAND_TASK_PROCEDURE;
        g_autofree char *what = rolls ? sand_engagement_text(table, &task->engagement)
                                      : sand_thing_title(table, task->engagement.actors[0]);
        g_autofree char *allowance =
            rolls ? g_strdup("") : sand_allowance_text(table, task->engagement.actors[0], SAND_SCALE_15MM);
        sand_cli_print("  %s%s%s\n", what, rolls ? "" : " — ", allowance);
    }
}

void sand_cli_print_score(const SandTable *table)
{
    SandScore score;
    sand_table_score(table, &score);
    g_autofree char *outcome = sand_outcome_text(table, &score);
    g_autofree char *points = sand_points_text(table, &score);
    sand_cli_print("\n%s (%s)\n", outcome, points);
    for (const SandCondition *condition = score.conditions; condition < score.conditions + score.count;
         condition++) {
        g_autofree char *title = sand_condition_words(condition, condition->title);
        g_autofree char *detail = sand_condition_words(condition, condition->detail);
        sand_cli_print("  %-10s %s. %s.\n",
                       condition->side != SAND_NONE ? name_of(table, condition->side) : "-", title, detail);
    }
}
