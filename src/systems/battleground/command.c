#include "systems/battleground/command.h"

#include "systems/battleground/orders.h"
#include "systems/battleground/sequence.h"

static SandVerdict judge_time(const SandTable *table, int unit)
{
    return sand_judge_phase(table, BG_MOVEMENT_PHASE, unit,
                            N_("That is done in a side's own movement and command phase."));
}

SandVerdict bg_judge_action(const SandTable *table, int unit)
{
    return sand_either(judge_time(table, unit),
                       sand_refuse_if(sand_table_get(table, SAND_BATTLE, BG_ACTION_POINTS) <
                                          sand_table_whole(table, BG_ACTION_COST),
                                      N_("There are no action points left in this turn."), SAND_NONE));
}

void bg_spend_action(const SandTable *table, SandDraft *draft, SandRemark remark)
{
    if (!sand_is_deploying(table))
        sand_draft_count(draft, SAND_BATTLE, BG_ACTION_POINTS, -sand_table_whole(table, BG_ACTION_COST));
    sand_draft_remark(draft, remark);
}

void bg_grant_action_points(const SandTable *table, SandDraft *draft)
{
    int points = 0;
    for (int i = 0; i < table->state->n_things; i++)
        points += sand_is_phasing(table, i) ? sand_table_get(table, i, BG_POINTS) : 0;
    const int granted = points / MAX(1, sand_table_whole(table, BG_ACTION_ARMY_POINTS));
    sand_draft_set(draft, SAND_BATTLE, BG_ACTION_POINTS,
                   CLAMP(granted, 1, (int)BG_ATTRIBUTES[BG_ACTION_POINTS].max));
}

char *bg_status(const SandTable *table)
{
    if (sand_is_deploying(table))
        return g_strdup("");
    return g_strdup_printf(_("Action points: %d"), sand_table_get(table, SAND_BATTLE, BG_ACTION_POINTS));
}

SandSentence bg_unspent(const SandTable *table)
{
    const int points = sand_table_get(table, SAND_BATTLE, BG_ACTION_POINTS);
    return points > 0 && table->state->moment.phase == BG_MOVEMENT_PHASE
               ? sand_say_count(SAND_COUNTED("{n} action point", "{n} action points"), SAND_NONE, points)
               : SAND_SILENCE;
}

static SandVerdict judge_steady(const SandTable *table, int unit)
{
    return sand_refuse_if(sand_table_is(table, unit, BG_ROUTING),
                          N_("{unit} is routing, and must be rallied first."), unit);
}

SandVerdict bg_judge_mover(const SandTable *table, int unit)
{
    const SandVerdict able = sand_either(judge_time(table, unit), judge_steady(table, unit));
    return sand_either(sand_either(able, sand_refuse_if(sand_opponent(table, unit) != SAND_NONE,
                                                        N_("{unit} is engaged."), unit)),
                       sand_refuse_if(sand_table_is(table, unit, BG_MANEUVERED),
                                      N_("{unit} has made its move for this turn."), unit));
}

SandVerdict bg_judge_control(const SandTable *table, int unit)
{
    return sand_either(bg_judge_mover(table, unit), sand_table_is(table, unit, BG_CONTROLLED)
                                                        ? SAND_ALLOWED
                                                        : bg_judge_action(table, unit));
}

void bg_take_control(const SandTable *table, SandDraft *draft, int unit)
{
    if (!sand_table_is(table, unit, BG_CONTROLLED))
        bg_spend_action(table, draft, (SandRemark){BG_SAY_CONTROLLED, unit});
    sand_draft_set(draft, unit, BG_CONTROLLED, TRUE);
}

enum { ORDER };
static const SandField ORDER_INPUTS[] = {
    [ORDER] = SAND_CHOICE("order", N_("New standing order"), BG_ORDERS, BG_HOLD)};

static void survey_order(const SandTable *table, SandAssessment *assessment)
{
    const int unit = assessment->engagement.actors[0];
    const gboolean is_free = sand_is_deploying(table);
    sand_assessment_refuse(
        assessment, sand_either(is_free ? sand_judge_deployer(table, unit) : bg_judge_action(table, unit),
                                judge_steady(table, unit)));
    for (int order = 0; order < BG_ORDER_COUNT; order++)
        sand_assessment_offer(assessment, ORDER, order,
                              sand_refuse_if((order == BG_AT_RANGE || order == BG_AT_SHORT_RANGE) &&
                                                 !sand_table_is(table, unit, BG_RANGE),
                                             N_("{unit} has nothing to shoot with."), unit));
    if (sand_assessment_read(assessment, ORDER, sand_table_get(table, unit, BG_ORDER), SAND_NO_CAUSE) ==
        sand_table_get(table, unit, BG_ORDER))
        sand_assessment_await(
            assessment,
            sand_refuse(is_free ? N_("Choose a different order for {unit}. At deployment it is free.")
                                : N_("Choose a different order for {unit}. It takes an action point."),
                        unit));
}

