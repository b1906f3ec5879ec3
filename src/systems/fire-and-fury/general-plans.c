/* The computer's plan: what each brigade is to do, by the key positions and the enemy. */
#include "systems/fire-and-fury/general.h"

#include "rules/score.h"
#include "systems/fire-and-fury/halting.h"
#include "systems/fire-and-fury/sequence.h"

/* Defenders form this far in front of the ground that they hold. */
#define GLACIS 7.1
/* An enemy within this of a key position threatens it. */
#define THREAT 16.0
/* Defenders are drawn from one part of it to another only by an enemy who is this near. */
#define BREAK_IN 6.0
#define FOOTHOLD 2.0
/* A flanking brigade swings this far out, until it is so near. */
#define SWING 14.0
#define RETIREMENT 20.0
/* An order stands until its front should be this far from where it is. */
#define STALE 5.0
#define ELBOW_ROOM 0.6
/* In inches of marching: what an inch nearer to the enemy, and a stand by which he outnumbers the defenders,
 * add to the call on a brigade; and what an enemy stand takes from an objective's appeal. */
#define NEARNESS 0.6
#define NEED 0.74
#define RESISTANCE 0.8
/* A variant takes an objective to be up to so many inches nearer or farther. */
#define FANCY 6.0

typedef struct {
    int head;
    SandPoint middle;
    int stands, sound; /* the sound ones among those */
} Brigade;

/* Garrisons and besiegers have their work already. */
static gboolean is_free(const SandTable *table, int unit)
{
    return ff_is_troops(table, unit) && sand_table_is_placed(table, unit) &&
           ff_formation(table, unit) != FF_GARRISON && ff_tether_of(table, unit) == SAND_NONE;
}

/* A unit that has no leader is a brigade in itself. */
static int head_of(const SandTable *table, int unit)
{
    const int superior = sand_table_thing(table, unit)->superior;
    return superior != SAND_NONE && ff_is_leader(table, superior) ? superior : unit;
}

static Brigade muster(const SandTable *table, int head)
{
    Brigade brigade = {head};
    for (int i = 0; i < table->state->n_things; i++) {
        if ((i != head && sand_table_thing(table, i)->superior != head) || !is_free(table, i) ||
            head_of(table, i) != head)
            continue;
        const int stands = sand_table_get(table, i, SAND_STANDS);
        brigade.middle = sand_step(brigade.middle, sand_table_pose(table, i).at, stands);
        brigade.stands += stands;
        brigade.sound += ff_is_sound(table, i) ? stands : 0;
    }
    brigade.middle = sand_step((SandPoint){0, 0}, brigade.middle, 1.0 / MAX(1, brigade.stands));
    return brigade;
}

typedef struct {
    SandPoint middle; /* the nearer count for much more */
    int nearest;      /* or SAND_NONE */
    double gap;
    int stands, at_hand; /* within THREAT, and within BREAK_IN */
} Force;

static Force force_near(const SandTable *table, int side, SandPoint point)
{
    Force force = {.nearest = SAND_NONE, .gap = INFINITY};
    double weight = 0;
    for (int i = 0; i < table->state->n_things; i++) {
        if (sand_table_side(table, i) != side || !is_free(table, i) || ff_formation(table, i) == FF_BROKEN)
            continue;
        const double distance = sand_distance(point, sand_table_pose(table, i).at);
        const double share = sand_table_get(table, i, SAND_STANDS) / pow(distance + GLACIS, 4);
        force.middle = sand_step(force.middle, sand_table_pose(table, i).at, share);
        weight += share;
        force.stands += distance < THREAT ? sand_table_get(table, i, SAND_STANDS) : 0;
        force.at_hand += distance < BREAK_IN ? sand_table_get(table, i, SAND_STANDS) : 0;
        force.nearest = distance < force.gap ? i : force.nearest;
        force.gap = MIN(force.gap, distance);
    }
    force.middle = weight > 0 ? sand_step((SandPoint){0, 0}, force.middle, 1 / weight) : point;
    return force;
}

typedef struct {
    int feature; /* or SAND_NONE */
    gboolean is_own;
    SandPoint point; /* well inside it */
} Objective;

static SandPoint foothold(const SandShape *ground, SandPoint from)
{
    const SandPoint edge = sand_shape_holds(ground, from) ? from : sand_shape_nearest(ground, from);
    const SandPoint middle = sand_box_centre(ground->bounds);
    return sand_step(edge, sand_direction(edge, middle), MIN(2 * FOOTHOLD, sand_distance(edge, middle)));
}

/* Defenders go where they are needed most, and attackers where the way is shortest or the weight is to fall.
 */
