/* The steps that roll dice. */
#include "base/text.h"
#include "game/known-state.h"
#include "play/step.h"
#include "play/taken-back.h"
#include "rules/encounter.h"

/* Far more than any phase needs; only tables that a user has edited could loop for ever. */
enum { MOST_ROLLS_A_STEP = 2 * SAND_MAX_THINGS };
enum { LONGEST_SHORT_LIST = 48 };

static gboolean check_engagement(const SandTable *table, const SandEngagement *engagement, GError **error)
{
    const char *name = table->system->procedures[engagement->procedure]->id;
    for (int i = 0; i < engagement->n_actors; i++)
        for (int earlier = 0; earlier < i; earlier++)
            if (engagement->actors[earlier] == engagement->actors[i])
                return sand_fail(error, SAND_ERROR_INPUT, _("%s is named twice"),
                                 sand_name(sand_table_thing(table, engagement->actors[i])->who->name));
    if (sand_table_suits(table, engagement))
        return TRUE;
    g_autoptr(GString) others = g_string_new(NULL);
    for (SandEngagement other = *engagement;
         (other.procedure = (other.procedure + 1) % table->system->n_procedures) != engagement->procedure;)
        if (sand_table_suits(table, &other))
            sand_list_append(others, ", ", table->system->procedures[other.procedure]->id);
    if (others->len > 0)
        return sand_fail(error, SAND_ERROR_INPUT, _("%s does not apply to these units, but this does: %s"),
                         name, others->str);
    return sand_fail(error, SAND_ERROR_INPUT, _("%s does not apply to these units"), name);
}

static gboolean throw_dice(SandStep *step, const char *typed, const SandAssessment *assessment,
                           SandRoll *roll, GError **error)
{
    const int count = sand_assessment_dice(assessment, step->table.state->figures);
    const gboolean wants_new = g_str_equal(typed, SAND_NEW_DICE);
    roll->typed = count > 0 && typed[0] != '\0' && !wants_new;
    if (roll->typed)
        return sand_assessment_read_dice(assessment, step->table.state->figures, typed, &roll->dice, error);
    if (count == 0)
        return TRUE;
    if (step->game == NULL) {
        roll->dice = step->dice != NULL && assessment == step->assessment
                         ? *step->dice
                         : sand_assessment_lowest_throw(assessment, step->table.state->figures);
        return TRUE;
    }
    const SandDice *fallen = sand_dice_taken_back(step->game, step->draft, &assessment->engagement);
    if (fallen != NULL && wants_new &&
        !sand_step_abide(
            step,
            sand_refuse(N_("A roll that was taken back keeps its dice, unless the umpire asks for new ones."),
                        SAND_NONE),
            error))
        return FALSE;
    roll->is_repeated = fallen != NULL && !wants_new;

    roll->dice = sand_assessment_throw(assessment, step->table.state->figures,
                                       roll->is_repeated ? fallen : NULL, sand_step_generator(step));
    return TRUE;
}

static gboolean roll(SandStep *step, const SandAssessment *assessment, const SandOverrides *given,
                     const char *typed, GError **error)
{
    const SandTable *table = &step->table;
    const int unknown = sand_assessment_unknown(assessment);
    if (unknown != SAND_NONE)
        return sand_fail(error, SAND_ERROR_INPUT, _("the table cannot tell “%s”; please give it"),
                         assessment->procedure->inputs.items[unknown].id);
    SandRoll record = {.engagement = assessment->engagement, .overrides = *given};
    if (!throw_dice(step, typed, assessment, &record, error) ||
        !sand_step_abide(step, assessment->verdict, error))
        return FALSE;

    SandOutcome outcome;
    sand_assessment_resolve(assessment, table->state->figures, record.dice, &outcome);
    record.result = outcome.result;
    record.total = outcome.total;
    record.n_modifiers = outcome.n_modifiers;
    memcpy(record.modifiers, outcome.modifiers, (gsize)outcome.n_modifiers * sizeof *outcome.modifiers);

    const SandDecision *decision = sand_state_decision(table->state);
    if (decision != NULL && sand_engagement_equal(&decision->engagement, &record.engagement))
        sand_draft_close(step->draft);
    sand_draft_add(step->draft,
                   (SandEvent){.kind = SAND_EVENT_ROLL, .roll = g_memdup2(&record, sizeof record)});
    assessment->procedure->apply(table, assessment, &outcome, step->draft);
    return TRUE;
}

