#include "rules/procedure.h"

#include "rules/contact.h"

static SandModifier *add_modifier(SandOutcome *outcome, SandModifier modifier)
{
    if (outcome->n_modifiers == SAND_MAX_MODIFIERS) {
        SandModifier *rest = &outcome->modifiers[--outcome->n_modifiers - 1];
        *rest =
            (SandModifier){SAND_NONE, .value = sand_modifier_effect(rest) + sand_modifier_effect(rest + 1),
                           .input = SAND_NONE, SAND_NO_CAUSE};
    }
    outcome->modifiers[outcome->n_modifiers] = modifier;
    return &outcome->modifiers[outcome->n_modifiers++];
}

SandModifier *sand_cast_modify(const SandCast *cast, SandParty party, int figure, int input)
{
    return add_modifier(cast->outcome,
                        (SandModifier){figure, cast->figures[figure].source, (int)cast->figures[figure].value,
                                       0, party, input, SAND_NO_CAUSE});
}

void sand_cast_modify_if(const SandCast *cast, SandParty party, int figure, int input)
{
    if (sand_cast_flag(cast, input))
        sand_cast_modify(cast, party, figure, input);
}

const SandModifierAim SAND_TOTAL_AIMS[] = {{"total", N_("Total")},
                                           {"attacker", N_("Attacker"), SAND_PARTY_ATTACKER},
                                           {"defender", N_("Defender"), SAND_PARTY_DEFENDER}};

SandAims sand_procedure_aims(const SandProcedure *procedure)
{
    if (procedure->aims.count > 0 || procedure->free_modifier == 0)
        return procedure->aims;
    return procedure->opposed ? (SandAims)SAND_TO_EITHER_TOTAL : (SandAims)SAND_TO_THE_TOTAL;
}

int sand_cast_free(const SandCast *cast)
{
    const int input = cast->procedure->free_modifier;
    const int value = input != 0 ? sand_cast_whole(cast, input) : 0;
    if (value != 0)
        add_modifier(cast->outcome,
                     (SandModifier){SAND_NONE, SAND_SOURCE_YOURS, value, .input = input, SAND_NO_CAUSE});
    return value;
}

static void list_users_modifiers(const SandCast *cast)
{
    const SandAims aims = cast->procedure->own != NULL ? sand_procedure_aims(cast->procedure) : (SandAims){0};
    for (int aim = 0;
         aim < aims.count && (aims.items == SAND_TOTAL_AIMS || aims.items == SAND_TOTAL_AIMS + 1); aim++)
        sand_cast_own(cast, aim);
    sand_cast_free(cast);
}

int sand_cast_total(const SandCast *cast)
{
    SandOutcome *outcome = cast->outcome;
    list_users_modifiers(cast);
    outcome->total = cast->dice.faces[0] - (cast->dice.count > 1 ? cast->dice.faces[1] : 0);
    for (int i = 0; i < outcome->n_modifiers; i++)
        outcome->total += sand_modifier_effect(&outcome->modifiers[i]);
    return outcome->total;
}

int sand_cast_sum(const SandCast *cast)
{
    SandOutcome *outcome = cast->outcome;
    list_users_modifiers(cast);
    outcome->total = 0;
    for (int i = 0; i < cast->dice.count; i++)
        outcome->total += cast->dice.faces[i];
    for (int i = 0; i < outcome->n_modifiers; i++)
        outcome->total += sand_modifier_effect(&outcome->modifiers[i]);
    return outcome->total;
}

int sand_cast_modify_times(const SandCast *cast, SandParty party, int figure, int input, int times)
{
    if (times == 0)
        return 0;
    SandModifier *modifier = sand_cast_modify(cast, party, figure, input);
    modifier->argument = times;
    modifier->value *= times;
    return modifier->value;
}

void sand_cast_note(const SandCast *cast, SandNote note)
{
    if (cast->outcome->n_notes < SAND_MAX_NOTES)
        cast->outcome->notes[cast->outcome->n_notes++] = note;
}

