/* How the computer gets a piece to where it is wanted. */
#include "systems/fire-and-fury/general.h"

#include "systems/fire-and-fury/fences.h"
#include "systems/fire-and-fury/ground.h"
#include "systems/fire-and-fury/halting.h"
#include "systems/fire-and-fury/threats.h"

/* A front that is off by less than this is facing well enough. */
#define SQUARE_ENOUGH 20.0
#define ABOUT 125.0
/* A line slants this far without wheeling. */
#define SLANT 35.0
#define ROAD_NEAR 4.0
#define ROAD_STEP 1.5
#define BEHIND_FENCE 0.2
#define NEGLIGIBLE 0.5

gboolean ff_propose_facing(const SandCouncil *council, const FfOutlook *outlook, SandPoint toward,
                           SandSentence reason)
{
    const double turn = sand_turn_between(
        outlook->pose.facing, sand_bearing(sand_table_centre(council->table, council->thing), toward));
    if (fabs(turn) < SQUARE_ENOUGH || outlook->inches < NEGLIGIBLE)
        return FALSE;
    const SandMove move = {fabs(turn) > ABOUT ? SAND_ABOUT_FACE : SAND_WHEEL, .amount = turn};
    return sand_propose_move(council, move, outlook->inches, reason) != NULL;
}

/* The place on a road near by that a column can reach, and that brings it nearest to its goal. */
static gboolean find_road(const SandTable *table, SandPoint from, SandPoint goal, double inches,
                          SandPoint *to)
{
    double least = INFINITY;
    for (int i = 0; i < table->map->n_features; i++) {
        const SandFeature *road = &table->map->features[i];
        if (road->kind != SAND_TERRAIN_ROAD || road->strip == NULL ||
            !sand_box_holds(sand_box_grow(road->shape->bounds, ROAD_NEAR), from))
            continue;
        const SandPath *path = &road->shape->paths[0];
        const double along = sand_path_distance_along(path, from);
        const double aside = sand_distance(sand_path_pose(path, along).at, from);
        /* One that is off the road joins it a little way on. */
        const double run = aside > road->width / 2 ? MIN(inches - aside, 2 * aside + ROAD_STEP) : inches;
        const double best = CLAMP(sand_path_distance_along(path, goal), along - run, along + run);
        const SandPoint end = sand_path_pose(path, best).at;
        const double gain = sand_distance(from, goal) - sand_distance(end, goal);
        if (aside <= ROAD_NEAR && gain > 0.75 * sand_distance(from, end) && gain > 2 * ROAD_STEP &&
            sand_distance(end, goal) < least) {
            least = sand_distance(end, goal);
            *to = end;
        }
    }
    return !isinf(least);
}

/* Without the price of a whole trial: where a piece cannot stop, it is not sent. */
static gboolean has_room(const SandCouncil *council, SandPose pose)
{
    return ff_judge_halt(council->table, council->thing, pose, NULL).reason == NULL;
}

static gboolean try_heading(const SandCouncil *council, const FfOutlook *outlook, double heading,
                            double inches, SandSentence reason)
{
    static const double SHARES[] = {1, 0.8, 0.6, 0.4};
    const SandTable *table = council->table;
    const double turn = fabs(sand_turn_between(outlook->pose.facing, heading));
    const SandBox outline = sand_table_outline(table, council->thing);
    const gboolean slants = turn <= SLANT / 2 || ff_is_leader(table, council->thing);
    const double wheel = slants ? 0 : sand_radians(turn) * (outline.max.x - outline.min.x);
    const double run = MIN(inches, outlook->inches - wheel);
    if (run < NEGLIGIBLE)
        return !slants && sand_propose_move(council,
                                            (SandMove){SAND_WHEEL, .amount = sand_turn_between(
                                                                       outlook->pose.facing, heading)},
                                            outlook->inches, reason) != NULL;
    for (gsize i = 0; i < G_N_ELEMENTS(SHARES); i++) {
        const SandPoint to = sand_step(outlook->pose.at, sand_heading(heading), run * SHARES[i]);
        if (has_room(council, (SandPose){to, slants ? outlook->pose.facing : heading}))
            return sand_propose_move(council, (SandMove){slants ? SAND_SLIDE : SAND_MARCH, .to = to},
                                     outlook->inches, reason) != NULL;
    }
    return FALSE;
}

