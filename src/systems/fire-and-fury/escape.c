#include "systems/fire-and-fury/escape.h"

#include "systems/fire-and-fury/detour.h"
#include "systems/fire-and-fury/ground.h"
#include "systems/fire-and-fury/halting.h"
#include "systems/fire-and-fury/threats.h"

#define STEP 0.25
#define SHORT_STEPS 5
#define AT_EDGE 0.5
#define MIDDLE 0.5
#define SWERVE_DEGREES 5.0
/* How much farther than a full move a rout may run to find room. */
#define LONGEST_OVERRUN 6.0
/* Once this clear of the victor it stays so, which leaves no corner to cut between two steps. */
#define DAYLIGHT 0.15
/* A way at 45° is taken for one that is this much shorter. */
#define SWERVE_INCHES 1.0
/* And one with bends in it, for this much. */
#define DETOUR_INCHES 1.0

static const FfBar OPEN = {FF_BAR_NONE, SAND_NONE};

double ff_longest_flight(const FfFlight *flight)
{
    return fmax(sand_table_figure(flight->table, FF_ROUT_OPEN),
                ff_rate(flight->table, flight->unit, FF_OPEN_GROUND)) +
           (flight->goal == FF_GOAL_FULL_MOVE ? LONGEST_OVERRUN : 0);
}

void ff_flight_init(FfFlight *flight, const SandTable *table, int unit, const SandStand *block,
                    const FfParty *causes)
{
    *flight = (FfFlight){table, unit, ff_post_feature(table, unit), FF_GOAL_FULL_MOVE, .body = *block};
    const double reach = fmax(ff_longest_flight(flight), sand_table_figure(table, FF_HORSE_COLUMN_OPEN)) +
                         2 * sand_block_radius(block);
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < table->state->n_things && flight->n_dangers < FF_MOST_DANGERS; i++) {
            const gboolean is_cause = ff_party_has(causes, i);
            const double gap = is_cause == (pass == 0) && ff_is_foe(table, unit, i)
                                   ? ff_distance(table, block, i, reach)
                                   : INFINITY;
            if (!isinf(gap))
                flight->dangers[flight->n_dangers++] = (FfDanger){i, ff_ground_held(table, i), is_cause, gap};
        }
}

gboolean ff_block_is_home(const SandTable *table, int unit, const SandStand *block)
{
    const int command = sand_scenario_command_of(table->scenario, sand_table_thing(table, unit));
    const SandPoint way =
        command != SAND_NONE ? sand_heading(table->scenario->commands[command].home) : block->ahead;
    SandStand farther = *block;
    farther.centre = sand_step(block->centre, way, AT_EDGE);
    return sand_block_overhang(table, &farther) > MAX(0, sand_block_overhang(table, block)) + SAND_TOUCH;
}

/* The gap, negative where they overlap, and no more than `enough`. */
static double clearance(const SandStand *block, const SandStand *other, double enough)
{
    if (sand_distance(block->centre, other->centre) >
        sand_block_radius(block) + sand_block_radius(other) + enough)
        return enough;
    const double separation = sand_blocks_separation(block, other);
    return fmin(enough, separation <= 0 || separation >= enough ? separation : sand_blocks_gap(block, other));
}

/* A mob files through any gap that one stand can. */
static int obstacle_under(const FfFlight *flight, SandStand block)
{
    if (flight->turns)
        block.width = block.depth =
            MIN(sand_table_figure(flight->table, FF_STAND_WIDTH), MIN(block.width, block.depth));
    const int feature = ff_obstacle_under(flight->table, &block);
    return feature != flight->post ? feature : SAND_NONE;
}

/* Two corners that are this near could pass between one step and the next. */
static gboolean grazes(const SandStand *from, const SandStand *to, const SandStand *enemy, double enough)
{
    const double gap = clearance(from, enemy, enough);
    SandStand between = *to;
    for (int i = 1; i < SHORT_STEPS && gap > 0 && gap < MIN(enough, 2 * STEP); i++) {
        between.centre = sand_between(from->centre, to->centre, (double)i / SHORT_STEPS);
        if (clearance(&between, enemy, enough) < gap - SAND_TOUCH)
            return TRUE;
    }
    return FALSE;
}

