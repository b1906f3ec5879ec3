/* What the computer does with its infantry and cavalry. */
#include "systems/fire-and-fury/general.h"

#include "systems/fire-and-fury/allowance.h"
#include "systems/fire-and-fury/halting.h"

/* With none within this, and at least as far to go, troops take to the road. */
#define SAFE 30.0
/* Defenders go no farther than this from the ground that they hold. */
#define LEASH 18.0
/* The local odds at which troops close to a firefight, and at which they give ground. */
#define BOLD 1.1
#define OVERMATCHED 0.3
/* An outpost, farther than this from the ground that its side holds, gives way at better odds. */
#define OUTPOST 9.0
#define OUTNUMBERED 0.7
/* In so many last turns, attackers who can reach the key position at so many inches a turn make for it. */
enum { LAST_TURNS = 3 };

gboolean ff_pull_back(const SandCouncil *council, const FfOutlook *outlook, SandSentence reason)
{
    const SandPoint enemy = sand_table_pose(council->table, outlook->enemy).at;
    const SandPoint away = sand_step(outlook->pose.at, sand_direction(enemy, outlook->pose.at), FF_ALERT);
    return council->given < 2 && ff_tether_of(council->table, council->thing) == SAND_NONE &&
           ff_propose_march(council, outlook, away, FF_ALERT - outlook->gap + 1, reason);
}

gboolean ff_deploy(const SandCouncil *council, SandSentence reason)
{
    const FfFormation formation = ff_formation(council->table, council->thing);
    return (formation == FF_MARCH_COLUMN || formation == FF_FIELD_COLUMN || formation == FF_OPEN_ORDER) &&
           sand_propose_setting(council, FF_FORMATION, FF_LINE, reason) != NULL;
}

static void besiege(const SandCouncil *council, const FfOutlook *outlook)
{
    const SandTable *table = council->table;
    const int house = ff_post_feature(table, outlook->fort);
    const SandPoint walls = sand_shape_nearest(table->map->features[house].shape, outlook->pose.at);
    /* Just beyond the garrison's close range, and so still within a tether. */
    const double beyond =
        sand_distance(outlook->pose.at, walls) - sand_table_figure(table, FF_MUSKET_RANGE_1) - 0.7;
    if (ff_is_sound(table, council->thing) && ff_propose_storming(council, outlook))
        return;
    const SandSentence reason =
        sand_say_at(N_("To be at hand for the attack on {feature}."), SAND_NONE, house);
    if (council->given < 2 && (beyond < 1.5 || !ff_propose_march(council, outlook, walls, beyond, reason)))
        ff_propose_facing(council, outlook, sand_table_pose(table, outlook->fort).at, reason);
}

static gboolean may_go_for(const FfOutlook *outlook, SandPoint point)
{
    return !outlook->holds_key || sand_distance(point, outlook->key_point) <= LEASH;
}

static void fight(const SandCouncil *council, const FfOutlook *outlook)
{
    const SandTable *table = council->table;
    const int enemy = outlook->enemy;
    const SandPoint point = ff_nearest_point(table, enemy, outlook->pose.at);
    const double close = sand_table_figure(table, FF_MUSKET_RANGE_1) - 0.7;
    const double far = sand_table_figure(table, FF_MUSKET_RANGE_2);
    const gboolean can_volley =
        !sand_table_is(table, council->thing, FF_DISORDERED) && ff_arm(table, council->thing) == FF_INFANTRY;
    if (ff_deploy(council, sand_say(N_("{unit} is near, and a line fights best."), enemy)) ||
        ff_propose_charge(council, outlook))
        return;
    if (outlook->odds < OVERMATCHED && !outlook->holds_key && outlook->gap < far &&
        ff_pull_back(council, outlook,
                     sand_say(N_("It is overmatched, and falls back on its friends."), SAND_NONE)))
        return;
    if (council->given < 3 &&
        ff_propose_facing(council, outlook, point, sand_say(N_("To face {unit}."), enemy)))
        return;
    if (sand_table_number(table, council->thing, FF_MARCHED) > close)
        return;
    const gboolean presses = outlook->odds >= BOLD && may_go_for(outlook, point);
    if (presses && can_volley && outlook->gap > close + 0.7 &&
        ff_propose_march(
            council, outlook, point, outlook->gap - close,
            sand_say(N_("To bring {unit} under close fire, with the numbers on its side."), enemy)))
        return;
    if (may_go_for(outlook, point) &&
        ff_propose_cover(council, outlook, point, far, presses ? close : far - 1))
        return;
    if (!outlook->holds_key && outlook->gap > far + (ff_is_covered(table, council->thing) ? 4 : 2))
        ff_propose_march(council, outlook, point, outlook->gap - far - 1,
                         sand_say(N_("To stand just beyond the fire of {unit} until help comes up."), enemy));
}

