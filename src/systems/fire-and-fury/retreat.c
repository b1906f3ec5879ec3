#include "systems/fire-and-fury/retreat.h"

#include "systems/fire-and-fury/escape.h"
#include "systems/fire-and-fury/halting.h"
#include "systems/fire-and-fury/threats.h"
#include "systems/fire-and-fury/trail.h"

#define BEND_DEGREES 45.0
#define FORMED_DEGREES 90.0
/* A bend smaller than this goes without saying. */
#define SLIGHT_DEGREES 10.0
/* How far it runs on through friends, or over other ground that it may not stop on, before it looks aside. */
#define THROUGH_FRIENDS 4.0
#define THROUGH_HOUSES 1.0
/* How much a player may shorten or lengthen the proposal. */
#define ADJUSTMENT_INCHES 1.0

/* Straight from all the victors together. Between two on opposite sides, it is from the first. */
static double heading_away(const FfFlight *flight, int first)
{
    SandPoint sum = {0, 0};
    SandPoint from_first = sand_step(sum, flight->body.ahead, -1);
    for (const FfDanger *danger = flight->dangers;
         danger < flight->dangers + flight->n_dangers && danger->is_cause; danger++) {
        const SandPoint way = sand_block_way_from(&flight->body, &danger->block);
        sum = sand_add(sum, way);
        from_first = danger->enemy == first ? way : from_first;
    }
    return sand_bearing((SandPoint){0, 0}, sand_dot(sum, sum) > 0.25 ? sum : from_first);
}

static gboolean has_cause(const FfFlight *flight)
{
    return flight->n_dangers > 0 && flight->dangers[0].is_cause;
}

/* Giving ground is too short to bend. With no enemy to run from, a unit makes straight for its own edge. */
static void set_course(FfFlight *flight, int first, FfRetreat retreat)
{
    const SandTable *table = flight->table;
    const int command = sand_scenario_command_of(table->scenario, sand_table_thing(table, flight->unit));
    flight->away = heading_away(flight, first);
    const double home = command != SAND_NONE ? table->scenario->commands[command].home : flight->away;
    flight->away = has_cause(flight) ? flight->away : home;
    const double bend = sand_turn_between(flight->away, home);
    /* With its own edge behind the victor, no bend would bring it nearer. */
    const gboolean bends = retreat != FF_GIVE_GROUND && fabs(bend) < FORMED_DEGREES + BEND_DEGREES;
    flight->bound = flight->away + (bends ? CLAMP(bend, -BEND_DEGREES, BEND_DEGREES) : 0);
    flight->inches = retreat == FF_GIVE_GROUND ? sand_table_figure(table, FF_CHARGE_GIVE_GROUND) : 0;
    flight->goal = retreat == FF_GIVE_GROUND ? FF_GOAL_INCHES
                   : retreat == FF_ROUT      ? FF_GOAL_FULL_MOVE
                                             : FF_GOAL_SAFETY;
}

/* Its new formation takes shape about the middle of the old. */
static void take_shape(FfFlight *flight)
{
    const SandPoint centre = flight->body.centre;
    flight->body = sand_block(flight->table, flight->unit);
    flight->body.centre = centre;
    flight->turns =
        flight->goal == FF_GOAL_FULL_MOVE || ff_formation(flight->table, flight->unit) == FF_BROKEN;
}

static gboolean can_break(const FfFlight *flight)
{
    return ff_is_troops(flight->table, flight->unit) &&
           ff_formation(flight->table, flight->unit) != FF_BROKEN;
}

static void break_ranks(FfFlight *flight, SandDraft *draft, FfRemark why, int feature)
{
    sand_draft_remark(draft, (SandRemark){(int)why, flight->unit, .feature = feature});
    sand_draft_set(draft, flight->unit, FF_FORMATION, FF_BROKEN);
    sand_draft_set(draft, flight->unit, FF_DISORDERED, TRUE);
    take_shape(flight);
}

/* Where no way leads beyond every enemy's close range, it is enough to get clear of the victor. */
static FfWay look_aside(FfFlight flight, double widest)
{
    const FfWay way = ff_shortest_way(&flight, widest);
    if (way.count > 0 || flight.goal != FF_GOAL_SAFETY)
        return way;
    flight.goal = FF_GOAL_RESPITE;
    return ff_shortest_way(&flight, widest);
}

static gboolean is_short_enough(const FfWay *way)
{
    return way->count > 0 &&
           way->overrun <= (way->crowd.kind == FF_BAR_FRIEND ? THROUGH_FRIENDS : THROUGH_HOUSES);
}

