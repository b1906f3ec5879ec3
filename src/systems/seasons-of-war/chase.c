/* Giving chase, and catching. */
#include "systems/seasons-of-war/flight.h"
#include "systems/seasons-of-war/movement.h"

enum { ROLL_MOUNTED, ROLL_RAN };
enum { FALLS_SHORT, KEEPS_UP };

static const SandField ROLL_INPUTS[] = {
    [ROLL_MOUNTED] = SAND_FLAG("mounted", N_("Mounted")),
    [ROLL_RAN] =
        SAND_RANGED(SAND_FIELD_LENGTH, "ran", N_("How far the enemy ran"), 0, 0, 2 * SAND_MAX_TABLE_INCHES)};
static const SandChoice ROLL_RESULTS[] = {{"short", N_("Falls short")},
                                          {"as-far", N_("Goes as far as the enemy ran")}};

static void resolve_roll(const SandCast *cast)
{
    sow_resolve_run(cast);
    cast->outcome->result =
        cast->outcome->total + SAND_TOUCH < cast->inputs[ROLL_RAN] ? FALLS_SHORT : KEEPS_UP;
}

static void survey_roll(const SandTable *table, SandAssessment *assessment)
{
    const int unit = assessment->engagement.actors[0];
    const int quarry = assessment->engagement.target;
    sow_survey_run(table, assessment);
    sand_assessment_give(assessment, ROLL_RAN, sand_table_number(table, quarry, SOW_RUN), quarry);

    assessment->prompt = sand_say_length(sand_table_is(table, unit, SOW_WON)
                                             ? N_("{unit} ran {length}. Give chase, or try to refrain.")
                                             : N_("{unit} ran {length}."),
                                         quarry, sand_table_number(table, quarry, SOW_RUN), 0);
}

static void apply_roll(const SandTable *table, const SandAssessment *assessment, const SandOutcome *outcome,
                       SandDraft *draft)
{
    const int unit = assessment->engagement.actors[0];
    sand_draft_set_number(draft, unit, SOW_RUN, MIN(outcome->total, SAND_MAX_TABLE_INCHES));
    sand_draft_remark(draft, (SandRemark){SOW_SAY_ROLLED_CHASE, unit, .n = outcome->total});
    sand_await(draft, SOW_CHASE_MOVE, unit, assessment->engagement.target, sand_table_side(table, unit));
}

const SandProcedure SOW_CHASE_ROLL = {
    .id = "chase",
    .label = N_("Give chase"),
    .aim = SAND_AIM_TARGET,
    .inputs = SAND_FIELDS(ROLL_INPUTS),
    .results = SAND_CHOICES(ROLL_RESULTS),
    .result_figure = SOW_RETREAT_INCHES,
    .pool = sow_running_dice,
    .resolve = resolve_roll,
    .is_question = TRUE,
    .suits = sand_is_awaited,
    .survey = survey_roll,
    .apply = apply_roll,
};

enum { CHASE, RAN, BLOCKED, BASES, QUARRY_BASES };
enum { WOUNDS };
enum { ESCAPES, RIDDEN_DOWN, CAUGHT };

static const SandField INPUTS[] = {
    [CHASE] = SAND_RANGED(SAND_FIELD_LENGTH, "chase", N_("The chase"), 0, 0, 2 * SAND_MAX_TABLE_INCHES),
    [RAN] =
        SAND_RANGED(SAND_FIELD_LENGTH, "ran", N_("How far the enemy ran"), 0, 0, 2 * SAND_MAX_TABLE_INCHES),
    [BLOCKED] = SAND_FLAG("blocked", N_("Another unit is in the way")),
    [BASES] = SAND_COUNT("bases", N_("Its bases"), 1, 0, SAND_MAX_STANDS),
    [QUARRY_BASES] = SAND_COUNT("enemy-bases", N_("Enemy bases"), 1, 0, SAND_MAX_STANDS),
};
static const SandField VALUES[] = {[WOUNDS] = SAND_COUNT("wounds", N_("Damage"), 0, 0, SAND_MAX_STANDS)};
static const SandChoice RESULTS[] = {
    {"escapes", N_("Gets away")}, {"ridden-down", N_("Caught by a larger unit")}, {"caught", N_("Caught")}};

static int result_of(const double *inputs)
{
    if (inputs[BLOCKED] != 0 || inputs[CHASE] + SAND_TOUCH < inputs[RAN])
        return ESCAPES;
    return inputs[QUARRY_BASES] < inputs[BASES] ? RIDDEN_DOWN : CAUGHT;
}

static void resolve(const SandCast *cast)
{
    cast->outcome->result = result_of(cast->inputs);
    cast->outcome->values[WOUNDS] =
        cast->outcome->result == RIDDEN_DOWN ? cast->inputs[BASES] - cast->inputs[QUARRY_BASES] : 0;
}

