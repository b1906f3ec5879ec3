/* The six Strategic Actions. */
#include "systems/seasons-of-war/flight.h"
#include "systems/seasons-of-war/movement.h"
#include "systems/seasons-of-war/sequence.h"

#define SIGHT_ARC 90.0

static int survey_strategic(const SandTable *table, SandAssessment *assessment, const char *prompt)
{
    const int unit = assessment->engagement.actors[0];
    assessment->prompt = sand_say(prompt, unit);
    const int procedure = assessment->engagement.procedure;
    const gboolean is_free =
        sand_is_deploying(table) && (procedure == SOW_REFORM || procedure == SOW_FORM_SHIELDWALL);
    sand_assessment_refuse(assessment, is_free ? sand_judge_deployer(table, unit)
                                               : sow_judge_action(table, unit, SOW_STRATEGIC));
    return unit;
}

static int act(const SandAssessment *assessment, SandDraft *draft, SandRemark remark)
{
    remark.unit = assessment->engagement.actors[0];
    if (draft->state->moment.phase != SOW_DEPLOYMENT_PHASE)
        sand_draft_set(draft, remark.unit, SOW_ALLOWED, SOW_ACTED);
    sand_draft_remark(draft, remark);
    return remark.unit;
}

#define STRATEGIC_ACTION(id_, label_)                                                                        \
    .id = (id_), .label = (label_), .aim = SAND_AIM_SELF, .is_action = TRUE, .suits = sand_suits_unit
#define WITHOUT_DICE .results = SAND_CHOICES(SAND_DONE_RESULTS), .resolve = sand_resolve_nothing

static void survey_march(const SandTable *table, SandAssessment *assessment)
{
    survey_strategic(table, assessment, N_("{unit} may go twice as far, but not into contact."));
}

static void apply_march(const SandTable *table, const SandAssessment *assessment, const SandOutcome *outcome,
                        SandDraft *draft)
{
    sand_draft_set(draft, act(assessment, draft, (SandRemark){SOW_SAY_FORCED_MARCH}), SOW_ALLOWED,
                   SOW_MARCHING);
}

const SandProcedure SOW_MARCH_ACTION = {STRATEGIC_ACTION("forced-march", N_("Forced March")), WITHOUT_DICE,
                                        .survey = survey_march, .apply = apply_march};

enum { DEGREES, FILES };
static const SandField REFORM_INPUTS[] = {
    [DEGREES] = SAND_COUNT("degrees", N_("Degrees to the right"), 0, -180, 180),
    [FILES] = SAND_COUNT("files", N_("Bases abreast"), 1, 1, SOW_MOST_BASES),
};

static void redraw(const SandTable *table, SandDraft *draft, const SandAssessment *assessment)
{
    const int unit = assessment->engagement.actors[0];
    const SandPose centre = {sand_table_centre(table, unit),
                             sand_table_pose(table, unit).facing + assessment->inputs[DEGREES]};
    sand_draft_set(draft, unit, SOW_FILES, (int)assessment->inputs[FILES]);
    if (!sand_is_deploying(table))
        sand_draft_set(draft, unit, SOW_SHIELDWALL, FALSE);
    if (sand_table_is_placed(table, unit))
        sand_draft_place(draft, unit,
                         (SandPlace){SAND_PRESENCE_PLACED,
                                     {sand_step(centre.at, sand_heading(centre.facing),
                                                sand_table_outline(table, unit).max.y / 2),
                                      centre.facing}});
    sand_table_seat_riders(table, draft, unit);
}

static void survey_reform(const SandTable *table, SandAssessment *assessment)
{
    const int unit =
        survey_strategic(table, assessment, N_("{unit} takes any facing and frontage on the spot."));
    if (sand_assessment_read(assessment, FILES,
                             MIN(sow_bases(table, unit), sand_table_get(table, unit, SOW_FILES)),
                             SAND_NO_CAUSE) > sow_bases(table, unit))
        sand_assessment_refuse(assessment, sand_refuse_count(N_("{unit} has only {n} to put abreast."), unit,
                                                             sow_bases(table, unit)));
    if (!sand_table_is_placed(table, unit))
        return;
    g_autoptr(SandDraft) trial = sand_draft_new(table->state);
    const SandTable after = sand_table_with(table, trial->state);
    redraw(&after, trial, assessment);
    const SandStand block = sand_block(&after, unit);
    const int other = sand_block_obstructor(&after, unit, &block);
    sand_assessment_refuse(assessment,
                           sand_refuse_if(other != SAND_NONE, N_("{unit} is in the way."), other));
    sand_assessment_refuse(assessment, sand_refuse_if(!sand_block_is_on_table(table, &block),
                                                      N_("{unit} would leave the table."), unit));
    const SandMarch halt =
        sand_march_straight(&after, unit, sand_table_pose(&after, unit), sand_table_pose(&after, unit));
    sand_assessment_refuse(assessment, sand_is_deploying(table) ? sand_judge_deployed(&after, unit)
                                                                : sow_judge_ground(&after, &halt));
    assessment->shows_move = TRUE;
}