int sand_cast_band(const SandCast *cast, const SandBands *bands, double value)
{
    int band = 0;
    while (band < bands->count && value + SAND_ROUNDING >= sand_cast_figure(cast, bands->first_figure + band))
        band++;
    return sand_bands_result(bands, band);
}

double sand_assessment_read(SandAssessment *assessment, int input, double value, SandCause cause)
{
    assessment->assumed &= ~SAND_BIT(input);
    assessment->unknown &= ~SAND_BIT(input);
    if (!sand_assessment_given(assessment, input)) {
        assessment->inputs[input] = value;
        assessment->sources[input] = SAND_INPUT_TABLE;
        assessment->causes[input] = cause;
    }
    return assessment->inputs[input];
}

void sand_assessment_ask(SandAssessment *assessment, int input, SandInputSource how)
{
    const guint64 bit = SAND_BIT(input);
    assessment->assumed = how == SAND_INPUT_ASSUMED ? assessment->assumed | bit : assessment->assumed & ~bit;
    assessment->unknown = how == SAND_INPUT_UNKNOWN ? assessment->unknown | bit : assessment->unknown & ~bit;
    if (!sand_assessment_given(assessment, input))
        assessment->sources[input] = how;
}

void sand_assessment_refuse(SandAssessment *assessment, SandVerdict verdict)
{
    if (assessment->verdict.reason == NULL)
        assessment->verdict = verdict;
}

void sand_assessment_await(SandAssessment *assessment, SandVerdict verdict)
{
    assessment->is_unfinished = assessment->is_unfinished || assessment->verdict.reason == NULL;
    sand_assessment_refuse(assessment, verdict);
}

void sand_assessment_assume(SandAssessment *assessment, guint64 inputs)
{
    for (int i = 0; i < assessment->procedure->inputs.count; i++)
        if ((inputs & SAND_BIT(i)) != 0)
            sand_assessment_ask(assessment, i, SAND_INPUT_ASSUMED);
}

void sand_assessment_offer(SandAssessment *assessment, int input, int value, SandVerdict denial)
{
    if (assessment->n_offers < SAND_MAX_OFFERS)
        assessment->offers[assessment->n_offers++] = (SandOffer){input, value, denial};
}

int sand_assessment_choose_actor(SandAssessment *assessment, int input, int usual)
{
    const SandEngagement *engagement = &assessment->engagement;
    for (int i = 0; i < engagement->n_actors; i++) {
        if (engagement->actors[i] == usual)
            sand_assessment_give(assessment, input, i + 1, usual);
        if (engagement->n_actors > 1 && assessment->n_offers < SAND_MAX_OFFERS)
            assessment->offers[assessment->n_offers++] =
                (SandOffer){input, i + 1, SAND_ALLOWED, engagement->actors[i]};
    }
    if (engagement->n_actors == 1)
        assessment->idle |= SAND_BIT(input);
    return engagement->actors[MIN((int)assessment->inputs[input], engagement->n_actors) - 1];
}

static void judge_offers(SandAssessment *assessment, int input)
{
    const SandFieldType type = assessment->procedure->inputs.items[input].type;
    const double value = assessment->inputs[input];
    int offered = 0;
    int taken = 0;
    for (const SandOffer *offer = assessment->offers; offer < assessment->offers + assessment->n_offers;
         offer++) {
        const gboolean is_taken =
            offer->input == input &&
            (type == SAND_FIELD_SET ? sand_set_has(value, offer->value) : value == offer->value);
        offered += offer->input == input;
        taken += is_taken;
        if (is_taken)
            sand_assessment_refuse(assessment, offer->denial);
    }
    if (offered == 0)
        return;
    if (type == SAND_FIELD_THING && value == SAND_NONE && taken == 0)
        sand_assessment_await(assessment, sand_refuse(N_("Choose who it is to be."), SAND_NONE));
    else if (taken < (type == SAND_FIELD_SET ? sand_set_size(value) : 1))
        sand_assessment_refuse(assessment,
                               sand_refuse(N_("That is not one of the choices here."), SAND_NONE));
    else if (type == SAND_FIELD_SET && assessment->picks > 0 && taken != assessment->picks)
        sand_assessment_await(assessment,
                              sand_refuse_count(N_("Choose exactly {n}."), SAND_NONE, assessment->picks));
}