/* One that is already too near something may go any way that takes it no nearer. */
static FfBar bar_to_step(const FfFlight *flight, const SandStand *from, const SandStand *to)
{
    const SandTable *table = flight->table;
    for (const FfDanger *danger = flight->dangers; danger < flight->dangers + flight->n_dangers; danger++) {
        const double enough = danger->is_cause ? DAYLIGHT : sand_table_figure(table, FF_MOVE_STAND_OFF);
        const double left = clearance(to, &danger->block, enough);
        /* A new formation may overlap the enemy at first, but its middle never goes through him. */
        const SandStand middle = {to->centre, to->ahead, MIDDLE, MIDDLE};
        const SandStand before = {from->centre, from->ahead, MIDDLE, MIDDLE};
        if ((left < enough - SAND_TOUCH &&
             left < clearance(from, &danger->block, enough) - SAND_TOUCH / 10) ||
            (!danger->is_cause && left < enough && grazes(from, to, &danger->block, enough)) ||
            (left < 0 && sand_blocks_overlap(&middle, &danger->block) &&
             !sand_blocks_overlap(&before, &danger->block)))
            return (FfBar){FF_BAR_ENEMY, danger->enemy};
    }
    if (!sand_block_is_on_table(table, to) &&
        sand_block_overhang(table, to) > sand_block_overhang(table, from) + SAND_ROUNDING)
        return (FfBar){FF_BAR_EDGE, SAND_NONE};
    /* A corner could otherwise be cut between two steps. */
    SandStand halfway = *to;
    halfway.centre = sand_between(from->centre, to->centre, 0.5);
    const int feature = MAX(obstacle_under(flight, *to), obstacle_under(flight, halfway));
    const SandShape *shape =
        feature != SAND_NONE ? sand_feature_extent(&table->map->features[feature]) : NULL;
    if (shape != NULL && (obstacle_under(flight, *from) != feature ||
                          sand_shape_distance(shape, to->centre) < sand_shape_distance(shape, from->centre)))
        return (FfBar){FF_BAR_FEATURE, feature};
    return OPEN;
}

FfBar ff_flight_bar(const FfFlight *flight, SandStand block, SandPoint to)
{
    const SandPoint start = block.centre;
    const int steps = (int)ceil(sand_distance(start, to) / STEP - SAND_TOUCH);
    FfBar bar = OPEN;
    for (int step = 1; step <= steps && bar.kind == FF_BAR_NONE; step++) {
        const SandStand from = block;
        block.centre = sand_between(start, to, (double)step / steps);
        bar = bar_to_step(flight, &from, &block);
    }
    return bar;
}

FfBar ff_flight_crowd(const FfFlight *flight, const SandStand *block)
{
    const SandTable *table = flight->table;
    for (const FfDanger *danger = flight->dangers; danger < flight->dangers + flight->n_dangers; danger++) {
        const double enough =
            fmax(sand_table_figure(table, FF_MOVE_STAND_OFF), danger->is_cause ? danger->gap : 0);
        if (clearance(block, &danger->block, enough) < enough - SAND_TOUCH)
            return (FfBar){FF_BAR_ENEMY, danger->enemy};
    }
    if (!sand_block_is_on_table(table, block))
        return (FfBar){FF_BAR_EDGE, SAND_NONE};
    const SandPose pose =
        sand_pose_about(table, flight->unit, block->centre, sand_bearing((SandPoint){0, 0}, block->ahead));
    const SandVerdict room = ff_judge_halt(table, flight->unit, pose, NULL);
    if (room.reason == NULL)
        return OPEN;
    return room.feature != SAND_NONE ? (FfBar){FF_BAR_FEATURE, room.feature}
                                     : (FfBar){FF_BAR_FRIEND, room.thing};
}

/* From those that it has just fought, even one that threatens nobody, such as a limbered gun. */
gboolean ff_has_respite(const FfFlight *flight, const SandStand *block)
{
    const double close = sand_table_figure(flight->table, FF_CLOSE_TROOPS) + SAND_TOUCH;
    for (const FfDanger *danger = flight->dangers; danger < flight->dangers + flight->n_dangers; danger++)
        if (danger->is_cause && clearance(block, &danger->block, close) < close)
            return FALSE;
    return TRUE;
}