static FfWay find_way(FfFlight *flight, SandDraft *draft, const FfWay *direct)
{
    const FfBar bar = direct->count > 0 ? (FfBar){FF_BAR_NONE} : direct->bar;
    if (is_short_enough(direct))
        return *direct;
    if (bar.kind == FF_BAR_FEATURE && flight->table->map->features[bar.culprit].kind == SAND_TERRAIN_POND &&
        can_break(flight)) {
        const FfWay past = look_aside(*flight, SLIGHT_DEGREES);
        if (past.count == 1)
            return past;
        break_ranks(flight, draft, FF_SAY_BREAKS_AT_POND, bar.culprit);
    }
    const FfWay way = look_aside(*flight, FORMED_DEGREES);
    if (way.count > 0 || direct->count > 0)
        return way.count > 0 ? way : *direct;
    /* A mob may find a way that a line cannot, and no unit breaks only to surrender. */
    g_autoptr(SandDraft) trial = sand_draft_new(draft->state);
    const SandTable after = sand_table_with(flight->table, trial->state);
    FfFlight mob = *flight;
    mob.table = &after;
    if (can_break(flight))
        break_ranks(&mob, trial, FF_SAY_BREAKS_TO_TURN, SAND_NONE);
    const FfWay last = look_aside(mob, 180);
    if (last.count > 0 && can_break(flight))
        break_ranks(flight, draft, FF_SAY_BREAKS_TO_TURN, SAND_NONE);
    return last;
}

static void tell_bar(SandDraft *draft, int unit, FfBar bar, const FfRemark *sentences)
{
    const gboolean is_unit = bar.kind == FF_BAR_ENEMY || bar.kind == FF_BAR_FRIEND;
    sand_draft_remark(draft, (SandRemark){(int)sentences[bar.kind], unit, is_unit ? bar.culprit : SAND_BATTLE,
                                          .feature = bar.kind == FF_BAR_FEATURE ? bar.culprit : SAND_NONE});
}

static void tell_way(const FfFlight *flight, SandDraft *draft, const FfWay *direct, const FfWay *way)
{
    static const FfRemark ASIDE[] = {[FF_BAR_ENEMY] = FF_SAY_AVOIDS_ENEMY,
                                     [FF_BAR_FEATURE] = FF_SAY_AVOIDS_FEATURE,
                                     [FF_BAR_EDGE] = FF_SAY_AVOIDS_EDGE,
                                     [FF_BAR_FRIEND] = FF_SAY_SEEKS_ROOM,
                                     [FF_BAR_RANGE] = FF_SAY_SEEKS_SAFETY};
    static const FfRemark ON[] = {[FF_BAR_ENEMY] = FF_SAY_PASSES_ENEMY,
                                  [FF_BAR_FEATURE] = FF_SAY_PASSES_FEATURE,
                                  [FF_BAR_FRIEND] = FF_SAY_PASSES_FRIEND};
    const double turn =
        way->inches > 0 ? sand_turn_between(flight->away, sand_bearing(flight->body.centre, way->bends[0]))
                        : 0;
    const double bend = sand_turn_between(flight->away, flight->bound);
    const gboolean is_homeward = way->count == 1 && turn * bend >= 0 && fabs(turn) <= fabs(bend) + SAND_TOUCH;
    const gboolean lacks_room =
        direct->count > 0 || (direct->bar.kind == FF_BAR_RANGE && direct->crowd.kind != FF_BAR_NONE);
    if (is_homeward && fabs(turn) >= SLIGHT_DEGREES)
        sand_draft_remark(draft, (SandRemark){FF_SAY_BENDS_HOME, flight->unit});
    else if (!is_homeward && (way->count > 1 || fabs(turn) > SAND_TOUCH))
        tell_bar(draft, flight->unit, lacks_room ? (FfBar){FF_BAR_FRIEND} : direct->bar, ASIDE);
    if (way->overrun > 0 && way->crowd.kind != FF_BAR_EDGE)
        tell_bar(draft, flight->unit, way->crowd, ON);
}

static void follow(const FfFlight *flight, SandDraft *draft, const FfWay *way)
{
    for (int i = 0; i < way->count; i++)
        ff_travel(flight->table, draft, flight->unit,
                  sand_pose_about(flight->table, flight->unit, way->bends[i], way->facing));
    sand_table_seat_riders(flight->table, draft, flight->unit);
}