static void apply_reform(const SandTable *table, const SandAssessment *assessment, const SandOutcome *outcome,
                         SandDraft *draft)
{
    act(assessment, draft, (SandRemark){SOW_SAY_REFORMS, .n = (int)assessment->inputs[FILES]});
    redraw(table, draft, assessment);
}

const SandProcedure SOW_REFORM_ACTION = {STRATEGIC_ACTION("reform", N_("Reform")),
                                         WITHOUT_DICE,
                                         .inputs = SAND_FIELDS(REFORM_INPUTS),
                                         .prominent = 1U << DEGREES | 1U << FILES,
                                         .survey = survey_reform,
                                         .apply = apply_reform};

static void survey_regroup(const SandTable *table, SandAssessment *assessment)
{
    const int unit = survey_strategic(table, assessment, N_("{unit} loses its Wounded token."));
    sand_assessment_refuse(assessment, sand_refuse_if(!sand_table_is(table, unit, SOW_WOUNDED),
                                                      N_("{unit} has no Wounded token."), unit));
}

static void apply_regroup(const SandTable *table, const SandAssessment *assessment,
                          const SandOutcome *outcome, SandDraft *draft)
{
    sand_draft_set(draft, act(assessment, draft, (SandRemark){SOW_SAY_REGROUPS}), SOW_WOUNDED, FALSE);
}

const SandProcedure SOW_REGROUP_ACTION = {STRATEGIC_ACTION("regroup", N_("Regroup")), WITHOUT_DICE,
                                          .survey = survey_regroup, .apply = apply_regroup};

enum { FRIEND };
static const SandField SUPPORT_INPUTS[] = {[FRIEND] = SAND_THING("friend", N_("Friend to support"))};

static void survey_support(const SandTable *table, SandAssessment *assessment)
{
    const int unit = survey_strategic(
        table, assessment, N_("The bases of {unit} count in a friend's fights until its next turn."));
    for (int i = 0; i < table->state->n_things; i++)
        if (i != unit && sand_table_is_unit(table, i) && !sand_table_is_enemy(table, unit, i) &&
            sow_can_support(table, unit, i))
            sand_assessment_offer(assessment, FRIEND, i, SAND_ALLOWED);
    if (assessment->n_offers == 0)
        sand_assessment_refuse(assessment,
                               sand_refuse_length(N_("No friend is within {limit} of {unit}."), unit, 0,
                                                  sand_table_figure(table, SOW_MOVE_SUPPORT)));
    for (int i = assessment->n_offers - 1; i >= 0; i--)
        if (sand_opponent(table, assessment->offers[i].value) != SAND_NONE || assessment->n_offers == 1)
            sand_assessment_read(assessment, FRIEND, assessment->offers[i].value, SAND_NO_CAUSE);
}

static void apply_support(const SandTable *table, const SandAssessment *assessment,
                          const SandOutcome *outcome, SandDraft *draft)
{
    const int friend = (int)assessment->inputs[FRIEND];
    if (friend != SAND_NONE)
        sand_draft_set(draft, act(assessment, draft, (SandRemark){SOW_SAY_SUPPORTS, .other = friend}),
                       SOW_SUPPORTS, friend);
}

const SandProcedure SOW_SUPPORT_ACTION = {STRATEGIC_ACTION("support", N_("Support")),
                                          WITHOUT_DICE,
                                          .inputs = SAND_FIELDS(SUPPORT_INPUTS),
                                          .prominent = 1U << FRIEND,
                                          .survey = survey_support,
                                          .apply = apply_support};

static void survey_shieldwall(const SandTable *table, SandAssessment *assessment)
{
    const int unit = survey_strategic(table, assessment,
                                      N_("{unit} has a larger Armour die to its front until it moves."));
    sand_assessment_refuse(assessment,
                           sand_refuse_if(sand_table_is(table, unit, SOW_MOUNTED),
                                          N_("Only a unit on foot can form a Shieldwall."), unit));
    sand_assessment_refuse(assessment, sand_refuse_if(sand_table_is(table, unit, SOW_SHIELDWALL),
                                                      N_("{unit} is in a Shieldwall already."), unit));
}