static gboolean answers(const SandTable *table, const SandEngagement *engagement,
                        const SandDecision *decision)
{
    SandEngagement meant = *engagement;
    if (table->system->procedures[engagement->procedure]->stands_in_for ==
        table->system->procedures[decision->engagement.procedure])
        meant.procedure = decision->engagement.procedure;
    return sand_engagement_equal(&decision->engagement, &meant);
}

void sand_assessment_init(SandAssessment *assessment, const SandProcedure *procedure,
                          const SandOverrides *overrides)
{
    g_assert(procedure->inputs.count <= SAND_MAX_INPUTS);
    assessment->procedure = procedure;
    assessment->engagement = (SandEngagement){.procedure = SAND_NONE, .target = SAND_NONE};
    assessment->verdict = SAND_ALLOWED;
    assessment->prompt = SAND_SILENCE;
    assessment->idle = assessment->assumed = assessment->unknown = 0;
    assessment->is_unfinished = FALSE;
    assessment->n_shots = assessment->n_offers = assessment->picks = 0;
    assessment->shows_move = FALSE;
    assessment->ghost = SAND_NONE;
    for (int i = 0; i < procedure->inputs.count; i++) {
        assessment->inputs[i] = procedure->inputs.items[i].initial;
        assessment->sources[i] = SAND_INPUT_DEFAULT;
        assessment->causes[i] = SAND_NO_CAUSE;
    }
    for (int i = 0; overrides != NULL && i < overrides->count; i++) {
        assessment->inputs[overrides->items[i].input] = overrides->items[i].value;
        assessment->sources[overrides->items[i].input] = SAND_INPUT_PLAYER;
    }
}

const char *sand_assessment_complaint(const SandAssessment *assessment, const SandFigure *figures)
{
    const SandProcedure *procedure = assessment->procedure;
    return procedure->check != NULL ? procedure->check(&(SandCast){procedure, figures, assessment->inputs})
                                    : NULL;
}

SandVerdict sand_judge_in_sight(const SandTable *table, const SandEngagement *engagement)
{
    const SandThing *target =
        engagement->target != SAND_NONE ? sand_table_thing(table, engagement->target) : NULL;
    return target != NULL && engagement->n_actors > 0 &&
                   target->side != sand_table_side(table, engagement->actors[0]) &&
                   (target->place.presence == SAND_PRESENCE_LOST || !sand_thing_is_seen(target))
               ? sand_refuse(N_("{unit} is out of sight."), engagement->target)
               : SAND_ALLOWED;
}

void sand_assess(SandAssessment *assessment, const SandTable *table, const SandEngagement *engagement,
                 const SandOverrides *overrides)
{
    sand_assessment_init(assessment, table->system->procedures[engagement->procedure], overrides);
    assessment->engagement = *engagement;
    const SandDecision *decision = sand_state_decision(table->state);
    if (decision != NULL && !assessment->procedure->is_free_throw && !answers(table, engagement, decision))
        sand_assessment_refuse(assessment, sand_judge_waiting(table));
    sand_assessment_refuse(assessment, sand_judge_in_sight(table, engagement));
    const int absentee = sand_table_absentee(table, engagement);
    if (absentee != SAND_NONE)
        sand_assessment_refuse(assessment, sand_refuse(N_("{unit} is not in play."), absentee));
    if (assessment->procedure->survey != NULL)
        assessment->procedure->survey(table, assessment);
    const char *complaint = sand_assessment_complaint(assessment, table->state->figures);
    if (complaint != NULL)
        sand_assessment_refuse(assessment, sand_refuse(complaint, SAND_NONE));
    for (int i = 0; i < assessment->procedure->inputs.count && assessment->n_offers > 0; i++)
        if (!sand_bits_have(assessment->idle, i))
            judge_offers(assessment, i);
}

