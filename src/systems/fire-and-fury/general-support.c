/* What the computer does with its guns and its leaders. */
#include "systems/fire-and-fury/general.h"

#include "systems/fire-and-fury/allowance.h"
#include "systems/fire-and-fury/ground.h"
#include "systems/fire-and-fury/gunnery.h"
#include "systems/fire-and-fury/halting.h"

/* Guns keep this far from the enemy, beyond his muskets where the fog lets them. */
#define GUN_STAND_OFF 9.0
/* With nobody within their range and this much more, guns limber up. */
#define IDLE 8.0
#define BEHIND 2.5
/* A leader this near to his post is at it. */
#define NEAR_ENOUGH 2.0
/* Guns keep this far behind their infantry, and limber up for no shorter a move than this. */
#define CLEARANCE 1.3
#define WORTH_LIMBERING 5.8
/* What a leader is worth to each stand of a broken unit; and to one in disorder, against one in order. */
#define RALLYING 0.19
#define STEADYING 1.3
/* Guns that are this near mass together, so far apart. */
#define BATTERY_CALL 14.0
#define GUN_INTERVAL 1.8
enum { MOST_IN_BATTERY = 4 };

static gboolean unlimber(const SandCouncil *council, const FfOutlook *outlook, int target)
{
    const SandSentence reason = sand_say(N_("To bring its fire to bear on {unit}."), target);
    FfOutlook by_halves = *outlook;
    if (ff_formation(council->table, council->thing) == FF_LIMBERED)
        by_halves.inches -= ff_rate(council->table, council->thing, FF_OPEN_GROUND) / 2 + SAND_TOUCH;
    return (council->given < 3 &&
            ff_propose_facing(council, &by_halves, sand_table_pose(council->table, target).at, reason)) ||
           sand_propose_setting(council, FF_FORMATION, FF_UNLIMBERED, reason) != NULL;
}

/* How far guns may go toward a goal without getting ahead of the nearest of their infantry. */
static double room_behind_infantry(const SandTable *table, int guns, SandPoint goal)
{
    const SandPoint from = sand_table_pose(table, guns).at;
    double room = INFINITY;
    double least = INFINITY;
    for (int i = 0; i < table->state->n_things; i++) {
        if (!ff_is_sound(table, i) || ff_are_enemies(table, guns, i) || ff_tether_of(table, i) != SAND_NONE)
            continue;
        const SandPoint at = sand_table_pose(table, i).at;
        const double ahead = sand_distance(from, goal) - sand_distance(at, goal);
        const double distance = sand_distance(from, at) - MAX(0, ahead) * 0.7;
        room = distance < least ? ahead : room;
        least = MIN(least, distance);
    }
    return room;
}

static void bring_up(const SandCouncil *council, const FfOutlook *outlook, int target, double gap)
{
    const SandTable *table = council->table;
    const gboolean is_siege = target == outlook->fort;
    const SandPoint enemy = sand_table_pose(table, target).at;
    const gboolean seeks_key =
        !is_siege && outlook->key != SAND_NONE && !outlook->holds_key && gap > 3 * GUN_STAND_OFF;
    const SandPoint goal = seeks_key ? outlook->key_point : enemy;
    const double stand_off = is_siege ? sand_table_figure(table, FF_MUSKET_RANGE_1) + 1
                                      : MIN(GUN_STAND_OFF, ff_useful_range(table, council->thing) - 1);
    const double inches =
        MIN(gap - stand_off, is_siege ? INFINITY : room_behind_infantry(table, council->thing, goal));
    if (inches > BEHIND && council->given < 2 && sand_table_number(table, council->thing, FF_MARCHED) == 0 &&
        ff_propose_march(council, outlook, goal, inches,
                         sand_say(is_siege ? N_("To come into battery against {unit}.")
                                           : N_("To keep up with the infantry, toward {unit}."),
                                  target)))
        return;
    if (gap <= ff_useful_range(table, council->thing) + IDLE / 2 || outlook->holds_key)
        unlimber(council, outlook, target);
}

/* The first in the roster of the free guns that are near enough to join, and that go by the same order. */
static int senior_gun(const SandTable *table, int guns)
{
    for (int i = 0; i < guns; i++)
        if (ff_is_guns(table, i) && sand_table_is_placed(table, i) && !ff_are_enemies(table, guns, i) &&
            ff_tether_of(table, i) == SAND_NONE && !sand_table_is(table, i, FF_UNFORMED) &&
            sand_persons_order_over(table, i) == sand_persons_order_over(table, guns) &&
            sand_distance(sand_table_pose(table, i).at, sand_table_pose(table, guns).at) < BATTERY_CALL)
            return i;
    return guns;
}