static void apply_order(const SandTable *table, const SandAssessment *assessment, const SandOutcome *outcome,
                        SandDraft *draft)
{
    const int unit = assessment->engagement.actors[0];
    sand_draft_set(draft, unit, BG_ORDER, (int)assessment->inputs[ORDER]);
    bg_spend_action(
        table, draft,
        (SandRemark){BG_SAY_ORDERED, unit, .word = BG_ORDER_WORDS[(int)assessment->inputs[ORDER]]});
    bg_set_paces(table, draft);
}

const SandProcedure BG_ORDER_ACTION = {
    .id = "change-order",
    .label = N_("Change Standing Order"),
    .aim = SAND_AIM_SELF,
    .inputs = SAND_FIELDS(ORDER_INPUTS),
    .results = SAND_CHOICES(SAND_DONE_RESULTS),
    .prominent = 1U << ORDER,
    .is_action = TRUE,
    .resolve = sand_resolve_nothing,
    .suits = sand_suits_unit,
    .survey = survey_order,
    .apply = apply_order,
};

static void survey_control(const SandTable *table, SandAssessment *assessment)
{
    const int unit = assessment->engagement.actors[0];
    assessment->prompt = sand_say(
        N_("For an action point, {unit} ignores its order in this turn, and moves and shoots as you choose."),
        unit);
    sand_assessment_refuse(assessment, bg_judge_control(table, unit));
    sand_assessment_refuse(assessment, sand_refuse_if(sand_table_is(table, unit, BG_CONTROLLED),
                                                      N_("{unit} is under direct control already."), unit));
}

static void apply_control(const SandTable *table, const SandAssessment *assessment,
                          const SandOutcome *outcome, SandDraft *draft)
{
    bg_take_control(table, draft, assessment->engagement.actors[0]);
}

const SandProcedure BG_CONTROL_ACTION = {
    .id = "direct-control",
    .label = N_("Take Direct Control"),
    .aim = SAND_AIM_SELF,
    .results = SAND_CHOICES(SAND_DONE_RESULTS),
    .is_action = TRUE,
    .resolve = sand_resolve_nothing,
    .suits = sand_suits_unit,
    .survey = survey_control,
    .apply = apply_control,
};

enum { ANSWER };
enum { RALLY, RUN };
static const SandChoice RALLY_ANSWERS[] = {{"rally", N_("Rally it, for an action point")},
                                           {"run", N_("Let it run")}};
static const SandField RALLY_INPUTS[] = {[ANSWER] =
                                             SAND_CHOICE("answer", N_("Answer"), RALLY_ANSWERS, RALLY)};

void bg_prompt_rallies(const SandTable *table, SandAgenda *agenda)
{
    for (int i = 0; i < table->state->n_things; i++) {
        if (!sand_table_is_unit(table, i) || !sand_table_is(table, i, BG_ROUTING) ||
            sand_table_is(table, i, BG_MANEUVERED) || sand_table_is(table, i, BG_LEFT_TO_RUN) ||
            bg_judge_action(table, i).reason != NULL)
            continue;
        sand_agenda_suggest(agenda, sand_engage(BG_RALLY, i, SAND_NONE), TRUE);
        agenda->is_prompting = TRUE;
        agenda->advice = N_("{side} to rally those who are routing, or let them run.");
    }
}

static gboolean suits_rally(const SandTable *table, const SandEngagement *engagement)
{
    return sand_suits_unit(table, engagement) && sand_table_is(table, engagement->actors[0], BG_ROUTING);
}

static void survey_rally(const SandTable *table, SandAssessment *assessment)
{
    const int unit = assessment->engagement.actors[0];
    assessment->prompt = sand_say(bg_would_leave(table, unit)
                                      ? N_("For an action point, {unit} stops, turns about, and holds. Left "
                                           "to run, it is lost off the table.")
                                      : N_("For an action point, {unit} stops, turns about, and holds."),
                                  unit);
    sand_assessment_refuse(assessment, bg_judge_action(table, unit));
    sand_assessment_offer(assessment, ANSWER, RALLY, SAND_ALLOWED);
    sand_assessment_offer(assessment, ANSWER, RUN, SAND_ALLOWED);
}

