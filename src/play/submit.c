#include "play/submit.h"

#include "base/text.h"

typedef struct {
    const SandGame *game;
    const SandCommand *command;
    SandScale scale;
    SandDraft *draft;
    SandTable table; /* shows the draft */
    gboolean overruled;
} Step;

static gboolean abide(Step *step, SandVerdict verdict, GError **error)
{
    if (verdict.reason == NULL)
        return TRUE;
    step->overruled = step->command->overrule;
    if (step->overruled)
        return TRUE;
    g_autofree char *text = sand_verdict_text(&verdict, &step->table, step->scale);
    return sand_fail(error, SAND_ERROR_REFUSED, "%s", text);
}

static gboolean place(Step *step, int subject, GError **error)
{
    const SandCommand *command = step->command;
    const int index = command->subjects[subject];
    const SandThing *thing = sand_table_thing(&step->table, index);
    const SandPose pose = command->poses[subject];
    /* A rider whose unit moves in the same step is carried. A leader who is moved alone leaves his unit. */
    for (int i = 0; i < command->n_subjects; i++)
        if (command->subjects[i] == thing->attributes[SAND_ATTACHED])
            return TRUE;
    if (thing->attributes[SAND_STANDS] == 0)
        return sand_fail(error, SAND_ERROR_INPUT, _("%s has no stands left; restore one first"),
                         thing->who->name);
    if (!sand_box_holds(step->table.map->table, pose.at) || !isfinite(pose.facing))
        return sand_fail(error, SAND_ERROR_INPUT, _("%s would be off the table"), thing->who->name);
    if (thing->who->kind == SAND_THING_LEADER)
        sand_draft_set(step->draft, index, SAND_ATTACHED, SAND_NONE);
    sand_draft_move(step->draft, index, (SandPlace){SAND_PRESENCE_PLACED, pose});
    return TRUE;
}

static gboolean change_presence(Step *step, int index, GError **error)
{
    const SandThing *thing = sand_table_thing(&step->table, index);
    const gboolean arriving = step->command->verb == SAND_ARRIVE;
    /* An attached leader may have come on with his unit earlier in this step. */
    if (arriving && sand_table_thing(&step->game->table, index)->place.presence != SAND_PRESENCE_WAITING)
        return sand_fail(error, SAND_ERROR_INPUT, _("%s has arrived already"), thing->who->name);
    if (arriving && thing->who->arrives > step->table.state->moment.turn &&
        !abide(step, sand_refuse(N_("{unit} is not due yet."), index), error))
        return FALSE;
    sand_draft_move(step->draft, index,
                    (SandPlace){arriving ? SAND_PRESENCE_PLACED : SAND_PRESENCE_UNPLACED, thing->place.pose});
    return TRUE;
}

static gboolean change_stands(Step *step, int index, GError **error)
{
    const SandThing *thing = sand_table_thing(&step->table, index);
    const int stands = thing->attributes[SAND_STANDS];
    const int count = step->command->value;
    if (step->command->verb == SAND_LOSE && count > stands)
        return sand_fail(error, SAND_ERROR_INPUT,
                         sand_ngettext("%s has %d stand, and cannot lose %d",
                                       "%s has %d stands, and cannot lose %d", stands),
                         thing->who->name, stands, count);
    const int lost = thing->who->stands - stands;
    if (step->command->verb == SAND_RESTORE && count > lost)
        return sand_fail(error, SAND_ERROR_INPUT,
                         sand_ngettext("%s has lost %d stand, and cannot regain %d",
                                       "%s has lost %d stands, and cannot regain %d", lost),
                         thing->who->name, lost, count);
    sand_draft_set(step->draft, index, SAND_STANDS,
                   step->command->verb == SAND_LOSE ? stands - count : stands + count);
    return TRUE;
}