static void apply_shieldwall(const SandTable *table, const SandAssessment *assessment,
                             const SandOutcome *outcome, SandDraft *draft)
{
    sand_draft_set(draft, act(assessment, draft, (SandRemark){SOW_SAY_SHIELDWALL}), SOW_SHIELDWALL, TRUE);
}

const SandProcedure SOW_SHIELDWALL_ACTION = {STRATEGIC_ACTION("shieldwall", N_("Shieldwall")), WITHOUT_DICE,
                                             .survey = survey_shieldwall, .apply = apply_shieldwall};

enum { MOUNTED, LURED };
static const SandField FEINT_INPUTS[] = {
    [MOUNTED] = SAND_FLAG("mounted", N_("Mounted")),
    [LURED] = SAND_THING("enemy", N_("Nearest enemy that sees it, within a charge"))};

static SandVerdict judge_way_back(const SandTable *table, int unit)
{
    g_autoptr(SandDraft) trial = sand_draft_new(table->state);
    const SandTable after = sand_table_with(table, trial->state);
    const double least = sand_table_figure(table, SOW_RETREAT_INCHES) / 2;
    sow_go_ahead(&after, trial, unit, -least);
    return sand_refuse_if(sand_distance(sand_table_pose(&after, unit).at, sand_table_pose(table, unit).at) <
                              least - SAND_TOUCH,
                          N_("{unit} has no room to fall back."), unit);
}

/* As things stand before the unit falls back. */
static int find_lured(const SandTable *table, int unit)
{
    int nearest = SAND_NONE;
    double least = INFINITY;
    for (int i = 0; i < table->state->n_things; i++) {
        SandSegment sight;
        if (!sand_table_is_enemy(table, unit, i) || !sand_table_is_placed(table, i) ||
            sand_opponent(table, i) != SAND_NONE)
            continue;
        const double gap =
            sand_table_distance(table, i, unit, sow_full_move(table, i) + SOW_CHARGE_SIDES + SAND_TOUCH);
        if (gap < least && sand_is_in_arc(table, i, unit, SIGHT_ARC) &&
            sand_find_line_of_sight(table, i, unit, &sight).reason == NULL) {
            least = gap;
            nearest = i;
        }
    }
    return nearest;
}

static void survey_feint(const SandTable *table, SandAssessment *assessment)
{
    const int unit = survey_strategic(table, assessment,
                                      N_("{unit} falls back a retreat move, and the nearest enemy that sees "
                                         "it and is within a charge may be drawn after it."));
    sand_assessment_give(assessment, MOUNTED, sand_table_get(table, unit, SOW_MOUNTED), unit);
    if (!sand_table_is_placed(table, unit)) {
        sand_assessment_offer(assessment, LURED, SAND_NONE, SAND_ALLOWED);
        for (int i = 0; i < table->state->n_things; i++)
            if (sand_table_is_enemy(table, unit, i))
                sand_assessment_offer(assessment, LURED, i, SAND_ALLOWED);
        return;
    }
    const int lured = find_lured(table, unit);
    sand_assessment_refuse(assessment, judge_way_back(table, unit));
    if (sand_assessment_read(assessment, LURED, lured, SAND_BY_THING(lured)) != lured)
        sand_assessment_refuse(
            assessment,
            sand_refuse(N_("Only the nearest enemy that sees it, within a charge, can be lured."), unit));
    assessment->idle |= 1U << LURED;
    assessment->prompt =
        lured != SAND_NONE
            ? sand_say(N_("It falls back a retreat move, and {unit} may be drawn after it."), lured)
            : sand_say(N_("No enemy that sees {unit} is within a charge, so none will be drawn after it."),
                       unit);
}

static void apply_feint(const SandTable *table, const SandAssessment *assessment, const SandOutcome *outcome,
                        SandDraft *draft)
{
    const int unit = act(assessment, draft, (SandRemark){SOW_SAY_FEIGNS, .n = outcome->total});
    const int enemy = (int)assessment->inputs[LURED];
    sand_draft_set(draft, unit, SOW_SHIELDWALL, FALSE);
    if (sand_table_is_placed(table, unit))
        sow_go_ahead(table, draft, unit, -outcome->total);
    if (enemy != SAND_NONE && sand_table_is_enemy(table, unit, enemy) &&
        sand_opponent(table, enemy) == SAND_NONE)
        sand_await(draft, SOW_LURE, enemy, unit, sand_table_side(table, enemy));
}

const SandProcedure SOW_FEINT_ACTION = {STRATEGIC_ACTION("feigned-flight", N_("Feigned Flight")),
                                        SOW_RUNNING_ROLL,
                                        .inputs = SAND_FIELDS(FEINT_INPUTS),
                                        .prominent = 1U << LURED,
                                        .survey = survey_feint,
                                        .apply = apply_feint};