/* A die that is typed for a unit is its own, though it might have shared another. */
static void assess(const SandStep *step, const SandEngagement *engagement, SandOverrides *given,
                   const char *typed, SandAssessment *assessment)
{
    sand_assess(assessment, &step->table, engagement, given);
    const SandProcedure *procedure = assessment->procedure;
    if (typed[0] != '\0' && procedure->shares_dice != NULL &&
        assessment->inputs[procedure->shared_die] != 0 &&
        !sand_assessment_given(assessment, procedure->shared_die)) {
        sand_overrides_set(given, procedure->shared_die, 0);
        sand_assess(assessment, &step->table, engagement, given);
    }
}

/* A choice that would run into an unseen enemy shows him instead, and its owner thinks again. */
static gboolean stumbles(SandStep *step, const SandAssessment *assessment)
{
    if (sand_assessment_unknown(assessment) != SAND_NONE)
        return FALSE;
    g_autoptr(SandDraft) trial = sand_assessment_try(assessment, &step->table);
    return sand_stumbles(&step->table, step->draft, trial);
}

/* Dice fall on the whole table, and the target has the good of friends whom the attacker cannot see. */
static void reckon_with_unseen(SandStep *step, const SandOverrides *given, SandAssessment *assessment)
{
    SandAssessment whole;
    sand_step_put_back_unseen(step);
    if (assessment->engagement.target == SAND_NONE)
        return;
    sand_assess(&whole, &step->table, &assessment->engagement, given);
    if (whole.verdict.reason == NULL)
        *assessment = whole;
}

static gboolean assess_and_roll(SandStep *step, const SandEngagement *engagement, SandOverrides given,
                                const char *typed, GError **error)
{
    SandAssessment assessment;
    gboolean has_stumbled = FALSE;
    sand_step_lift_unseen(step, sand_acting_side(&step->table, engagement));
    assess(step, engagement, &given, typed, &assessment);
    if (step->draft->meets_unseen && assessment.verdict.reason == NULL) {
        if (sand_procedure_is_roll(assessment.procedure))
            reckon_with_unseen(step, &given, &assessment);
        else
            has_stumbled = stumbles(step, &assessment);
    }
    const gboolean holds = has_stumbled || roll(step, &assessment, &given, typed, error);
    sand_step_put_back_unseen(step);
    return holds;
}

/* Such as the risk to a general. FALSE while something still waits, as it does for another player. */
static gboolean clear_waiting_rolls(SandStep *step)
{
    for (int rolls = 0; rolls < SAND_MAX_DECISIONS; rolls++) {
        SandAgenda agenda;
        sand_step_settle(step);
        if (step->game != NULL && !sand_step_use_standing_answers(step, NULL))
            return FALSE;
        if (sand_state_decision(step->table.state) == NULL)
            return TRUE;
        sand_table_agenda(&step->table, SAND_AGENDA_DUTIES, &agenda);
        const SandEngagement *waiting = &agenda.tasks[0].engagement;
        if (step->game == NULL || agenda.tasks[0].is_question || sand_step_awaits_opponent(step, &agenda) ||
            !sand_step_may_perform(step, &agenda, waiting) || !sand_step_perform(step, waiting, NULL, NULL))
            return FALSE;
    }
    return FALSE;
}

static gboolean perform_series(SandStep *step, GError **error)
{
    const SandCommand *command = step->command;
    if (command->dice[0] != '\0' && command->series.count > 1)
        return sand_fail(error, SAND_ERROR_INPUT, _("real dice are typed for one roll at a time"));
    for (int i = 0; i < command->series.count; i++) {
        if (i > 0 && (!clear_waiting_rolls(step) || !sand_table_suits(&step->table, &command->engagement)))
            break;
        SandOverrides given = command->overrides;
        sand_overrides_set(&given,
                           step->table.system->procedures[command->engagement.procedure]->series_input,
                           command->series.values[i]);
        if (!assess_and_roll(step, &command->engagement, given, command->dice, error))
            return FALSE;
    }
    return TRUE;
}

gboolean sand_step_perform_command(SandStep *step, GError **error)
{
    const SandCommand *command = step->command;
    if (step->assessment != NULL)
        return roll(step, step->assessment, &command->overrides, command->dice, error);
    sand_step_lift_unseen(step, sand_acting_side(&step->table, &command->engagement));
    const gboolean suits =
        sand_step_abide(step, sand_judge_in_sight(&step->table, &command->engagement), error) &&
        check_engagement(&step->table, &command->engagement, error);
    sand_step_put_back_unseen(step);
    if (!suits)
        return FALSE;
    return command->series.count > 0
               ? perform_series(step, error)
               : assess_and_roll(step, &command->engagement, command->overrides, command->dice, error);
}