static gboolean set_attribute(Step *step, int index, GError **error)
{
    const SandTable *table = &step->table;
    const SandCommand *command = step->command;
    if (!table->system->offers(table, index, command->attribute, command->value)) {
        const SandField *field = &table->system->attributes.items[command->attribute];
        g_autofree char *value = sand_field_text(field, command->value);
        return sand_fail(error, SAND_ERROR_INPUT, _("%s cannot have %s “%s”"),
                         sand_table_thing(table, index)->who->name, field->id, value);
    }
    if (!abide(step, table->system->judge_setting(table, index, command->attribute, command->value), error))
        return FALSE;
    const SandBox before = sand_table_outline(table, index);
    sand_draft_set(step->draft, index, command->attribute, command->value);
    if (sand_table_outline(table, index).max.y != before.max.y)
        sand_table_seat_riders(table, step->draft, index);
    return TRUE;
}

static gboolean attach(Step *step, int index, GError **error)
{
    const SandThing *leader = sand_table_thing(&step->table, index);
    if (leader->who->kind != SAND_THING_LEADER)
        return sand_fail(error, SAND_ERROR_INPUT, _("%s is not a leader"), leader->who->name);
    if (step->command->verb == SAND_DETACH) {
        sand_draft_set(step->draft, index, SAND_ATTACHED, SAND_NONE);
        return TRUE;
    }
    const int host = sand_state_host(step->table.state, step->command->value);
    const SandThing *unit = sand_table_thing(&step->table, host);
    if (unit->who->kind != SAND_THING_UNIT || unit->side != leader->side || !sand_thing_in_play(unit))
        return sand_fail(error, SAND_ERROR_INPUT,
                         _("%s can only join a unit of his own side that is in play"), leader->who->name);
    if (!abide(step, step->table.system->judge_setting(&step->table, index, SAND_ATTACHED, host), error))
        return FALSE;
    sand_draft_set(step->draft, index, SAND_ATTACHED, host);
    sand_table_seat_riders(&step->table, step->draft, host);
    return TRUE;
}

static gboolean act_on_subject(Step *step, int subject, GError **error)
{
    const int index = step->command->subjects[subject];
    const SandThing *thing = sand_table_thing(&step->table, index);
    if (step->command->verb == SAND_SET)
        return set_attribute(step, index, error);
    if (!sand_thing_is_piece(thing))
        return sand_fail(error, SAND_ERROR_INPUT, _("%s is not a unit"), thing->who->name);
    switch (step->command->verb) {
    case SAND_PLACE:
        return place(step, subject, error);
    case SAND_LIFT:
    case SAND_ARRIVE:
        return change_presence(step, index, error);
    case SAND_LOSE:
    case SAND_RESTORE:
        return change_stands(step, index, error);
    default:
        return attach(step, index, error);
    }
}

