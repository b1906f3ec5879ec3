#include "systems/fire-and-fury/command.h"

#include "map/roads.h"
#include "systems/fire-and-fury/allowance.h"
#include "systems/fire-and-fury/ground.h"

#define ROADSIDE 0.5

const int FF_TALENT_FIGURES[] = {
    [FF_POOR] = FF_MANEUVER_POOR, [FF_ABLE] = FF_MANEUVER_ABLE, [FF_GALLANT] = FF_MANEUVER_GALLANT};

static gboolean can_command(const SandTable *table, int leader)
{
    return ff_arm(table, leader) == FF_GENERAL && ff_is_in_play(table, leader) &&
           sand_table_get(table, leader, FF_HURT) < FF_WOUNDED;
}

static double own_radius(const SandTable *table, int leader)
{
    const gboolean is_short = sand_table_get(table, leader, SAND_ATTACHED) != SAND_NONE ||
                              ff_standing_in(table, leader, SAND_TERRAIN_WOODS) != SAND_NONE;
    return sand_table_figure(table, is_short ? FF_MANEUVER_SHORT_RADIUS : FF_MANEUVER_RADIUS);
}

static double full_radius(const SandTable *table, int leader)
{
    const FfWeather weather = ff_weather(table);
    return weather == FF_CLEAR ? own_radius(table, leader)
                               : sand_table_figure(table, FF_FOGS[weather].radius);
}

static double outer_radius(const SandTable *table, int leader)
{
    const double full = full_radius(table, leader);
    return ff_weather(table) == FF_PATCHY ? MAX(full, own_radius(table, leader)) : full;
}

/* That any leader may have in this weather. Most are farther, and finding one's own takes a look at the map.
 */
static double widest_radius(const SandTable *table)
{
    const FfWeather weather = ff_weather(table);
    const double clear =
        MAX(sand_table_figure(table, FF_MANEUVER_RADIUS), sand_table_figure(table, FF_MANEUVER_SHORT_RADIUS));
    const double foggy = weather != FF_CLEAR ? sand_table_figure(table, FF_FOGS[weather].radius) : 0;
    return weather == FF_CLEAR || weather == FF_PATCHY ? MAX(clear, foggy) : foggy;
}

/* A column hears of him along the road that they share, even where he cannot see it. */
static gboolean is_on_his_march(const SandTable *table, int unit, int leader)
{
    const FfFormation formation = ff_formation(table, unit);
    if (formation != FF_MARCH_COLUMN && formation != FF_LIMBERED)
        return FALSE;
    g_autoptr(GArray) road = sand_map_road_between(table->map, sand_table_pose(table, leader).at,
                                                   sand_table_centre(table, unit), ROADSIDE);
    return road != NULL;
}

static gboolean is_in_his_sight(const SandTable *table, int unit, int leader)
{
    const SandSightRules rules = sand_table_sight_rules(table);
    const SandPoint eye = sand_table_pose(table, leader).at;
    SandFootprint footprint;
    sand_table_footprint(table, unit, &footprint);
    for (int i = 0; i < footprint.count; i++) {
        const SandPoint mark = sand_stand_nearest(&footprint.stands[i], eye);
        const SandPoint rim =
            sand_step(eye, sand_direction(eye, mark),
                      MIN(sand_distance(eye, mark), sand_table_figure(table, FF_STAND_WIDTH) / 2));
        if (sand_map_sees(table->map, &rules, (SandSegment){rim, mark}))
            return TRUE;
    }
    return FALSE;
}

/* How many links above the unit a leader stands, or SAND_NONE. A unit with no superior answers to its whole
 * command. */
static int links_above(const SandTable *table, int unit, int leader)
{
    const SandThing *thing = sand_table_thing(table, unit);
    const SandThing *general = sand_table_thing(table, leader);
    if (thing->superior == SAND_NONE)
        return general->superior == SAND_NONE || g_str_equal(general->who->command, thing->who->command)
                   ? 1
                   : SAND_NONE;
    int links = 1;
    for (int above = thing->superior; above != SAND_NONE;
         above = sand_table_thing(table, above)->superior, links++)
        if (above == leader)
            return links;
    return SAND_NONE;
}

static FfCommand command_by(const SandTable *table, int unit, int leader)
{
    const FfCommand command = {FF_IN_COMMAND, leader, links_above(table, unit, leader) == SAND_NONE};
    if (sand_table_get(table, leader, SAND_ATTACHED) == unit)
        return command;
    /* No command passes through the walls of a building, either way. */
    const gboolean walled =
        ff_post_feature(table, unit) != SAND_NONE || ff_post_feature(table, leader) != SAND_NONE;
    const double distance =
        walled ? INFINITY : sand_table_distance(table, leader, unit, widest_radius(table));
    if (isinf(distance) || outer_radius(table, leader) <= 0 ||
        distance > outer_radius(table, leader) + SAND_ROUNDING ||
        !(is_in_his_sight(table, unit, leader) || is_on_his_march(table, unit, leader)))
        return (FfCommand){FF_OUT_OF_COMMAND, SAND_NONE};
    return (FfCommand){distance <= full_radius(table, leader) + SAND_ROUNDING ? FF_IN_COMMAND
                                                                              : FF_PROVISIONAL_COMMAND,
                       leader, command.is_stranger};
}