/* Into the first free place in line with the senior gun, on the side that it is on. */
static gboolean join_battery(const SandCouncil *council, const FfOutlook *outlook, int senior)
{
    const SandPose pose = sand_table_pose(council->table, senior);
    const double side = copysign(1, sand_pose_to_local(pose, outlook->pose.at).x);
    for (int place = 1; place <= MOST_IN_BATTERY; place++) {
        const SandPoint spot = sand_pose_to_table(pose, (SandPoint){side * place * GUN_INTERVAL, 0});
        if (ff_may_halt(council->table, council->thing, (SandPose){spot, pose.facing}))
            return sand_distance(outlook->pose.at, spot) > GUN_INTERVAL &&
                   ff_propose_march(council, outlook, spot, INFINITY,
                                    sand_say(N_("To form a battery with {unit}."), senior));
    }
    return FALSE;
}

/* They are brought up behind their infantry until they can fire grape. */
static void keep_guns_in_action(const SandCouncil *council, const FfOutlook *outlook)
{
    const SandTable *table = council->table;
    const int guns = council->thing;
    const int senior = senior_gun(table, guns);
    const SandPoint enemy = sand_table_pose(table, outlook->enemy).at;
    const double close = MIN(ff_useful_range(table, guns), ff_grape_range(table));
    const double inches = MIN(outlook->gap - close + 1, room_behind_infantry(table, guns, enemy) - CLEARANCE);
    const gboolean is_limbered = ff_formation(table, guns) == FF_LIMBERED;
    const gboolean has_moved = sand_table_number(table, guns, FF_MARCHED) > 0;
    if (!is_limbered && inches > WORTH_LIMBERING && council->given == 0 &&
        sand_propose_setting(council, FF_FORMATION, FF_LIMBERED,
                             sand_say(N_("It would do more harm from nearer."), SAND_NONE)) != NULL)
        return;
    if (is_limbered && !has_moved && senior != guns && outlook->gap > close &&
        join_battery(council, outlook, senior))
        return;
    if (is_limbered && inches > 1 && !has_moved &&
        ff_propose_march(council, outlook, enemy, inches,
                         sand_say(N_("To keep up with the infantry, toward {unit}."), outlook->enemy)))
        return;
    if (!is_limbered || inches <= WORTH_LIMBERING)
        unlimber(council, outlook, outlook->enemy);
}

void ff_advise_guns(const SandCouncil *council, const FfOutlook *outlook)
{
    const SandTable *table = council->table;
    const int guns = council->thing;
    const int target = outlook->fort != SAND_NONE ? outlook->fort : outlook->enemy;
    if (target == SAND_NONE)
        return;
    if (council->intent != NULL && target == outlook->enemy && ff_tether_of(table, guns) == SAND_NONE) {
        keep_guns_in_action(council, outlook);
        return;
    }
    const double gap = target == outlook->enemy
                           ? outlook->gap
                           : sand_shape_distance(table->map->features[ff_post_feature(table, target)].shape,
                                                 outlook->pose.at);
    const double range = ff_useful_range(table, guns);
    const gboolean is_summoned =
        ff_tether_of(table, guns) != SAND_NONE && gap > ff_tether_length(table, guns);
    if (gap <= MIN(range, 2 * GUN_STAND_OFF) && !is_summoned && unlimber(council, outlook, target))
        return;
    if (ff_formation(table, guns) == FF_LIMBERED) {
        bring_up(council, outlook, target, gap);
    } else if (gap <= range + IDLE || outlook->holds_key) {
        unlimber(council, outlook, target);
    } else {
        sand_propose_setting(council, FF_FORMATION, FF_LIMBERED,
                             sand_say(N_("It has nothing to fire at from here."), SAND_NONE));
    }
}

/* 1 for his own units, and more for each link between them; 0 for a stranger. */
static int links_below(const SandTable *table, int leader, int unit)
{
    int links = 1;
    for (int above = sand_table_thing(table, unit)->superior; above != SAND_NONE;
         above = sand_table_thing(table, above)->superior, links++)
        if (above == leader)
            return links;
    return 0;
}

typedef struct {
    SandPoint post;
    int best; /* the strongest of his troops that has no leader and that he can reach, or SAND_NONE */
    int count;
} Charges;

