#include "systems/fire-and-fury/retreat.h"

#include "systems/fire-and-fury/contact.h"
#include "systems/fire-and-fury/ground.h"
#include "systems/fire-and-fury/halting.h"
#include "systems/fire-and-fury/trail.h"

#define STEP 0.25
#define SWERVE_DEGREES 15.0
#define LOOKAHEAD 1.0
/* How much farther a retreat may run to find room, and to get out of close range. */
#define OVERRUN 6.0
#define LONGEST_FLIGHT 30.0
/* How much a player may shorten or lengthen the proposal, and how far he may swing it. */
#define ADJUSTMENT_INCHES 1.0
#define ADJUSTMENT_DEGREES 45.0
#define AT_EDGE (2 * STEP)
enum { SWERVES = 8 };

typedef struct {
    const SandTable *table;
    int unit;
    FfRetreat retreat;
    int own_post;
    int enemy;        /* or SAND_NONE */
    double bound_for; /* the heading that it would keep if nothing were in the way */
    double swerve;    /* the side on which it is going round something: 1, -1, or 0 */
    SandPoint centre;
    double facing;
} Flight;

static SandPose pose_about(const SandTable *table, int unit, SandPoint centre, double facing)
{
    return (SandPose){
        sand_step(centre, sand_heading(facing), sand_box_centre(sand_table_outline(table, unit)).y), facing};
}

static SandStand block_of(const Flight *flight)
{
    return ff_block(flight->table, flight->unit,
                    pose_about(flight->table, flight->unit, flight->centre, flight->facing), 0);
}

/* A routed unit runs facing the way that it goes; any other backs off with its front to the enemy. */
static Flight stepped(Flight flight, double heading, double inches)
{
    flight.centre = sand_step(flight.centre, sand_heading(heading), inches);
    flight.facing = flight.retreat == FF_ROUT ? flight.bound_for : flight.facing;
    return flight;
}

static int obstacle_under(const Flight *flight)
{
    const SandStand block = block_of(flight);
    for (SandTerrain kind = 0; kind < SAND_TERRAIN_COUNT; kind++) {
        const int feature = ff_is_impassable(kind) ? ff_block_on(flight->table, &block, kind) : SAND_NONE;
        if (feature != SAND_NONE && feature != flight->own_post)
            return feature;
    }
    return SAND_NONE;
}

static gboolean is_open(const Flight *flight, double heading)
{
    const SandTable *table = flight->table;
    const Flight ahead = stepped(*flight, heading, LOOKAHEAD);
    const SandStand block = block_of(&ahead);
    /* One that already touches something may go any way that takes its middle no nearer. */
    const int obstacle = obstacle_under(&ahead);
    const SandShape *shape = obstacle != SAND_NONE ? table->map->features[obstacle].shape : NULL;
    if (shape != NULL &&
        (obstacle_under(flight) != obstacle ||
         sand_shape_distance(shape, ahead.centre) < sand_shape_distance(shape, flight->centre)))
        return FALSE;
    for (int i = 0; i < table->state->n_things; i++)
        if (ff_is_foe(table, flight->unit, i) && !isinf(ff_block_distance(table, &block, i, 0)) &&
            sand_distance(ahead.centre, sand_table_centre(table, i)) <
                sand_distance(flight->centre, sand_table_centre(table, i)))
            return FALSE;
    return TRUE;
}

/* The open heading nearest to where it is bound, keeping to one side of an obstacle. NAN when hemmed in. */
static double choose_heading(Flight *flight)
{
    for (int attempt = 0; attempt <= 2 * SWERVES; attempt++) {
        const int swerves = (attempt + 1) / 2;
        const double side = attempt % 2 == 1 ? 1 : -1;
        const double heading = flight->bound_for + side * swerves * SWERVE_DEGREES;
        if ((attempt > 0 && flight->swerve == -side) || !is_open(flight, heading))
            continue;
        flight->swerve = attempt > 0 ? side : 0;
        return heading;
    }
    return NAN;
}

static gboolean has_gone_far_enough(const Flight *flight, double inches, double moves)
{
    if (flight->retreat == FF_GIVE_GROUND)
        return inches >= sand_table_figure(flight->table, FF_CHARGE_GIVE_GROUND) - SAND_ROUNDING;
    if (flight->retreat == FF_ROUT)
        return moves >= 1 - SAND_ROUNDING;
    /* From the enemy that it has just fought, even one that threatens nobody, such as a limbered gun. */
    const SandStand block = block_of(flight);
    if (flight->enemy != SAND_NONE && sand_table_is_placed(flight->table, flight->enemy) &&
        !isinf(ff_block_distance(flight->table, &block, flight->enemy,
                                 sand_table_figure(flight->table, FF_CLOSE_TROOPS))))
        return FALSE;
    return ff_close_enemy(flight->table, flight->unit,
                          pose_about(flight->table, flight->unit, flight->centre, flight->facing)) ==
           SAND_NONE;
}

