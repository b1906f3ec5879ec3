#include "map/sight.h"

#include "map/quick-sight.h"

/* Where one kind of terrain stops a line; `at` is INFINITY where it does not. */
typedef struct {
    double at;
    SandSpan span;
    SandTerrain kind;
    int level;
} Obstacle;

/* A rise of less than this share of a level hides nothing, and one narrower than so many inches may be
 * missed. */
#define LEAST_RISE 0.02
#define FINEST_STEP 0.05

#define NO_OBSTACLE ((Obstacle){.at = INFINITY})

int sand_map_level(const SandMap *map, SandPoint point)
{
    int level = 0;
    while (level < map->n_levels && sand_area_covers(sand_map_levels(map)[level].ground.edges, point))
        level++;
    return level;
}

double sand_map_height(const SandMap *map, const SandSightRules *rules, SandPoint point)
{
    double height = 0;
    for (int level = sand_map_level(map, point); level > 0; level--)
        height +=
            sand_index_distance(sand_map_levels(map)[level - 1].brows, point, rules->slope_width, NULL) /
            rules->slope_width;
    return height;
}

gboolean sand_map_may_slope(const SandMap *map, const SandSightRules *rules, SandSegment line)
{
    const SandPoint middle = sand_between(line.a, line.b, 0.5);
    const double reach = sand_length(line) / 2 + rules->slope_width + SAND_TOUCH;
    for (int level = 0; level < map->n_levels; level++)
        if (sand_index_distance(sand_map_levels(map)[level].brows, middle, reach, NULL) < reach)
            return TRUE;
    return !sand_box_holds(map->table, line.a) || !sand_box_holds(map->table, line.b);
}

gboolean sand_map_uphill(const SandMap *map, const SandSightRules *rules, SandSegment line)
{
    return sand_map_height(map, rules, line.b) > sand_map_height(map, rules, line.a) + SAND_ROUNDING;
}

static GArray *cross_level(const SandMap *map, int level, SandSegment line)
{
    return sand_cross_areas(sand_map_levels(map)[level - 1].ground.edges, line, &map->table);
}

static Obstacle higher_ground(const SandMap *map, int level, SandSegment line)
{
    if (level > map->n_levels)
        return NO_OBSTACLE;
    g_autoptr(GArray) spans = cross_level(map, level, line);
    for (guint i = 0; i < spans->len; i++) {
        const SandSpan span = g_array_index(spans, SandSpan, i);
        if (span.passage == SAND_PASS_INSIDE)
            return (Obstacle){span.from, span, SAND_TERRAIN_ELEVATION, level};
    }
    return NO_OBSTACLE;
}

/* The higher end's own level, met again after the line has left it. */
static Obstacle second_ridge(const SandMap *map, int level, SandSegment line, gboolean starts_high)
{
    g_autoptr(GArray) spans = cross_level(map, level, line);
    Obstacle obstacle = NO_OBSTACLE;
    gboolean has_left = FALSE;
    for (guint i = 0; i < spans->len; i++) {
        const SandSpan span = g_array_index(spans, SandSpan, starts_high ? i : spans->len - 1 - i);
        has_left = has_left || span.passage == SAND_PASS_OUTSIDE;
        if (has_left && span.passage == SAND_PASS_INSIDE && span.from < obstacle.at)
            obstacle = (Obstacle){span.from, span, SAND_TERRAIN_ELEVATION, level};
    }
    return obstacle;
}

/* No ground climbs faster than all the levels' slopes together, so each step is as long as cannot reach the
 * limit. */
static Obstacle crest(const SandMap *map, const SandSightRules *rules, SandSegment line)
{
    if (!rules->slopes_block)
        return NO_OBSTACLE;
    const double limit =
        MAX(sand_map_height(map, rules, line.a), sand_map_height(map, rules, line.b)) + LEAST_RISE;
    const int level = (int)limit + 1;
    if (level > map->n_levels)
        return NO_OBSTACLE;
    g_autoptr(GArray) spans = cross_level(map, level, line);
    const SandPoint along = sand_direction(line.a, line.b);
    for (guint i = 0; i < spans->len; i++) {
        const SandSpan span = g_array_index(spans, SandSpan, i);
        double at = span.from;
        while (span.passage == SAND_PASS_INSIDE && at < span.to) {
            const double headroom = limit - sand_map_height(map, rules, sand_step(line.a, along, at));
            if (headroom < 0)
                return (Obstacle){at, span, SAND_TERRAIN_ELEVATION, level};
            at += MAX(FINEST_STEP, headroom * rules->slope_width / map->n_levels);
        }
    }
    return NO_OBSTACLE;
}

static Obstacle nearer(Obstacle a, Obstacle b)
{
    return b.at < a.at ? b : a;
}

static Obstacle ground_obstacle(const SandMap *map, const SandSightRules *rules, SandSegment line)
{
    const int from = sand_map_level(map, line.a);
    const int to = sand_map_level(map, line.b);
    const Obstacle above = nearer(higher_ground(map, MAX(from, to) + 1, line), crest(map, rules, line));
    return from == to ? above : nearer(above, second_ridge(map, MAX(from, to), line, from > to));
}

