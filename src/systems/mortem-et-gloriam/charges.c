#include "systems/mortem-et-gloriam/charges.h"

#include "systems/mortem-et-gloriam/cards.h"
#include "systems/mortem-et-gloriam/combat.h"
#include "systems/mortem-et-gloriam/melee.h"
#include "systems/mortem-et-gloriam/movement.h"
#include "systems/mortem-et-gloriam/sequence.h"
#include "systems/mortem-et-gloriam/shooting.h"
#include "systems/mortem-et-gloriam/works.h"

#define CHARGE_ARC 60.0

SandVerdict meg_judge_charger(const SandTable *table, int unit)
{
    static const char *const IN_FORMATION[] = {
        NULL, N_("Troops in Cantabrian cannot charge, countercharge or intercept (9.4)."),
        N_("Troops in African cannot charge, countercharge or intercept (10.4)."),
        N_("An Orb cannot charge.")};
    const int formation = sand_table_get(table, unit, MEG_FORMATION);
    if (formation != MEG_NORMAL)
        return sand_refuse(IN_FORMATION[formation], unit);
    if (meg_is_saddled(table, unit))
        return sand_refuse(N_("Infantry on horseback cannot charge, countercharge or intercept (21.3)."),
                           unit);
    if (meg_is_train(meg_troops(table, unit).type))
        return sand_refuse(N_("Wagons and artillery cannot charge."), unit);
    if (meg_works_held(table, unit) == MEG_BARRICADES)
        return sand_refuse(N_("{unit} must first move out through its Barricades (19.4)."), unit);
    return sand_refuse_if(sand_opponent(table, unit) != SAND_NONE, N_("{unit} is in combat."), unit);
}

SandVerdict meg_judge_reach(const SandTable *table, int unit, int target, SandBerth *berth)
{
    SandVerdict ground;
    const SandVerdict room = sand_find_berth(table, unit, target, meg_inches(table, 1), berth);
    const MegCrossing crossing = meg_cross_works(table, &berth->march);
    const double reach =
        meg_inches(table, MAX(0, meg_allowance(table, unit, meg_going_of(table, &berth->march, &ground)) -
                                     crossing.widths));
    if (!sand_is_in_arc(table, unit, target, CHARGE_ARC))
        return sand_refuse(N_("{unit} is not ahead of it."), target);
    if (berth->march.inches > reach + SAND_TOUCH)
        return sand_refuse_length(N_("{unit} is {length} away, and a charge reaches {limit}."), target,
                                  berth->march.inches, reach);
    return sand_either(room, sand_either(ground, crossing.verdict));
}

/* Whether a charge that ends at a berth would have its front against an enemy. */
static gboolean would_hit(const SandTable *table, const SandBerth *berth, int enemy)
{
    const double touching = 0.1;
    if (!sand_table_is_enemy(table, berth->march.thing, enemy) || !sand_table_is_placed(table, enemy))
        return FALSE;
    const SandStand block = sand_block_at(table, berth->march.thing, berth->march.to);
    const SandStand other = sand_block(table, enemy);
    return sand_blocks_overlap(
        &(SandStand){berth->march.to.at, block.ahead, block.width - 2 * touching, touching}, &other);
}

static SandVerdict judge_declaring(const SandTable *table, int unit)
{
    const SandVerdict timely =
        sand_judge_phase(table, MEG_CHARGE_PHASE, unit, N_("{unit} charges in its own side's Charge Phase."));
    for (int i = 0; i < table->state->n_things && timely.reason == NULL; i++)
        if (sand_table_is(table, i, MEG_FILES_FOUGHT))
            return sand_refuse(N_("Charges are declared before the first file fights."), SAND_NONE);
    return sand_either(
        sand_either(timely, meg_judge_charger(table, unit)),
        sand_refuse_if(sand_table_is(table, unit, MEG_ACTED) || sand_table_is(table, unit, MEG_HELD),
                       N_("{unit} has had its action in this turn."), unit));
}

