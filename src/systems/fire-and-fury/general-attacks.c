/* When the computer charges or storms: by the exact odds of the combat that would follow. */
#include "systems/fire-and-fury/general.h"

#include "systems/fire-and-fury/allowance.h"

/* Worth is counted in stands. This is what driving an enemy off is worth beyond his losses. */
#define GROUND 0.9
/* And this, what each stand that fires at the charge is reckoned to cost. */
#define VOLLEY 0.05
#define WORTH_A_CHARGE 0.55
/* A house is stormed when a repulse is no likelier than this; as time runs out, at worse odds. */
#define PATIENCE 0.4
#define IMPATIENCE 0.35
#define CHARGE_ARC 50.0
enum { TARGETS = 3 };

static int value_index(const SandProcedure *procedure, const char *id)
{
    return sand_fields_find(procedure->values, id, NULL);
}

/* As it would stand with those who have charged the same enemy already. */
static const SandForecast *foresee(const SandCouncil *council, int procedure, int target,
                                   SandAssessment *combat)
{
    const SandTable *table = council->table;
    SandEngagement engagement = sand_engage(procedure, council->thing, target);
    for (int i = 0; i < table->state->n_things && engagement.n_actors < SAND_MAX_ACTORS; i++)
        if (sand_foe(table, i) == target)
            engagement.actors[engagement.n_actors++] = i;
    if (!sand_table_suits(table, &engagement))
        return NULL;
    sand_assess(combat, table, &engagement, NULL);
    return sand_forecast(council->book, combat);
}

/* The results of both tables run from the attacker's worst to his best. */
static double chance_from(const SandForecast *forecast, int first)
{
    double chance = 0;
    for (int result = first; result < SAND_MAX_RESULTS; result++)
        chance += forecast->chances[result];
    return chance;
}

typedef struct {
    int target;
    double worth, chance;
} Charge;

static Charge weigh_charge(const SandCouncil *council, int target)
{
    const SandTable *table = council->table;
    SandAssessment combat;
    const SandForecast *forecast = foresee(council, FF_CHARGE_PROCEDURE, target, &combat);
    if (forecast == NULL)
        return (Charge){target, -INFINITY};
    const double wins = chance_from(forecast, sand_choices_find(FF_CHARGE.results, "hard-pressed", NULL));
    const gboolean can_fire =
        ff_formation(table, target) != FF_BROKEN && ff_formation(table, target) != FF_LIMBERED &&
        !sand_table_is(table, target, FF_UNFORMED) && ff_allowance(table, council->thing) != FF_BREAKTHROUGH;
    const int firing = ff_is_guns(table, target) ? 4 : sand_table_get(table, target, SAND_STANDS);
    const double stands = MIN(forecast->means[value_index(&FF_CHARGE, "defender_lost")],
                              sand_table_get(table, target, SAND_STANDS)) -
                          forecast->means[value_index(&FF_CHARGE, "attacker_lost")];
    return (Charge){target, stands + GROUND * (2 * wins - 1) - can_fire * VOLLEY * firing, wins};
}

static gboolean go_in(const SandCouncil *council, const FfOutlook *outlook, int target, gboolean cold_steel,
                      SandSentence reason)
{
    const SandTable *table = council->table;
    const int unit = council->thing;
    const SandPoint point = ff_nearest_point(table, target, outlook->pose.at);
    const double aside =
        fabs(sand_turn_between(outlook->pose.facing, sand_bearing(sand_table_centre(table, unit), point)));
    if (aside > CHARGE_ARC)
        return council->given < 2 &&
               ff_propose_facing(council, outlook, point,
                                 sand_say(N_("To bring {unit} to its front for a charge."), target));
    /* A volley that would be weak is worth less than the bayonet. */
    cold_steel = cold_steel || sand_table_is(table, unit, FF_VENGEFUL) ||
                 sand_table_is(table, unit, FF_DISORDERED) || sand_table_is(table, unit, FF_LOW_AMMUNITION) ||
                 ff_arm(table, unit) == FF_CAVALRY;
    const SandOverrides manner = sand_override(0, TRUE);
    return sand_propose_procedure(council, FF_ONSET_PROCEDURE, target,
                                  cold_steel && outlook->fort != target ? &manner : NULL, reason) != NULL;
}