guint64 sand_table_questions(const SandTable *table, const SandEngagement *engagement)
{
    SandAssessment assessment;
    sand_assess(&assessment, table, engagement, NULL);
    return (assessment.assumed | assessment.unknown) & ~assessment.idle;
}

SandDraft *sand_assessment_try(const SandAssessment *assessment, const SandTable *table)
{
    SandDraft *draft = sand_draft_new(table->state);
    const SandTable after = sand_table_with(table, draft->state);
    SandOutcome outcome;
    sand_assessment_resolve(assessment, table->state->figures, sand_dice_lowest(0), &outcome);
    assessment->procedure->apply(&after, assessment, &outcome, draft);
    return draft;
}

static SandEngagement with_those_engaged(const SandTable *table, SandEngagement engagement)
{
    for (int i = 0; i < table->state->n_things && engagement.target != SAND_NONE; i++)
        if (sand_are_opposed(table, i, engagement.target))
            engagement = sand_engagement_join(engagement, &(SandEngagement){.n_actors = 1, .actors = {i}});
    return engagement;
}

gboolean sand_assess_sequel(SandAssessment *sequel, const SandTable *table, const SandAssessment *assessment)
{
    const SandProcedure *procedure = assessment->procedure;
    if (procedure->leads_to == NULL)
        return FALSE;
    g_autoptr(SandDraft) draft = sand_assessment_try(assessment, table);
    const SandTable after = sand_table_with(table, draft->state);
    SandEngagement engagement = assessment->engagement;
    engagement.procedure = procedure->leads_to(&after, &engagement);
    if (!sand_table_suits(&after, &engagement))
        return FALSE;
    const SandEngagement together = with_those_engaged(&after, engagement);
    sand_assess(sequel, &after, sand_table_suits(&after, &together) ? &together : &engagement, NULL);
    return TRUE;
}

double sand_assessment_range(const SandAssessment *assessment, int actor, gboolean *can_fire)
{
    double able = NAN;
    double unable = NAN;
    for (const SandShot *shot = assessment->shots; shot < assessment->shots + assessment->n_shots; shot++) {
        double *range = shot->verdict.reason == NULL ? &able : &unable;
        if (shot->thing == actor && shot->stand != SAND_NONE)
            *range = fmin(*range, shot->verdict.length > 0 ? shot->verdict.length : sand_length(shot->line));
    }
    *can_fire = !isnan(able);
    return *can_fire ? able : unable;
}

SandEngagement sand_without_idle_firers(const SandTable *table, const SandEngagement *engagement)
{
    SandAssessment assessment;
    SandEngagement able = {engagement->procedure, .target = engagement->target};
    sand_assess(&assessment, table, engagement, NULL);
    for (int i = 0; i < engagement->n_actors; i++) {
        gboolean can_fire = FALSE;
        if (isnan(sand_assessment_range(&assessment, engagement->actors[i], &can_fire)) || can_fire)
            able.actors[able.n_actors++] = engagement->actors[i];
    }
    return able.n_actors > 0 ? able : *engagement;
}

int sand_assessment_unknown(const SandAssessment *assessment)
{
    for (int i = 0; i < assessment->procedure->inputs.count; i++)
        if (assessment->sources[i] == SAND_INPUT_UNKNOWN)
            return i;
    return SAND_NONE;
}

