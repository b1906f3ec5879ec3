#include "rules/itinerary.h"

#include "map/roads.h"
#include "rules/blocks.h"
#include "rules/system.h"

/* How far a way may stray from the box round its ends. */
#define STRAY 16.0
#define ELBOW_ROOM 0.35
#define GARRISON_BERTH 2.5
#define ROAD_REACH 10.0
#define SHORTEST_ROAD 2.5
#define SAMPLE 0.25
/* In full moves. */
#define REFORMING 0.5
#define WARY_TROOPS 1.4
#define WARY_GUNS 0.8

static gboolean is_stationed(const SandPlan *plan, int piece)
{
    for (guint i = 0; i < plan->stations->len; i++)
        if (g_array_index(plan->stations, SandStation, i).piece == piece)
            return TRUE;
    return FALSE;
}

/* An enemy in the field is met, but a garrison is passed by. */
static gboolean is_fixed(const SandTable *table, int enemy)
{
    const SandMarching *marching = table->system->marching;
    return marching != NULL && marching->stays != NULL && marching->stays(table, enemy);
}

static void survey(const SandTable *table, SandPlan *plan)
{
    SandBox area = sand_box_empty();
    for (int i = 0; i < plan->order.way.count; i++)
        area = sand_box_with(area, plan->order.way.poses[i].at);
    for (guint i = 0; i < plan->stations->len; i++) {
        const SandStation *station = &g_array_index(plan->stations, SandStation, i);
        area =
            sand_box_with(sand_box_with(area, station->pose.at), sand_table_pose(table, station->piece).at);
    }
    plan->finder = sand_wayfinder_new(table->map, sand_box_grow(area, STRAY));
    for (int i = 0; i < table->state->n_things; i++) {
        const gboolean is_enemy = sand_table_is_enemy(table, plan->holder, i);
        if (!sand_table_is_unit(table, i) || !sand_table_is_placed(table, i) || is_stationed(plan, i) ||
            (is_enemy && !is_fixed(table, i)))
            continue;
        const SandStand block = sand_block_inset(sand_block(table, i), is_enemy ? -GARRISON_BERTH : 0);
        for (int corner = 0; corner < 4; corner++)
            sand_wayfinder_avoid(plan->finder, (SandSegment){sand_stand_corner(&block, corner),
                                                             sand_stand_corner(&block, (corner + 1) % 4)});
    }
}

SandPlan sand_plan_order(const SandTable *table, int holder)
{
    SandPlan plan = {holder, sand_table_order(table, holder), sand_list_stations(table, holder)};
    survey(table, &plan);
    return plan;
}

SandPlan sand_plan_errand(const SandTable *table, int piece, SandPoint to)
{
    const SandStation station = {piece, {to, sand_table_pose(table, piece).facing}};
    SandPlan plan = {
        piece, {SAND_ORDER_ATTACK, {1, {station.pose}}}, g_array_new(FALSE, FALSE, sizeof(SandStation))};
    g_array_append_val(plan.stations, station);
    survey(table, &plan);
    return plan;
}

void sand_plan_clear(SandPlan *plan)
{
    g_array_unref(plan->stations);
    sand_wayfinder_free(plan->finder);
}

void sand_way_clear(SandWay *way)
{
    g_clear_pointer(&way->points, g_array_unref);
}

static SandPoint point_of(const SandWay *way, guint index)
{
    return g_array_index(way->points, SandPoint, index);
}

static double length_between(const SandWay *way, guint from, guint to)
{
    return sand_path_length(&(SandPath){&g_array_index(way->points, SandPoint, from), to - from + 1});
}

double sand_way_length(const SandWay *way)
{
    return length_between(way, 0, way->points->len - 1);
}

double sand_wary_distance(const SandTable *table, int piece)
{
    return table->system->marching->pace(table, piece, SAND_TRAVELLING) *
           (sand_is_gun(table, piece) ? WARY_GUNS : WARY_TROOPS);
}