/* 3.4, 11.1 and 13.3. Without positions this says only whether it would be forced, were it near enough. */
static gboolean is_provoked_by(const SandTable *table, int unit, int enemy)
{
    const gboolean is_devastating = meg_has(table, unit, MEG_DEVASTATING_CHARGER);
    if (meg_is_sug(table, unit) || sand_table_is(table, unit, MEG_MISSILE) || meg_has_laid_any(table, unit) ||
        meg_works_held(table, unit) != SAND_NONE || !sand_table_is_enemy(table, unit, enemy) ||
        (meg_is_sug(table, enemy) && !meg_has(table, enemy, MEG_FEIGNED_FLIGHT)))
        return FALSE;
    SandBerth berth = {SAND_FRONT};
    const double within = meg_length(table, is_devastating ? MEG_BW_FORCED_DEVASTATING : MEG_BW_FORCED);
    if (sand_are_placed(table, unit, enemy) && (isinf(sand_table_distance(table, unit, enemy, within)) ||
                                                meg_judge_reach(table, unit, enemy, &berth).reason != NULL))
        return FALSE;
    return !is_devastating || meg_factors_down(table, unit, enemy, berth.face) <
                                  sand_table_whole(table, MEG_CHARGE_FACTORS_DOWN);
}

int meg_forced_target(const SandTable *table, int unit)
{
    int nearest = SAND_NONE;
    double least = INFINITY;
    if (!sand_table_is_unit(table, unit) || judge_declaring(table, unit).reason != NULL)
        return SAND_NONE;
    for (int i = 0; i < table->state->n_things; i++)
        if (sand_are_placed(table, unit, i) && is_provoked_by(table, unit, i) &&
            sand_table_distance(table, unit, i, least) < least) {
            least = sand_table_distance(table, unit, i, least);
            nearest = i;
        }
    return nearest;
}

enum { FORCED, FACE, IN_RANGE, LEAD };

static const SandField INPUTS[] = {
    [FORCED] = SAND_FLAG("forced", N_("Near enough to be a forced charge")),
    [FACE] = SAND_CHOICE("side", N_("Side of the enemy that it reaches"), SAND_FACES, SAND_FRONT),
    [IN_RANGE] = SAND_FLAG("in-range", N_("Starts within shooting range")),
    [LEAD] = SAND_COUNT("lead", N_("Claims more than the enemy"), 0, -99, 99),
};
static const SandField VALUES[] = {
    SAND_COUNT("lead", N_("Claims less the enemy's in the middle file, if he stands"), 0, -99, 99)};

static void resolve(const SandCast *cast)
{
    cast->outcome->values[0] = cast->inputs[LEAD];
}

static const char *price_of(const SandTable *table, int unit)
{
    static const char *const PRICES[MEG_COLOUR_COUNT] = {
        N_("A charge takes any card."), N_("A charge takes a white card or better."),
        N_("A charge takes a green card or better."), N_("A charge takes a yellow card or better."),
        N_("A charge takes a red card.")};
    return PRICES[meg_cost(table, unit, MEG_CARD_CHARGE_DRILLED)];
}

/* 3.4 */
static gboolean is_free(const SandTable *table, int unit, gboolean is_forced)
{
    return is_forced ||
           (meg_has(table, unit, MEG_DEVASTATING_CHARGER) && sand_table_is(table, unit, MEG_MISSILE));
}

static SandVerdict judge_cost(const SandTable *table, int unit, int target, gboolean is_forced)
{
    if (meg_is_sug(table, unit) && !meg_is_sug(table, target))
        return sand_refuse(N_("A SuG cannot charge a TuG."), unit);
    return is_free(table, unit, is_forced)
               ? SAND_ALLOWED
               : meg_judge_card(table, unit, meg_cost(table, unit, MEG_CARD_CHARGE_DRILLED));
}

gboolean meg_could_charge(const SandTable *table, int unit, int target)
{
    SandBerth berth;
    return sand_table_is_enemy(table, unit, target) && sand_are_placed(table, unit, target) &&
           judge_declaring(table, unit).reason == NULL &&
           !isinf(sand_table_distance(table, unit, target,
                                      meg_inches(table, meg_allowance(table, unit, MEG_GOOD_GOING)) +
                                          SAND_TOUCH)) &&
           judge_cost(table, unit, target, FALSE).reason == NULL &&
           meg_judge_reach(table, unit, target, &berth).reason == NULL;
}

