#include "rules/duelling.h"

/* How many rounds a fight is reckoned to last. */
#define ROUNDS 2.0

#define SHOOTING_ARC 45.0
#define CHARGING_ARC 70.0
enum { ENEMIES_APPROACHED = 2 };

typedef struct {
    const SandDuelling *rules;
    const SandTable *table;
    SandOddsBook *book;
} Appraisal;

static gboolean is_fielded(const SandTable *table, int thing)
{
    return sand_table_is_unit(table, thing) && sand_table_is_placed(table, thing);
}

typedef struct {
    double charge, shot; /* the best that it could do next */
    double way;          /* inches, with its turning, to the nearest enemy that it would care to meet */
} Prospects;

static Prospects prospects_of(const Appraisal *appraisal, int unit)
{
    const SandTable *table = appraisal->table;
    const SandPose pose = sand_table_pose(table, unit);
    const double reach = appraisal->rules->charge_reach(table, unit);
    const double range = appraisal->rules->range(table, unit);
    Prospects best = {.way = INFINITY};
    for (int enemy = 0; enemy < table->state->n_things; enemy++) {
        if (!sand_table_is_enemy(table, unit, enemy) || !sand_table_is_placed(table, enemy))
            continue;
        const SandStand block = sand_block(table, enemy);
        const double gap = sand_distance(pose.at, sand_stand_nearest(&block, pose.at));
        const double aside = fabs(sand_turn_between(pose.facing, sand_bearing(pose.at, block.centre)));
        const gboolean is_free = sand_opponent(table, enemy) == SAND_NONE;
        const SandFace face = sand_block_face_toward(&block, pose.at);
        const double gain = reach > 0 && (is_free || face != SAND_FRONT)
                                ? appraisal->rules->melee(table, appraisal->book, unit, enemy, face)
                                : -1;
        if (gap <= reach && aside <= CHARGING_ARC)
            best.charge = MAX(best.charge, gain * ROUNDS);
        else if (gap < 3 * reach)
            best.charge = MAX(best.charge, gain * ROUNDS * appraisal->rules->later *
                                               MIN(1, (3 - gap / reach) / 2) * (1 - aside / 240));
        if (gap <= range && aside <= SHOOTING_ARC && is_free)
            best.shot = MAX(best.shot, appraisal->rules->shot(table, appraisal->book, unit, enemy));
        const double turning = aside / SHOOTING_ARC * block.width / 2;
        const double shyness = gain > 0 || range > 0 ? 0 : 2 * reach;
        best.way = MIN(best.way, MAX(0, gap - (range > 0 ? range : reach) * 0.8) + turning + shyness);
    }
    return best;
}

/* A fight that both have their fronts to is counted from either end, so by halves. */
static double fight_of(const Appraisal *appraisal, int unit)
{
    const SandTable *table = appraisal->table;
    const int foe = sand_foe(table, unit);
    if (foe == SAND_NONE || !sand_table_is_unit(table, foe))
        return 0;
    return ROUNDS * (sand_foe(table, foe) == unit ? 0.5 : 1) *
           appraisal->rules->melee(table, appraisal->book, unit, foe,
                                   (SandFace)sand_face_attacked(table, unit, foe));
}

/* How many of its two flanks have a friend at hand. */
static int covered_flanks(const SandTable *table, int unit)
{
    const SandStand block = sand_block(table, unit);
    gboolean is_covered[2] = {FALSE, FALSE};
    for (int i = 0; i < table->state->n_things; i++) {
        if (i == unit || sand_table_side(table, i) != sand_table_side(table, unit) || !is_fielded(table, i))
            continue;
        const SandPoint way = sand_subtract(sand_table_pose(table, i).at, sand_table_pose(table, unit).at);
        const double aside = sand_dot(way, sand_right_of(block.ahead));
        if (fabs(sand_dot(way, block.ahead)) < block.width / 2 && fabs(aside) < 2 * block.width)
            is_covered[aside > 0] = TRUE;
    }
    return is_covered[0] + is_covered[1];
}

static SandWeights weights_for(const SandDuelling *rules, const SandIntent *intent)
{
    static const SandWeights NOVICE = {1, 1, 0.35, 0.6, 1, 1, 0.004, 0};
    if (intent == NULL)
        return NOVICE;
    SandWeights weights = rules->weights;
    weights.care *= 1 - intent->daring / 4;
    weights.enemy_threat *= 1 - intent->daring / 3;
    weights.urge *= MAX(0, 1 + intent->daring);
    return weights;
}

double sand_duelling_worth(const SandDuelling *rules, const SandTable *table, SandOddsBook *book, int side,
                           const SandIntent *intent)
{
    const Appraisal appraisal = {rules, table, book};
    const SandWeights weights = weights_for(rules, intent);
    double worth = 0;
    for (int unit = 0; unit < table->state->n_things; unit++) {
        if (!is_fielded(table, unit))
            continue;
        const gboolean is_own = sand_table_side(table, unit) == side;
        const double value = rules->value(table, unit);
        double share = value * (is_own ? weights.care : 1) + weights.fight * fight_of(&appraisal, unit);
        if (sand_opponent(table, unit) == SAND_NONE) {
            const Prospects prospects = prospects_of(&appraisal, unit);
            share += MAX(prospects.charge * (is_own ? weights.own_threat : weights.enemy_threat),
                         prospects.shot * (is_own ? weights.own_shot : weights.enemy_shot));
            share -= is_own && !isinf(prospects.way) ? weights.urge * value * prospects.way : 0;
            share += is_own && weights.line > 0 ? weights.line * value * covered_flanks(table, unit) : 0;
        }
        worth += is_own ? share : -share;
    }
    return worth;
}