static double distance_to(const SandStand *block, SandPoint point)
{
    return sand_distance(point, sand_stand_nearest(block, point));
}

/* One that starts within the limit may still draw off. */
static double length_before(const SandWay *way, const SandStand *enemy, double limit)
{
    const double least = MIN(limit, distance_to(enemy, point_of(way, 0)) - SAMPLE / 2);
    double length = 0;
    for (guint i = 1; i < way->points->len; i++) {
        const SandSegment leg = {point_of(way, i - 1), point_of(way, i)};
        for (double along = 0; along < sand_length(leg);) {
            const double spare =
                distance_to(enemy, sand_step(leg.a, sand_direction(leg.a, leg.b), along)) - least;
            if (spare < 0)
                return MAX(0, length + along - SAMPLE);
            along += MAX(SAMPLE, spare);
        }
        length += sand_length(leg);
    }
    return INFINITY;
}

double sand_way_safe_length(const SandTable *table, const SandWay *way, int piece, double limit, int *enemy)
{
    double safe = sand_way_length(way);
    *enemy = SAND_NONE;
    for (int i = 0; i < table->state->n_things; i++) {
        if (!sand_table_is_enemy(table, piece, i) || !sand_table_is_placed(table, i))
            continue;
        const SandStand block = sand_block(table, i);
        const double length = length_before(way, &block, limit);
        *enemy = length < safe ? i : *enemy;
        safe = MIN(safe, length);
    }
    return safe;
}

static double berth_in(const SandTable *table, int piece, SandStance stance)
{
    g_autoptr(SandDraft) draft = sand_draft_new(table->state);
    const SandTable formed = sand_table_with(table, draft->state);
    sand_suppose_stance(&formed, draft, piece, stance);
    return sand_block(&formed, piece).width / 2 + ELBOW_ROOM;
}

static SandWay way_from(SandPoint start)
{
    const SandWay way = {g_array_new(FALSE, FALSE, sizeof(SandPoint))};
    g_array_append_val(way.points, start);
    return way;
}

SandWay sand_find_field_way(const SandTable *table, const SandPlan *plan, int piece, SandSegment ends)
{
    const SandWay way = way_from(ends.a);
    sand_wayfinder_find(plan->finder, ends, sand_block(table, piece).width / 2 + ELBOW_ROOM, way.points);
    return way;
}

static void cut_at(SandWay *way, double length)
{
    const SandPoint end =
        sand_path_pose(&(SandPath){&g_array_index(way->points, SandPoint, 0), way->points->len}, length).at;
    guint kept = 1;
    while (kept + 1 < way->points->len && length_between(way, 0, kept) < length)
        kept++;
    g_array_append_val(g_array_set_size(way->points, kept), end);
}

static gboolean is_threatened(const SandTable *table, int piece, SandPoint at)
{
    for (int i = 0; i < table->state->n_things; i++) {
        if (!sand_table_is_enemy(table, piece, i) || !sand_table_is_placed(table, i))
            continue;
        const SandStand block = sand_block(table, i);
        if (distance_to(&block, at) < sand_wary_distance(table, piece) - 1)
            return TRUE;
    }
    return FALSE;
}

/* It has no points where no road will do. */
static SandWay find_road_way(const SandTable *table, const SandPlan *plan, int piece, SandSegment ends)
{
    g_auto(SandWay) road = {sand_map_road_between(table->map, ends.a, ends.b, ROAD_REACH)};
    if (road.points == NULL || road.points->len < 2 || is_threatened(table, piece, ends.a) ||
        is_threatened(table, piece, point_of(&road, 0)))
        return (SandWay){0};
    int enemy = SAND_NONE;
    const double safe = sand_way_safe_length(table, &road, piece, sand_wary_distance(table, piece), &enemy);
    if (safe < SHORTEST_ROAD)
        return (SandWay){0};
    cut_at(&road, safe);
    SandWay way = way_from(ends.a);
    const double berth = berth_in(table, piece, SAND_ON_THE_ROAD);
    sand_wayfinder_find(plan->finder, (SandSegment){ends.a, point_of(&road, 0)}, berth, way.points);
    way.road_from = way.points->len - 1;
    g_array_append_vals(way.points, &g_array_index(road.points, SandPoint, 1), road.points->len - 1);
    way.road_to = way.points->len - 1;
    sand_wayfinder_find(plan->finder, (SandSegment){point_of(&way, way.road_to), ends.b},
                        enemy != SAND_NONE ? berth_in(table, piece, SAND_FIGHTING) : berth, way.points);
    return way;
}