static gboolean is_on_broken_ground(const Flight *flight, SandPoint from)
{
    return ff_broken_ground_on(flight->table, (SandSegment){from, flight->centre}) != SAND_NONE;
}

static void break_at_pond(Flight *flight, SandDraft *draft)
{
    const Flight ahead = stepped(*flight, flight->bound_for, STEP);
    const int obstacle = obstacle_under(&ahead);
    if (obstacle != SAND_NONE && flight->table->map->features[obstacle].kind == SAND_TERRAIN_POND &&
        ff_is_troops(flight->table, flight->unit))
        sand_draft_set(draft, flight->unit, FF_FORMATION, FF_BROKEN);
}

/* Whether a pond lies within what is left of the retreat, if it went straight on. */
static void look_for_pond(Flight flight, SandDraft *draft)
{
    for (int step = 0; step * STEP < LONGEST_FLIGHT && flight.retreat != FF_ROUT &&
                       !has_gone_far_enough(&flight, step * STEP, 0);
         step++) {
        break_at_pond(&flight, draft);
        flight = stepped(flight, flight.bound_for, STEP);
    }
}

static void record(const Flight *flight, SandDraft *draft)
{
    ff_travel(flight->table, draft, flight->unit,
              pose_about(flight->table, flight->unit, flight->centre, flight->facing));
}

static gboolean has_room(const Flight *flight)
{
    return ff_judge_halt(flight->table, flight->unit,
                         pose_about(flight->table, flight->unit, flight->centre, flight->facing), NULL)
               .reason == NULL;
}

static void flee(Flight flight, SandDraft *draft)
{
    const SandTable *table = flight.table;
    double moves = 0;
    double overrun = 0;
    double last_heading = flight.bound_for;
    for (int step = 0; step * STEP < LONGEST_FLIGHT + OVERRUN && overrun < OVERRUN; step++) {
        const gboolean far_enough = has_gone_far_enough(&flight, step * STEP, moves);
        if (far_enough && has_room(&flight))
            break;
        const double heading = choose_heading(&flight);
        if (isnan(heading))
            break;
        const Flight next = stepped(flight, heading, STEP);
        const SandStand from = block_of(&flight);
        const SandStand to = block_of(&next);
        if (ff_overhang(table, &to) > MAX(0, ff_overhang(table, &from)) + SAND_TOUCH && step > 0)
            break;
        if (step > 0 && heading != last_heading)
            record(&flight, draft);
        moves +=
            STEP / ff_rate(table, flight.unit,
                           is_on_broken_ground(&next, flight.centre) ? FF_BROKEN_GROUND : FF_OPEN_GROUND);
        overrun += far_enough ? STEP : 0;
        last_heading = heading;
        flight = next;
    }
    record(&flight, draft);
}

/* Broken troops make for their own table edge, and others go straight away from the enemy. */
static double heading_for(const SandTable *table, int unit, int enemy, FfRetreat retreat)
{
    const int command = sand_scenario_command_of(table->scenario, sand_table_thing(table, unit));
    const SandPoint centre = sand_table_centre(table, unit);
    if (retreat == FF_ROUT && command != SAND_NONE)
        return table->scenario->commands[command].home;
    if (enemy == SAND_NONE || sand_table_thing(table, enemy)->place.presence != SAND_PRESENCE_PLACED)
        return sand_table_pose(table, unit).facing + 180;
    const SandSegment gap =
        ff_block_gap(table, &(SandStand){centre, {0, -1}, SAND_TOUCH, SAND_TOUCH, TRUE}, enemy);
    return sand_bearing(sand_length(gap) > 0 ? gap.b : sand_table_centre(table, enemy), centre);
}