static Objective choose_objective(const SandCouncil *council, const Brigade *brigade)
{
    const SandTable *table = council->table;
    Objective best = {SAND_NONE};
    double least = INFINITY;
    for (int i = 0; i < table->state->n_things; i++) {
        const int feature = ff_key_feature(table, i);
        if (feature == SAND_NONE)
            continue;
        const SandShape *ground = table->map->features[feature].shape;
        const Objective objective = {feature, sand_table_get(table, i, FF_OWNER) == council->side,
                                     foothold(ground, brigade->middle)};
        const SandPoint middle = sand_box_centre(ground->bounds);
        double cost = sand_distance(brigade->middle, objective.point);
        if (objective.is_own) {
            const Force enemy = force_near(table, ff_opponent_of(council->side), middle);
            const int others = force_near(table, council->side, middle).at_hand -
                               (sand_distance(brigade->middle, middle) < BREAK_IN ? brigade->stands : 0);
            cost += NEARNESS * enemy.gap - NEED * (enemy.at_hand > 0 ? 2 * enemy.at_hand - others : 0);
        } else {
            cost += RESISTANCE * force_near(table, ff_opponent_of(council->side), middle).stands;
        }
        const SandPoint right =
            sand_right_of(sand_direction(brigade->middle, sand_box_centre(table->map->table)));
        cost += FANCY * sand_leaning(council->intent, brigade->head, i) -
                council->intent->wing * sand_dot(middle, right) / 2;
        if (cost < least) {
            least = cost;
            best = objective;
        }
    }
    return best;
}

static SandMission mission_at(SandOrderKind kind, SandRole role, SandPoint at, SandPoint toward)
{
    return (SandMission){kind, role, {at, sand_bearing(at, toward)}};
}

/* The rearmost of three or more. */
static gboolean is_reserve(const SandTable *table, const Brigade *brigade, int side)
{
    const double gap = force_near(table, ff_opponent_of(side), brigade->middle).gap;
    int nearer = 0;
    for (int i = 0; i < table->state->n_things; i++) {
        const Brigade other =
            i != brigade->head && sand_table_side(table, i) == side && ff_is_leader(table, i)
                ? muster(table, i)
                : (Brigade){i};
        if (other.sound > 0 && force_near(table, ff_opponent_of(side), other.middle).gap > gap)
            return FALSE;
        nearer += other.sound > 0;
    }
    return nearer >= 2;
}

static SandMission defend(const SandCouncil *council, const Brigade *brigade, Objective key,
                          SandSentence *why)
{
    const SandTable *table = council->table;
    const SandShape *ground = table->map->features[key.feature].shape;
    const Force enemy = force_near(table, ff_opponent_of(council->side), sand_box_centre(ground->bounds));
    const SandPoint intruder =
        enemy.nearest != SAND_NONE ? sand_table_pose(table, enemy.nearest).at : enemy.middle;
    if (enemy.nearest != SAND_NONE && sand_shape_distance(ground, intruder) < GLACIS) {
        *why = sand_say_at(N_("It is to drive {unit} from {feature}."), enemy.nearest, key.feature);
        return (SandMission){
            SAND_ORDER_ATTACK, SAND_ROLE_ASSAULT, {intruder, sand_bearing(brigade->middle, intruder)}};
    }
    if (enemy.gap > THREAT && is_reserve(table, brigade, council->side)) {
        *why = sand_say_at(N_("It is the reserve, and waits at {feature}."), SAND_NONE, key.feature);
        return mission_at(SAND_ORDER_HOLD, SAND_ROLE_RESERVE, key.point, enemy.middle);
    }
    const SandPoint edge = sand_shape_nearest(ground, enemy.middle);
    const SandPoint base = {(edge.x + key.point.x) / 2, (edge.y + key.point.y) / 2};
    *why = sand_say_at(N_("It is to hold a line in front of {feature}."), SAND_NONE, key.feature);
    return mission_at(SAND_ORDER_HOLD, SAND_ROLE_DEFENCE,
                      sand_step(base, sand_direction(base, enemy.middle), GLACIS), enemy.middle);
}

/* Whether no other brigade of its side is farther out on a wing. */
static gboolean is_outermost(const SandTable *table, const Brigade *brigade, SandPoint outward)
{
    for (int i = 0; i < table->state->n_things; i++)
        if (!ff_are_enemies(table, brigade->head, i) && is_free(table, i) &&
            head_of(table, i) != brigade->head &&
            sand_dot(sand_subtract(sand_table_pose(table, i).at, brigade->middle), outward) > STALE)
            return FALSE;
    return TRUE;
}

static SandMission attack(const SandCouncil *council, const Brigade *brigade, SandPoint goal,
                          const Force *enemy, SandSentence *why)
{
    const SandPoint ahead = sand_direction(brigade->middle, goal);
    const SandPoint outward = sand_step((SandPoint){0, 0}, sand_right_of(ahead), council->intent->wing);
    if (council->intent->wing == 0 || enemy->gap < SWING || enemy->nearest == SAND_NONE ||
        !is_outermost(council->table, brigade, outward))
        return (SandMission){
            SAND_ORDER_ATTACK, SAND_ROLE_ASSAULT, {goal, sand_bearing(brigade->middle, goal)}};
    *why = sand_say(N_("It is to work round the flank of {unit}."), enemy->nearest);
    return mission_at(SAND_ORDER_ATTACK, SAND_ROLE_FLANK, sand_step(enemy->middle, outward, SWING),
                      enemy->middle);
}

