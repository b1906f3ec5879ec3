/* Whether a command is its author's to give. */
#include "play/knowledge.h"
#include "play/step.h"
#include "rules/spotting.h"

/* What no rule judges. */
gboolean sand_is_umpires_act(const SandTable *table, const SandCommand *command)
{
    if (command->verb == SAND_DEAL)
        return command->n_subjects > 0;
    if (command->verb == SAND_SET)
        return sand_is_umpires_setting(table->system, command->attribute, command->subjects[0]);
    if (table->system->rules.is_open)
        return command->verb == SAND_TRUST || command->verb == SAND_PLACE;
    return command->verb == SAND_PLACE || command->verb == SAND_LIFT || command->verb == SAND_ARRIVE ||
           command->verb == SAND_LOSE || command->verb == SAND_RESTORE || command->verb == SAND_TRUST;
}

static gboolean is_by_computer(const SandStep *step)
{
    return step->command->seat != NULL && step->command->seat->is_computer;
}

gboolean sand_step_is_computers_choice(const SandStep *step, const SandEngagement *engagement)
{
    return sand_is_owners_choice(&step->table, engagement) && step->game != NULL && !is_by_computer(step) &&
           sand_control_has(sand_control_load(step->game), &step->table, engagement->actors[0]);
}

/* Moves and orders are the computer's own, and so are its choices and its dice. */
static gboolean leave_to_the_computer(SandStep *step, GError **error)
{
    const SandCommand *command = step->command;
    const char *const reason = N_("{unit} is the computer's to command.");
    if (command->verb == SAND_PERFORM && sand_step_is_computers_choice(step, &command->engagement))
        return sand_step_abide(step, sand_refuse(reason, command->engagement.actors[0]), error);
    if (command->verb == SAND_PERFORM && !is_by_computer(step) &&
        (command->dice[0] != '\0' || command->overrides.count > 0)) {
        const int maker = sand_maker_of(&step->table, &command->engagement);
        return !sand_control_has(sand_control_load(step->game), &step->table, maker) ||
               sand_step_abide(step, sand_refuse(reason, maker), error);
    }
    if (is_by_computer(step) || command->n_subjects == 0)
        return TRUE;
    const SandControl control = sand_control_load(step->game);
    if (command->verb == SAND_GIVE_ORDER && sand_takes_orders(control, &step->table, command->subjects[0]))
        return TRUE;
    for (int i = 0; i < command->n_subjects; i++)
        if (sand_control_has(control, &step->table, command->subjects[i]))
            return sand_step_abide(step, sand_refuse(reason, command->subjects[i]), error);
    return TRUE;
}

static gboolean gives_any(const SandCommand *command, guint64 inputs)
{
    for (int i = 0; i < command->overrides.count; i++)
        if (sand_bits_have(inputs, command->overrides.items[i].input))
            return TRUE;
    return FALSE;
}

/* Whoever has the screen is a player first, when his opponent is the computer or far away. */
static gboolean leave_to_others(SandStep *step, GError **error)
{
    const SandCommand *command = step->command;
    if (command->verb != SAND_PERFORM || command->overrides.count == 0)
        return TRUE;
    const SandProcedure *procedure = step->table.system->procedures[command->engagement.procedure];
    const int target = command->engagement.target;
    const SandControl computer = sand_control_load(step->game);
    if (gives_any(command, procedure->umpires) &&
        (step->game->history->post.is_on || !sand_control_is_empty(computer)))
        return sand_step_abide(step, sand_refuse(N_("That is not for a player to say."), SAND_NONE), error);
    return !gives_any(command, procedure->defenders) || target == SAND_NONE ||
           !sand_is_anothers(step->game, computer, target) ||
           sand_step_abide(step, sand_refuse(N_("That choice is for the owner of {unit}."), target), error);
}

