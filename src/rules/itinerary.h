/* The way that a piece takes to where it is wanted, and when it will be there. */
#pragma once

#include "map/wayfinding.h"
#include "rules/stations.h"

/* One order, made ready for finding the ways of all who go by it. */
typedef struct {
    int holder;
    SandOrder order;
    GArray *stations; /* of SandStation */
    SandWayfinder *finder;
} SandPlan;

SandPlan sand_plan_order(const SandTable *table, int holder);
/* For one piece to go to a point, as if it had that order. */
SandPlan sand_plan_errand(const SandTable *table, int piece, SandPoint to);
void sand_plan_clear(SandPlan *plan);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SandPlan, sand_plan_clear)

typedef struct {
    GArray *points;           /* of SandPoint, from where it starts */
    guint road_from, road_to; /* among those; both 0 where it takes no road */
} SandWay;

/* By road where that is quicker, and no enemy is near it. */
SandWay sand_find_way(const SandTable *table, const SandPlan *plan, int piece, SandSegment ends);
/* Across country, in the formation that it has. */
SandWay sand_find_field_way(const SandTable *table, const SandPlan *plan, int piece, SandSegment ends);
void sand_way_clear(SandWay *way);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SandWay, sand_way_clear)
double sand_way_length(const SandWay *way);
/* How far it goes before it closes to within `limit` of an enemy. `enemy` becomes that one, or SAND_NONE. */
double sand_way_safe_length(const SandTable *table, const SandWay *way, int piece, double limit, int *enemy);

/* Nearer to an enemy than this, a piece wants to be in its fighting formation. */
double sand_wary_distance(const SandTable *table, int piece);

/* Appends its whole way to an array of SandPoint, and returns the full moves that it takes. */
double sand_trace_journey(const SandTable *table, const SandPlan *plan, const SandStation *station,
                          GArray *points);
