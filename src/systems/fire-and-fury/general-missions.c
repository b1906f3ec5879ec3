/* How the computer, above a novice, has troops carry out their orders. */
#include "systems/fire-and-fury/general.h"

#include "rules/eyesight.h"
#include "rules/scouting.h"
#include "systems/fire-and-fury/allowance.h"
#include "systems/fire-and-fury/garrison.h"
#include "systems/fire-and-fury/halting.h"
#include "systems/fire-and-fury/settings.h"

#define DOORSTEP 0.5
/* What an inch is worth, in stands, toward the place that a person has ordered. */
#define OBEDIENCE 0.3
/* In stands: what an inch toward its place is worth to a unit that holds, to one that counter-attacks and to
 * one that attacks. The last two gain their HASTE as time runs short. */
#define HOLDING_URGE 0.021
#define COUNTER_URGE 0.046
#define COUNTER_HASTE 0.05
#define ATTACK_URGE 0.023
#define ATTACK_HASTE 0.07
/* A unit that holds is in its place when it is this near. */
#define LEEWAY 2.6
/* Below these local odds an attacker loses his urge. */
#define HOPELESS 0.5
/* In stands: what being on the key position is worth in the last turn. */
#define PRIZE 3.3
/* Beyond FF_ALERT, how much farther off an enemy makes it weigh each move. */
#define CONTACT_MARGIN 2.3
/* A building this near to a unit's place is garrisoned. */
#define POST_NEAR 5.0
#define LOOK_AHEAD 6.0

/* The less time there is to spare, the more an inch is worth. */
static FfAim aim_of(const SandCouncil *council, const FfOutlook *outlook, const SandMission *mission)
{
    const SandTable *table = council->table;
    const double turns = sand_distance(outlook->pose.at, mission->front.at) / FF_LIKELY_MARCH;
    const double haste = CLAMP((turns + 1) / (ff_turns_left(table) + 1), 0, 1);
    FfAim aim = {mission->front.at, HOLDING_URGE, LEEWAY,
                 .reason = sand_say(N_("To take its place in the line."), SAND_NONE)};
    if (mission->role == SAND_NO_ROLE) {
        aim.urge = OBEDIENCE;
        aim.leeway = 1;
        aim.reason = sand_say(N_("To carry out its order."), SAND_NONE);
    } else if (mission->kind == SAND_ORDER_ATTACK) {
        aim.urge = (outlook->holds_key ? COUNTER_URGE + COUNTER_HASTE * haste * haste
                                       : ATTACK_URGE + ATTACK_HASTE * haste * haste) *
                   (1 + council->intent->daring / 2) *
                   exp2(sand_leaning(council->intent, sand_table_thing(table, council->thing)->superior,
                                     SAND_BATTLE));
        aim.urge *= pow(MIN(1, outlook->odds / HOPELESS), 2);
        aim.leeway = 0;
        aim.reason = sand_say(N_("To press the attack."), SAND_NONE);
    }
    if (outlook->key != SAND_NONE && !outlook->holds_key && mission->role != SAND_NO_ROLE) {
        aim.ground = table->map->features[outlook->key].shape;
        const int others = ff_count_holders(table, council->side, outlook->key) -
                           sand_shape_holds(aim.ground, outlook->pose.at);
        aim.prize = others < FF_ENOUGH_HOLDERS ? PRIZE / (1 + ff_turns_left(table)) : 0;
    }
    return aim;
}

/* A large building that stands near a unit's place in the line, and is free; or SAND_NONE. */
static int find_post(const SandTable *table, int unit, SandPoint place)
{
    for (int post = 0; post < table->state->n_things && ff_offers(table, unit, FF_FORMATION, FF_GARRISON);
         post++) {
        const int feature = sand_table_feature_of(table, post);
        if (feature != SAND_NONE && table->map->features[feature].kind == SAND_TERRAIN_BUILDING &&
            sand_shape_distance(table->map->features[feature].shape, place) < POST_NEAR &&
            ff_judge_post(table, unit, post).reason == NULL)
            return feature;
    }
    return SAND_NONE;
}

static gboolean garrison(const SandCouncil *council, const FfOutlook *outlook, const SandMission *mission)
{
    const SandTable *table = council->table;
    const int house =
        mission->kind == SAND_ORDER_HOLD ? find_post(table, council->thing, mission->front.at) : SAND_NONE;
    if (house == SAND_NONE || council->given > 2)
        return FALSE;
    const SandPoint wall = sand_shape_nearest(table->map->features[house].shape, outlook->pose.at);
    const double way = sand_distance(outlook->pose.at, wall) - DOORSTEP;
    const SandSentence reason = sand_say_at(N_("To hold {feature} as a strong point."), SAND_NONE, house);
    return sand_propose_setting(council, FF_FORMATION, FF_GARRISON, reason) != NULL ||
           (way < MIN(FF_COHESION, outlook->gap / 2) &&
            ff_propose_march(council, outlook, wall, way, reason));
}

static double scouting_pace(const SandTable *table, int unit)
{
    const gboolean may_scout = ff_is_sound(table, unit) && !sand_table_is(table, unit, FF_UNFORMED) &&
                               ff_formation(table, unit) != FF_GARRISON &&
                               ff_tether_of(table, unit) == SAND_NONE &&
                               sand_persons_order_over(table, unit) == SAND_NONE;
    return may_scout ? table->system->marching->pace(table, unit, SAND_FIGHTING) : 0;
}