/* Toward the goal, but drawn to its brigade, and never far ahead of it. */
void ff_march_with_brigade(const SandCouncil *council, const FfOutlook *outlook, SandPoint goal,
                           SandSentence reason)
{
    const SandTable *table = council->table;
    const SandPoint from = outlook->pose.at;
    const double way = sand_distance(from, goal);
    const gboolean in_column = ff_formation(table, council->thing) == FF_MARCH_COLUMN;
    if (!in_column && council->given == 0 && MIN(way, outlook->gap) > SAFE &&
        ((SAND_BIT(FF_FULL_MOVE) | SAND_BIT(FF_DOUBLE_QUICK) | SAND_BIT(FF_BREAKTHROUGH)) &
         SAND_BIT(ff_allowance(table, council->thing))) != 0 &&
        sand_map_feature_near(table->map, SAND_TERRAIN_ROAD, from, FF_COHESION / 2) != SAND_NONE &&
        sand_propose_setting(council, FF_FORMATION, FF_MARCH_COLUMN,
                             sand_say(N_("It has far to go, and a column marches fastest."), SAND_NONE)) !=
            NULL)
        return;
    SandPoint brigade;
    double inches =
        MIN(way, outlook->gap - (in_column ? FF_ALERT - 4 : sand_table_figure(table, FF_MUSKET_RANGE_2)));
    if (ff_find_brigade(table, council->thing, &brigade)) {
        const SandPoint ahead = sand_direction(from, goal);
        const double lead = sand_dot(sand_subtract(from, brigade), ahead);
        const double aside = sand_dot(sand_subtract(brigade, from), sand_right_of(ahead));
        const double start =
            council->intent != NULL ? MIN(outlook->inches / 2, FF_COHESION) : outlook->inches / 2;
        inches = MIN(inches, MAX(council->intent != NULL ? 0 : FF_COHESION / 2, FF_COHESION + start - lead));
        if (fabs(aside) > FF_COHESION && way > FF_COHESION) {
            goal = sand_step(sand_step(from, ahead, MIN(way, 2 * FF_COHESION)), sand_right_of(ahead),
                             copysign(MIN(FF_COHESION, fabs(aside) - FF_COHESION / 2), aside));
            reason = sand_say(N_("To close up with its brigade."), SAND_NONE);
        }
    }
    if (sand_table_number(table, council->thing, FF_MARCHED) < FF_COHESION / 2 && council->given < 3)
        ff_propose_march(council, outlook, goal, inches, reason);
}

static void defend(const SandCouncil *council, const FfOutlook *outlook)
{
    const SandTable *table = council->table;
    const SandPoint enemy =
        outlook->enemy != SAND_NONE ? sand_table_pose(table, outlook->enemy).at : outlook->pose.at;
    const SandSentence reason = sand_say_at(N_("To cover {feature}."), SAND_NONE, outlook->key);
    if (outlook->enemy != SAND_NONE && may_go_for(outlook, enemy))
        ff_march_with_brigade(
            council, outlook, enemy,
            sand_say(N_("To meet {unit}, which threatens the ground that it holds."), outlook->enemy));
    else if (!may_go_for(outlook, outlook->pose.at))
        ff_march_with_brigade(
            council, outlook,
            sand_step(outlook->key_point, sand_direction(outlook->key_point, outlook->pose.at), LEASH / 2),
            reason);
    else if (council->given < 2 && outlook->enemy != SAND_NONE && !ff_deploy(council, reason) &&
             !ff_propose_facing(council, outlook, enemy, reason))
        ff_propose_cover(council, outlook, enemy,
                         LEASH / 2 - sand_distance(outlook->pose.at, outlook->key_point), 0);
}

