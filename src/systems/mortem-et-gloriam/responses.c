#include "systems/mortem-et-gloriam/responses.h"

#include "systems/mortem-et-gloriam/breaking.h"
#include "systems/mortem-et-gloriam/cards.h"
#include "systems/mortem-et-gloriam/charges.h"
#include "systems/mortem-et-gloriam/charts.h"
#include "systems/mortem-et-gloriam/movement.h"
#include "systems/mortem-et-gloriam/sequence.h"
#include "systems/mortem-et-gloriam/shooting.h"
#include "systems/mortem-et-gloriam/works.h"

#define NUDGE 0.2

enum { RESPONSE, INTERCEPTOR };

static const SandField INPUTS[] = {
    [RESPONSE] = SAND_CHOICE("response", N_("Response"), MEG_RESPONSES, MEG_STAND),
    [INTERCEPTOR] = SAND_THING("by", N_("Intercepted by")),
};

static gboolean is_frontal(const SandTable *table, int charger)
{
    return sand_table_get(table, charger, SAND_FOE_FACE) == SAND_FRONT;
}

static SandVerdict judge_evading(const SandTable *table, int unit)
{
    const MegTroops troops = meg_troops(table, unit);
    const gboolean is_nimble =
        meg_is_sug(table, unit) || meg_is_circling(table, unit) ||
        (sand_table_is(table, unit, MEG_MISSILE) &&
         (troops.type == MEG_CAVALRY || troops.type == MEG_CAMELRY || troops.type == MEG_CHARIOTS));
    if (meg_is_saddled(table, unit))
        return sand_refuse(N_("Infantry on horseback cannot skirmish or run away (21.3)."), unit);
    return sand_refuse_if(!is_nimble || troops.type == MEG_ARTILLERY,
                          N_("Only skirmishers, mounted shooters and troops in African can get away."), unit);
}

/* 9.4, 19.9 and 20.6 */
static SandVerdict judge_standing(const SandTable *table, int unit, int charger)
{
    if (sand_table_get(table, unit, MEG_FORMATION) == MEG_IN_CANTABRIAN)
        return sand_refuse(N_("Troops in Cantabrian must skirmish or run away (9.4)."), unit);
    const gboolean is_sheltered = meg_works_held(table, unit) != SAND_NONE && is_frontal(table, charger);
    return sand_refuse_if(meg_is_sug(table, unit) && !meg_is_sug(table, charger) && !is_sheltered &&
                              judge_evading(table, unit).reason == NULL,
                          N_("A SuG in the open must give way to a TuG."), unit);
}

static gboolean can_intercept(const SandTable *table, int friend, int unit, int charger, SandBerth *berth)
{
    if (friend == unit || !sand_table_is_enemy(table, charger, friend) || meg_is_sug(table, friend) ||
        sand_table_is(table, friend, MEG_ACTED) || meg_judge_charger(table, friend).reason != NULL)
        return FALSE;
    return !sand_are_placed(table, friend, charger) ||
           (meg_judge_reach(table, friend, charger, berth).reason == NULL &&
            berth->march.inches <= meg_length(table, MEG_BW_INTERCEPT));
}

static void survey(const SandTable *table, SandAssessment *assessment)
{
    const int unit = assessment->engagement.actors[0];
    const int charger = assessment->engagement.target;
    const SandVerdict stands = judge_standing(table, unit, charger);
    SandBerth berth;
    for (int i = 0; i < table->state->n_things; i++)
        if (can_intercept(table, i, unit, charger, &berth))
            sand_assessment_offer(assessment, INTERCEPTOR, i, SAND_ALLOWED);
    if (assessment->n_offers == 1)
        sand_assessment_read(assessment, INTERCEPTOR, assessment->offers[0].value, SAND_NO_CAUSE);
    const SandVerdict denials[MEG_RESPONSE_COUNT] = {
        stands,
        sand_either(
            sand_either(meg_judge_charger(table, unit), stands),
            sand_refuse_if(!is_frontal(table, charger), N_("The charge is not from its front."), unit)),
        judge_evading(table, unit),
        judge_evading(table, unit),
        sand_refuse_if(assessment->n_offers == 0, N_("No friend is placed to intercept."), unit),
    };
    for (int response = 0; response < MEG_RESPONSE_COUNT; response++)
        sand_assessment_offer(assessment, RESPONSE, response, denials[response]);
    if (sand_assessment_read(assessment, RESPONSE, stands.reason == NULL ? MEG_STAND : MEG_RUN_AWAY,
                             SAND_NO_CAUSE) != MEG_INTERCEPT)
        assessment->idle |= 1U << INTERCEPTOR;
}