/* It goes just near enough to see. */
static gboolean scout(const SandCouncil *council, const FfOutlook *outlook)
{
    const int errand = sand_find_errand(council, scouting_pace);
    if (errand == SAND_NONE)
        return FALSE;
    const SandPoint mark = sand_table_centre(council->table, errand);
    const double sight = MIN(sand_table_sight_range(council->table), SAND_NAME_INCHES);
    return ff_propose_march(council, outlook, mark, sand_distance(outlook->pose.at, mark) - sight + 1,
                            sand_say(N_("To scout for {unit}."), errand));
}

/* Finding a way is slow, so it is left until something impassable lies close ahead. */
static gboolean go_round(const SandCouncil *council, const FfOutlook *outlook, const FfAim *aim)
{
    const SandPoint way = sand_direction(outlook->pose.at, aim->goal);
    const double width = sand_block(council->table, council->thing).width;
    const SandStand ahead = {sand_step(outlook->pose.at, way, LOOK_AHEAD / 2), way, width + 1, LOOK_AHEAD};
    SandPoint brigade;
    ff_find_brigade(council->table, council->thing, &brigade);
    const gboolean is_far_ahead = sand_dot(sand_subtract(outlook->pose.at, brigade), way) > FF_COHESION;
    return council->given == 0 && !is_far_ahead && ff_obstacle_under(council->table, &ahead) != SAND_NONE &&
           sand_propose_going_round(council, aim->goal, aim->reason) != NULL;
}

/* Whatever else it has done, it does not end with its back to the nearest enemy. */
static void face_about(const SandCouncil *council)
{
    const SandTable *table = council->table;
    const int unit = council->thing;
    const int enemy = sand_table_nearest_enemy(table, unit);
    const SandStand block = sand_block(table, unit);
    if (enemy != SAND_NONE && ff_formation(table, unit) != FF_BROKEN &&
        ff_formation(table, unit) != FF_GARRISON &&
        sand_block_face_toward(&block, sand_table_centre(table, enemy)) == SAND_REAR &&
        !isinf(sand_table_distance(table, unit, enemy, FF_AT_HAND)))
        sand_propose_move(council, (SandMove){SAND_ABOUT_FACE}, ff_inches_left(table, unit),
                          sand_say(N_("To face {unit}."), enemy));
}

/* One that could not get clear by turning its back goes backward. */
static void retire(const SandCouncil *council, const FfOutlook *outlook)
{
    const SandSentence reason = sand_say(N_("It is spent, and would only add to the losses."), SAND_NONE);
    const double turning = ff_about_face_cost(council->table, council->thing);
    const SandPoint enemy = sand_table_pose(council->table, outlook->enemy).at;
    const gboolean faces =
        fabs(sand_turn_between(outlook->pose.facing, sand_bearing(outlook->pose.at, enemy))) < 90;
    if (!faces || outlook->gap + (outlook->inches - turning) / 2 > FF_AT_HAND)
        ff_pull_back(council, outlook, reason);
    else if (council->given == 0)
        sand_propose_move(council, (SandMove){SAND_ADVANCE, .amount = -outlook->inches / 2}, outlook->inches,
                          reason);
}

static void follow_order(const SandCouncil *council, const FfOutlook *outlook)
{
    const SandTable *table = council->table;
    const SandMission mission = ff_mission_of(council);
    FfAim aim = aim_of(council, outlook, &mission);
    if (ff_formation(table, council->thing) == FF_GARRISON) {
        if (mission.kind != SAND_ORDER_HOLD && ff_is_sound(table, council->thing) && council->given == 0 &&
            outlook->gap > FF_COHESION)
            sand_propose_move(
                council,
                (SandMove){SAND_SLIDE,
                           .to = sand_step(outlook->pose.at, sand_direction(outlook->pose.at, aim.goal),
                                           FF_COHESION)},
                outlook->inches, aim.reason);
    } else if (garrison(council, outlook, &mission) || scout(council, outlook)) {
        return;
    } else if (!ff_is_sound(table, council->thing)) {
        if (outlook->gap < FF_ALERT)
            retire(council, outlook);
    } else if (outlook->gap < FF_ALERT + CONTACT_MARGIN) {
        if (!ff_deploy(council, sand_say(N_("{unit} is near, and a line fights best."), outlook->enemy)))
            ff_maneuver(council, outlook, &aim);
    } else if (sand_distance(outlook->pose.at, aim.goal) > MAX(1, aim.leeway)) {
        if (!go_round(council, outlook, &aim))
            ff_march_with_brigade(council, outlook, aim.goal, aim.reason);
    } else if (council->given < 3 && !ff_deploy(council, aim.reason)) {
        ff_propose_facing(council, outlook,
                          sand_step(outlook->pose.at, sand_heading(mission.front.facing), FF_ALERT),
                          aim.reason);
    }
}

void ff_follow_plan(const SandCouncil *council, const FfOutlook *outlook)
{
    follow_order(council, outlook);
    if (council->proposals->len == 0)
        face_about(council);
}
