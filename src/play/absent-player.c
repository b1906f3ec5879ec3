/* In a game by mail: what is the opponent's to decide, and what his standing answers decide for him. */
#include "game/known-state.h"
#include "play/foresight.h"
#include "play/step.h"

enum { MOST_ANSWERS_A_STEP = 500, MOST_ANSWERS_WEIGHED = 400 };

static const SandPost *post_of(const SandStep *step)
{
    return &step->game->history->post;
}

gboolean sand_step_awaits_opponent(const SandStep *step, const SandAgenda *agenda)
{
    return post_of(step)->is_on && !agenda->is_over && agenda->side != post_of(step)->side;
}

/* Such as laying stakes, which either side may do whoever's turn it is. */
static gboolean is_option(const SandTask *task)
{
    return task->is_question && task->duty.reason == NULL;
}

static gboolean takes_own_option(const SandStep *step, const SandAgenda *agenda)
{
    const SandEngagement *roll = &step->command->engagement;
    for (const SandTask *task = agenda->tasks; task < agenda->tasks + agenda->count; task++)
        if (step->command->verb == SAND_PERFORM && is_option(task) &&
            task->engagement.procedure == roll->procedure && roll->n_actors == 1 &&
            sand_engagement_has(&task->engagement, roll->actors[0]))
            return sand_table_side(&step->table, roll->actors[0]) == post_of(step)->side;
    return FALSE;
}

/* Whoever drew a card would know it. */
static gboolean is_draw(const SandStep *step, const SandTask *task)
{
    return step->table.system->procedures[task->engagement.procedure]->draws_cards;
}

/* The agenda may give one player a roll that both sides' units take part in. */
static gboolean is_opponents(const SandStep *step, const SandAgenda *agenda, int thing)
{
    for (int i = 0; i < agenda->count; i++)
        if (agenda->tasks[i].kind == SAND_TASK_PROCEDURE && !is_option(&agenda->tasks[i]) &&
            !is_draw(step, &agenda->tasks[i]) && sand_engagement_has(&agenda->tasks[i].engagement, thing))
            return FALSE;
    return sand_table_side(&step->table, thing) == sand_post_opponent(post_of(step));
}

gboolean sand_step_keep_to_own_side(SandStep *step, GError **error)
{
    const SandCommand *command = step->command;
    if (!post_of(step)->is_on)
        return TRUE;
    SandAgenda agenda;
    sand_table_agenda(&step->table, SAND_AGENDA_ALL, &agenda);
    if (takes_own_option(step, &agenda))
        return TRUE;
    if (sand_step_awaits_opponent(step, &agenda))
        return sand_step_abide(
            step, sand_refuse(N_("Your opponent must decide next. Send your moves."), SAND_NONE), error);
    const gboolean rolls = command->verb == SAND_PERFORM;
    const int *things = rolls ? command->engagement.actors : command->subjects;
    for (int i = 0; i < (rolls ? command->engagement.n_actors : command->n_subjects); i++)
        if (is_opponents(step, &agenda, things[i]))
            return sand_step_abide(step, sand_refuse(N_("{unit} is your opponent's to command."), things[i]),
                                   error);
    return TRUE;
}

static gboolean is_granted(const SandStep *step, SandStandingAnswer answer)
{
    return sand_set_has(post_of(step)->their_answers, (int)answer);
}

static gboolean is_own_turn(const SandStep *step)
{
    return step->table.state->moment.side == post_of(step)->side;
}

/* Where the panel starts with nothing chosen, the usual choice is the one that the computer would make. */
static gboolean choose_for_him(const SandStep *step, const SandTask *task, SandOverrides *choices)
{
    const int side = sand_post_opponent(post_of(step));
    g_autoptr(SandState) known = sand_state_as_known(step->table.state, 1U << (guint)side);
    const SandTable table = sand_table_with(&step->table, known != NULL ? known : step->table.state);
    g_autoptr(GArray) answers = g_array_new(FALSE, FALSE, sizeof(SandProposal));
    sand_list_answers(&table, &task->engagement, MOST_ANSWERS_WEIGHED, answers);
    if (answers->len == 0)
        return FALSE;
    SandOddsBook *book = sand_odds_book_new();
    sand_odds_book_review(book, table.state);
    *choices = sand_best_proposal(&table, book, side, NULL, answers, &(double){0})->overrides;
    sand_odds_book_free(book);
    return TRUE;
}

static gboolean has_alternative(const SandTable *table, const SandEngagement *engagement)
{
    SandEngagement other = *engagement;
    SandAssessment assessment;
    for (other.procedure = 0; other.procedure < table->system->n_procedures; other.procedure++)
        if (table->system->procedures[other.procedure]->stands_in_for ==
                table->system->procedures[engagement->procedure] &&
            sand_table_allows(table, &other, NULL, &assessment))
            return TRUE;
    return FALSE;
}

/* A step that waits only so that he may watch it is no choice. */
static gboolean is_choice(const SandStep *step, const SandTask *task, const SandAssessment *assessment)
{
    return (assessment->procedure->prominent & ~assessment->idle) != 0 ||
           has_alternative(&step->table, &task->engagement) ||
           (task->is_question && sand_state_decision(step->table.state) == NULL);
}

static gboolean may_perform(const SandStep *step, const SandTask *task, SandOverrides *choices)
{
    SandAssessment assessment;
    sand_assess(&assessment, &step->table, &task->engagement, NULL);
    if (is_draw(step, task) || (assessment.verdict.reason != NULL && !assessment.is_unfinished) ||
        sand_assessment_unknown(&assessment) != SAND_NONE)
        return FALSE;
    if (is_choice(step, task, &assessment))
        return is_granted(step, SAND_ANSWER_USUAL) && is_own_turn(step) &&
               (!assessment.is_unfinished || choose_for_him(step, task, choices));
    return is_granted(step, SAND_ANSWER_ROLLS) &&
           (is_own_turn(step) || sand_state_decision(step->table.state) != NULL);
}

gboolean sand_step_use_standing_answers(SandStep *step, GError **error)
{
    for (int i = 0; i < MOST_ANSWERS_A_STEP && post_of(step)->their_answers != 0; i++) {
        SandAgenda agenda;
        SandOverrides choices = {0};
        sand_step_settle(step);
        sand_table_agenda(&step->table, SAND_AGENDA_ALL, &agenda);
        if (!sand_step_awaits_opponent(step, &agenda) || sand_table_is_tracked(&step->table))
            break;
        const SandTask *duty = agenda.is_paused ? agenda.tasks : sand_agenda_duty(&agenda);
        const gboolean fires = duty == NULL && step->table.system->rules.defensive_phase != 0 &&
                               is_granted(step, SAND_ANSWER_FIRE) && is_own_turn(step);
        const gboolean passes = duty == NULL && agenda.is_interlude && is_granted(step, SAND_ANSWER_USUAL);
        if (!fires && !passes &&
            (duty == NULL || duty->kind != SAND_TASK_PROCEDURE || !may_perform(step, duty, &choices)))
            break;
        const SandTask *task = fires ? sand_agenda_procedure(&agenda) : duty;
        step->answered = TRUE;
        if (task == NULL)
            sand_table_advance(&step->table, step->draft);
        else if (!sand_step_perform(step, &task->engagement, &choices, error))
            return FALSE;
        if (!sand_step_perform_agenda(step, TRUE, error))
            return FALSE;
    }
    return TRUE;
}