/* Defenders whom nobody troubles, and who are not winning as things stand, go out to find a fight. */
static gboolean should_sally(const SandCouncil *council, const Brigade *brigade)
{
    const SandTable *table = council->table;
    for (int i = 0; i < table->state->n_things; i++) {
        const int feature = ff_key_feature(table, i);
        if (feature != SAND_NONE && force_near(table, ff_opponent_of(council->side),
                                               sand_box_centre(table->map->features[feature].shape->bounds))
                                            .gap < 2 * THREAT)
            return FALSE;
    }
    SandScore score;
    sand_table_score(table, &score);
    return score.winner != council->side && !is_reserve(table, brigade, council->side);
}

static SandMission choose_mission(const SandCouncil *council, const Brigade *brigade, SandSentence *why)
{
    const SandTable *table = council->table;
    const Force enemy = force_near(table, ff_opponent_of(council->side), brigade->middle);
    const Objective key = choose_objective(council, brigade);
    if (brigade->sound == 0) {
        *why = sand_say(N_("It is fought out, and is to keep clear of the enemy."), SAND_NONE);
        return mission_at(SAND_ORDER_WITHDRAW, SAND_ROLE_RETIREMENT,
                          sand_step(brigade->middle, sand_direction(enemy.middle, brigade->middle),
                                    MAX(0, RETIREMENT - enemy.gap)),
                          enemy.middle);
    }
    if (key.is_own && enemy.nearest != SAND_NONE && should_sally(council, brigade)) {
        *why = sand_say(N_("It is to attack {unit}."), enemy.nearest);
        return attack(council, brigade, sand_table_pose(table, enemy.nearest).at, &enemy, why);
    }
    if (key.feature != SAND_NONE &&
        (key.is_own || ff_count_holders(table, council->side, key.feature) >= FF_ENOUGH_HOLDERS))
        return defend(council, brigade, key, why);
    if (key.feature != SAND_NONE) {
        *why = sand_say_at(N_("It is to take {feature}."), SAND_NONE, key.feature);
        return attack(council, brigade, key.point, &enemy, why);
    }
    if (enemy.nearest == SAND_NONE || council->intent->daring < 0) {
        *why = sand_say(N_("It is to stand its ground, and let the enemy come."), SAND_NONE);
        return mission_at(SAND_ORDER_HOLD, SAND_ROLE_DEFENCE, brigade->middle, enemy.middle);
    }
    *why = sand_say(N_("It is to attack {unit}."), enemy.nearest);
    return attack(council, brigade, sand_table_pose(table, enemy.nearest).at, &enemy, why);
}

int ff_count_holders(const SandTable *table, int side, int feature)
{
    const SandShape *ground = table->map->features[feature].shape;
    int count = 0;
    for (int i = 0; i < table->state->n_things; i++)
        count += sand_table_side(table, i) == side && ff_is_sound(table, i) &&
                 sand_shape_holds(ground, sand_table_pose(table, i).at);
    return count;
}

void ff_plan(const SandCouncil *council)
{
    const SandTable *table = council->table;
    if (ff_phase(table) != FF_MANEUVER_PHASE || sand_defers_to_person(council))
        return;
    const Brigade brigade = muster(table, council->thing);
    if (brigade.stands == 0)
        return;
    SandSentence why;
    const SandMission mission = choose_mission(council, &brigade, &why);
    sand_propose_new_order(council, mission, STALE, why);
}

/* From the middle of the front, as the sound troops that go by the same order stand from left to right. */
static double place_in_line(const SandTable *table, int unit, int holder, gboolean is_persons,
                            SandPoint right)
{
    const double own = sand_dot(sand_table_pose(table, unit).at, right);
    double offset = 0;
    for (int i = 0; i < table->state->n_things; i++) {
        if (i == unit ||
            !(is_persons ? sand_persons_order_over(table, i) == holder
                         : sand_table_thing(table, i)->superior == holder) ||
            !is_free(table, i) || !ff_is_sound(table, i))
            continue;
        const double width =
            ceil(sand_table_get(table, i, SAND_STANDS) / 2.0) * sand_table_figure(table, FF_STAND_WIDTH) +
            ELBOW_ROOM;
        offset += sand_dot(sand_table_pose(table, i).at, right) < own ? width / 2 : -width / 2;
    }
    return offset;
}

SandMission ff_mission_of(const SandCouncil *council)
{
    const SandTable *table = council->table;
    const int unit = council->thing;
    const int commander = sand_persons_order_over(table, unit);
    const int holder = commander != SAND_NONE ? commander : head_of(table, unit);
    const SandOrder order = sand_table_order(table, holder);
    SandMission mission;
    if (order.kind != SAND_NO_ORDER) {
        mission = (SandMission){order.kind, order.role, sand_order_front(&order)};
    } else {
        const Brigade brigade = muster(table, holder);
        SandSentence why;
        mission = choose_mission(council, &brigade, &why);
    }
    const SandPoint right = sand_heading(mission.front.facing + 90);
    mission.front.at =
        sand_box_clamp(sand_box_grow(table->map->table, -FOOTHOLD),
                       sand_step(mission.front.at, right,
                                 place_in_line(table, unit, holder, commander != SAND_NONE, right)));
    return mission;
}
