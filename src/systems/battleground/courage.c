/* Rout checks, rout moves and fear checks. */
#include "systems/battleground/orders.h"
#include "systems/battleground/sequence.h"

enum { COURAGE, DAMAGE, RESOLVE };
enum { NEEDS };
enum { FAILS, PASSES };

static const SandField INPUTS[] = {
    [COURAGE] = SAND_COUNT("courage", N_("Courage"), 12, 0, 20),
    [DAMAGE] = SAND_CHOICE("damage", N_("Damage"), BG_ZONES, BG_GREEN),
    [RESOLVE] = SAND_FLAG("resolve", N_("Resolve")),
};
static const SandField VALUES[] = {[NEEDS] = SAND_COUNT("needs", N_("or less passes"), 0, -9, 29)};
static const SandChoice RESULTS[] = {{"fails", N_("Fails")}, {"passes", N_("Passes")}};

static void resolve(const SandCast *cast)
{
    const int zone = sand_cast_whole(cast, DAMAGE);
    const int rolled = sand_cast_sum(cast);
    int needs = sand_cast_whole(cast, COURAGE);
    needs += sand_cast_modify_times(
        cast, SAND_PARTY_NONE, zone == BG_RED ? BG_RED_COURAGE : BG_YELLOW_COURAGE, DAMAGE, zone != BG_GREEN);
    needs += sand_cast_modify_times(cast, SAND_PARTY_NONE, BG_RESOLVE_COURAGE, RESOLVE,
                                    sand_cast_flag(cast, RESOLVE));
    cast->outcome->values[NEEDS] = needs;
    cast->outcome->result = rolled <= needs ? PASSES : FAILS;
}

static void survey_courage(const SandTable *table, SandAssessment *assessment, BgAttribute due, BgStep step)
{
    const int unit = assessment->engagement.actors[0];
    sand_assessment_give(assessment, COURAGE, sand_table_get(table, unit, BG_COURAGE), unit);
    sand_assessment_give(assessment, DAMAGE, bg_zone(table, unit, sand_table_get(table, unit, BG_DAMAGE)),
                         unit);
    sand_assessment_give(assessment, RESOLVE, sand_table_get(table, unit, BG_GIFT) == BG_RESOLVE, unit);
    sand_assessment_refuse(assessment, sand_either(sand_refuse_if(!sand_table_is(table, unit, (int)due),
                                                                  N_("{unit} has no cause to check."), unit),
                                                   bg_judge_step(table, step)));
}

static void survey_rout(const SandTable *table, SandAssessment *assessment)
{
    const int unit = assessment->engagement.actors[0];
    survey_courage(table, assessment, BG_CHECK_DUE,
                   sand_table_is(table, unit, BG_FLIGHT_DUE) ? BG_SECOND_CHECKS : BG_ROUT_CHECKS);
    if (sand_table_is(table, unit, BG_ROUTING))
        assessment->prompt = sand_say(N_("{unit} is routing already. If it fails, it is destroyed."), unit);
}

static void apply_rout(const SandTable *table, const SandAssessment *assessment, const SandOutcome *outcome,
                       SandDraft *draft)
{
    const int unit = assessment->engagement.actors[0];
    const gboolean was_routing = sand_table_is(table, unit, BG_ROUTING);
    sand_draft_set(draft, unit, BG_CHECK_DUE, FALSE);
    if (outcome->result == PASSES) {
        sand_draft_remark(draft, (SandRemark){was_routing ? BG_SAY_SURVIVES : BG_SAY_STEADY, unit});
    } else if (was_routing) {
        bg_destroy(draft, unit, BG_SAY_SCATTERS);
    } else {
        sand_draft_set(draft, unit, BG_ROUTING, TRUE);
        sand_draft_set(draft, unit, BG_FLIGHT_DUE, TRUE);
        sand_draft_set(draft, unit, BG_FEAR_DUE, FALSE);
        sand_draft_remark(draft, (SandRemark){BG_SAY_ROUTS, unit});
    }
}

const SandProcedure BG_ROUT_ROLL = {
    .id = "rout-check",
    .label = N_("Rout check"),
    .aims = SAND_TO_THE_TOTAL,
    .aim = SAND_AIM_SELF,
    .inputs = SAND_FIELDS(INPUTS),
    .values = SAND_FIELDS(VALUES),
    .results = SAND_CHOICES(RESULTS),
    .result_figure = BG_ROLL_BEST,
    .foreknown = 1U << NEEDS,
    .dice = 3,
    .sides = 6,
    .resolve = resolve,
    .suits = sand_suits_unit,
    .survey = survey_rout,
    .apply = apply_rout,
};

static void survey_fear(const SandTable *table, SandAssessment *assessment)
{
    survey_courage(table, assessment, BG_FEAR_DUE, BG_FEAR_CHECKS);
}

static void apply_fear(const SandTable *table, const SandAssessment *assessment, const SandOutcome *outcome,
                       SandDraft *draft)
{
    const int unit = assessment->engagement.actors[0];
    sand_draft_set(draft, unit, BG_FEAR_DUE, FALSE);
    sand_draft_set(draft, unit, BG_FRIGHTENED, outcome->result == FAILS);
    sand_draft_remark(draft,
                      (SandRemark){outcome->result == FAILS ? BG_SAY_FRIGHTENED : BG_SAY_STEADY, unit});
}

const SandProcedure BG_FEAR_ROLL = {
    .id = "fear-check",
    .label = N_("Fear check"),
    .aims = SAND_TO_THE_TOTAL,
    .aim = SAND_AIM_SELF,
    .inputs = SAND_FIELDS(INPUTS),
    .values = SAND_FIELDS(VALUES),
    .results = SAND_CHOICES(RESULTS),
    .result_figure = BG_ROLL_BEST,
    .foreknown = 1U << NEEDS,
    .dice = 3,
    .sides = 6,
    .resolve = resolve,
    .suits = sand_suits_unit,
    .survey = survey_fear,
    .apply = apply_fear,
};

static gboolean suits_flight(const SandTable *table, const SandEngagement *engagement)
{
    return sand_suits_unit(table, engagement) && sand_table_is(table, engagement->actors[0], BG_FLIGHT_DUE);
}

static void survey_flight(const SandTable *table, SandAssessment *assessment)
{
    const int unit = assessment->engagement.actors[0];
    assessment->prompt =
        sand_say_length(!bg_would_leave(table, unit) ? N_("{unit} runs {limit} toward its home edge.")
                                                     : N_("{unit} runs off the table, and is lost."),
                        unit, 0, bg_full_move(table, unit));
    sand_assessment_refuse(assessment, bg_judge_step(table, BG_ROUT_MOVES));
    assessment->shows_move = TRUE;
}

static void apply_flight(const SandTable *table, const SandAssessment *assessment, const SandOutcome *outcome,
                         SandDraft *draft)
{
    bg_run_for_home(table, draft, assessment->engagement.actors[0]);
}

const SandProcedure BG_FLIGHT_MOVE = {
    .id = "rout-move",
    .label = N_("Rout move"),
    .aim = SAND_AIM_SELF,
    .results = SAND_CHOICES(SAND_DONE_RESULTS),
    .resolve = sand_resolve_nothing,
    .suits = suits_flight,
    .survey = survey_flight,
    .apply = apply_flight,
};