static void apply_rally(const SandTable *table, const SandAssessment *assessment, const SandOutcome *outcome,
                        SandDraft *draft)
{
    const int unit = assessment->engagement.actors[0];
    const SandStand block = sand_block(table, unit);
    if (assessment->inputs[ANSWER] == RUN) {
        sand_draft_set(draft, unit, BG_LEFT_TO_RUN, TRUE);
        sand_draft_remark(draft, (SandRemark){BG_SAY_NOT_RALLIED, unit});
        return;
    }
    bg_spend_action(table, draft, (SandRemark){BG_SAY_RALLIED, unit});
    sand_draft_set(draft, unit, BG_ROUTING, FALSE);
    sand_draft_set(draft, unit, BG_ORDER, BG_HOLD);
    sand_draft_set(draft, unit, BG_MANEUVERED, TRUE);
    sand_end_fight(draft, unit, SAND_ENDS_CHARGER_GONE);
    if (sand_table_is_placed(table, unit))
        sand_draft_move(draft, unit, (SandPlace){SAND_PRESENCE_PLACED, sand_block_face(&block, SAND_REAR)});
}

const SandProcedure BG_RALLY_ACTION = {
    .id = "rally",
    .label = N_("Rally"),
    .aim = SAND_AIM_SELF,
    .inputs = SAND_FIELDS(RALLY_INPUTS),
    .prominent = 1U << ANSWER,
    .results = SAND_CHOICES(SAND_DONE_RESULTS),
    .is_action = TRUE,
    .resolve = sand_resolve_nothing,
    .suits = suits_rally,
    .survey = survey_rally,
    .apply = apply_rally,
};

static int ability_of(const SandTable *table, int unit)
{
    return sand_table_get(table, SAND_BATTLE,
                          sand_table_side(table, unit) == 0 ? BG_FIRST_ABILITY : BG_SECOND_ABILITY);
}

static gboolean suits_ability(const SandTable *table, const SandEngagement *engagement)
{
    return sand_suits_unit(table, engagement) && ability_of(table, engagement->actors[0]) != BG_NO_GIFT;
}

static void survey_ability(const SandTable *table, SandAssessment *assessment)
{
    static const int FIGURES[] = {
        [BG_FURY] = BG_FURY_POWER, [BG_WARD] = BG_WARD_TOUGHNESS, [BG_RESOLVE] = BG_RESOLVE_COURAGE};
    static const char *const PROMISES[BG_GIFT_COUNT] = {
        [BG_FURY] = N_("Fury: for an action point, {unit} has {n} more power until its next turn."),
        [BG_WARD] = N_("Ward: for an action point, {unit} has {n} more toughness until its next turn."),
        [BG_RESOLVE] = N_("Resolve: for an action point, {unit} has {n} more courage until its next turn."),
    };
    const int unit = assessment->engagement.actors[0];
    const int gift = ability_of(table, unit);
    assessment->prompt = sand_say_count(PROMISES[gift], unit, sand_table_whole(table, FIGURES[gift]));
    sand_assessment_refuse(assessment, bg_judge_action(table, unit));
    sand_assessment_refuse(assessment, sand_refuse_if(sand_table_is(table, unit, BG_GIFT),
                                                      N_("{unit} has its army's ability already."), unit));
}

static void apply_ability(const SandTable *table, const SandAssessment *assessment,
                          const SandOutcome *outcome, SandDraft *draft)
{
    static const int WORDS[] = {
        [BG_FURY] = BG_SAY_FURY, [BG_WARD] = BG_SAY_WARD, [BG_RESOLVE] = BG_SAY_RESOLVE};
    const int unit = assessment->engagement.actors[0];
    sand_draft_set(draft, unit, BG_GIFT, ability_of(table, unit));
    bg_spend_action(table, draft, (SandRemark){BG_SAY_GIFTED, unit, .word = WORDS[ability_of(table, unit)]});
}

const SandProcedure BG_ABILITY_ACTION = {
    .id = "ability",
    .label = N_("Use the Army Ability"),
    .aim = SAND_AIM_SELF,
    .results = SAND_CHOICES(SAND_DONE_RESULTS),
    .is_action = TRUE,
    .resolve = sand_resolve_nothing,
    .suits = suits_ability,
    .survey = survey_ability,
    .apply = apply_ability,
};