static gboolean forbid(const SandStep *step, const char *sentence, int thing, GError **error)
{
    g_autofree char *text = sand_step_words(step, sand_say(sentence, thing));
    return sand_fail(error, SAND_ERROR_FORBIDDEN, "%s", text);
}

static gboolean holds(const SandStep *step, int thing)
{
    return sand_control_has(step->command->seat->pieces, &step->table, thing);
}

static gboolean check_held(const SandStep *step, int thing, GError **error)
{
    return holds(step, thing) || forbid(step, N_("{unit} is not yours to command."), thing, error);
}

/* It is for those pieces of its owner's that it concerns; for the whole side where it concerns none. */
static gboolean may_decide(const SandStep *step, const SandDecision *decision)
{
    const SandEngagement *engagement = &decision->engagement;
    gboolean concerns_any = FALSE;
    for (int i = 0; i <= engagement->n_actors; i++) {
        const int thing = i < engagement->n_actors ? engagement->actors[i] : engagement->target;
        if (thing == SAND_NONE || sand_table_side(&step->table, thing) != decision->owner)
            continue;
        if (holds(step, thing))
            return TRUE;
        concerns_any = TRUE;
    }
    return !concerns_any && sand_seat_is_of(step->command->seat, decision->owner);
}

static gboolean is_duty(const SandAgenda *agenda, const SandEngagement *engagement)
{
    for (const SandTask *task = agenda->tasks; task < agenda->tasks + agenda->count; task++)
        if (task->duty.reason != NULL && task->engagement.procedure == engagement->procedure &&
            task->engagement.target == engagement->target &&
            task->engagement.n_actors == engagement->n_actors &&
            sand_engagement_has(&task->engagement, engagement->actors[0]))
            return TRUE;
    return FALSE;
}

gboolean sand_step_may_perform(const SandStep *step, const SandAgenda *agenda,
                               const SandEngagement *engagement)
{
    const SandDecision *decision = sand_state_decision(step->table.state);
    if (sand_seat_is_umpire(step->command->seat) ||
        step->table.system->procedures[engagement->procedure]->is_free_throw)
        return TRUE;
    if (decision != NULL)
        return may_decide(step, decision);
    int pieces = 0;
    int held = 0;
    for (int i = 0; i < engagement->n_actors; i++) {
        pieces += sand_thing_is_piece(sand_table_thing(&step->table, engagement->actors[i]));
        held += holds(step, engagement->actors[i]);
    }
    /* Where the rules make several seats' units fight together, any of them rolls. */
    return pieces == 0 ? sand_seat_is_of(step->command->seat, agenda->side)
                       : held == pieces || (held > 0 && is_duty(agenda, engagement));
}

gboolean sand_seat_may_perform(const SandSeat *seat, const SandTable *table, const SandAgenda *agenda,
                               const SandEngagement *engagement)
{
    return sand_step_may_perform(&(SandStep){.command = &(SandCommand){.seat = seat}, .table = *table},
                                 agenda, engagement);
}

gboolean sand_seat_has_task(const SandSeat *seat, const SandTable *table, const SandAgenda *agenda,
                            const SandTask *task)
{
    return task->kind == SAND_TASK_PROCEDURE
               ? sand_seat_may_perform(seat, table, agenda, &task->engagement)
               : sand_seat_is_umpire(seat) ||
                     sand_control_has(seat->pieces, table, task->engagement.actors[0]);
}

/* The agenda is dear, and a seat's own pieces do not need it. */
static gboolean may_make(const SandStep *step, const SandEngagement *engagement)
{
    SandAgenda agenda;
    agenda.count = 0;
    agenda.side = SAND_MAX_SIDES;
    if (sand_step_may_perform(step, &agenda, engagement))
        return TRUE;
    sand_table_agenda(&step->table, SAND_AGENDA_DUTIES, &agenda);
    return sand_step_may_perform(step, &agenda, engagement);
}

