#include "systems/seasons-of-war/flight.h"

enum { DIE, DAMAGE };
enum { NEEDS };
enum { FLEES, HOLDS };

static const SandField MORALE_INPUTS[] = {[DIE] = SAND_CHOICE("die", N_("Morale die"), SOW_DICE, 1),
                                          [DAMAGE] =
                                              SAND_COUNT("damage", N_("Damage to equal or beat"), 1, 0, 999)};
static const SandField MORALE_VALUES[] = {[NEEDS] = SAND_COUNT("needs", N_("or more holds"), 0, 0, 999)};
static const SandChoice MORALE_RESULTS[] = {{"flees", N_("Flees")}, {"holds", N_("Holds")}};

static void resolve_morale(const SandCast *cast)
{
    cast->outcome->values[NEEDS] = cast->inputs[DAMAGE];
    cast->outcome->result = sand_cast_sum(cast) >= sand_cast_whole(cast, DAMAGE) ? HOLDS : FLEES;
}

static void survey_morale(const SandTable *table, SandAssessment *assessment)
{
    const int unit = assessment->engagement.actors[0];
    sand_assessment_give(assessment, DIE, sand_table_get(table, unit, SOW_MORALE_DIE), unit);
    sand_assessment_give(assessment, DAMAGE, sand_table_get(table, SAND_BATTLE, SOW_DAMAGE_DUE), unit);
    assessment->prompt = sand_say(N_("It tests against the damage that it was shot for, or lost the fight "
                                     "by; or as against 2, where a larger friend has fled into it."),
                                  unit);
}

static void apply_morale(const SandTable *table, const SandAssessment *assessment, const SandOutcome *outcome,
                         SandDraft *draft)
{
    const int unit = assessment->engagement.actors[0];

    if (outcome->result == FLEES)
        sand_draft_set(draft, unit, SOW_FLIGHT_DUE, TRUE);
    sand_draft_remark(draft, (SandRemark){outcome->result == FLEES ? SOW_SAY_FLEES : SOW_SAY_HOLDS, unit});
}

const SandProcedure SOW_MORALE_TEST = {
    .id = "morale",
    .label = N_("Morale Test"),
    .aims = SAND_TO_THE_TOTAL,
    .aim = SAND_AIM_SELF,
    .inputs = SAND_FIELDS(MORALE_INPUTS),
    .values = SAND_FIELDS(MORALE_VALUES),
    .results = SAND_CHOICES(MORALE_RESULTS),
    .result_figure = SOW_MORALE_BURST_THROUGH,
    .foreknown = 1U << NEEDS,
    .pool = sow_one_die,
    .resolve = resolve_morale,
    .suits = sand_is_awaited,
    .survey = survey_morale,
    .apply = apply_morale,
};

enum { MOUNTED };
enum { RUN_SIDES = 4 };

const SandField SOW_RUN_INPUTS[] = {[MOUNTED] = SAND_FLAG("mounted", N_("Mounted"))};
const SandChoice SOW_RUN_RESULTS[] = {{"1", N_("1 on the dice")}, {"2", N_("2 on the dice")},
                                      {"3", N_("3 on the dice")}, {"4", N_("4 on the dice")},
                                      {"5", N_("5 on the dice")}, {"6", N_("6 on the dice")},
                                      {"7", N_("7 on the dice")}, {"8", N_("8 or more on the dice")}};

void sow_running_dice(const SandCast *cast, SandDice *dice)
{
    const int figure = sand_cast_flag(cast, MOUNTED) ? SOW_RETREAT_MOUNTED_DICE : SOW_RETREAT_FOOT_DICE;
    if (dice->count == 0)
        sand_dice_add(dice, (SandDie){RUN_SIDES}, (int)CLAMP(sand_cast_figure(cast, figure), 1, RUN_SIDES));
}

void sow_resolve_run(const SandCast *cast)
{
    cast->outcome->result = MIN(sand_cast_sum(cast), SOW_RUN_RESULT_COUNT) - 1;
    sand_cast_modify(cast, SAND_PARTY_NONE, SOW_RETREAT_INCHES, SAND_NONE);
    sand_cast_sum(cast);
}

void sow_survey_run(const SandTable *table, SandAssessment *assessment)
{
    const int unit = assessment->engagement.actors[0];
    sand_assessment_give(assessment, MOUNTED, sand_table_get(table, unit, SOW_MOUNTED), unit);
}

static void apply_retreat(const SandTable *table, const SandAssessment *assessment,
                          const SandOutcome *outcome, SandDraft *draft)
{
    const int unit = assessment->engagement.actors[0];

    sand_draft_set_number(draft, unit, SOW_RUN, MIN(outcome->total, SAND_MAX_TABLE_INCHES));
    sand_draft_remark(draft, (SandRemark){SOW_SAY_ROLLED_RUN, unit, .n = outcome->total});
    sand_await(draft, SOW_RETREAT_MOVE, unit, SAND_NONE, sand_table_side(table, unit));
}

const SandProcedure SOW_RETREAT_ROLL = {
    .id = "retreat",
    .label = N_("Retreat"),
    .aim = SAND_AIM_SELF,
    .inputs = SAND_FIELDS(SOW_RUN_INPUTS),
    SOW_RUNNING_ROLL,
    .suits = sand_is_awaited,
    .survey = sow_survey_run,
    .apply = apply_retreat,
};