static SandSentence odds_of(Charge charge)
{
    return sand_say_count(
        SAND_COUNTED("It should beat {unit} {n} time in 100.", "It should beat {unit} {n} times in 100."),
        charge.target, (int)round(100 * charge.chance));
}

gboolean ff_propose_charge(const SandCouncil *council, const FfOutlook *outlook)
{
    const SandTable *table = council->table;
    Charge best = {SAND_NONE, WORTH_A_CHARGE};
    int targets[TARGETS];
    double gaps[TARGETS];
    int count = 0;
    for (int i = 0; i < table->state->n_things && outlook->gap <= outlook->inches; i++) {
        if (!ff_is_unit(table, i) || !sand_table_is_placed(table, i) ||
            !ff_are_enemies(table, council->thing, i) ||
            sand_distance(outlook->pose.at, sand_table_pose(table, i).at) > outlook->inches + 2)
            continue;
        const SandPoint point = ff_nearest_point(table, i, outlook->pose.at);
        const double turn =
            fabs(sand_turn_between(outlook->pose.facing, sand_bearing(outlook->pose.at, point)));
        const double gap = sand_distance(outlook->pose.at, point) + MAX(0, turn - CHARGE_ARC) / 15;
        int place = MIN(count, TARGETS - 1);
        if (gap > outlook->inches - 0.3 || (count == TARGETS && gap >= gaps[place]))
            continue;
        for (; place > 0 && gaps[place - 1] > gap; place--) {
            gaps[place] = gaps[place - 1];
            targets[place] = targets[place - 1];
        }
        gaps[place] = gap;
        targets[place] = i;
        count = MIN(count + 1, TARGETS);
    }
    for (int i = 0; i < count; i++) {
        const Charge charge = weigh_charge(council, targets[i]);
        best = charge.worth > best.worth + 0.2 * i ? charge : best;
    }
    return best.target != SAND_NONE && go_in(council, outlook, best.target, FALSE, odds_of(best));
}

gboolean ff_propose_onset(const SandCouncil *council, const FfOutlook *outlook, int target,
                          gboolean cold_steel)
{
    const Charge charge = weigh_charge(council, target);
    return !isinf(charge.worth) && go_in(council, outlook, target, cold_steel, odds_of(charge));
}

static gboolean has_guns_at_work(const SandTable *table, int unit, int garrison)
{
    for (int i = 0; i < table->state->n_things; i++)
        if (ff_is_guns(table, i) && sand_table_is_placed(table, i) && !ff_are_enemies(table, unit, i) &&
            ff_formation(table, i) == FF_UNLIMBERED &&
            sand_distance(sand_table_pose(table, i).at, sand_table_pose(table, garrison).at) <=
                ff_useful_range(table, i))
            return TRUE;
    return FALSE;
}

gboolean ff_propose_storming(const SandCouncil *council, const FfOutlook *outlook)
{
    const SandTable *table = council->table;
    const int garrison = outlook->fort;
    const double late = (double)table->state->moment.turn / table->scenario->turns;
    const gboolean is_splintered = sand_table_is(table, ff_fort_held_by(table, garrison), FF_SPLINTERED);
    if (sand_distance(outlook->pose.at, sand_table_pose(table, garrison).at) > outlook->inches + 2 ||
        (!is_splintered && late < 0.5 && has_guns_at_work(table, council->thing, garrison)))
        return FALSE;
    SandAssessment storming;
    const SandForecast *forecast = foresee(council, FF_STORMING_PROCEDURE, garrison, &storming);
    /* A second unit adds nothing to the odds, and is disordered for nothing. */
    if (forecast == NULL || storming.engagement.n_actors > 1 ||
        forecast->chances[0] > PATIENCE + IMPATIENCE * late)
        return FALSE;
    return go_in(
        council, outlook, garrison, FALSE,
        (SandSentence){SAND_COUNTED("{feature} is worth the risk: a repulse comes {n} time in 100.",
                                    "{feature} is worth the risk: a repulse comes {n} times in 100."),
                       SAND_NONE, ff_post_feature(table, garrison), round(100 * forecast->chances[0])});
}