static gboolean check_roll(const SandStep *step, GError **error)
{
    const SandCommand *command = step->command;
    const SandProcedure *procedure = step->table.system->procedures[command->engagement.procedure];
    if (!may_make(step, &command->engagement))
        return forbid(step, N_("That roll is not yours to make."), SAND_NONE, error);
    if (gives_any(command, procedure->umpires))
        return forbid(step, N_("That is not for a player to say."), SAND_NONE, error);
    if (gives_any(command, procedure->defenders) && command->engagement.target != SAND_NONE &&
        !holds(step, command->engagement.target))
        return forbid(step, N_("That choice is for the owner of {unit}."), command->engagement.target, error);
    return sand_table_is(&step->table, SAND_BATTLE, SAND_TRUSTS_SEATS) ||
           (command->dice[0] == '\0' && !sand_overrules_table(procedure, &command->overrides)) ||
           forbid(step, N_("The umpire has turned off typed dice and inputs given by hand."), SAND_NONE,
                  error);
}

static gboolean check_ending(const SandStep *step, const SandAgenda *agenda, GError **error)
{
    if (!sand_seat_is_of(step->command->seat, agenda->side))
        return forbid(step, N_("It is for the other side to end this phase."), SAND_NONE, error);
    for (const SandTask *task = agenda->tasks; task < agenda->tasks + agenda->count; task++) {
        const int actor = task->engagement.n_actors > 0 ? task->engagement.actors[0] : SAND_BATTLE;
        if (!task->begun && sand_table_side(&step->table, actor) == agenda->side && !holds(step, actor))
            return forbid(step, N_("{unit} has yet to act, and is not yours to command."), actor, error);
    }
    return TRUE;
}

/* With nothing to take back or put back, the history says so. */
static gboolean check_own_step(const SandStep *step, const GPtrArray *steps, GError **error)
{
    const SandEntry *entry = steps->len > 0 ? steps->pdata[steps->len - 1] : NULL;
    if (entry != NULL && g_strcmp0(entry->seat, step->command->seat->name) != 0)
        return forbid(step, N_("That step is not yours."), SAND_NONE, error);
    return entry == NULL || step->command->verb == SAND_REDO || !sand_entry_shows_secret(entry) ||
           forbid(step, N_("That step showed a card, and only the umpire can take it back."), SAND_NONE,
                  error);
}

/* At the game's own screen too, where it shows only one side's view. */
static gboolean keep_what_was_seen(SandStep *step, GError **error)
{
    const SandEntry *entry = sand_history_standing(step->game->history);
    const SandSeat *seat = step->command->seat;
    if (entry == NULL || sand_seat_sides(seat) == SAND_ALL_SIDES ||
        !sand_state_has_sightings(step->table.state))
        return TRUE;
    if (entry->motive.words != NULL)
        return sand_step_abide(step, sand_refuse(N_("That step is not yours."), SAND_NONE), error);
    const char *const reason = N_("That step showed something new, and only the umpire can take it back.");
    if (!sand_events_reveal(entry->events, &step->table, seat->sides))
        return TRUE;
    return sand_seat_is_umpire(seat) ? sand_step_abide(step, sand_refuse(reason, SAND_NONE), error)
                                     : forbid(step, reason, SAND_NONE, error);
}

/* Of the battle itself, only what is no umpire's act gets this far. */
static gboolean check_subjects(const SandStep *step, GError **error)
{
    const SandCommand *command = step->command;
    for (int i = 0; i < command->n_subjects; i++)
        if (command->subjects[i] != SAND_BATTLE && !check_held(step, command->subjects[i], error))
            return FALSE;
    return command->verb != SAND_ATTACH || check_held(step, command->value, error);
}

