#include "play/execute.h"

#include "base/text.h"
#include "play/dealing.h"
#include "play/step.h"
#include "rules/carrying-out.h"
#include "rules/encounter.h"
#include "rules/spotting.h"
#include "store/own-tables.h"

static gboolean place(SandStep *step, int subject, GError **error)
{
    const SandCommand *command = step->command;
    const int index = command->subjects[subject];
    const SandThing *thing = sand_table_thing(&step->table, index);
    const SandPose pose = command->poses[subject];
    /* A rider whose unit moves in the same step is carried. A leader who is moved alone leaves his unit. */
    for (int i = 0; i < command->n_subjects; i++)
        if (command->subjects[i] == thing->attributes[SAND_ATTACHED].whole)
            return TRUE;
    if (thing->attributes[SAND_STANDS].whole == 0)
        return sand_fail(error, SAND_ERROR_INPUT, _("%s has no stands left; restore one first"),
                         sand_name(thing->who->name));
    if (!sand_box_holds(step->table.map->table, pose.at) || !isfinite(pose.facing))
        return sand_fail(error, SAND_ERROR_INPUT, _("%s would be off the table"),
                         sand_name(thing->who->name));
    if (thing->who->kind == SAND_THING_LEADER)
        sand_draft_set(step->draft, index, SAND_ATTACHED, SAND_NONE);
    sand_draft_move(step->draft, index, (SandPlace){SAND_PRESENCE_PLACED, pose});
    return TRUE;
}

static gboolean change_presence(SandStep *step, int index, GError **error)
{
    const SandThing *thing = sand_table_thing(&step->table, index);
    const gboolean arriving = step->command->verb == SAND_ARRIVE;
    /* An attached leader may have come on with his unit earlier in this step. */
    if (arriving && step->draft->origin->things[index].place.presence != SAND_PRESENCE_WAITING)
        return sand_fail(error, SAND_ERROR_INPUT, _("%s has arrived already"), sand_name(thing->who->name));
    if (arriving && thing->who->arrives > step->table.state->moment.turn &&
        !sand_step_abide(step, sand_refuse(N_("{unit} is not due yet."), index), error))
        return FALSE;
    sand_draft_move(step->draft, index,
                    (SandPlace){arriving ? SAND_PRESENCE_PLACED : SAND_PRESENCE_UNPLACED, thing->place.pose});
    return TRUE;
}

static gboolean set_attribute(SandStep *step, int index, GError **error)
{
    const SandTable *table = &step->table;
    const SandCommand *command = step->command;
    if (!table->system->rules.offers(table, index, command->attribute, command->value)) {
        const SandField *field = &table->system->attributes.items[command->attribute];
        g_autofree char *value = sand_field_text(field, command->value);
        return sand_fail(error, SAND_ERROR_INPUT, _("%s cannot have %s “%s”"),
                         sand_name(sand_table_thing(table, index)->who->name), field->id, value);
    }
    if (!sand_step_abide(step, sand_table_judge_setting(table, index, command->attribute, command->value),
                         error))
        return FALSE;
    if (!sand_setting_stumbles(table, step->draft, index, command->attribute, command->value))
        sand_table_change_setting(table, step->draft, index, command->attribute, command->value);
    return TRUE;
}

static gboolean attach(SandStep *step, int index, GError **error)
{
    const SandThing *leader = sand_table_thing(&step->table, index);
    if (leader->who->kind != SAND_THING_LEADER)
        return sand_fail(error, SAND_ERROR_INPUT, _("%s is not a leader"), sand_name(leader->who->name));
    if (step->command->verb == SAND_DETACH) {
        if (!sand_step_abide(step, sand_table_judge_setting(&step->table, index, SAND_ATTACHED, SAND_NONE),
                             error))
            return FALSE;
        sand_draft_set(step->draft, index, SAND_ATTACHED, SAND_NONE);
        return TRUE;
    }
    const int host = sand_state_host(step->table.state, step->command->value);
    const SandThing *unit = sand_table_thing(&step->table, host);
    if (unit->who->kind != SAND_THING_UNIT || unit->side != leader->side || !sand_thing_in_play(unit))
        return sand_fail(error, SAND_ERROR_INPUT,
                         _("%s can only join a unit of his own side that is in play"),
                         sand_name(leader->who->name));
    if (!sand_step_abide(step, sand_table_judge_setting(&step->table, index, SAND_ATTACHED, host), error))
        return FALSE;
    sand_table_change_setting(&step->table, step->draft, index, SAND_ATTACHED, host);
    sand_table_seat_riders(&step->table, step->draft, host);
    return TRUE;
}

static gboolean act_on_subject(SandStep *step, int subject, GError **error)
{
    const int index = step->command->subjects[subject];
    const SandThing *thing = sand_table_thing(&step->table, index);
    if (step->command->verb == SAND_SET)
        return set_attribute(step, index, error);
    if (!sand_thing_is_piece(thing))
        return sand_fail(error, SAND_ERROR_INPUT, _("%s is not a unit"), sand_name(thing->who->name));
    switch (step->command->verb) {
    case SAND_PLACE:
        return place(step, subject, error);
    case SAND_LIFT:
    case SAND_ARRIVE:
        return change_presence(step, index, error);
    case SAND_LOSE:
    case SAND_RESTORE:
        return sand_step_change_stands(step, index, error);
    default:
        return attach(step, index, error);
    }
}