static void flee(FfFlight *flight, SandDraft *draft, int first, FfRetreat retreat)
{
    const SandTable *table = flight->table;
    const int unit = flight->unit;
    set_course(flight, first, retreat);
    take_shape(flight);
    const FfWay direct = ff_direct_way(flight);
    const FfWay way = find_way(flight, draft, &direct);
    if (way.count == 0) {
        sand_draft_remark(draft, (SandRemark){FF_SAY_SURRENDERS, unit});
        ff_lose(draft, unit, SAND_MAX_STANDS);
        return;
    }
    tell_way(flight, draft, &direct, &way);
    sand_draft_move(
        draft, unit,
        (SandPlace){SAND_PRESENCE_PLACED, sand_pose_about(table, unit, flight->body.centre, way.facing)});
    sand_draft_reset(draft, unit, FF_TRAIL);
    follow(flight, draft, &way);
    sand_draft_set(draft, unit, FF_RETREAT, (int)retreat);
    sand_draft_set_poses(draft, unit, FF_RETREAT_TO, &(SandPose){sand_table_pose(table, unit).at}, 1);
    sand_draft_set(draft, unit, FF_RETREAT_FROM, first);
    sand_draft_set(draft, unit, FF_RETREAT_AWAY, (int)lround(sand_normal_facing(flight->away)));
}

static void quit_ground(const SandTable *table, SandDraft *draft, int unit, FfRetreat retreat)
{
    if (ff_is_guns(table, unit) && retreat != FF_GIVE_GROUND && !sand_table_is(table, unit, FF_NO_LIMBER))
        sand_draft_set(draft, unit, FF_FORMATION, FF_LIMBERED);
    else if (ff_is_troops(table, unit) && (retreat == FF_ROUT || ff_formation(table, unit) == FF_GARRISON))
        sand_draft_set(draft, unit, FF_FORMATION, retreat == FF_ROUT ? FF_BROKEN : FF_LINE);
    sand_draft_set(draft, unit, FF_UNFORMED, FALSE);
    sand_draft_set(draft, unit, FF_POST, SAND_NONE);
    sand_end_fight(draft, unit, SAND_ENDS_CHARGER_GONE);
}

void ff_retreat(const SandTable *table, SandDraft *draft, int unit, const FfParty *victors, FfRetreat retreat)
{
    if (retreat == FF_STAND_FAST || !ff_is_in_play(table, unit))
        return;
    if (!sand_table_is_placed(table, unit)) {
        quit_ground(table, draft, unit, retreat);
        /* Cleared first, so that a second retreat of one kind is told too. */
        sand_draft_set(draft, unit, FF_RETREAT_OWED, FF_STAND_FAST);
        sand_draft_set(draft, unit, FF_RETREAT_OWED, (int)retreat);
        return;
    }
    const SandStand block = sand_block(table, unit);
    const SandStand held = ff_ground_held(table, unit);
    const FfParty causes = victors != NULL ? *victors : (FfParty){1, {ff_close_enemy(table, unit, &held)}};
    if (causes.units[0] == SAND_NONE && retreat != FF_ROUT)
        return;
    if (victors == NULL && causes.units[0] != SAND_NONE)
        sand_draft_remark(draft, (SandRemark){FF_SAY_RETREATS_FROM, unit, causes.units[0]});
    FfFlight flight;
    ff_flight_init(&flight, table, unit, &block, &causes);
    quit_ground(table, draft, unit, retreat);
    flee(&flight, draft, causes.units[0], retreat);
}

void ff_draw_back(const SandTable *table, SandDraft *draft, int unit, int enemy, double inches)
{
    const SandStand block = sand_block(table, unit);
    FfFlight flight;
    ff_flight_init(&flight, table, unit, &block, &(FfParty){1, {enemy}});
    set_course(&flight, enemy, FF_GIVE_GROUND);
    flight.inches = inches;
    const FfWay way = ff_shortest_way(&flight, 180);
    follow(&flight, draft, &way);
}

static SandPoint proposal_for(const SandTable *table, int unit)
{
    const SandPoses *spot = sand_table_path(table, unit, FF_RETREAT_TO);
    return spot != NULL ? spot->poses[0].at : sand_table_pose(table, unit).at;
}