static void survey(const SandTable *table, SandAssessment *assessment)
{
    const int unit = assessment->engagement.actors[0];
    const int target = assessment->engagement.target;
    const gboolean may_be_forced = is_provoked_by(table, unit, target);
    const gboolean shoots = meg_has(table, unit, MEG_SHOOT_AND_CHARGE);
    SandBerth berth;
    sand_assessment_refuse(assessment, judge_declaring(table, unit));
    sand_assessment_give(assessment, IN_RANGE,
                         shoots && sand_opponent(table, target) == SAND_NONE &&
                             meg_files_in_range(table, unit, target) > 0,
                         target);
    if (sand_are_placed(table, unit, target)) {
        sand_assessment_refuse(assessment, meg_judge_reach(table, unit, target, &berth));
        for (int i = 0; i < table->state->n_things && meg_is_sug(table, unit); i++)
            sand_assessment_refuse(assessment,
                                   sand_refuse_if(would_hit(table, &berth, i) && !meg_is_sug(table, i),
                                                  N_("A SuG cannot charge a TuG."), unit));
        sand_assessment_give(assessment, FORCED, may_be_forced, target);
        sand_assessment_give(assessment, FACE, berth.face, target);
    } else {
        sand_assessment_assume(assessment, SAND_BIT(FACE) | (may_be_forced ? SAND_BIT(FORCED) : 0) |
                                               (shoots ? SAND_BIT(IN_RANGE) : 0));
    }
    const gboolean is_forced = assessment->inputs[FORCED] != 0;
    const char *price = is_free(table, unit, is_forced) ? N_("A free charge.") : price_of(table, unit);
    sand_assessment_give(assessment, LEAD,
                         -meg_factors_down(table, unit, target, (SandFace)assessment->inputs[FACE]), target);
    assessment->prompt =
        sand_say(is_forced ? N_("A forced charge: it is free, and holding it takes a card.") : price, unit);
    sand_assessment_refuse(assessment, judge_cost(table, unit, target, is_forced));
    if (sand_are_placed(table, unit, target))
        sand_assessment_show_berth(assessment, &berth);
}

/* Whoever else its front would hit is being charged too. */
static void await_others(const SandTable *table, SandDraft *draft, int unit, int target)
{
    SandBerth berth;
    if (!sand_are_placed(table, unit, target))
        return;
    meg_judge_reach(table, unit, target, &berth);
    for (int i = 0; i < table->state->n_things; i++)
        if (i != target && would_hit(table, &berth, i) && sand_opponent(table, i) == SAND_NONE)
            sand_await(draft, MEG_RESPOND, i, unit, sand_table_side(table, i));
}

/* 12.1 and 12.2: it shoots before anyone responds or moves. */
static void apply(const SandTable *table, const SandAssessment *assessment, const SandOutcome *outcome,
                  SandDraft *draft)
{
    const int unit = assessment->engagement.actors[0];
    const int target = assessment->engagement.target;
    sand_draft_remark(draft, (SandRemark){MEG_SAY_DECLARES, unit, target});
    if (!is_free(table, unit, assessment->inputs[FORCED] != 0))
        meg_pay(table, draft, unit, meg_cost(table, unit, MEG_CARD_CHARGE_DRILLED));
    sand_draft_set(draft, unit, MEG_ACTED, TRUE);
    sand_draft_set(draft, unit, SAND_CHARGED, TRUE);
    sand_draft_set(draft, unit, MEG_CHARGING, target);
    sand_draft_set(draft, unit, SAND_FOE_FACE, (int)assessment->inputs[FACE]);
    sand_draft_set(draft, target, MEG_RESPONSE, MEG_STAND);
    sand_await(draft, MEG_CHARGE_MOVE, unit, target, sand_table_side(table, unit));
    await_others(table, draft, unit, target);
    if (sand_opponent(table, target) == SAND_NONE)
        sand_await(draft, MEG_RESPOND, target, unit, sand_table_side(table, target));
    if (meg_has(table, unit, MEG_SHOOT_AND_CHARGE) && assessment->inputs[IN_RANGE] != 0)
        sand_await(draft, MEG_SHOOT, unit, target, sand_table_side(table, unit));
}

/* The enemy is taken to stand. */
static gboolean foresee(const SandTable *table, const SandAssessment *assessment, SandOutlook *outlook)
{
    const int unit = assessment->engagement.actors[0];
    const int target = assessment->engagement.target;
    const gboolean are_placed = sand_are_placed(table, unit, target);
    g_autoptr(SandDraft) draft = sand_draft_new(table->state);
    const SandTable after = sand_table_with(table, draft->state);
    SandBerth berth;
    if (are_placed)
        meg_judge_reach(table, unit, target, &berth);
    sand_draft_set(draft, unit, SAND_CHARGED, TRUE);
    meg_make_contact(&after, draft, unit, target, (SandFace)assessment->inputs[FACE],
                     are_placed ? &berth.march.to : NULL);
    *outlook =
        sand_outlook_new(N_("The charge combat, if he stands, before any shatter or shove"), N_("Wounds"));
    return meg_add_files_due(&after, unit, SAND_NONE, outlook);
}