static gboolean pass(SandStep *step, GError **error)
{
    if (sand_state_decision(step->table.state) == NULL)
        return sand_fail(error, SAND_ERROR_INPUT, _("no roll is waiting"));
    if (!sand_step_abide(step, sand_refuse(N_("Only the umpire may leave a roll unrolled."), SAND_NONE),
                         error))
        return FALSE;
    sand_draft_close(step->draft);
    return TRUE;
}

static void change_presences(SandStep *step, SandPresence from, SandPresence to)
{
    for (int i = 0; i < step->table.state->n_things; i++) {
        const SandThing *thing = sand_table_thing(&step->table, i);
        if (sand_thing_is_piece(thing) && thing->place.presence == from)
            sand_draft_place(step->draft, i, (SandPlace){to, thing->place.pose});
    }
}

static gboolean track(SandStep *step, GError **error)
{
    const gboolean tracks = step->command->value == SAND_START_TRACKING;
    if (tracks && sand_table_is(&step->table, SAND_BATTLE, SAND_HIDDEN))
        return sand_fail(
            error, SAND_ERROR_INPUT,
            _("Hidden movement needs the place of every piece, which tracker mode does not keep."));
    sand_draft_set(step->draft, SAND_BATTLE, SAND_TRACKING, tracks);
    if (step->command->value != SAND_STOP_TRACKING_UNSURE)
        change_presences(step, tracks ? SAND_PRESENCE_PLACED : SAND_PRESENCE_STALE,
                         tracks ? SAND_PRESENCE_STALE : SAND_PRESENCE_PLACED);
    return TRUE;
}

static void advance(SandStep *step)
{
    while (sand_state_decision(step->table.state) != NULL)
        sand_draft_close(step->draft);
    const SandMoment before = step->table.state->moment;
    sand_table_advance(&step->table, step->draft);
    /* On a real table the figures are about to move again. */
    if (sand_table_is_tracked(&step->table) && !sand_moment_is_same_turn(before, step->table.state->moment))
        change_presences(step, SAND_PRESENCE_PLACED, SAND_PRESENCE_STALE);
}

static SandVerdict duty_as_told(const SandStep *step, const SandTask *task)
{
    const int side = sand_acting_side(&step->table, &task->engagement);
    return side != SAND_NONE && sand_state_has_sightings(step->table.state) &&
                   !sand_seat_is_of(step->command->seat, side)
               ? sand_refuse(N_("The other side has something to do first."), SAND_NONE)
               : task->duty;
}

static gboolean next(SandStep *step, GError **error)
{
    SandAgenda agenda;
    sand_table_agenda(&step->table, SAND_AGENDA_DUTIES, &agenda);
    const SandTask *task = sand_agenda_duty(&agenda);
    if (task != NULL && !sand_step_abide(step, duty_as_told(step, task), error))
        return FALSE;
    if (agenda.is_over && !sand_step_abide(step, sand_refuse(N_("The battle is over."), SAND_NONE), error))
        return FALSE;
    advance(step);
    return sand_step_perform_agenda(step, TRUE, error);
}

/* The players have made the units' rolls for themselves. It stops at what the score or the weather hangs on.
 */
