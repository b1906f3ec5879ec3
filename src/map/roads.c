#include "map/roads.h"

/* No way worth following strays farther than this from its two ends. */
#define LONGEST_DETOUR 36.0
enum { START, GOAL, MOST_STOPS = 400 };

typedef struct {
    const SandPath *path;
    double half_width;
} Road;

/* A place on a road: an end of the journey, or one side of a junction. */
typedef struct {
    const SandPath *path;
    double along;
    int joins; /* the stop on the other road, or SAND_NONE */
    double distance;
    int previous;
    gboolean done;
} Stop;

static GArray *list_roads(const SandMap *map, SandBox near)
{
    GArray *roads = g_array_new(FALSE, FALSE, sizeof(Road));
    for (int i = 0; i < map->n_features; i++) {
        const SandFeature *feature = &map->features[i];
        if ((sand_terrain_counts_as(feature->kind) != SAND_TERRAIN_ROAD &&
             feature->kind != SAND_TERRAIN_SUNKEN_ROAD) ||
            feature->strip == NULL || !sand_box_overlaps(near, feature->shape->bounds))
            continue;
        for (guint path = 0; path < feature->shape->n_paths; path++)
            g_array_append_vals(roads, &(Road){&feature->shape->paths[path], feature->width / 2}, 1);
    }
    return roads;
}

static SandPoint point_of(const Stop *stop)
{
    return sand_path_pose(stop->path, stop->along).at;
}

static Stop stop_on(const Road *road, SandPoint point)
{
    return (Stop){road->path, sand_path_distance_along(road->path, point), SAND_NONE, INFINITY, SAND_NONE};
}

static gboolean add_end(GArray *stops, const GArray *roads, SandPoint point, double reach)
{
    Stop best = {0};
    double least = INFINITY;
    for (guint i = 0; i < roads->len; i++) {
        const Road *road = &g_array_index(roads, Road, i);
        const Stop stop = stop_on(road, point);
        const double distance = sand_distance(point_of(&stop), point);
        if (distance <= road->half_width + reach && distance < least - SAND_TOUCH) {
            least = distance;
            best = stop;
        }
    }
    g_array_append_val(stops, best);
    return best.path != NULL;
}

static void join_at(GArray *stops, const Road *road, const Road *other, SandPoint point)
{
    Stop pair[] = {stop_on(road, point), stop_on(other, point)};
    if (stops->len >= MOST_STOPS || sand_distance(point_of(&pair[1]), point) > other->half_width + SAND_TOUCH)
        return;
    pair[0].joins = (int)stops->len + 1;
    pair[1].joins = (int)stops->len;
    g_array_append_vals(stops, pair, 2);
}

/* Roads join where one ends on another, and where they cross. */
static void add_junctions(GArray *stops, const Road *road, const Road *other)
{
    join_at(stops, road, other, road->path->points[0]);
    join_at(stops, road, other, road->path->points[road->path->count - 1]);
    for (guint i = 0; i + 1 < road->path->count && road < other; i++)
        for (guint j = 0; j + 1 < other->path->count; j++) {
            const SandSegment a = sand_path_edge(road->path, i);
            const SandSegment b = sand_path_edge(other->path, j);
            const double area = sand_cross(sand_subtract(a.b, a.a), sand_subtract(b.b, b.a));
            if (area == 0)
                continue;
            const double on_a = sand_cross(sand_subtract(b.a, a.a), sand_subtract(b.b, b.a)) / area;
            const double on_b = sand_cross(sand_subtract(b.a, a.a), sand_subtract(a.b, a.a)) / area;
            if (on_a >= 0 && on_a <= 1 && on_b >= 0 && on_b <= 1)
                join_at(stops, road, other, sand_between(a.a, a.b, on_a));
        }
}

/* Dijkstra's search. FALSE when the goal cannot be reached. */
static gboolean search(Stop *stops, int count)
{
    stops[START].distance = 0;
    for (int here = START; here != GOAL;) {
        stops[here].done = TRUE;
        int next = SAND_NONE;
        for (int i = 0; i < count; i++) {
            double step =
                stops[i].path == stops[here].path ? fabs(stops[i].along - stops[here].along) : INFINITY;
            if (stops[here].joins == i)
                step = sand_distance(point_of(&stops[i]), point_of(&stops[here]));
            if (stops[here].distance + step < stops[i].distance - SAND_ROUNDING) {
                stops[i].distance = stops[here].distance + step;
                stops[i].previous = here;
            }
            if (!stops[i].done && !isinf(stops[i].distance) &&
                (next == SAND_NONE || stops[i].distance < stops[next].distance))
                next = i;
        }
        if (next == SAND_NONE)
            return FALSE;
        here = next;
    }
    return TRUE;
}

/* The bends of the road strictly between two stops on it, put in front of `points`. */
static void prepend_bends(GArray *points, const Stop *from, const Stop *to)
{
    double along = 0;
    guint added = 0;
    for (guint i = 1; i + 1 < from->path->count; i++) {
        along += sand_length(sand_path_edge(from->path, i - 1));
        if (along > MIN(from->along, to->along) && along < MAX(from->along, to->along))
            g_array_insert_val(points, from->along < to->along ? added++ : 0, from->path->points[i]);
    }
}

GArray *sand_map_road_between(const SandMap *map, SandPoint from, SandPoint to, double reach)
{
    g_autoptr(GArray) roads = list_roads(map, sand_box_grow(sand_box_of(from, to), LONGEST_DETOUR));
    g_autoptr(GArray) list = g_array_new(FALSE, FALSE, sizeof(Stop));
    if (!add_end(list, roads, from, reach) || !add_end(list, roads, to, reach))
        return NULL;
    for (guint a = 0; a < roads->len; a++)
        for (guint b = 0; b < roads->len; b++)
            if (a != b)
                add_junctions(list, &g_array_index(roads, Road, a), &g_array_index(roads, Road, b));
    Stop *stops = &g_array_index(list, Stop, 0);
    if (!search(stops, (int)list->len))
        return NULL;
    GArray *points = g_array_new(FALSE, FALSE, sizeof(SandPoint));
    for (int here = GOAL; here != SAND_NONE; here = stops[here].previous) {
        const SandPoint point = point_of(&stops[here]);
        g_array_prepend_val(points, point);
        if (here != START && stops[stops[here].previous].path == stops[here].path)
            prepend_bends(points, &stops[stops[here].previous], &stops[here]);
    }
    return points;
}