/* The best modifier; among equals, the leader nearest in the chain of command. */
static double merit_of(const SandTable *table, int unit, FfCommand command)
{
    const double modifier =
        sand_table_figure(table, FF_TALENT_FIGURES[sand_table_get(table, command.leader, FF_TALENT)]) +
        (command.is_stranger ? sand_table_figure(table, FF_MANEUVER_STRANGER) : 0) +
        (command.state == FF_PROVISIONAL_COMMAND ? sand_table_figure(table, FF_PATCHY_COMMAND) : 0);
    return modifier - (command.is_stranger ? 0.9 : 0.01 * links_above(table, unit, command.leader));
}

FfCommand ff_command_of(const SandTable *table, int unit)
{
    FfCommand best = {FF_OUT_OF_COMMAND, SAND_NONE};
    for (SandSearch linked =
             sand_search_with_links(sand_search_around(table, unit, widest_radius(table)), unit);
         sand_search_next(&linked);) {
        if (!can_command(table, linked.thing) || ff_are_enemies(table, linked.thing, unit))
            continue;
        const FfCommand command = command_by(table, unit, linked.thing);
        if (command.leader != SAND_NONE &&
            (best.leader == SAND_NONE || merit_of(table, unit, command) > merit_of(table, unit, best)))
            best = command;
    }
    /* A brave colonel keeps his own regiment in hand, but has no radius and shares no die. */
    const gboolean does_better_alone = best.leader == SAND_NONE || merit_of(table, unit, best) <= -1;
    const int attached = ff_attached_leader(table, unit);
    return does_better_alone && attached != SAND_NONE && ff_arm(table, attached) == FF_COLONEL
               ? (FfCommand){FF_IN_COMMAND, SAND_NONE}
               : best;
}

gboolean *ff_near_shared_dice(const SandTable *table)
{
    gboolean *is_near = g_new0(gboolean, (gsize)table->state->n_things);
    for (SandSearch leaders = sand_search_tag(table->state, SAND_TAG_LEADER); sand_search_next(&leaders);) {
        if (!sand_table_is(table, leaders.thing, FF_SHARED_DIE))
            continue;
        is_near[sand_state_host(table->state, leaders.thing)] = TRUE;
        const double radius = widest_radius(table);
        for (SandSearch near = sand_search_around(table, leaders.thing, radius); sand_search_next(&near);)
            is_near[near.thing] =
                is_near[near.thing] ||
                (ff_awaits_check(table, near.thing) &&
                 !sand_is_beyond(table, near.thing, sand_table_pose(table, leaders.thing).at,
                                 radius + sand_table_figure(table, FF_STAND_WIDTH)));
    }
    return is_near;
}

static int first_superior(const SandTable *table, int unit)
{
    int leader = sand_table_thing(table, unit)->superior;
    while (leader != SAND_NONE && !can_command(table, leader))
        leader = sand_table_thing(table, leader)->superior;
    for (int i = 0; i < table->state->n_things && leader == SAND_NONE; i++)
        if (can_command(table, i) && !ff_are_enemies(table, i, unit) &&
            links_above(table, unit, i) != SAND_NONE)
            leader = i;
    return leader;
}

/* Thick fog and walls need no tape: there nobody is in command without a leader attached. */
int ff_presumed_leader(const SandTable *table, int unit)
{
    if (widest_radius(table) <= 0 || ff_formation(table, unit) == FF_GARRISON)
        return SAND_NONE;
    const int leader = first_superior(table, unit);
    const gboolean is_known =
        leader == SAND_NONE || (sand_table_is_placed(table, unit) && sand_table_is_placed(table, leader));
    return is_known || ff_command_of(table, unit).leader != SAND_NONE ? SAND_NONE : leader;
}

void ff_command_reach(const SandTable *table, int leader, SandReach *reach)
{
    const double rim = sand_table_figure(table, FF_STAND_WIDTH) / 2;
    *reach = (SandReach){.half_arc = 180, .commands = TRUE};
    /* Distances are from the rim of his stand. */
    for (; reach->n_muzzles < 12; reach->n_muzzles++)
        reach->muzzles[reach->n_muzzles].at =
            sand_step(sand_table_pose(table, leader).at, sand_heading(reach->n_muzzles * 30), rim);
    if (!can_command(table, leader) || ff_post_feature(table, leader) != SAND_NONE ||
        full_radius(table, leader) <= 0)
        return;
    reach->bands[reach->n_bands++] = full_radius(table, leader);
    if (outer_radius(table, leader) > full_radius(table, leader))
        reach->bands[reach->n_bands++] = outer_radius(table, leader);
}