/* As the rules price each leg, for one that is already facing along it. */
static double field_cost(const SandTable *table, int piece, const SandWay *way)
{
    g_autoptr(SandDraft) draft = sand_draft_new(table->state);
    const SandTable placed = sand_table_with(table, draft->state);
    double cost = 0;
    for (guint i = 1; i < way->points->len; i++) {
        const SandSegment leg = {point_of(way, i - 1), point_of(way, i)};
        if (i > way->road_from && i <= way->road_to)
            continue;
        SandRoute route;
        sand_draft_place(draft, piece,
                         (SandPlace){SAND_PRESENCE_PLACED, {leg.a, sand_bearing(leg.a, leg.b)}});
        sand_draft_free(sand_table_try_move(
            &placed, &(SandMove){SAND_ADVANCE, 1, .amount = sand_length(leg), .things = &piece}, &route));
        cost += route.cost > 0 ? route.cost : sand_length(leg);
    }
    return cost;
}

static double moves_along(const SandTable *table, int piece, const SandWay *way)
{
    const SandMarching *marching = table->system->marching;
    const SandStance stance = way->road_to > 0 ? SAND_ON_THE_ROAD : SAND_TRAVELLING;
    g_autoptr(SandDraft) draft = sand_draft_new(table->state);
    const SandTable formed = sand_table_with(table, draft->state);
    sand_suppose_stance(&formed, draft, piece, stance);
    const int changes =
        !sand_has_stance(table, piece, stance) + !sand_has_stance(&formed, piece, SAND_FIGHTING);
    return changes * REFORMING +
           field_cost(&formed, piece, way) / marching->pace(table, piece, SAND_TRAVELLING) +
           length_between(way, way->road_from, way->road_to) / marching->pace(table, piece, SAND_ON_THE_ROAD);
}

SandWay sand_find_way(const SandTable *table, const SandPlan *plan, int piece, SandSegment ends)
{
    const SandMarching *marching = table->system->marching;
    SandWay field = sand_find_field_way(table, plan, piece, ends);
    if (marching->pace(table, piece, SAND_ON_THE_ROAD) <= marching->pace(table, piece, SAND_TRAVELLING))
        return field;
    SandWay road = find_road_way(table, plan, piece, ends);
    const gboolean is_quicker =
        road.points != NULL && moves_along(table, piece, &road) < moves_along(table, piece, &field);
    sand_way_clear(is_quicker ? &field : &road);
    return is_quicker ? road : field;
}

double sand_trace_journey(const SandTable *table, const SandPlan *plan, const SandStation *station,
                          GArray *points)
{
    const int last = plan->order.way.count - 1;
    SandPoint from = sand_table_pose(table, station->piece).at;
    double moves = 0;
    g_array_append_val(points, from);
    for (int i = MIN(last, sand_table_get(table, station->piece, SAND_WAYPOINTS_PASSED)); i <= last; i++) {
        const SandPoint to = i < last ? plan->order.way.poses[i].at : station->pose.at;
        if (sand_distance(from, to) < 2 * SAMPLE)
            continue;
        g_auto(SandWay) way = sand_find_way(table, plan, station->piece, (SandSegment){from, to});
        g_array_append_vals(points, &g_array_index(way.points, SandPoint, 1), way.points->len - 1);
        moves += moves_along(table, station->piece, &way);
        from = to;
    }
    return moves;
}
