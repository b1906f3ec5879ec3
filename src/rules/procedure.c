#include "rules/procedure.h"

#include "rules/system.h"

SandModifier *sand_cast_modify(const SandCast *cast, SandParty party, int figure, int input)
{
    SandOutcome *outcome = cast->outcome;
    g_assert(outcome->n_modifiers < SAND_MAX_MODIFIERS);
    SandModifier *modifier = &outcome->modifiers[outcome->n_modifiers++];
    *modifier = (SandModifier){
        figure, cast->figures[figure].source, (int)cast->figures[figure].value, 0, party, input};
    return modifier;
}

void sand_cast_modify_if(const SandCast *cast, SandParty party, int figure, int input)
{
    if (sand_cast_flag(cast, input))
        sand_cast_modify(cast, party, figure, input);
}

int sand_cast_total(const SandCast *cast)
{
    SandOutcome *outcome = cast->outcome;
    outcome->total = cast->dice.faces[0] - (cast->dice.count > 1 ? cast->dice.faces[1] : 0);
    for (int i = 0; i < outcome->n_modifiers; i++)
        outcome->total += sand_modifier_effect(&outcome->modifiers[i]);
    return outcome->total;
}

int sand_cast_band(const SandCast *cast, int first_figure, int count, double value)
{
    int band = 0;
    while (band < count && value + SAND_ROUNDING >= sand_cast_figure(cast, first_figure + band))
        band++;
    return band;
}

double sand_assessment_read(SandAssessment *assessment, int input, double value, SandCause cause)
{
    if (!sand_assessment_given(assessment, input)) {
        assessment->inputs[input] = value;
        assessment->sources[input] = SAND_INPUT_TABLE;
        assessment->causes[input] = cause;
    }
    return assessment->inputs[input];
}

void sand_assessment_ask(SandAssessment *assessment, int input, SandInputSource how)
{
    if (!sand_assessment_given(assessment, input))
        assessment->sources[input] = how;
}

void sand_assessment_refuse(SandAssessment *assessment, SandVerdict verdict)
{
    if (assessment->verdict.reason == NULL)
        assessment->verdict = verdict;
}

void sand_assessment_init(SandAssessment *assessment, const SandProcedure *procedure,
                          const SandOverrides *overrides)
{
    g_assert(procedure->inputs.count <= SAND_MAX_INPUTS);
    assessment->procedure = procedure;
    assessment->engagement = (SandEngagement){.procedure = SAND_NONE, .target = SAND_NONE};
    assessment->verdict = SAND_ALLOWED;
    assessment->n_shots = 0;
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

void sand_assess(SandAssessment *assessment, const SandTable *table, const SandEngagement *engagement,
                 const SandOverrides *overrides)
{
    sand_assessment_init(assessment, table->system->procedures[engagement->procedure], overrides);
    assessment->engagement = *engagement;
    const SandDecision *decision = sand_state_decision(table->state);
    if (decision != NULL && !sand_engagement_equal(&decision->engagement, engagement))
        sand_assessment_refuse(assessment,
                               sand_refuse(N_("Another roll is waiting, and comes first."), SAND_NONE));
    const int absentee = sand_table_absentee(table, engagement);
    if (absentee != SAND_NONE)
        sand_assessment_refuse(assessment, sand_refuse(N_("{unit} is not in play."), absentee));
    if (assessment->procedure->survey != NULL)
        assessment->procedure->survey(table, assessment);
}

gboolean sand_assess_sequel(SandAssessment *sequel, const SandTable *table, const SandAssessment *assessment)
{
    const SandProcedure *procedure = assessment->procedure;
    if (procedure->leads_to == NULL)
        return FALSE;
    g_autoptr(SandDraft) draft = sand_draft_new(table->state);
    const SandTable after = sand_table_with(table, draft->state);
    SandOutcome outcome;
    sand_assessment_resolve(assessment, table->state->figures, sand_dice_lowest(0), &outcome);
    procedure->apply(&after, assessment, &outcome, draft);
    SandEngagement engagement = assessment->engagement;
    engagement.procedure = procedure->leads_to(&after, &engagement);
    if (!sand_table_suits(&after, &engagement))
        return FALSE;
    sand_assess(sequel, &after, &engagement, NULL);
    return TRUE;
}

int sand_assessment_unknown(const SandAssessment *assessment)
{
    for (int i = 0; i < assessment->procedure->inputs.count; i++)
        if (assessment->sources[i] == SAND_INPUT_UNKNOWN)
            return i;
    return SAND_NONE;
}

int sand_assessment_dice(const SandAssessment *assessment, const SandFigure *figures)
{
    const SandProcedure *procedure = assessment->procedure;
    return procedure->needs_dice == NULL || procedure->needs_dice(figures, assessment->inputs)
               ? procedure->dice
               : 0;
}

void sand_assessment_resolve(const SandAssessment *assessment, const SandFigure *figures, SandDice dice,
                             SandOutcome *outcome)
{
    outcome->result = outcome->total = outcome->n_modifiers = 0;
    memset(outcome->values, 0, sizeof outcome->values);
    assessment->procedure->resolve(&(SandCast){figures, assessment->inputs, dice, outcome});
}

void sand_assessment_odds(const SandAssessment *assessment, const SandFigure *figures, SandOdds *odds)
{
    const SandProcedure *procedure = assessment->procedure;
    SandDice dice = sand_dice_lowest(sand_assessment_dice(assessment, figures));
    *odds = (SandOdds){0};
    sand_assessment_resolve(assessment, figures, dice, &odds->lowest);
    for (int i = 0; i < procedure->values.count; i++)
        odds->certain[i] = TRUE;

    int throws = 0;
    do {
        SandOutcome outcome;
        sand_assessment_resolve(assessment, figures, dice, &outcome);
        throws++;
        odds->chances[outcome.result]++;
        for (int i = 0; i < procedure->values.count; i++) {
            double *least = &odds->least[outcome.result][i];
            *least = odds->chances[outcome.result] > 1 ? MIN(*least, outcome.values[i]) : outcome.values[i];
            odds->certain[i] = odds->certain[i] && outcome.values[i] == odds->lowest.values[i];
        }
    } while (sand_dice_advance(&dice, procedure->sides));

    for (int i = 0; i < procedure->results.count; i++)
        odds->chances[i] /= throws;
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
        if (assessment.verdict.reason == NULL)
            return TRUE;
        if (first == SAND_NONE || is_timely)
            first = engagement->procedure;
    }
    engagement->procedure = first;
    return first != SAND_NONE;
}

gboolean sand_procedure_parse_input(const SandProcedure *procedure, const char *assignment,
                                    SandOverrides *overrides, GError **error)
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
    if (!sand_field_parse(&procedure->inputs.items[input], parts[1], &value, error)) {
        g_prefix_error(error, "%s: ", parts[0]);
        return FALSE;
    }
    sand_overrides_set(overrides, input, value);
    return TRUE;
}