static gboolean suits(const SandTable *table, const SandEngagement *engagement)
{
    return sand_suits_duel(table, engagement) &&
           !sand_are_engaged(table, engagement->actors[0], engagement->target);
}

static gboolean is_timely(const SandTable *table, const SandEngagement *engagement)
{
    return sand_phase(table) == MEG_CHARGE_PHASE;
}

const SandProcedure MEG_CHARGE_STEP = {
    .id = "charge",
    .label = N_("Charge"),
    .aim = SAND_AIM_TARGET,
    .inputs = SAND_FIELDS(INPUTS),
    .results = SAND_CHOICES(SAND_DONE_RESULTS),
    .values = SAND_FIELDS(VALUES),
    .foreknown = 1U,
    .resolve = resolve,
    .suits = suits,

    .is_timely = is_timely,
    .outlook = foresee,
    .survey = survey,
    .apply = apply,
};

static gboolean suits_holding(const SandTable *table, const SandEngagement *engagement)
{
    return suits(table, engagement) && sand_phase(table) == MEG_CHARGE_PHASE &&
           is_provoked_by(table, engagement->actors[0], engagement->target);
}

/* 13.4 */
static void survey_holding(const SandTable *table, SandAssessment *assessment)
{
    const int unit = assessment->engagement.actors[0];
    assessment->prompt = sand_say(N_("For a card, {unit} does not make its forced charge."), unit);
    sand_assessment_refuse(
        assessment, sand_either(judge_declaring(table, unit),
                                meg_judge_card(table, unit, meg_cost(table, unit, MEG_CARD_HOLD_DRILLED))));
}

static void apply_holding(const SandTable *table, const SandAssessment *assessment,
                          const SandOutcome *outcome, SandDraft *draft)
{
    const int unit = assessment->engagement.actors[0];
    sand_draft_remark(draft, (SandRemark){MEG_SAY_HOLDS, unit, assessment->engagement.target});
    meg_pay(table, draft, unit, meg_cost(table, unit, MEG_CARD_HOLD_DRILLED));
    sand_draft_set(draft, unit, MEG_HELD, TRUE);
}

const SandProcedure MEG_HOLD_STEP = {
    .id = "hold-charge",
    .label = N_("Hold the charge"),
    .aim = SAND_AIM_TARGET,
    .results = SAND_CHOICES(SAND_DONE_RESULTS),
    .resolve = sand_resolve_nothing,
    .suits = suits_holding,
    .survey = survey_holding,
    .apply = apply_holding,
};

void meg_make_contact(const SandTable *table, SandDraft *draft, int unit, int target, SandFace face,
                      const SandPose *pose)
{
    static const int REMARKS[] = {[SAND_FRONT] = MEG_SAY_CONTACTS,
                                  [SAND_RIGHT_FLANK] = MEG_SAY_CONTACTS_FLANK,
                                  [SAND_REAR] = MEG_SAY_CONTACTS_REAR,
                                  [SAND_LEFT_FLANK] = MEG_SAY_CONTACTS_FLANK};
    const gboolean is_orb = sand_table_get(table, target, MEG_FORMATION) == MEG_IN_ORB;
    sand_draft_remark(draft, (SandRemark){REMARKS[is_orb ? SAND_FRONT : face], unit, target});
    meg_strike_camp(draft, unit);
    sand_make_contact(table, draft, unit, target, face, pose);
}

gboolean meg_is_charging(const SandTable *table, int unit, int target)
{
    return sand_table_get(table, unit, MEG_CHARGING) == target;
}

void meg_call_off_charge(const SandTable *table, SandDraft *draft, int unit, SandEnding why)
{
    const int target = sand_table_get(table, unit, MEG_CHARGING);
    if (target == SAND_NONE)
        return;
    sand_draft_add(draft, (SandEvent){.kind = SAND_EVENT_PARTING, .parting = {unit, target, why}});
    sand_draft_set(draft, unit, MEG_CHARGING, SAND_NONE);
}

static gboolean is_to_go_in(const SandTable *table, int unit)
{
    for (int i = 0; i < table->state->n_decisions; i++) {
        const SandEngagement *waiting = &table->state->decisions[i].engagement;
        if (waiting->procedure == MEG_CHARGE_MOVE && waiting->actors[0] == unit)
            return TRUE;
    }
    return FALSE;
}

