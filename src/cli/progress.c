#include "cli/progress.h"

#include "view/wording.h"

static const char *name_of(const SandTable *table, int side)
{
    return side != SAND_NONE ? table->scenario->sides[side].name : NULL;
}

void sand_cli_put_agenda(JsonBuilder *out, const SandTable *table)
{
    SandAgenda agenda;
    sand_table_agenda(table, SAND_AGENDA_ALL, &agenda);
    sand_put_array(out, "agenda");
    for (const SandTask *task = agenda.tasks; task < agenda.tasks + agenda.count; task++) {
        const SandEngagement *engagement = &task->engagement;
        sand_put_object(out, NULL);
        sand_put_text(out, "procedure",
                      task->kind == SAND_TASK_PROCEDURE ? table->system->procedures[engagement->procedure]->id
                                                        : NULL);
        sand_put_array(out, "units");
        for (int i = 0; i < engagement->n_actors; i++)
            sand_put_text(out, NULL, sand_table_thing(table, engagement->actors[i])->who->id);
        json_builder_end_array(out);
        sand_put_text(out, "target",
                      engagement->target != SAND_NONE ? sand_table_thing(table, engagement->target)->who->id
                                                      : NULL);
        sand_put_flag(out, "required", task->duty.reason != NULL);
        json_builder_end_object(out);
    }
    json_builder_end_array(out);
}

void sand_cli_put_score(JsonBuilder *out, const char *key, const SandTable *table)
{
    SandScore score;
    sand_table_score(table, &score);
    sand_put_object(out, key);
    sand_put_flag(out, "final", score.is_final);
    sand_put_text(out, "winner", name_of(table, score.winner));
    sand_put_array(out, "conditions");
    for (const SandCondition *condition = score.conditions; condition < score.conditions + score.count;
         condition++) {
        g_autofree char *title = sand_condition_words(condition, condition->title);
        g_autofree char *detail = sand_condition_words(condition, condition->detail);
        sand_put_object(out, NULL);
        sand_put_text(out, "id", condition->id);
        sand_put_text(out, "title", title);
        sand_put_text(out, "detail", detail);
        sand_put_text(out, "side", name_of(table, condition->side));
        json_builder_end_object(out);
    }
    json_builder_end_array(out);
    json_builder_end_object(out);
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