void ff_retreat(const SandTable *table, SandDraft *draft, int unit, int enemy, FfRetreat retreat)
{
    const gboolean placed = sand_table_is_placed(table, unit);
    if (retreat == FF_STAND_FAST || !ff_is_in_play(table, unit))
        return;
    if (enemy == SAND_NONE && placed)
        enemy = ff_close_enemy(table, unit, sand_table_pose(table, unit));
    if (retreat == FF_BEYOND_CLOSE_RANGE && placed && enemy == SAND_NONE)
        return;
    Flight flight = {table,
                     unit,
                     retreat,
                     ff_post_feature(table, unit),
                     enemy,
                     .centre = sand_table_centre(table, unit),
                     .facing = sand_table_pose(table, unit).facing};
    if (ff_is_guns(table, unit) && retreat > FF_GIVE_GROUND && !sand_table_is(table, unit, FF_NO_LIMBER))
        sand_draft_set(draft, unit, FF_FORMATION, FF_LIMBERED);
    else if (ff_is_troops(table, unit) && (retreat == FF_ROUT || ff_formation(table, unit) == FF_GARRISON))
        sand_draft_set(draft, unit, FF_FORMATION, retreat == FF_ROUT ? FF_BROKEN : FF_LINE);
    sand_draft_set(draft, unit, FF_UNFORMED, FALSE);
    sand_draft_set(draft, unit, FF_POST, SAND_NONE);
    sand_draft_set(draft, unit, FF_CHARGING, SAND_NONE);
    if (!placed) {
        /* Cleared first, so that a second retreat of one kind is told too. */
        sand_draft_set(draft, unit, FF_RETREAT_OWED, FF_STAND_FAST);
        sand_draft_set(draft, unit, FF_RETREAT_OWED, (int)retreat);
        return;
    }

    flight.bound_for = heading_for(table, unit, enemy, retreat);
    look_for_pond(flight, draft);
    sand_draft_set(draft, unit, FF_TRAIL_LENGTH, 0);
    flee(flight, draft);
    sand_table_seat_riders(table, draft, unit);
    sand_draft_set(draft, unit, FF_RETREAT, (int)retreat);
    sand_draft_set(draft, unit, FF_RETREAT_X, ff_hundredths(sand_table_pose(table, unit).at.x));
    sand_draft_set(draft, unit, FF_RETREAT_Y, ff_hundredths(sand_table_pose(table, unit).at.y));
}

static SandVerdict judge_adjustment(const SandTable *table, int unit, SandPoint origin, SandPose pose)
{
    const SandPoint proposed = {sand_table_get(table, unit, FF_RETREAT_X) / 100.0,
                                sand_table_get(table, unit, FF_RETREAT_Y) / 100.0};
    const double wanted = sand_distance(origin, proposed);
    const double distance = sand_distance(origin, pose.at);
    const gboolean to_safety = sand_table_get(table, unit, FF_RETREAT) == FF_BEYOND_CLOSE_RANGE;
    if (fabs(distance - wanted) > ADJUSTMENT_INCHES)
        return sand_refuse_length(N_("{unit} must retreat about {limit}, not {length}."), unit, distance,
                                  wanted);
    if (fabs(sand_turn_between(sand_bearing(origin, proposed), sand_bearing(origin, pose.at))) >
        ADJUSTMENT_DEGREES)
        return sand_refuse(N_("{unit} must retreat in the same general direction."), unit);
    const int threat = to_safety ? ff_close_enemy(table, unit, pose) : SAND_NONE;
    if (threat != SAND_NONE)
        return sand_refuse(N_("That is still within close range of {unit}."), threat);
    const SandStand block = ff_block(table, unit, pose, 0);
    for (int i = 0; i < table->state->n_things; i++)
        if (ff_is_foe(table, unit, i) &&
            !isinf(ff_block_distance(table, &block, i,
                                     sand_table_figure(table, FF_MOVE_STAND_OFF) - SAND_TOUCH)))
            return sand_refuse(N_("That is too near to {unit}."), i);
    return ff_judge_halt(table, unit, pose, NULL);
}

void ff_adjust_retreat(const SandTable *table, SandDraft *draft, const SandMove *move, SandRoute *route)
{
    const int unit = move->things[0];
    SandPose trail[SAND_MAX_TRAIL];
    ff_trail(table, unit, trail);
    SandPose pose = sand_table_pose(table, unit);
    if (move->kind == SAND_ADVANCE)
        pose.at = sand_step(pose.at, sand_heading(pose.facing), move->amount);
    else if (move->kind <= SAND_MARCH)
        pose.at = sand_between(move->to, pose.at, move->short_by);
    else
        sand_route_refuse(route, sand_refuse(N_("{unit} is retreating, and cannot turn."), unit));
    const SandSegment way = {trail[0].at, pose.at};
    sand_route_add(route, (SandStride){way, sand_length(way), sand_length(way), N_("Retreat"), SAND_NONE});
    route->left = NAN;
    sand_route_refuse(route, judge_adjustment(table, unit, trail[0].at, pose));
    /* A drag stops at the edge of what is allowed. */
    route->too_far = route->verdict.reason != NULL && move->kind <= SAND_MARCH;
    sand_draft_move(
        draft, unit,
        (SandPlace){SAND_PRESENCE_PLACED, {sand_box_clamp(table->map->table, pose.at), pose.facing}});
}

gboolean ff_is_at_home_edge(const SandTable *table, int unit)
{
    const int command = sand_scenario_command_of(table->scenario, sand_table_thing(table, unit));
    const SandStand block = ff_block(table, unit, sand_table_pose(table, unit), 0);
    SandStand farther = block;
    farther.centre = sand_step(block.centre,
                               sand_heading(command != SAND_NONE ? table->scenario->commands[command].home
                                                                 : sand_table_pose(table, unit).facing),
                               AT_EDGE);
    return sand_table_is_placed(table, unit) &&
           ff_overhang(table, &farther) > MAX(0, ff_overhang(table, &block)) + SAND_TOUCH;
}