static Obstacle building_obstacle(const SandMap *map, SandSegment line)
{
    const SandIndex *outlines = sand_map_layer(map, SAND_TERRAIN_BUILDING)->edges;
    g_autoptr(GArray) spans = sand_cross_areas(outlines, line, NULL);
    for (guint i = 0; i < spans->len; i++) {
        const SandSpan span = g_array_index(spans, SandSpan, i);
        if (span.passage == SAND_PASS_INSIDE && span.part != sand_area_well_inside(outlines, line.a) &&
            span.part != sand_area_well_inside(outlines, line.b))
            return (Obstacle){span.from, span, SAND_TERRAIN_BUILDING, 0};
    }
    return NO_OBSTACLE;
}

static Obstacle wall_obstacle(const SandMap *map, SandSegment line)
{
    g_autoptr(GArray) spans = sand_map_cross(map, SAND_TERRAIN_WALL, line);
    if (spans->len == 0)
        return NO_OBSTACLE;
    const SandSpan span = g_array_index(spans, SandSpan, 0);
    return (Obstacle){span.from, span, SAND_TERRAIN_WALL, 0};
}

static Obstacle woods_obstacle(const SandMap *map, double depth, SandSegment line, double *inches)
{
    g_autoptr(GArray) spans = sand_map_cross(map, SAND_TERRAIN_WOODS, line);
    *inches = sand_spans_inside(spans);
    for (guint i = 0; i < spans->len; i++) {
        const SandSpan span = g_array_index(spans, SandSpan, i);
        if (span.passage != SAND_PASS_INSIDE)
            continue;
        if (span.to - span.from > depth + SAND_ROUNDING)
            return (Obstacle){span.from + depth, span, SAND_TERRAIN_WOODS, 0};
        depth -= span.to - span.from;
    }
    return NO_OBSTACLE;
}

/* Rounding could differ with the direction of travel, so the verdict is always taken in the same one. */
static SandSegment either_way(SandSegment line)
{
    const gboolean forward = line.a.x < line.b.x || (line.a.x == line.b.x && line.a.y <= line.b.y);
    return forward ? line : (SandSegment){line.b, line.a};
}

gboolean sand_map_sees(const SandMap *map, const SandSightRules *rules, SandSegment line)
{
    double woods = 0;
    const SandQuickVerdict verdict = sand_quick_sight(map, rules, line, &woods);
    return verdict == SAND_SIGHT_TOO_CLOSE
               ? sand_map_sees_carefully(map, rules, line)
               : verdict == SAND_SIGHT_CLEAR && isinf(crest(map, rules, either_way(line)).at);
}

gboolean sand_map_sees_carefully(const SandMap *map, const SandSightRules *rules, SandSegment line)
{
    double woods = 0;
    line = either_way(line);
    return isinf(woods_obstacle(map, rules->woods_depth, line, &woods).at) &&
           isinf(building_obstacle(map, line).at) && isinf(wall_obstacle(map, line).at) &&
           isinf(ground_obstacle(map, rules, line).at);
}

static Obstacle first_obstacle(const SandMap *map, const SandSightRules *rules, SandSegment line,
                               double *woods)
{
    const Obstacle trees = woods_obstacle(map, rules->woods_depth, line, woods);
    return nearer(nearer(trees, ground_obstacle(map, rules, line)),
                  nearer(building_obstacle(map, line), wall_obstacle(map, line)));
}

SandSight sand_map_sight(const SandMap *map, const SandSightRules *rules, SandSegment line)
{
    SandSight sight = {.blocker = SAND_NONE, .blocked_at = line.b};
    SandSegment judged = either_way(line);
    sight.visible = sand_quick_sight(map, rules, judged, &sight.woods) == SAND_SIGHT_CLEAR &&
                    isinf(crest(map, rules, judged).at);
    if (sight.visible)
        return sight;
    Obstacle obstacle = first_obstacle(map, rules, judged, &sight.woods);
    sight.visible = isinf(obstacle.at);
    if (sight.visible)
        return sight;

    /* The player wants the obstacle nearest to the eye. */
    double woods = 0;
    const Obstacle from_eye = first_obstacle(map, rules, line, &woods);
    if (!isinf(from_eye.at)) {
        obstacle = from_eye;
        judged = line;
    }
    const SandPoint along = sand_direction(judged.a, judged.b);
    const SandPoint middle = sand_step(judged.a, along, (obstacle.span.from + obstacle.span.to) / 2);
    sight.blocked_at = sand_step(judged.a, along, obstacle.at);
    sight.blocker = obstacle.kind == SAND_TERRAIN_ELEVATION
                        ? sand_map_elevation_at(map, obstacle.level, middle)
                        : sand_map_span_feature(map, obstacle.kind, judged, &obstacle.span);
    return sight;
}

gboolean sand_map_has_cover(const SandMap *map, SandPoint point)
{
    return sand_map_feature_near(map, SAND_TERRAIN_WOODS, point, 0) != SAND_NONE ||
           sand_map_feature_near(map, SAND_TERRAIN_BUILDING, point, 0) != SAND_NONE;
}