static gboolean is_exposed_outpost(const FfOutlook *outlook)
{
    return outlook->holds_key && outlook->gap < FF_ALERT && outlook->odds < OUTNUMBERED &&
           sand_distance(outlook->pose.at, outlook->key_point) > OUTPOST;
}

static gboolean fall_back_on_key(const SandCouncil *council, const FfOutlook *outlook)
{
    return council->given < 3 &&
           ff_propose_march(
               council, outlook, outlook->key_point,
               sand_distance(outlook->pose.at, outlook->key_point) - OUTPOST / 2,
               sand_say_at(N_("It is outnumbered, and falls back on {feature}."), SAND_NONE, outlook->key));
}

static gboolean is_under_orders(const SandCouncil *council)
{
    return ff_mission_of(council).role == SAND_NO_ROLE;
}

/* In the last turns, being there is all that counts. */
static gboolean dash_for_key(const SandCouncil *council, const FfOutlook *outlook)
{
    const double way = sand_distance(outlook->pose.at, outlook->key_point);
    if (council->intent != NULL && outlook->key != SAND_NONE &&
        (ff_count_holders(council->table, council->side, outlook->key) > 0 || is_under_orders(council)))
        return FALSE;
    return outlook->key != SAND_NONE && !outlook->holds_key && ff_turns_left(council->table) < LAST_TURNS &&
           council->given < 3 && way > 0 &&
           way <= outlook->inches + ff_turns_left(council->table) * FF_LIKELY_MARCH &&
           ff_propose_march(
               council, outlook, outlook->key_point, way,
               sand_say_at(N_("Time is short, and {feature} is within reach."), SAND_NONE, outlook->key));
}

void ff_advise_troops(const SandCouncil *council, const FfOutlook *outlook)
{
    const SandTable *table = council->table;
    const gboolean is_on_key = outlook->key != SAND_NONE && !outlook->holds_key &&
                               sand_distance(outlook->pose.at, outlook->key_point) == 0;
    if (ff_formation(table, council->thing) == FF_GARRISON && council->intent != NULL &&
        ff_fort_held_by(table, council->thing) == SAND_NONE)
        ff_follow_plan(council, outlook);
    if (ff_formation(table, council->thing) == FF_GARRISON ||
        (is_on_key && ff_turns_left(table) <= 0 && council->intent == NULL) || dash_for_key(council, outlook))
        return;
    if (outlook->fort != SAND_NONE) {
        besiege(council, outlook);
    } else if (council->intent != NULL) {
        ff_follow_plan(council, outlook);
    } else if (!ff_is_sound(table, council->thing)) {
        if (outlook->gap < FF_ALERT - 3)
            ff_pull_back(council, outlook,
                         sand_say(N_("It is spent, and would only add to the losses."), SAND_NONE));
    } else if (ff_allowance(table, council->thing) == FF_BREAKTHROUGH) {
        ff_propose_charge(council, outlook);
    } else if (is_exposed_outpost(outlook) && fall_back_on_key(council, outlook)) {
        return;
    } else if (outlook->gap < FF_ALERT && !(outlook->holds_key && !may_go_for(outlook, outlook->pose.at) &&
                                            outlook->odds < BOLD && outlook->gap > FF_COHESION)) {
        fight(council, outlook);
    } else if (outlook->holds_key) {
        defend(council, outlook);
    } else if (outlook->key != SAND_NONE && !is_on_key) {
        ff_march_with_brigade(council, outlook, outlook->key_point,
                              sand_say_at(N_("To take {feature}."), SAND_NONE, outlook->key));
    } else if (outlook->enemy != SAND_NONE && !is_on_key) {
        ff_march_with_brigade(council, outlook, sand_table_pose(table, outlook->enemy).at,
                              sand_say(N_("To close with {unit}."), outlook->enemy));
    }
}