static gboolean check_engagement(const SandTable *table, const SandEngagement *engagement, GError **error)
{
    const char *name = table->system->procedures[engagement->procedure]->id;
    for (int i = 0; i < engagement->n_actors; i++)
        for (int earlier = 0; earlier < i; earlier++)
            if (engagement->actors[earlier] == engagement->actors[i])
                return sand_fail(error, SAND_ERROR_INPUT, _("%s is named twice"),
                                 sand_table_thing(table, engagement->actors[i])->who->name);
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

static gboolean throw_dice(const Step *step, const SandAssessment *assessment, SandRoll *roll, GError **error)
{
    const int count = sand_assessment_dice(assessment, step->table.state->figures);
    roll->typed = count > 0 && step->command->dice[0] != '\0';
    if (roll->typed)
        return sand_dice_parse(step->command->dice, count, assessment->procedure->sides, &roll->dice, error);
    g_autoptr(GRand) generator = sand_game_generator(step->game);
    roll->dice = sand_dice_roll(generator, count, assessment->procedure->sides);
    return TRUE;
}

static gboolean roll(Step *step, GError **error)
{
    const SandCommand *command = step->command;
    const SandTable *table = &step->table;
    if (!check_engagement(table, &command->engagement, error))
        return FALSE;
    SandAssessment assessment;
    sand_assess(&assessment, table, &command->engagement, &command->overrides);
    const int unknown = sand_assessment_unknown(&assessment);
    if (unknown != SAND_NONE)
        return sand_fail(error, SAND_ERROR_INPUT, _("the table cannot tell “%s”; please give it"),
                         assessment.procedure->inputs.items[unknown].id);
    SandRoll record = {.engagement = command->engagement, .overrides = command->overrides};
    if (!throw_dice(step, &assessment, &record, error) || !abide(step, assessment.verdict, error))
        return FALSE;

    SandOutcome outcome;
    sand_assessment_resolve(&assessment, table->state->figures, record.dice, &outcome);
    record.result = outcome.result;
    record.total = outcome.total;
    record.n_modifiers = outcome.n_modifiers;
    memcpy(record.modifiers, outcome.modifiers, (gsize)outcome.n_modifiers * sizeof *outcome.modifiers);

    const SandDecision *decision = sand_state_decision(table->state);
    if (decision != NULL && sand_engagement_equal(&decision->engagement, &command->engagement))
        sand_draft_close(step->draft);
    sand_draft_add(step->draft,
                   (SandEvent){.kind = SAND_EVENT_ROLL, .roll = g_memdup2(&record, sizeof record)});
    assessment.procedure->apply(table, &assessment, &outcome, step->draft);
    return TRUE;
}

static gboolean pass(Step *step, GError **error)
{
    if (sand_state_decision(step->table.state) == NULL)
        return sand_fail(error, SAND_ERROR_INPUT, _("no roll is waiting"));
    sand_draft_close(step->draft);
    return TRUE;
}

static gboolean next(Step *step, GError **error)
{
    SandMoment moment;
    const gboolean goes_on = step->table.system->next_moment(&step->table, &moment);
    if (moment.turn > SAND_MAX_TURNS)
        return sand_fail(error, SAND_ERROR_INPUT, _("no game goes past turn %d"), SAND_MAX_TURNS);
    if (sand_state_decision(step->table.state) != NULL &&
        !abide(step, sand_refuse(N_("A roll is waiting, and comes first."), SAND_NONE), error))
        return FALSE;
    if (!goes_on && !abide(step, sand_refuse(N_("The last turn has been played."), SAND_NONE), error))
        return FALSE;
    sand_draft_set_moment(step->draft, moment);
    return TRUE;
}

static gboolean draft_step(Step *step, GError **error)
{
    const SandCommand *command = step->command;
    switch (command->verb) {
    case SAND_ROLL:
        return roll(step, error);
    case SAND_PASS:
        return pass(step, error);
    case SAND_NEXT:
        return next(step, error);
    case SAND_NOTE:
        return (command->text[0] != '\0' && strlen(command->text) <= SAND_MAX_LINE_BYTES &&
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

/* A prompt goes once the umpire, or a result, has taken away what it was about. */
static void drop_stale_decisions(Step *step)
{
    for (const SandDecision *decision = sand_state_decision(step->table.state); decision != NULL;
         decision = sand_state_decision(step->table.state)) {
        if (sand_table_suits(&step->table, &decision->engagement) &&
            sand_table_absentee(&step->table, &decision->engagement) == SAND_NONE)
            return;
        sand_draft_close(step->draft);
    }
}

gboolean sand_submit(SandGame *game, const SandCommand *command, SandScale scale, GError **error)
{
    if (command->verb == SAND_UNDO || command->verb == SAND_REDO)
        return sand_game_commit(
            game, sand_entry_new(command->verb == SAND_UNDO ? SAND_ENTRY_UNDO : SAND_ENTRY_REDO, NULL),
            error);

    g_autoptr(SandDraft) draft = sand_draft_new(game->table.state);
    Step step = {game, command, scale, draft, sand_table_with(&game->table, draft->state), FALSE};
    if (!draft_step(&step, error))
        return FALSE;
    step.table.system->settle(&step.table, draft);
    drop_stale_decisions(&step);

    SandEntry *entry = sand_entry_new(SAND_ENTRY_STEP, draft->events);
    entry->note = command->verb == SAND_NOTE ? g_strdup(command->text) : NULL;
    entry->overruled = step.overruled;
    return sand_game_commit(game, entry, error);
}

gboolean sand_submit_line(SandGame *game, const char *line, GError **error)
{
    SandCommand command;
    return sand_command_parse(&game->table, line, &command, error) &&
           sand_submit(game, &command, SAND_SCALE_15MM, error);
}
