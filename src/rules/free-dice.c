#include "rules/free-dice.h"

enum { COUNT, SIDES, PLUS, INPUT_COUNT };

static const SandField INPUTS[] = {
    [COUNT] = SAND_COUNT("count", N_("Number of dice"), 1, 1, SAND_MAX_DICE),
    [SIDES] = SAND_COUNT("sides", N_("Sides of each"), 6, 2, SAND_MAX_SIDES_OF_A_DIE),
    [PLUS] = SAND_COUNT("plus", N_("Plus or minus"), 0, -SAND_LARGEST_PLUS, SAND_LARGEST_PLUS)};
static const SandChoice RESULTS[] = {{"thrown", N_("Thrown")}};

static void pool(const SandCast *cast, SandDice *dice)
{
    if (dice->count == 0)
        sand_dice_add(dice, (SandDie){(guint8)sand_cast_whole(cast, SIDES)}, sand_cast_whole(cast, COUNT));
}

static void resolve(const SandCast *cast)
{
    cast->outcome->total = sand_cast_sum(cast) + sand_cast_whole(cast, PLUS);
}

static void chances(const SandCast *cast, double *by_result)
{
    by_result[0] = 1;
}

static gboolean suits(const SandTable *table, const SandEngagement *engagement)
{
    return TRUE;
}

static void apply(const SandTable *table, const SandAssessment *assessment, const SandOutcome *outcome,
                  SandDraft *draft)
{
}

const SandProcedure SAND_FREE_THROW = {
    .id = "throw",
    .label = N_("Free dice"),
    .aim = SAND_AIM_BATTLE,
    .inputs = SAND_FIELDS(INPUTS),
    .results = SAND_CHOICES(RESULTS),
    .prominent = SAND_BIT(INPUT_COUNT) - 1,
    .is_free_throw = TRUE,
    .pool = pool,
    .chances = chances,
    .resolve = resolve,
    .suits = suits,
    .apply = apply,
};

SandOverrides sand_free_throw_inputs(SandDiceCode code)
{
    return (SandOverrides){INPUT_COUNT, {{COUNT, code.count}, {SIDES, code.sides}, {PLUS, code.plus}}};
}

char *sand_free_throw_words(const SandOverrides *given)
{
    SandAssessment assessment;
    sand_assessment_init(&assessment, &SAND_FREE_THROW, given);
    return sand_dice_code_words((SandDiceCode){(int)assessment.inputs[COUNT], (int)assessment.inputs[SIDES],
                                               (int)assessment.inputs[PLUS]});
}