static void intercept(const SandTable *table, SandDraft *draft, int friend, int charger)
{
    const gboolean are_placed = sand_are_placed(table, friend, charger);
    SandBerth berth = {SAND_FRONT};
    if (are_placed)
        meg_judge_reach(table, friend, charger, &berth);
    meg_call_off_charge(table, draft, charger, SAND_ENDS_CHECKED);
    sand_draft_set(draft, friend, MEG_ACTED, TRUE);
    sand_draft_set(draft, friend, SAND_CHARGED, TRUE);
    meg_make_contact(table, draft, friend, charger, berth.face, are_placed ? &berth.march.to : NULL);
}

/* 12.3: one that meets a charge with its own does not shoot. */
static void apply(const SandTable *table, const SandAssessment *assessment, const SandOutcome *outcome,
                  SandDraft *draft)
{
    static const int REMARKS[] = {[MEG_STAND] = MEG_SAY_STANDS,
                                  [MEG_COUNTERCHARGE] = MEG_SAY_COUNTERCHARGES,
                                  [MEG_SKIRMISH_AWAY] = MEG_SAY_SKIRMISHES,
                                  [MEG_RUN_AWAY] = MEG_SAY_RUNS,
                                  [MEG_INTERCEPT] = MEG_SAY_INTERCEPTS};
    const int unit = assessment->engagement.actors[0];
    const int charger = assessment->engagement.target;
    const int friend = (int)assessment->inputs[INTERCEPTOR];
    const MegResponse asked = (MegResponse)assessment->inputs[RESPONSE];
    const MegResponse response =
        asked == MEG_INTERCEPT && (friend == SAND_NONE || !sand_table_is_enemy(table, charger, friend))
            ? MEG_STAND
            : asked;
    const int side = sand_table_side(table, unit);
    sand_draft_remark(draft,
                      (SandRemark){REMARKS[response], response == MEG_INTERCEPT ? friend : unit, charger});
    sand_draft_set(draft, unit, MEG_RESPONSE, (int)response);
    if (response == MEG_INTERCEPT) {
        intercept(table, draft, friend, charger);
        return;
    }
    if (response != MEG_STAND) {
        sand_draft_set(draft, unit, MEG_ACTED, TRUE);
        meg_strike_camp(draft, unit);
    }
    if (response == MEG_COUNTERCHARGE) {
        sand_draft_set(draft, unit, SAND_CHARGED, TRUE);
        return;
    }
    if (response != MEG_STAND)
        sand_await(draft, MEG_EVADE, unit, charger, side);
    if (meg_range(table, unit) > 0 && sand_table_get(table, unit, MEG_SKILL) != MEG_CHARGE_ONLY &&
        is_frontal(table, charger))
        sand_await(draft, MEG_SHOOT, unit, charger, side);
}

/* A charge that has been intercepted is no longer there to answer. */
static gboolean suits(const SandTable *table, const SandEngagement *engagement)
{
    return sand_is_awaited(table, engagement) && sand_opponent(table, engagement->target) == SAND_NONE;
}

const SandProcedure MEG_RESPONSE_CHOICE = {
    .id = "respond",
    .label = N_("Respond to the charge"),
    .aim = SAND_AIM_TARGET,
    .inputs = SAND_FIELDS(INPUTS),
    .results = SAND_CHOICES(SAND_DONE_RESULTS),
    .prominent = 1U << RESPONSE | 1U << INTERCEPTOR,
    .is_question = TRUE,
    .resolve = sand_resolve_nothing,
    .suits = suits,
    .survey = survey,
    .apply = apply,
};

const SandChoice MEG_VARIABLE_RESULTS[] = {
    {"short", N_("Short")}, {"even", N_("As usual")}, {"long", N_("Long")}};

double meg_roll_variable_move(const SandCast *cast)
{
    cast->outcome->result = sand_cast_band(cast, &MEG_VARIABLE_BANDS, sand_cast_sum(cast));
    return (cast->outcome->result - 1) * sand_cast_figure(cast, MEG_BW_VARIABLE);
}

enum { MOVE, SKIRMISHING, CIRCLING };
enum { WIDTHS };