void sand_propose_attacks(const SandCouncil *council, int procedure, double reach, const char *reason)
{
    const SandTable *table = council->table;
    for (int enemy = 0; enemy < table->state->n_things; enemy++)
        if (sand_table_is_enemy(table, council->thing, enemy) &&
            !isinf(sand_table_distance(table, council->thing, enemy, reach)))
            sand_propose_procedure(council, procedure, enemy, NULL, sand_say(reason, enemy));
}

/* The nearest enemy that is farther than `*after`, which it moves on. */
static int next_enemy(const SandTable *table, int unit, double *after)
{
    int nearest = SAND_NONE;
    double least = INFINITY;
    for (int i = 0; i < table->state->n_things; i++) {
        const double distance = sand_distance(sand_table_pose(table, unit).at, sand_table_pose(table, i).at);
        if (sand_table_is_enemy(table, unit, i) && is_fielded(table, i) && distance > *after &&
            distance < least) {
            least = distance;
            nearest = i;
        }
    }
    *after = least;
    return nearest;
}

static void propose_march(const SandCouncil *council, SandPoint toward, double inches, SandSentence reason)
{
    const SandPoint from = sand_table_pose(council->table, council->thing).at;
    const SandPoint to =
        sand_step(from, sand_direction(from, toward), MIN(inches, sand_distance(from, toward)));
    sand_propose_move(council, (SandMove){SAND_MARCH, .to = to}, INFINITY, reason);
}

void sand_propose_maneuvers(const SandCouncil *council, double inches)
{
    const SandTable *table = council->table;
    const SandPose pose = sand_table_pose(table, council->thing);
    const double width = sand_block(table, council->thing).width;
    double after = -1;
    for (int tried = 0; tried < ENEMIES_APPROACHED; tried++) {
        const int enemy = next_enemy(table, council->thing, &after);
        if (enemy == SAND_NONE)
            return;
        const SandStand block = sand_block(table, enemy);
        const double turn = sand_turn_between(pose.facing, sand_bearing(pose.at, block.centre));
        const gboolean is_to_its_right =
            sand_dot(sand_subtract(pose.at, block.centre), sand_right_of(block.ahead)) > 0;
        const SandPose flank = sand_block_face(&block, is_to_its_right ? SAND_RIGHT_FLANK : SAND_LEFT_FLANK);
        propose_march(council, block.centre, inches, sand_say(N_("To close with {unit}."), enemy));
        propose_march(council, sand_step(flank.at, sand_heading(flank.facing), width), inches,
                      sand_say(N_("To work round the flank of {unit}."), enemy));
        sand_propose_move(
            council,
            (SandMove){fabs(turn) > 90 + SHOOTING_ARC ? SAND_ABOUT_FACE : SAND_WHEEL, .amount = turn},
            INFINITY, sand_say(N_("To face {unit}."), enemy));
        if (tried > 0)
            continue;
        sand_propose_move(council, (SandMove){SAND_ADVANCE, .amount = inches / 2}, INFINITY,
                          sand_say(N_("To come on without offering {unit} a good charge."), enemy));
        sand_propose_move(council, (SandMove){SAND_ADVANCE, .amount = -inches / 2}, INFINITY,
                          sand_say(N_("To keep clear of {unit}."), enemy));
        if (council->intent == NULL)
            continue;
        sand_propose_move(council, (SandMove){SAND_ADVANCE, .amount = inches / 4}, INFINITY,
                          sand_say(N_("To come on without offering {unit} a good charge."), enemy));
        sand_propose_move(council, (SandMove){SAND_ADVANCE, .amount = inches}, INFINITY,
                          sand_say(N_("To close with {unit}."), enemy));
    }
}

void sand_propose_post(const SandCouncil *council)
{
    const SandTable *table = council->table;
    for (int all = FALSE; all <= TRUE; all++) {
        SandPoint sum = {0, 0};
        int count = 0;
        for (int i = 0; i < table->state->n_things; i++) {
            if (!is_fielded(table, i) || sand_table_side(table, i) != council->side ||
                (!all && sand_table_thing(table, i)->superior != council->thing))
                continue;
            const SandStand block = sand_block(table, i);
            sum = sand_add(sum, sand_step(block.centre, block.ahead, -block.depth));
            count++;
        }
        if (count == 0)
            continue;
        sand_propose_move(council, (SandMove){SAND_SLIDE, .to = {sum.x / count, sum.y / count}}, INFINITY,
                          sand_say(N_("To keep his units in command."), SAND_NONE));
        return;
    }
}