static gboolean check_player(const SandStep *step, GError **error)
{
    const SandCommand *command = step->command;
    const char *const only_umpire = N_("Only the umpire may do that.");
    SandAgenda agenda;
    if (command->overrule || sand_is_umpires_act(&step->table, command))
        return forbid(step, only_umpire, SAND_NONE, error);
    if (command->card.is_raised &&
        !sand_seat_is_of(command->seat, sand_table_side(&step->table, command->card.holder)))
        return forbid(step, N_("{unit} is not yours to command."), command->card.holder, error);
    switch (command->verb) {
    case SAND_NOTE:
        return TRUE;
    case SAND_ROLL_ALL:
        return command->plan == NULL || forbid(step, only_umpire, SAND_NONE, error);
    case SAND_UNDO:
        return check_own_step(step, step->game->history->undoable, error);
    case SAND_REDO:
        return check_own_step(step, step->game->history->redoable, error);
    case SAND_PERFORM:
        return check_roll(step, error);
    case SAND_NEXT:
        if (command->value)
            return forbid(step, only_umpire, SAND_NONE, error);
        /* Only those who share a side wait for each other. */
        sand_table_agenda(&step->table,
                          command->seat->pieces.sides == command->seat->sides ? SAND_AGENDA_DUTIES
                                                                              : SAND_AGENDA_ALL,
                          &agenda);
        return check_ending(step, &agenda, error);
    case SAND_MOVE:
    case SAND_GIVE_ORDER:
    case SAND_CARRY_OUT:
    case SAND_SET:
    case SAND_ATTACH:
    case SAND_DETACH:
    case SAND_LOSE:
    case SAND_RESTORE:
    case SAND_LIFT:
    case SAND_ARRIVE:
        return check_subjects(step, error);
    default:
        return forbid(step, only_umpire, SAND_NONE, error);
    }
}

static gboolean sees_both_hands(const SandStep *step)
{
    return sand_seat_sides(step->command->seat) == SAND_ALL_SIDES &&
           (step->game == NULL || !step->game->history->post.is_on);
}

gboolean sand_step_is_held_up(const SandStep *step, const SandAgenda *agenda)
{
    return agenda->is_paused && !sees_both_hands(step);
}

static gboolean wait_for_defender(SandStep *step, GError **error)
{
    if (step->table.system->deck == NULL || sees_both_hands(step))
        return TRUE;
    SandAgenda agenda;
    sand_table_agenda(&step->table, SAND_AGENDA_DUTIES, &agenda);
    const gboolean answers = step->command->verb == SAND_PERFORM && agenda.is_paused &&
                             step->command->engagement.procedure == agenda.tasks[0].engagement.procedure;
    const char *const reason = N_("The defender has a choice to make first.");
    if (answers || !sand_step_is_held_up(step, &agenda))
        return TRUE;
    return sand_seat_is_umpire(step->command->seat)
               ? sand_step_abide(step, sand_refuse(reason, SAND_NONE), error)
               : forbid(step, reason, SAND_NONE, error);
}

gboolean sand_authorise(SandStep *step, GError **error)
{
    const SandCommand *command = step->command;
    const SandVerb verb = command->verb;
    if (command->seat != NULL && command->seat->kind == SAND_SEAT_SPECTATOR)
        return forbid(step, N_("A spectator can only watch."), SAND_NONE, error);
    if (!sand_seat_is_umpire(command->seat) && !check_player(step, error))
        return FALSE;
    if (verb != SAND_MAIL && sand_post_is_waiting(&step->game->history->post))
        return sand_fail(error, SAND_ERROR_INPUT,
                         _("Your moves have been sent, and nothing can change until the answer is opened."));
    if (verb == SAND_UNDO)
        return keep_what_was_seen(step, error);
    if (verb == SAND_MAIL || verb == SAND_NOTE || verb == SAND_REDO || verb == SAND_CORRECT ||
        verb == SAND_DEAL ||
        (verb == SAND_PERFORM &&
         step->table.system->procedures[command->engagement.procedure]->is_free_throw) ||
        sand_is_umpires_act(&step->table, command))
        return TRUE;
    return sand_step_keep_to_own_side(step, error) && leave_to_the_computer(step, error) &&
           leave_to_others(step, error) && wait_for_defender(step, error);
}