gboolean ff_propose_march(const SandCouncil *council, const FfOutlook *outlook, SandPoint goal, double inches,
                          SandSentence reason)
{
    static const double DETOURS[] = {0, SLANT, -SLANT};
    const SandTable *table = council->table;
    const SandPoint from = outlook->pose.at;
    const double heading = sand_bearing(from, goal);
    const double haste =
        ff_rate(table, council->thing, FF_ROAD) / ff_rate(table, council->thing, FF_OPEN_GROUND);
    inches = MIN(MIN(inches, outlook->inches), sand_distance(from, goal));
    if (inches < NEGLIGIBLE)
        return FALSE;
    SandPoint road = goal;
    if (haste > 1 && !ff_is_leader(table, council->thing) && inches >= outlook->inches &&
        find_road(table, from, goal, inches * haste, &road) &&
        sand_propose_move(council, (SandMove){SAND_SLIDE, .to = road}, outlook->inches,
                          sand_say(N_("The road is the quickest way forward."), SAND_NONE)) != NULL)
        return TRUE;
    if (!ff_is_leader(table, council->thing) &&
        fabs(sand_turn_between(outlook->pose.facing, heading)) > ABOUT)
        return ff_propose_facing(council, outlook, goal, reason);
    for (gsize i = 0; i < G_N_ELEMENTS(DETOURS); i++)
        if (try_heading(council, outlook, heading + DETOURS[i], inches, reason))
            return TRUE;
    return FALSE;
}

gboolean ff_is_covered(const SandTable *table, int unit)
{
    return ff_fence_lined(table, unit) != SAND_NONE || ff_sunken_road_lined(table, unit) != SAND_NONE ||
           ff_standing_in(table, unit, SAND_TERRAIN_WOODS) != SAND_NONE;
}

/* Where a unit that goes straight ahead first has its front at a kind of cover; INFINITY if nowhere. */
static double cover_ahead(const SandTable *table, int unit, SandTerrain kind, SandSegment way, int *feature)
{
    g_autoptr(GArray) spans = sand_map_cross(table->map, kind, way);
    for (guint i = 0; i < spans->len; i++) {
        const SandSpan *span = &g_array_index(spans, SandSpan, i);
        const SandPoint at = sand_step(way.a, sand_direction(way.a, way.b), span->from);
        *feature = span->passage == SAND_PASS_INSIDE ? sand_map_span_feature(table->map, kind, way, span)
                                                     : SAND_NONE;
        if (*feature == SAND_NONE || sand_state_is_cut(table->state, *feature, at, NEGLIGIBLE))
            continue;
        return sand_terrain_is_barrier(kind)
                   ? span->from - BEHIND_FENCE
                   : MIN(span->to, span->from + sand_table_outline(table, unit).max.y);
    }
    return INFINITY;
}

gboolean ff_propose_cover(const SandCouncil *council, const FfOutlook *outlook, SandPoint threat,
                          double inches, double least)
{
    static const SandTerrain COVERS[] = {SAND_TERRAIN_SUNKEN_ROAD, SAND_TERRAIN_WOODS, SAND_TERRAIN_HEDGE,
                                         SAND_TERRAIN_FENCE};
    const SandTable *table = council->table;
    const SandPoint from = outlook->pose.at;
    const double run = MIN(MIN(inches, outlook->inches), sand_distance(from, threat) - least);
    if (run < NEGLIGIBLE || ff_is_covered(table, council->thing))
        return FALSE;
    const SandSegment way = {from, sand_step(from, sand_heading(outlook->pose.facing), run)};
    for (gsize i = 0; i < G_N_ELEMENTS(COVERS); i++) {
        int feature = SAND_NONE;
        const double distance = cover_ahead(table, council->thing, COVERS[i], way, &feature);
        if (distance <= run && distance > 0 &&
            sand_propose_move(
                council, (SandMove){SAND_ADVANCE, .amount = distance}, outlook->inches,
                sand_say_at(N_("To have the shelter of the ground: {feature}."), SAND_NONE, feature)) != NULL)
            return TRUE;
    }
    return FALSE;
}