static const SandField EVASION_INPUTS[] = {
    [MOVE] = SAND_COUNT("move", N_("Its move, in BW"), 4, 0, 99),
    [SKIRMISHING] = SAND_FLAG("skirmishing", N_("Skirmishing, not running away")),
    [CIRCLING] = SAND_FLAG("circling", N_("In Cantabrian or African")),
};
static const SandField EVASION_VALUES[] = {[WIDTHS] = SAND_COUNT("bw", N_("BW"), 0, 0, 99)};

static void resolve_evasion(const SandCast *cast)
{
    sand_cast_modify_if(cast, SAND_PARTY_NONE, MEG_VARIABLE_CIRCLING, CIRCLING);
    const double widths = cast->inputs[MOVE] + meg_roll_variable_move(cast) -
                          (sand_cast_flag(cast, SKIRMISHING) ? sand_cast_figure(cast, MEG_BW_SKIRMISH) : 0);
    cast->outcome->values[WIDTHS] = MAX(0, widths);
}

static void survey_evasion(const SandTable *table, SandAssessment *assessment)
{
    const int unit = assessment->engagement.actors[0];
    const MegGoing going = sand_table_is_placed(table, unit)
                               ? meg_going_at(table, sand_table_centre(table, unit))
                               : MEG_GOOD_GOING;
    sand_assessment_give(assessment, MOVE, floor(meg_allowance(table, unit, going)), unit);
    sand_assessment_give(assessment, SKIRMISHING,
                         sand_table_get(table, unit, MEG_RESPONSE) == MEG_SKIRMISH_AWAY, unit);
    sand_assessment_give(assessment, CIRCLING, meg_is_circling(table, unit), unit);
}

static gboolean can_fall_back_to(const SandTable *table, int unit, SandPose start, SandPose pose)
{
    const SandMarch march = sand_march_straight(table, unit, start, pose);
    SandVerdict ground;
    meg_going_of(table, &march, &ground);
    const SandStand before = sand_block_at(table, unit, start);
    const SandStand after = sand_block_at(table, unit, pose);
    for (int i = 0; i < table->state->n_things; i++) {
        if (!sand_table_is_enemy(table, unit, i) || !sand_table_is_placed(table, i))
            continue;
        const SandStand enemy = sand_block(table, i);
        if (sand_block_reaches(&before, sand_direction(before.centre, after.centre), &enemy) <
            sand_length(march.way) + NUDGE)
            return FALSE;
    }
    return ground.reason == NULL && meg_cross_works(table, &march).verdict.reason == NULL;
}

/* It passes through friends, and stops short of enemies and of what it cannot cross. One that skirmishes
 * keeps its face to the enemy. */
static void fall_back(const SandTable *table, SandDraft *draft, int unit, int charger, double inches,
                      gboolean skirmishes)
{
    const SandStand block = sand_block(table, unit);
    const gboolean is_behind = sand_table_get(table, charger, SAND_FOE_FACE) == SAND_REAR;
    const SandPose away = sand_block_face(&block, is_behind ? SAND_FRONT : SAND_REAR);
    const SandPose start = skirmishes ? sand_table_pose(table, unit) : away;
    SandPose pose = start;
    for (int nudges = 0; nudges * NUDGE < inches; nudges++) {
        const SandPose tried = sand_run_clear(table, unit, start, away.facing, inches - nudges * NUDGE);
        if (can_fall_back_to(table, unit, start, tried)) {
            pose = tried;
            break;
        }
    }
    if (!sand_is_on_table_at(table, unit, pose)) {
        meg_remove(draft, unit, MEG_SAY_LEAVES);
        return;
    }
    sand_draft_move(draft, unit, (SandPlace){SAND_PRESENCE_PLACED, pose});
    sand_table_seat_riders(table, draft, unit);
}

static void apply_evasion(const SandTable *table, const SandAssessment *assessment,
                          const SandOutcome *outcome, SandDraft *draft)
{
    const int unit = assessment->engagement.actors[0];
    sand_draft_remark(draft, (SandRemark){MEG_SAY_EVADES, unit, .n = (int)outcome->values[WIDTHS]});
    /* 9.4 */
    if (sand_table_get(table, unit, MEG_FORMATION) == MEG_IN_CANTABRIAN) {
        sand_draft_set(draft, unit, MEG_FORMATION, MEG_NORMAL);
        sand_draft_remark(draft, (SandRemark){MEG_SAY_REVERTS, unit});
    }
    if (sand_table_is_placed(table, unit))
        fall_back(table, draft, unit, assessment->engagement.target,
                  meg_inches(table, outcome->values[WIDTHS]), assessment->inputs[SKIRMISHING] != 0);
}