static SandVerdict judge_course(const SandTable *table, int unit, SandPoint origin, SandPoint at)
{
    const SandPoint proposed = proposal_for(table, unit);
    const double wanted = sand_distance(origin, proposed);
    const double distance = sand_distance(origin, at);
    const double least = sand_table_get(table, unit, FF_RETREAT) == FF_GIVE_GROUND
                             ? MIN(wanted, sand_table_figure(table, FF_CHARGE_GIVE_GROUND)) - SAND_CONTACT
                             : 0;
    if (fabs(distance - wanted) > ADJUSTMENT_INCHES || distance < least)
        return sand_refuse_length(N_("{unit} must retreat about {limit}, not {length}."), unit, distance,
                                  wanted);
    const int away = sand_table_get(table, unit, FF_RETREAT_AWAY);
    const double heading = sand_bearing(origin, at);
    const double proposal = sand_bearing(origin, proposed);
    const gboolean strays =
        away != SAND_NONE && fabs(sand_turn_between(away, heading)) >
                                 MAX(BEND_DEGREES, fabs(sand_turn_between(away, proposal))) + 1;
    return sand_refuse_if(strays || fabs(sand_turn_between(proposal, heading)) > BEND_DEGREES,
                          N_("{unit} must retreat in the same general direction."), unit);
}

/* The victor may have come after it, so it is enough to be no nearer than the proposal. */
static int enemy_too_close(const SandTable *table, int unit, SandPose pose)
{
    const SandStand block = sand_block_at(table, unit, pose);
    const SandStand proposed = sand_block_at(table, unit, (SandPose){proposal_for(table, unit), pose.facing});
    for (int i = 0;
         i < table->state->n_things && sand_table_get(table, unit, FF_RETREAT) == FF_BEYOND_CLOSE_RANGE; i++)
        if (ff_close_range(table, unit, i, &block) < ff_close_range(table, unit, i, &proposed) - SAND_CONTACT)
            return i;
    return SAND_NONE;
}

/* The new end is reached from the last bend, under the rules of the retreat itself. */
static SandVerdict judge_place(const SandTable *table, int unit, SandPoint bend, SandPose pose)
{
    const SandStand block = sand_block_at(table, unit, pose);
    const SandStand start = sand_block_at(table, unit, (SandPose){bend, pose.facing});
    const int threat = enemy_too_close(table, unit, pose);
    if (threat != SAND_NONE)
        return sand_refuse(N_("That is still within close range of {unit}."), threat);
    FfFlight flight;
    ff_flight_init(&flight, table, unit, &start,
                   &(FfParty){1, {sand_table_get(table, unit, FF_RETREAT_FROM)}});
    flight.turns = ff_formation(table, unit) == FF_BROKEN;
    FfBar bar = ff_flight_bar(&flight, start, block.centre);
    bar = bar.kind != FF_BAR_NONE ? bar : ff_flight_crowd(&flight, &block);
    if (bar.kind == FF_BAR_ENEMY)
        return sand_refuse(N_("That is too near to {unit}."), bar.culprit);
    return sand_either(ff_judge_halt(table, unit, pose, NULL),
                       bar.kind == FF_BAR_FEATURE
                           ? sand_refuse_at(N_("{feature} bars the way of {unit}."), unit, bar.culprit)
                           : SAND_ALLOWED);
}

void ff_adjust_retreat(const SandTable *table, SandDraft *draft, const SandMove *move, SandRoute *route)
{
    const int unit = move->things[0];
    SandPose trail[SAND_MAX_TRAIL];
    const int poses = ff_trail(table, unit, trail);
    SandPose pose = sand_table_pose(table, unit);
    if (move->kind == SAND_ADVANCE)
        pose.at = sand_step(pose.at, sand_heading(pose.facing), move->amount);
    else if (move->kind == SAND_SLIDE || move->kind == SAND_MARCH)
        pose.at = sand_between(move->to, pose.at, move->short_by);
    else
        sand_route_refuse(route, sand_refuse(N_("{unit} is retreating, and cannot turn."), unit));
    const SandSegment way = {trail[0].at, pose.at};
    sand_route_add(route, (SandStride){way, sand_length(way), sand_length(way), N_("Retreat"), SAND_NONE});
    route->left = NAN;
    sand_route_refuse(route, judge_course(table, unit, trail[0].at, pose.at));
    sand_route_refuse(route, judge_place(table, unit, trail[MAX(0, poses - 2)].at, pose));
    /* A drag stops at the edge of what is allowed. */
    route->too_far = route->verdict.reason != NULL && (move->kind == SAND_SLIDE || move->kind == SAND_MARCH);
    sand_draft_move(
        draft, unit,
        (SandPlace){SAND_PRESENCE_PLACED, {sand_box_clamp(table->map->table, pose.at), pose.facing}});
}