gboolean ff_has_reached_goal(const FfFlight *flight, const SandStand *block, double moves)
{
    switch (flight->goal) {
    case FF_GOAL_INCHES:
        return sand_distance(flight->body.centre, block->centre) >= flight->inches - SAND_ROUNDING;
    case FF_GOAL_FULL_MOVE:
        return moves >= 1 - SAND_ROUNDING || ff_block_is_home(flight->table, flight->unit, block);
    case FF_GOAL_SAFETY:
        return ff_has_respite(flight, block) &&
               ff_close_enemy(flight->table, flight->unit, block) == SAND_NONE;
    case FF_GOAL_RESPITE:
        break;
    }
    return ff_has_respite(flight, block);
}

double ff_moves_along(const FfFlight *flight, SandSegment line)
{
    const gboolean is_rough =
        flight->goal == FF_GOAL_FULL_MOVE && ff_broken_ground_on(flight->table, line) != SAND_NONE;
    return sand_length(line) /
           ff_rate(flight->table, flight->unit, is_rough ? FF_BROKEN_GROUND : FF_OPEN_GROUND);
}

/* Of two routs, the shorter is the one that overruns less. */
static double length_of(const FfFlight *flight, const FfWay *way)
{
    return flight->goal == FF_GOAL_FULL_MOVE ? way->overrun : way->inches;
}

/* The last step of a rout is only as long as its move has left. */
static FfWay run_straight(const FfFlight *flight, double heading, double longest)
{
    SandStand block = flight->body;
    block.ahead = flight->turns ? sand_heading(heading) : block.ahead;
    FfWay way = {
        .facing = sand_bearing((SandPoint){0, 0}, block.ahead), .crowd = OPEN, .bar = {FF_BAR_RANGE}};
    for (double moves = 0; way.inches <= ff_longest_flight(flight) && length_of(flight, &way) < longest;) {
        const gboolean has_arrived = ff_has_reached_goal(flight, &block, moves);
        const FfBar crowd = has_arrived ? ff_flight_crowd(flight, &block) : OPEN;
        if (has_arrived && crowd.kind == FF_BAR_NONE) {
            way.bends[way.count++] = block.centre;
            return way;
        }
        way.crowd = way.crowd.kind == FF_BAR_NONE ? crowd : way.crowd;
        const SandStand from = block;
        const double share = ff_moves_along(
            flight, (SandSegment){from.centre, sand_step(from.centre, sand_heading(heading), STEP)});
        const double part =
            flight->goal == FF_GOAL_FULL_MOVE && !has_arrived ? MIN(1, (1 - moves) / share) : 1;
        block.centre = sand_step(from.centre, sand_heading(heading), STEP * part);
        const FfBar bar = bar_to_step(flight, &from, &block);
        if (bar.kind != FF_BAR_NONE) {
            way.bar = bar;
            return way;
        }
        moves += share * part;
        way.inches += STEP * part;
        way.overrun += has_arrived ? STEP : 0;
    }
    return way;
}

FfWay ff_direct_way(const FfFlight *flight)
{
    const double bend = sand_turn_between(flight->away, flight->bound);
    const int swerves = (int)ceil(fabs(bend) / SWERVE_DEGREES);
    for (int i = swerves; i > 0; i--) {
        const FfWay way = run_straight(flight, flight->away + bend * i / swerves, INFINITY);
        if (way.count > 0)
            return way;
    }
    return run_straight(flight, flight->away, INFINITY);
}

FfWay ff_shortest_way(const FfFlight *flight, double widest)
{
    FfWay best = {0};
    double least = INFINITY;
    for (int i = 0; i * SWERVE_DEGREES < 360; i++) {
        const double swerve = SWERVE_DEGREES * (i % 2 == 0 ? -i / 2 : (i + 1) / 2);
        const double heading =
            flight->away +
            round(sand_turn_between(flight->away, flight->bound) / SWERVE_DEGREES) * SWERVE_DEGREES + swerve;
        const double price = SWERVE_INCHES * pow(swerve / 45, 2);
        if (fabs(sand_turn_between(flight->away, heading)) > widest + SAND_ROUNDING || price >= least)
            continue;
        const FfWay way = run_straight(flight, heading, least - price);
        if (way.count > 0) {
            best = way;
            least = length_of(flight, &way) + price;
        }
    }
    if (best.count > 0 &&
        (flight->goal == FF_GOAL_FULL_MOVE || best.inches <= flight->inches + DETOUR_INCHES))
        return best;
    const FfWay detour = ff_find_detour(
        flight, widest, best.count > 0 ? best.inches - DETOUR_INCHES : ff_longest_flight(flight));
    return detour.count > 0 ? detour : best;
}