static SandVerdict find_rear(const SandTable *table, int unit, int quarry, SandBerth *berth)
{
    const SandVerdict room = sand_find_berth_at(table, unit, quarry, SAND_REAR,
                                                sand_table_figure(table, SOW_BASE_WIDTH) / 2, berth);
    return sand_either(room, sow_judge_ground(table, &berth->march));
}

static void survey(const SandTable *table, SandAssessment *assessment)
{
    static const char *const FORECASTS[] = {
        N_("{unit} gets away."),
        SAND_COUNTED(
            "{unit} is caught, and has fewer bases: it takes {n} damage, and is charged in the rear.",
            "{unit} is caught, and has fewer bases: it takes {n} damage, and is charged in the rear."),
        N_("{unit} is caught, and is charged in the rear.")};
    const int unit = assessment->engagement.actors[0];
    const int quarry = assessment->engagement.target;
    SandBerth berth;
    sand_assessment_give(assessment, CHASE, sand_table_number(table, unit, SOW_RUN), unit);
    sand_assessment_give(assessment, RAN, sand_table_number(table, quarry, SOW_RUN), quarry);
    sand_assessment_give(assessment, BASES, sow_bases(table, unit), unit);
    sand_assessment_give(assessment, QUARRY_BASES, sow_bases(table, quarry), quarry);
    if (sand_are_placed(table, unit, quarry))
        sand_assessment_give(assessment, BLOCKED, find_rear(table, unit, quarry, &berth).reason != NULL,
                             quarry);
    else
        sand_assessment_assume(assessment, SAND_BIT(RAN) | SAND_BIT(BLOCKED));
    const gboolean is_screened =
        assessment->inputs[BLOCKED] != 0 && assessment->inputs[CHASE] >= assessment->inputs[RAN];
    assessment->prompt =
        sand_say_count(is_screened ? N_("{unit} gets away, because another unit is in the way.")
                                   : FORECASTS[result_of(assessment->inputs)],
                       quarry, (int)(assessment->inputs[BASES] - assessment->inputs[QUARRY_BASES]));
    assessment->shows_move = TRUE;
}

/* A chase that misses its quarry follows it, and charges any other enemy in its path. */
static void overrun(const SandTable *table, SandDraft *draft, int unit, int quarry, double inches)
{
    const SandPose pose = sand_table_pose(table, unit);
    if (!sand_is_in_arc(table, unit, quarry, 0)) {
        sow_go_after(table, draft, unit, quarry, inches);
        return;
    }
    double free = inches;
    const int met = sand_block_first_met(table, unit, pose, sand_heading(pose.facing), &free);
    SandBerth berth;
    if (met == SAND_NONE || met == quarry || !sand_table_is_enemy(table, unit, met) ||
        sow_find_berth(table, unit, met, &berth).reason != NULL || berth.march.inches > inches + SAND_TOUCH) {
        sow_go_ahead(table, draft, unit, inches);
        return;
    }
    sand_draft_remark(draft, (SandRemark){SOW_CHARGE_REMARKS[berth.face], unit, met});
    sow_charge_home(table, draft, unit, met, berth.face, &berth.march.to);
}

static void apply(const SandTable *table, const SandAssessment *assessment, const SandOutcome *outcome,
                  SandDraft *draft)
{
    static const int REMARKS[] = {
        [ESCAPES] = SOW_SAY_ESCAPES, [RIDDEN_DOWN] = SOW_SAY_RIDES_DOWN, [CAUGHT] = SOW_SAY_CATCHES};
    const int unit = assessment->engagement.actors[0];
    const int quarry = assessment->engagement.target;
    const gboolean are_placed = sand_are_placed(table, unit, quarry);
    SandBerth berth;
    sand_draft_remark(draft,
                      (SandRemark){REMARKS[outcome->result], unit, quarry, (int)outcome->values[WOUNDS]});
    sand_draft_set(draft, unit, SOW_SHIELDWALL, FALSE);
    if (outcome->result != ESCAPES) {
        if (are_placed)
            find_rear(table, unit, quarry, &berth);
        sow_charge_home(table, draft, unit, quarry, SAND_REAR, are_placed ? &berth.march.to : NULL);
        /* Only now, since the room behind it was judged with all its bases. */
        sow_inflict(table, draft, quarry, (int)outcome->values[WOUNDS]);
    } else if (are_placed) {
        overrun(table, draft, unit, quarry, assessment->inputs[CHASE]);
    }
}

const SandProcedure SOW_CHASE_STEP = {
    .id = "chase-move",
    .is_blow = TRUE,
    .label = N_("The chase"),
    .aim = SAND_AIM_TARGET,
    .inputs = SAND_FIELDS(INPUTS),
    .values = SAND_FIELDS(VALUES),
    .results = SAND_CHOICES(RESULTS),
    .result_figure = SOW_RETREAT_INCHES,
    .is_question = TRUE,
    .resolve = resolve,
    .suits = sand_is_awaited,
    .survey = survey,
    .apply = apply,
};