/* Those that are nearest to him in the chain of command count most. */
static Charges survey_charges(const SandTable *table, int leader)
{
    Charges charges = {.best = SAND_NONE};
    double weight = 0;
    double most = 0;
    for (int i = 0; i < table->state->n_things; i++) {
        const int links =
            ff_is_troops(table, i) && sand_table_is_placed(table, i) ? links_below(table, leader, i) : 0;
        if (links == 0 || ff_formation(table, i) == FF_GARRISON)
            continue;
        const SandPose pose = sand_table_pose(table, i);
        const double distance = sand_distance(pose.at, sand_table_pose(table, leader).at);
        const double share = sand_table_get(table, i, SAND_STANDS) / (links * links * (distance + 2 * IDLE));
        charges.post = sand_step(charges.post, sand_step(pose.at, sand_heading(pose.facing), -BEHIND), share);
        charges.count++;
        weight += share;
        if (share > most && distance < ff_inches_left(table, leader) &&
            ff_attached_leader(table, i) == SAND_NONE) {
            most = share;
            charges.best = i;
        }
    }
    charges.post = sand_step((SandPoint){0, 0}, charges.post, weight > 0 ? 1 / weight : 0);
    return charges;
}

/* He adds most to a unit that must rally or is charging, and next to one that soon may be. */
static gboolean lead_from_the_front(const SandCouncil *council)
{
    const SandTable *table = council->table;
    const int leader = council->thing;
    int best = SAND_NONE;
    double most = 0;
    for (int i = 0; i < table->state->n_things; i++) {
        if (!ff_is_troops(table, i) || !sand_table_is_placed(table, i) ||
            links_below(table, leader, i) == 0 || ff_formation(table, i) == FF_GARRISON ||
            (ff_attached_leader(table, i) != SAND_NONE && ff_attached_leader(table, i) != leader) ||
            sand_distance(sand_table_pose(table, i).at, sand_table_pose(table, leader).at) >
                ff_inches_left(table, leader) * 0.8)
            continue;
        const int enemy = sand_table_nearest_enemy(table, i);
        const double gap = enemy != SAND_NONE
                               ? sand_distance(sand_table_pose(table, i).at, sand_table_pose(table, enemy).at)
                               : INFINITY;
        const double need =
            (sand_foe(table, i) != SAND_NONE ? 2 : 1) * (ff_attached_leader(table, i) == leader ? 1.3 : 1) *
            sand_table_get(table, i, SAND_STANDS) *
            (ff_formation(table, i) == FF_BROKEN
                 ? RALLYING
                 : (sand_table_is(table, i, FF_DISORDERED) ? STEADYING : 1) / (gap + 2 * IDLE));
        if (need > most &&
            (ff_weather(table) != FF_CLEAR || gap < IDLE || ff_formation(table, i) == FF_BROKEN) &&
            (enemy == SAND_NONE || sand_foe(table, i) != enemy ||
             ff_fort_held_by(table, enemy) == SAND_NONE)) {
            most = need;
            best = i;
        }
    }
    return best != SAND_NONE &&
           (sand_table_get(table, leader, SAND_ATTACHED) == best ||
            sand_propose_joining(council, best, sand_say(N_("{unit} fights better with a general."), best)) !=
                NULL);
}

void ff_advise_leader(const SandCouncil *council)
{
    const SandTable *table = council->table;
    const int leader = council->thing;
    const gboolean is_attached = sand_table_get(table, leader, SAND_ATTACHED) != SAND_NONE;
    const gboolean is_blind = ff_weather(table) == FF_THICK;
    if (council->given > 0 || ff_arm(table, leader) == FF_COLONEL ||
        (council->intent != NULL && lead_from_the_front(council)) || (is_attached && is_blind))
        return;
    const Charges charges = survey_charges(table, leader);
    if (is_blind && charges.best != SAND_NONE &&
        sand_propose_joining(
            council, charges.best,
            sand_say(N_("In this fog he can command only the unit that he is with."), SAND_NONE)) != NULL)
        return;
    const FfOutlook outlook = {sand_table_pose(table, leader), ff_inches_left(table, leader)};
    const int house = ff_tether_of(table, leader);
    if (house != SAND_NONE &&
        ff_tether_distance(table, leader, outlook.pose) > ff_tether_length(table, leader))
        ff_propose_march(council, &outlook, sand_box_centre(table->map->features[house].shape->bounds),
                         ff_tether_distance(table, leader, outlook.pose) - ff_tether_length(table, leader) +
                             1,
                         sand_say_at(N_("To be at hand for the attack on {feature}."), SAND_NONE, house));
    else if (charges.count > 0 && sand_distance(outlook.pose.at, charges.post) > NEAR_ENOUGH &&
             ff_judge_tether(table, leader, (SandPose){charges.post}).reason == NULL)
        ff_propose_march(council, &outlook, charges.post, INFINITY,
                         sand_say(N_("To keep his units in command."), SAND_NONE));
}
