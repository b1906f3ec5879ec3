#include "systems/fire-and-fury/command.h"

static gboolean can_command(const SandTable *table, int leader)
{
    return ff_arm(table, leader) == FF_GENERAL && ff_is_in_play(table, leader) &&
           sand_table_get(table, leader, FF_HURT) < FF_WOUNDED;
}

static double full_radius(const SandTable *table)
{
    const FfWeather weather = ff_weather(table);
    return sand_table_figure(table,
                             weather == FF_CLEAR ? FF_MANEUVER_RADIUS : FF_THICK_RADIUS + (int)weather);
}

static double outer_radius(const SandTable *table)
{
    return ff_weather(table) == FF_PATCHY ? sand_table_figure(table, FF_MANEUVER_RADIUS) : full_radius(table);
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
    const double distance = walled || outer_radius(table) <= 0
                                ? INFINITY
                                : sand_table_distance(table, leader, unit, outer_radius(table));
    if (isinf(distance))
        return (FfCommand){FF_OUT_OF_COMMAND, SAND_NONE};
    return (FfCommand){distance <= full_radius(table) + SAND_ROUNDING ? FF_IN_COMMAND
                                                                      : FF_PROVISIONAL_COMMAND,
                       leader, command.is_stranger};
}

/* The best modifier; among equals, the leader nearest in the chain of command. */
static double merit_of(const SandTable *table, int unit, FfCommand command)
{
    const double modifier =
        sand_table_figure(table, FF_MANEUVER_POOR + sand_table_get(table, command.leader, FF_TALENT)) +
        (command.is_stranger ? sand_table_figure(table, FF_MANEUVER_STRANGER) : 0) +
        (command.state == FF_PROVISIONAL_COMMAND ? sand_table_figure(table, FF_PATCHY_COMMAND) : 0);
    return modifier - (command.is_stranger ? 0.9 : 0.01 * links_above(table, unit, command.leader));
}

FfCommand ff_command_of(const SandTable *table, int unit)
{
    FfCommand best = {FF_OUT_OF_COMMAND, SAND_NONE};
    for (int i = 0; i < table->state->n_things; i++) {
        if (!can_command(table, i) || ff_are_enemies(table, i, unit))
            continue;
        const FfCommand command = command_by(table, unit, i);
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

void ff_command_reach(const SandTable *table, int leader, SandReach *reach)
{
    const double rim = sand_table_figure(table, FF_STAND_WIDTH) / 2;
    *reach = (SandReach){.half_arc = 180, .commands = TRUE};
    /* Distances are from the rim of his stand. */
    for (; reach->n_muzzles < 12; reach->n_muzzles++)
        reach->muzzles[reach->n_muzzles].at =
            sand_step(sand_table_pose(table, leader).at, sand_heading(reach->n_muzzles * 30), rim);
    if (!can_command(table, leader) || ff_post_feature(table, leader) != SAND_NONE || full_radius(table) <= 0)
        return;
    reach->bands[reach->n_bands++] = full_radius(table);
    if (outer_radius(table) > full_radius(table))
        reach->bands[reach->n_bands++] = outer_radius(table);
}