/* Files fight whatever is before them, which may be more than the foe of their unit. */
static void note_other_foes(const SandTable *table, SandDraft *draft, int unit)
{
    const int foe = sand_foe(table, unit);
    int second = SAND_NONE;
    int third = SAND_NONE;
    for (MegFile file = {unit, 0}; foe != SAND_NONE && file.file < meg_files(table, unit); file.file++) {
        const int enemy = meg_file_ahead(table, file).unit;
        if (enemy != SAND_NONE && enemy != foe && enemy != second)
            *(second == SAND_NONE ? &second : &third) = enemy;
    }
    sand_draft_set(draft, unit, SAND_SECOND_FOE, second);
    sand_draft_set(draft, unit, SAND_THIRD_FOE, third);
}

void meg_settle_fights(const SandTable *table, SandDraft *draft)
{
    sand_settle_contacts(table, draft, meg_may_halt);
    for (int i = 0; i < table->state->n_things; i++) {
        const int target = sand_table_get(table, i, MEG_CHARGING);
        note_other_foes(table, draft, i);
        if (target == SAND_NONE)
            continue;
        if (!sand_table_is_unit(table, i))
            meg_call_off_charge(table, draft, i, SAND_ENDS_CHARGER_GONE);
        else if (!sand_table_is_unit(table, target))
            meg_call_off_charge(table, draft, i, SAND_ENDS_TARGET_GONE);
        else if (!is_to_go_in(table, i))
            meg_call_off_charge(table, draft, i, SAND_ENDS_BY_UMPIRE);
    }
}

enum { REACHES };
static const SandField IMPACT_INPUTS[] = {[REACHES] =
                                              SAND_FLAG("reaches", N_("The charge reaches the enemy"))};

static gboolean has_evaded(const SandTable *table, int unit)
{
    return sand_table_get(table, unit, MEG_RESPONSE) == MEG_SKIRMISH_AWAY ||
           sand_table_get(table, unit, MEG_RESPONSE) == MEG_RUN_AWAY;
}

static void survey_impact(const SandTable *table, SandAssessment *assessment)
{
    const int unit = assessment->engagement.actors[0];
    const int target = assessment->engagement.target;
    SandBerth berth;
    if (sand_are_placed(table, unit, target)) {
        sand_assessment_give(assessment, REACHES, meg_judge_reach(table, unit, target, &berth).reason == NULL,
                             target);
    } else {
        sand_assessment_give(assessment, REACHES, !has_evaded(table, target), target);
        sand_assessment_ask(assessment, REACHES, SAND_INPUT_ASSUMED);
    }
    assessment->prompt =
        sand_say(assessment->inputs[REACHES] != 0 ? N_("It reaches {unit}.")
                                                  : N_("It does not reach {unit}, and goes straight on."),
                 target);
    assessment->shows_move = TRUE;
}

static void apply_impact(const SandTable *table, const SandAssessment *assessment, const SandOutcome *outcome,
                         SandDraft *draft)
{
    const int unit = assessment->engagement.actors[0];
    const int target = assessment->engagement.target;
    const gboolean are_placed = sand_are_placed(table, unit, target);
    SandBerth berth = {has_evaded(table, target) ? SAND_REAR
                                                 : (SandFace)sand_table_get(table, unit, SAND_FOE_FACE)};
    if (are_placed)
        meg_judge_reach(table, unit, target, &berth);
    if (assessment->inputs[REACHES] != 0) {
        meg_make_contact(table, draft, unit, target, berth.face, are_placed ? &berth.march.to : NULL);
        sand_draft_set(draft, unit, MEG_CHARGING, SAND_NONE);
        return;
    }
    sand_draft_remark(draft, (SandRemark){MEG_SAY_MISSES, unit, target});
    sand_draft_set(draft, unit, SAND_CHARGED, FALSE);
    meg_call_off_charge(table, draft, unit,
                        has_evaded(table, target) ? SAND_ENDS_TARGET_GONE : SAND_ENDS_CHECKED);
    meg_charge_on(table, draft, unit);
}

static gboolean suits_impact(const SandTable *table, const SandEngagement *engagement)
{
    return sand_is_awaited(table, engagement) && sand_opponent(table, engagement->actors[0]) == SAND_NONE;
}

const SandProcedure MEG_IMPACT_STEP = {
    .id = "charge-move",
    .label = N_("The charge goes in"),
    .aim = SAND_AIM_TARGET,
    .inputs = SAND_FIELDS(IMPACT_INPUTS),
    .results = SAND_CHOICES(SAND_DONE_RESULTS),
    .resolve = sand_resolve_nothing,
    .suits = suits_impact,
    .survey = survey_impact,
    .apply = apply_impact,
};