static gboolean next_turn(SandStep *step, GError **error)
{
    if (!sand_table_is_tracked(&step->table))
        return sand_fail(error, SAND_ERROR_INPUT, _("a whole turn can be passed only in tracker mode"));
    if (sand_table_is_over(&step->table))
        return sand_fail(error, SAND_ERROR_INPUT, _("The battle is over."));
    const SandMoment start = step->table.state->moment;
    for (int phases = 0;
         sand_moment_is_same_turn(start, step->table.state->moment) && !sand_table_is_over(&step->table);
         phases++) {
        SandAgenda agenda;
        sand_table_agenda(&step->table, SAND_AGENDA_DUTIES, &agenda);
        const SandTask *task = sand_agenda_umpires_duty(&agenda);
        if (task != NULL && (phases > 0 || !sand_step_abide(step, task->duty, error)))
            return phases > 0;
        advance(step);
        if (!sand_step_perform_agenda(step, TRUE, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean move(SandStep *step, GError **error)
{
    const SandCommand *command = step->command;
    for (int i = 0; i < command->n_subjects; i++) {
        const SandThing *thing = sand_table_thing(&step->table, command->subjects[i]);
        if (!sand_thing_is_piece(thing) || !sand_thing_on_table(thing))
            return sand_fail(error, SAND_ERROR_INPUT, _("%s is not a unit on the map"),
                             sand_name(thing->who->name));
    }
    if (!sand_step_abide(step, sand_judge_waiting(&step->table), error))
        return FALSE;
    const SandMove asked = sand_command_move(command);
    SandRoute unwanted;
    SandRoute *route = step->route != NULL ? step->route : &unwanted;
    if (command->goes_round)
        sand_go_round(&step->table, step->draft, asked.things[0], asked.to, route);
    else
        sand_move_warily(&step->table, step->draft, asked, route);
    return sand_step_abide(step, route->verdict, error);
}

static gboolean take_own_tables(SandStep *step, GError **error)
{
    g_autofree SandFigure *figures = sand_own_tables_load(step->table.system, error);
    if (figures == NULL)
        return FALSE;
    for (int i = 0; i < step->table.state->n_figures; i++) {
        const SandFigure was = step->table.state->figures[i];
        if (was.value != figures[i].value || was.source != figures[i].source)
            sand_draft_add(step->draft,
                           (SandEvent){.kind = SAND_EVENT_FIGURE, .figure = {i, figures[i], was}});
    }
    return step->draft->events->len > 0 ||
           sand_fail(error, SAND_ERROR_INPUT, _("this game has those tables already"));
}

static gboolean draft_step(SandStep *step, GError **error)
{
    const SandCommand *command = step->command;
    switch (command->verb) {
    case SAND_MOVE:
        return move(step, error);
    case SAND_GIVE_ORDER:
        return sand_step_give_order(step, error);
    case SAND_CARRY_OUT:
        return sand_step_carry_out(step, error);
    case SAND_TRACK:
        return track(step, error);
    case SAND_TRUST:
        sand_draft_set(step->draft, SAND_BATTLE, SAND_TRUSTS_SEATS, command->value);
        return TRUE;
    case SAND_DEAL:
        for (int i = 0; i < command->n_subjects; i++)
            sand_deal_count(&step->table, step->draft, sand_leaders_hand(&step->table, command->subjects[i]),
                            command->attribute, command->value);
        return TRUE;
    case SAND_TABLES:
        return take_own_tables(step, error);
    case SAND_CORRECT:
        return command->dice[0] != '\0' ? sand_step_correct_dice(step, error)
                                        : sand_step_correct(step, error);
    case SAND_PERFORM:
        return sand_step_perform_command(step, error) && sand_step_perform_agenda(step, TRUE, error);
    case SAND_ROLL_ALL:
        return sand_step_roll_all(step, error);
    case SAND_PASS:
        return pass(step, error);
    case SAND_NEXT:
        return command->value ? next_turn(step, error) : next(step, error);
    case SAND_NOTE:
        return command->reason.words != NULL ||
               (command->text[0] != '\0' && strlen(command->text) <= SAND_MAX_LINE_BYTES &&
                sand_is_plain_text(command->text)) ||
               sand_fail(error, SAND_ERROR_INPUT, _("a note must be one line of text, of at most %d bytes"),
                         SAND_MAX_LINE_BYTES);
    default:
        for (int i = 0; i < command->n_subjects; i++)
            if (!act_on_subject(step, i, error))
                return FALSE;
        return TRUE;
    }
}

/* A roll sees to this for itself, since what comes of it falls on the whole table. */
static int side_that_moves(const SandStep *step)
{
    const SandCommand *command = step->command;
    if (command->verb == SAND_CARRY_OUT)
        return step->table.state->moment.side;
    const gboolean moves = command->verb == SAND_MOVE || command->verb == SAND_GIVE_ORDER ||
                           command->verb == SAND_SET || command->verb == SAND_ATTACH ||
                           command->verb == SAND_DETACH;
    return moves && !sand_is_umpires_act(&step->table, command)
               ? sand_table_side(&step->table, command->subjects[0])
               : SAND_NONE;
}

gboolean sand_execute(SandStep *step, GError **error)
{
    /* Which phases are passed over must not hang on a card that is held out. */
    step->draft->state->raised = step->command->verb != SAND_NEXT ? step->command->card : (SandRaisedCard){0};
    sand_step_lift_unseen(step, side_that_moves(step));
    const gboolean is_drafted = draft_step(step, error);
    sand_step_put_back_unseen(step);
    step->draft->state->raised.is_raised = FALSE;
    if (!is_drafted || (step->game != NULL && step->command->verb != SAND_NOTE &&
                        !sand_step_use_standing_answers(step, error)))
        return FALSE;
    sand_step_settle(step);
    sand_look_out(&step->table, step->draft);
    return TRUE;
}

static SandDraft *rehearse(const SandTable *table, SandStep *step)
{
    step->draft = sand_draft_new(table->state);
    step->table = sand_table_with(table, step->draft->state);
    sand_execute(step, NULL);
    return step->draft;
}

SandDraft *sand_rehearse(const SandTable *table, const SandCommand *command, SandRoute *route)
{
    SandStep step = {.command = command, .route = route};
    sand_route_init(route, SAND_NONE);
    SandDraft *draft = rehearse(table, &step);
    if (step.overruled.reason != NULL)
        route->verdict = step.overruled;
    return draft;
}

SandDraft *sand_rehearse_throw(const SandTable *table, const SandAssessment *assessment, const SandDice *dice)
{
    const SandCommand command = {SAND_PERFORM, .engagement = assessment->engagement};
    return rehearse(table, &(SandStep){.command = &command, .assessment = assessment, .dice = dice});
}