gboolean sand_step_perform(SandStep *step, const SandEngagement *engagement, const SandOverrides *choices,
                           GError **error)
{
    return assess_and_roll(step, engagement, choices != NULL ? *choices : (SandOverrides){0}, "", error);
}

static const SandTask *next_task(const SandStep *step, const SandAgenda *agenda, const SandTask *first,
                                 gboolean only_automatic)
{
    for (const SandTask *task = first; task < agenda->tasks + agenda->count; task++)
        if (task->kind == SAND_TASK_PROCEDURE && !task->is_question &&
            (task->automatic ||
             (!only_automatic && sand_step_may_perform(step, agenda, &task->engagement) &&
              !sand_step_is_computers_choice(step, &task->engagement) &&
              (step->command->plan == NULL || sand_table_questions(&step->table, &task->engagement) == 0))))
            return task;
    return NULL;
}

/* As far as its own side can see. */
static gboolean is_allowed(SandStep *step, const SandEngagement *engagement)
{
    SandAssessment assessment;
    sand_step_lift_unseen(step, sand_acting_side(&step->table, engagement));
    const gboolean suits = sand_table_suits(&step->table, engagement);
    if (suits)
        sand_assess(&assessment, &step->table, engagement, NULL);
    sand_step_put_back_unseen(step);
    return suits && assessment.verdict.reason == NULL;
}

/* The next of a list that was made before the last roll; or NULL, where it must be made again. A short list
 * always is, so that each firer picks the best target that is left. */
static const SandTask *next_still_due(SandStep *step, const SandAgenda *agenda, const SandTask *last,
                                      gboolean only_automatic)
{
    if (last == NULL || !agenda->is_lasting || agenda->count <= LONGEST_SHORT_LIST ||
        sand_state_decision(step->table.state) != NULL)
        return NULL;
    for (const SandTask *task = last; (task = next_task(step, agenda, task + 1, only_automatic)) != NULL;)
        if (is_allowed(step, &task->engagement))
            return task;
    return NULL;
}

gboolean sand_step_perform_agenda(SandStep *step, gboolean only_automatic, GError **error)
{
    SandAgenda agenda;
    const SandTask *task = NULL;
    for (int rolls = 0; rolls < MOST_ROLLS_A_STEP; rolls++) {
        if (!only_automatic && rolls > 0 && !sand_step_use_standing_answers(step, error))
            return FALSE;
        sand_step_settle(step);
        task = next_still_due(step, &agenda, task, only_automatic);
        if (task == NULL) {
            sand_table_agenda(&step->table, only_automatic ? SAND_AGENDA_AUTOMATIC : SAND_AGENDA_ALL,
                              &agenda);
            task = next_task(step, &agenda, agenda.tasks, only_automatic);
        }
        if (task == NULL ||
            (!only_automatic && step->overruled.reason == NULL &&
             (sand_step_awaits_opponent(step, &agenda) || sand_step_is_held_up(step, &agenda))))
            return rolls > 0 || only_automatic ||
                   (step->command->plan != NULL && step->command->plan->len > 0) ||
                   sand_fail(error, SAND_ERROR_INPUT, _("nothing is waiting to be rolled"));
        if (!sand_step_perform(step, &task->engagement, NULL, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean is_due(const SandStep *step, const SandEngagement *engagement)
{
    SandAgenda agenda;
    sand_table_agenda(&step->table, SAND_AGENDA_ALL, &agenda);
    for (const SandTask *task = agenda.tasks; task < agenda.tasks + agenda.count; task++)
        if (task->kind == SAND_TASK_PROCEDURE && sand_engagement_equal(&task->engagement, engagement))
            return sand_step_may_perform(step, &agenda, engagement);
    return FALSE;
}

/* An earlier result may have taken a roll off the agenda, or put another ahead of it. */
gboolean sand_step_roll_all(SandStep *step, GError **error)
{
    const GArray *plan = step->command->plan;
    for (guint i = 0; plan != NULL && i < plan->len; i++) {
        const SandPlannedRoll *planned = &g_array_index(plan, SandPlannedRoll, i);
        sand_step_settle(step);
        if (is_due(step, &planned->engagement) &&
            !assess_and_roll(step, &planned->engagement, planned->overrides, planned->dice, error)) {
            if (planned->engagement.n_actors > 0)
                g_prefix_error(
                    error, "%s: ",
                    sand_name(sand_table_thing(&step->table, planned->engagement.actors[0])->who->name));
            return FALSE;
        }
    }
    return sand_step_perform_agenda(step, plan != NULL && !step->command->value, error);
}