const SandProcedure MEG_EVASION_ROLL = {
    .id = "evade",
    .label = N_("Skirmish or run away"),
    .aim = SAND_AIM_TARGET,
    .inputs = SAND_FIELDS(EVASION_INPUTS),
    .values = SAND_FIELDS(EVASION_VALUES),
    .results = SAND_CHOICES(MEG_VARIABLE_RESULTS),
    .result_figure = MEG_VARIABLE_EVEN,
    .dice = 1,
    .sides = 6,
    .resolve = resolve_evasion,
    .suits = sand_is_awaited,
    .survey = survey_evasion,
    .apply = apply_evasion,
};

static gboolean suits_breaking_off(const SandTable *table, const SandEngagement *engagement)
{
    return sand_suits_unit(table, engagement) && sand_foe(table, engagement->actors[0]) != SAND_NONE;
}

static gboolean has_way_back(const SandTable *table, int unit)
{
    g_autoptr(SandDraft) trial = sand_draft_new(table->state);
    const SandTable after = sand_table_with(table, trial->state);
    const double inches = meg_length(table, MEG_BW_BREAK_OFF);
    meg_go_ahead(&after, trial, unit, -inches);
    return !sand_table_is_placed(table, unit) ||
           sand_distance(sand_table_pose(&after, unit).at, sand_table_pose(table, unit).at) >
               inches - SAND_CONTACT;
}

static void survey_breaking_off(const SandTable *table, SandAssessment *assessment)
{
    const int unit = assessment->engagement.actors[0];
    const MegTroops troops = meg_troops(table, unit);
    double room = meg_length(table, MEG_BW_BREAK_OFF);
    const SandPose pose = sand_table_pose(table, unit);
    const int behind = sand_table_is_placed(table, unit)
                           ? sand_block_first_met(table, unit, pose, sand_heading(pose.facing + 180), &room)
                           : SAND_NONE;
    assessment->prompt = sand_say_length(N_("For the card that a turn takes, {unit} falls back {limit}."),
                                         unit, 0, meg_length(table, MEG_BW_BREAK_OFF));
    sand_assessment_refuse(assessment,
                           sand_judge_phase(table, MEG_MOVEMENT_PHASE, unit,
                                            N_("{unit} does that in its own side's Movement Phase.")));
    sand_assessment_refuse(assessment, sand_refuse_if(meg_troops_have(&troops, MEG_EXPENDABLE),
                                                      N_("Expendables may not break off (7.2)."), unit));
    sand_assessment_refuse(assessment,
                           sand_refuse_if(!meg_is_mounted(&troops) && !meg_is_sug(table, unit),
                                          N_("Only mounted troops and skirmishers can break off."), unit));
    sand_assessment_refuse(assessment, sand_refuse_if(sand_table_is(table, unit, MEG_ACTED),
                                                      N_("{unit} has had its action in this turn."), unit));
    sand_assessment_refuse(assessment,
                           sand_refuse_if(behind != SAND_NONE, N_("{unit} is in the way."), behind));
    if (assessment->verdict.reason == NULL && !has_way_back(table, unit))
        sand_assessment_refuse(assessment, sand_refuse(N_("{unit} has no room to fall back."), unit));
    sand_assessment_refuse(assessment,
                           meg_judge_card(table, unit, meg_cost(table, unit, MEG_CARD_TURN_DRILLED)));
}

static void apply_breaking_off(const SandTable *table, const SandAssessment *assessment,
                               const SandOutcome *outcome, SandDraft *draft)
{
    const int unit = assessment->engagement.actors[0];
    sand_draft_remark(draft, (SandRemark){MEG_SAY_BREAKS_OFF, unit, sand_foe(table, unit)});
    meg_pay(table, draft, unit, meg_cost(table, unit, MEG_CARD_TURN_DRILLED));
    sand_break_contact(table, draft, unit);
    meg_go_ahead(table, draft, unit, -meg_length(table, MEG_BW_BREAK_OFF));
    sand_draft_set(draft, unit, MEG_ACTED, TRUE);
}

const SandProcedure MEG_BREAK_OFF_ACTION = {
    .id = "break-off",
    .label = N_("Break Off"),
    .aim = SAND_AIM_SELF,
    .results = SAND_CHOICES(SAND_DONE_RESULTS),
    .is_action = TRUE,
    .resolve = sand_resolve_nothing,
    .suits = suits_breaking_off,
    .survey = survey_breaking_off,
    .apply = apply_breaking_off,
};
