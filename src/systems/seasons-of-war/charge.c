#include "systems/seasons-of-war/charge.h"

#include "systems/seasons-of-war/movement.h"
#include "systems/seasons-of-war/outlook.h"
#include "systems/seasons-of-war/sequence.h"

enum { GAP, MOVE, ROUGH, FACE };
enum { REACH };
enum { SHORT, HOME };

static const SandField INPUTS[] = {
    [GAP] =
        SAND_RANGED(SAND_FIELD_LENGTH, "distance", N_("Distance to the enemy"), 0, 0, SAND_MAX_TABLE_INCHES),
    [MOVE] = SAND_RANGED(SAND_FIELD_LENGTH, "move", N_("Move"), 4, 0, 99),
    [ROUGH] = SAND_FLAG("rough", N_("Over rough ground")),
    [FACE] = SAND_CHOICE("side", N_("Side of the enemy that it reaches"), SAND_FACES, SAND_FRONT),
};
static const SandField VALUES[] = {[REACH] = SAND_RANGED(SAND_FIELD_LENGTH, "reach", N_("Reach"), 0, 0, 999)};
static const SandChoice RESULTS[] = {{"short", N_("Falls short")}, {"home", N_("Charges home")}};

static double reach_of(const SandFigure *figures, const double *inputs, int die)
{
    return (inputs[MOVE] + die) * (inputs[ROUGH] != 0 ? figures[SOW_MOVE_ROUGH].value : 1);
}

static void resolve(const SandCast *cast)
{
    cast->outcome->values[REACH] = reach_of(cast->figures, cast->inputs, sand_cast_sum(cast));
    cast->outcome->result = cast->outcome->values[REACH] + SAND_TOUCH >= cast->inputs[GAP];
}

static void survey(const SandTable *table, SandAssessment *assessment)
{
    const int unit = assessment->engagement.actors[0];
    const int target = assessment->engagement.target;
    const double move = sow_full_move(table, unit);
    SandBerth berth;
    sand_assessment_refuse(assessment, sow_judge_action(table, unit, SOW_TOLD_RASH));
    sand_assessment_give(assessment, MOVE, move, unit);
    if (sand_are_placed(table, unit, target)) {
        sand_assessment_refuse(assessment, sow_find_berth(table, unit, target, &berth));
        sand_assessment_give(assessment, GAP, berth.march.inches, target);
        sand_assessment_give(assessment, ROUGH, sow_move_over(table, &berth.march, 0) < move, unit);
        sand_assessment_give(assessment, FACE, berth.face, target);
    } else {
        sand_assessment_ask(assessment, GAP, SAND_INPUT_UNKNOWN);
        sand_assessment_assume(assessment, SAND_BIT(ROUGH) | SAND_BIT(FACE));
    }
    const double most = reach_of(table->state->figures, assessment->inputs, SOW_CHARGE_SIDES);
    if (assessment->inputs[GAP] > most + SAND_TOUCH)
        sand_assessment_refuse(
            assessment,
            sand_refuse_length(N_("{unit} is {length} away, and a charge reaches {limit} at most."), target,
                               assessment->inputs[GAP], most));
    if (sand_are_placed(table, unit, target))
        sand_assessment_show_berth(assessment, &berth);
}

void sow_bring_charge_home(const SandTable *table, SandDraft *draft, const SandAssessment *charge)
{
    const int unit = charge->engagement.actors[0];
    const int target = charge->engagement.target;
    const gboolean are_placed = sand_are_placed(table, unit, target);
    SandBerth berth;
    sand_draft_set(draft, unit, SOW_SHIELDWALL, FALSE);
    if (are_placed)
        sow_find_berth(table, unit, target, &berth);
    sow_charge_home(table, draft, unit, target, (SandFace)charge->inputs[FACE],
                    are_placed ? &berth.march.to : NULL);
}

static void apply(const SandTable *table, const SandAssessment *assessment, const SandOutcome *outcome,
                  SandDraft *draft)
{
    const int unit = assessment->engagement.actors[0];
    const int target = assessment->engagement.target;
    const int face = (int)assessment->inputs[FACE];
    sand_draft_set(draft, unit, SOW_ALLOWED, SOW_ACTED);
    sand_draft_set(draft, unit, SOW_SHIELDWALL, FALSE);
    sand_draft_remark(
        draft,
        (SandRemark){outcome->result == HOME ? SOW_CHARGE_REMARKS[face] : SOW_SAY_FALLS_SHORT, unit, target});
    if (outcome->result == HOME)
        sow_bring_charge_home(table, draft, assessment);
    else if (sand_are_placed(table, unit, target))
        sow_go_toward(table, draft, unit, target);
}

static gboolean suits(const SandTable *table, const SandEngagement *engagement)
{
    return sand_suits_duel(table, engagement) && sand_phase(table) == SOW_ACTION_PHASE;
}

static gboolean is_timely(const SandTable *table, const SandEngagement *engagement)
{
    return !sow_has_bows(table, engagement->actors[0]);
}

const SandProcedure SOW_CHARGE_ACTION = {
    .id = "charge",
    .label = N_("Charge"),
    .aim = SAND_AIM_TARGET,
    .inputs = SAND_FIELDS(INPUTS),
    .values = SAND_FIELDS(VALUES),
    .results = SAND_CHOICES(RESULTS),
    .result_figure = SOW_MOVE_FOOT,
    .dice = 1,
    .sides = SOW_CHARGE_SIDES,
    .resolve = resolve,
    .suits = suits,
    .is_timely = is_timely,
    .outlook = sow_foresee_charge,
    .survey = survey,
    .apply = apply,
};