void sand_assessment_resolve(const SandAssessment *assessment, const SandFigure *figures, SandDice dice,
                             SandOutcome *outcome)
{
    outcome->result = outcome->total = outcome->n_modifiers = outcome->n_notes = 0;
    outcome->dice = dice;
    memset(outcome->values, 0, sizeof outcome->values);
    assessment->procedure->resolve(
        &(SandCast){assessment->procedure, figures, assessment->inputs, dice, outcome});
    for (SandModifier *modifier = outcome->modifiers; modifier < outcome->modifiers + outcome->n_modifiers;
         modifier++)
        if (modifier->input != SAND_NONE)
            modifier->cause = assessment->causes[modifier->input];
}

gboolean sand_procedure_fits(const SandProcedure *procedure, const SandEngagement *engagement)
{
    if (procedure->aim == SAND_AIM_TARGET)
        return engagement->n_actors > 0 && engagement->target != SAND_NONE;
    return engagement->n_actors == (procedure->aim == SAND_AIM_SELF) && engagement->target == SAND_NONE;
}

gboolean sand_table_suits(const SandTable *table, const SandEngagement *engagement)
{
    const SandProcedure *procedure = table->system->procedures[engagement->procedure];
    return sand_procedure_fits(procedure, engagement) && procedure->suits(table, engagement);
}

gboolean sand_table_choose_procedure(const SandTable *table, SandEngagement *engagement)
{
    int first = SAND_NONE;
    for (engagement->procedure = 0; engagement->procedure < table->system->n_procedures;
         engagement->procedure++) {
        if (!sand_table_suits(table, engagement))
            continue;
        SandAssessment assessment;
        sand_assess(&assessment, table, engagement, NULL);
        const gboolean is_timely =
            assessment.procedure->is_timely != NULL && assessment.procedure->is_timely(table, engagement);
        /* The open table allows them all. */
        if (assessment.verdict.reason == NULL && (is_timely || !table->system->rules.is_open))
            return TRUE;
        if (first == SAND_NONE || is_timely)
            first = engagement->procedure;
    }
    engagement->procedure = first;
    return first != SAND_NONE;
}

static gboolean parse_value(const SandState *state, const SandField *field, const char *text, double *value,
                            GError **error)
{
    if (field->type != SAND_FIELD_THING)
        return sand_field_parse(field, text, value, error);
    if (state == NULL)
        return sand_fail(error, SAND_ERROR_INPUT, _("only a game has units to name"));
    *value = sand_state_look_up(state, text, error);
    return *value != SAND_NONE;
}

gboolean sand_procedure_parse_input(const SandProcedure *procedure, const char *assignment,
                                    SandOverrides *overrides, GError **error)
{
    return sand_state_parse_input(NULL, procedure, assignment, overrides, error);
}

gboolean sand_state_parse_input(const SandState *state, const SandProcedure *procedure,
                                const char *assignment, SandOverrides *overrides, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(assignment, "=", 2);
    if (g_strv_length(parts) != 2)
        return sand_fail(error, SAND_ERROR_INPUT, _("“%s” is not of the form INPUT=VALUE"), assignment);
    if (procedure->inputs.count == 0)
        return sand_fail(error, SAND_ERROR_INPUT, _("%s takes no inputs, but was given “%s”"), procedure->id,
                         assignment);
    const int input = sand_fields_find(procedure->inputs, parts[0], error);
    if (input == SAND_NONE)
        return FALSE;
    double value = 0;
    if (!parse_value(state, &procedure->inputs.items[input], parts[1], &value, error)) {
        g_prefix_error(error, "%s: ", parts[0]);
        return FALSE;
    }
    sand_overrides_set(overrides, input, value);
    return TRUE;
}

gboolean sand_overrules_table(const SandProcedure *procedure, const SandOverrides *given)
{
    for (int i = 0; i < given->count; i++)
        if (!sand_bits_have(procedure->prominent & ~procedure->defenders & ~procedure->umpires,
                            given->items[i].input))
            return TRUE;
    return FALSE;
}
