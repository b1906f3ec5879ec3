/* Procedures that belong to no rule system. */
#include "rules/throw.h"
#include "support.h"

enum { MISS, HIT };
static const SandChoice RESULTS[] = {[MISS] = {"miss", NULL}, [HIT] = {"hit", NULL}};

/* So many dice, whose sum must reach a number. */
typedef struct {
    SandProcedure procedure;
    int dice, needs;
} Check;

static const Check *check_of(const SandCast *cast)
{
    return (const Check *)cast->procedure;
}

static void pool(const SandCast *cast, SandDice *dice)
{
    sand_dice_add(dice, (SandDie){6}, check_of(cast)->dice - dice->count);
}

static void resolve_check(const SandCast *cast)
{
    cast->outcome->result = sand_cast_sum(cast) >= check_of(cast)->needs ? HIT : MISS;
}

static double chance_of_hit(const Check *check)
{
    SandAssessment assessment;
    SandOdds odds;
    sand_assessment_init(&assessment, &check->procedure, NULL);
    sand_assessment_odds(&assessment, NULL, &odds);
    return odds.chances[HIT];
}

static void test_one_callback_serves_two_procedures(void)
{
    const SandProcedure shared = {.results = SAND_CHOICES(RESULTS), .pool = pool, .resolve = resolve_check};
    const Check five_on_one = {shared, .dice = 1, .needs = 5};
    const Check seven_on_two = {shared, .dice = 2, .needs = 7};
    g_assert_cmpfloat_with_epsilon(chance_of_hit(&five_on_one), 2.0 / 6, 1e-12);
    g_assert_cmpfloat_with_epsilon(chance_of_hit(&seven_on_two), 21.0 / 36, 1e-12);
}

enum { MANY = 40 };

static void resolve_many(const SandCast *cast)
{
    for (int i = 0; i < MANY; i++)
        sand_cast_modify(cast, i % 2 == 0 ? SAND_PARTY_ATTACKER : SAND_PARTY_DEFENDER, i, SAND_NONE);
    sand_cast_total(cast);
}

/* The modifiers are +1 -2 +3 ... -40. */
static void test_modifiers_overflow_into_one_sum(void)
{
    const SandProcedure procedure = {.dice = 1, .sides = 6, .resolve = resolve_many};
    SandFigure figures[MANY];
    for (int i = 0; i < MANY; i++)
        figures[i] = (SandFigure){i + 1};
    SandAssessment assessment;
    SandOutcome outcome;
    sand_assessment_init(&assessment, &procedure, NULL);
    sand_assessment_resolve(&assessment, figures, (SandDice){1, {4}}, &outcome);

    g_assert_cmpint(outcome.total, ==, 4 - 20);
    g_assert_cmpint(outcome.n_modifiers, ==, 32);
    for (int i = 0; i < 30; i++)
        g_assert_cmpint(outcome.modifiers[i].figure, ==, i);
    /* The sum is +31 -32 ... +39; the newest keeps a line of its own. */
    g_assert_cmpint(outcome.modifiers[30].figure, ==, SAND_NONE);
    g_assert_cmpint(sand_modifier_effect(&outcome.modifiers[30]), ==, 35);
    g_assert_cmpint(sand_modifier_effect(&outcome.modifiers[31]), ==, -40);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/procedure/one-callback-serves-two-procedures", test_one_callback_serves_two_procedures);
    g_test_add_func("/procedure/modifiers-overflow-into-one-sum", test_modifiers_overflow_into_one_sum);
    return g_test_run();
}
