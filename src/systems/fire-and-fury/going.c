#include "systems/fire-and-fury/going.h"

#include "systems/fire-and-fury/fences.h"
#include "systems/fire-and-fury/ground.h"
#include "systems/fire-and-fury/halting.h"
#include "systems/fire-and-fury/threats.h"

#define WHEEL_STEP_DEGREES 5.0
#define ENEMY_STEP 0.4
#define LEADER_WIDTH 0.2
/* The stand-off and the obstacles forgive a piece this much, so that it can leave what it is touching. */
#define SLACK 0.02

typedef enum { ROUGH, PAVED, FRIENDS, EFFECT_COUNT } Effect;

/* A stretch of a leg over which something bears on it. */
typedef struct {
    double from, to;
    Effect effect;
    SandTerrain kind;
    SandPoint where;
} Patch;

typedef struct {
    FfMover *mover;
    SandSweep sweep;
    GArray *patches;
} Leg;

static void add_patch(const Leg *leg, Patch patch)
{
    patch.from = MAX(patch.from, 0);
    patch.to = MIN(patch.to, leg->sweep.length);
    if (patch.to > patch.from)
        g_array_append_val(leg->patches, patch);
}

static void meet_terrain(const Leg *leg, SandTerrain kind, SandTouch touch, int part)
{
    const SandTable *table = leg->mover->table;
    const SandPoint where = sand_between(touch.part.a, touch.part.b, 0.5);
    if (ff_is_impassable(kind)) {
        if (touch.to > SLACK && touch.from < leg->sweep.length - SLACK)
            sand_route_refuse(leg->mover->route,
                              sand_refuse_at(N_("{feature} bars the way of {unit}."), leg->mover->thing,
                                             sand_map_feature_near(table->map, kind, where, SLACK)));
    } else if (!sand_terrain_is_barrier(kind)) {
        add_patch(leg, (Patch){touch.from, touch.to, ROUGH, kind, where});
    } else if (touch.to >= 0 && ff_barrier_stands(table, part, touch.part)) {
        /* A fence has no depth of its own: it hinders from when the front reaches it. */
        add_patch(leg, (Patch){touch.from, touch.to + sand_table_figure(table, FF_MOVE_FENCE_DEPTH), ROUGH,
                               kind, where});
    }
}

/* The edge touches an area where it crosses the outline, and where its middle is inside. */
static void survey_terrain(const Leg *leg, SandTerrain kind)
{
    const SandMap *map = leg->mover->table->map;
    if (map->members[kind]->len == 0)
        return;
    const SandSegment middle = sand_sweep_middle(&leg->sweep);
    const gboolean is_road = kind == SAND_TERRAIN_ROAD || kind == SAND_TERRAIN_SUNKEN_ROAD;
    /* A leader may ride out of the building that he is in, and any piece out of where the umpire has put it.
     */
    if (!sand_terrain_is_barrier(kind) && ff_is_impassable(kind) &&
        sand_index_part_at(sand_map_layer(map, kind)->edges,
                           sand_table_centre(leg->mover->table, leg->mover->thing)) >= 0)
        return;
    SandIndexWalk walk = sand_sweep_walk(&leg->sweep, sand_map_layer(map, kind)->edges, 0);
    const SandBox bounds = sand_box_grow(sand_sweep_bounds(&leg->sweep), SAND_TOUCH);
    for (const SandEdge *edge = NULL; !is_road && (edge = sand_index_next(&walk)) != NULL;) {
        SandTouch touch;
        if (sand_box_overlaps(bounds, sand_box_of(edge->line.a, edge->line.b)) &&
            sand_sweep_meets(&leg->sweep, edge->line, 0, &touch))
            meet_terrain(leg, kind, touch, edge->part);
    }
    g_autoptr(GArray) spans =
        sand_terrain_is_barrier(kind) || ff_is_impassable(kind) ? NULL : sand_map_cross(map, kind, middle);
    for (guint i = 0; spans != NULL && i < spans->len; i++) {
        const SandSpan span = g_array_index(spans, SandSpan, i);
        if (span.passage == SAND_PASS_INSIDE)
            add_patch(leg, (Patch){span.from, span.to, is_road ? PAVED : ROUGH, kind,
                                   sand_step(middle.a, leg->sweep.way, (span.from + span.to) / 2)});
    }
}

static void survey_friend(const Leg *leg, int friend)
{
    const SandTable *table = leg->mover->table;
    const SandStand block = sand_block_inset(sand_block(table, friend), SLACK);
    Patch patch = {INFINITY, -INFINITY, FRIENDS};
    for (int corner = 0; corner < 4; corner++) {
        SandTouch touch;
        if (sand_sweep_meets(
                &leg->sweep,
                (SandSegment){sand_stand_corner(&block, corner), sand_stand_corner(&block, (corner + 1) % 4)},
                SAND_MAX_TABLE_INCHES, &touch))
            patch = (Patch){MIN(patch.from, touch.from - SLACK), MAX(patch.to, touch.to + SLACK), FRIENDS};
    }
    add_patch(leg, patch);
}

/* A piece that starts nearer than the stand-off may still move away. */
static void keep_off(const FfMover *mover, int enemy, const SandStand *block)
{
    const SandTable *table = mover->table;
    const double limit = sand_table_figure(table, FF_MOVE_STAND_OFF);
    const double distance = ff_distance(table, block, enemy, MAX(0, limit - SAND_TOUCH));
    if (isinf(distance))
        return;
    const SandStand start = sand_block(table, mover->thing);
    const SandStand held = ff_ground_held(table, enemy);
    if (sand_blocks_overlap(block, &held) || distance < ff_distance(table, &start, enemy, limit) - SLACK)
        sand_route_refuse(mover->route,
                          sand_refuse_length(N_("Only a charge may come within {limit} of {unit}."), enemy,
                                             distance, limit));
}

/* A charge need only keep from running into another enemy. */
static void keep_clear(const Leg *leg, int enemy, const SandStand *block)
{
    const FfMover *mover = leg->mover;
    if (mover->quarry != SAND_NONE) {
        const SandStand held = ff_ground_held(mover->table, enemy);
        if (sand_blocks_overlap(block, &held) ||
            sand_block_reaches(block, leg->sweep.way, &held) < leg->sweep.length - SAND_TOUCH)
            sand_route_refuse(mover->route, sand_refuse(N_("{unit} is in the way."), enemy));
        return;
    }
    const int steps = (int)ceil(leg->sweep.length / ENEMY_STEP);
    for (int step = 1; step <= steps && mover->route->verdict.reason == NULL; step++) {
        SandStand ahead = *block;
        ahead.centre = sand_step(block->centre, leg->sweep.way, leg->sweep.length * step / steps);
        keep_off(mover, enemy, &ahead);
    }
}

static void survey_units(const Leg *leg)
{
    const FfMover *mover = leg->mover;
    const SandTable *table = mover->table;
    const SandStand block = sand_block_at(table, mover->thing, mover->pose);
    const SandSegment way = {block.centre, sand_step(block.centre, leg->sweep.way, leg->sweep.length)};
    const double radius = sand_block_radius(&block);
    const double stand_off = sand_table_figure(table, FF_MOVE_STAND_OFF);
    for (SandSearch near = sand_search_along(table->state, way, radius + stand_off);
         sand_search_next(&near);) {
        const int i = near.thing;
        const SandPoint at = sand_table_pose(table, i).at;
        if (i == mover->thing || !ff_is_unit(table, i) || !sand_table_is_placed(table, i) ||
            sand_move_includes(mover->company, i))
            continue;
        const double reach =
            radius + (ff_post_feature(table, i) != SAND_NONE
                          ? 2.0 * sand_table_get(table, i, SAND_STANDS) + 4
                          : sand_distance((SandPoint){0, 0}, sand_table_outline(table, i).max) + 1 +
                                ff_are_enemies(table, mover->thing, i) * stand_off);
        if (sand_distance(sand_segment_nearest(way, at), at) > reach)
            continue;
        if (ff_are_enemies(table, mover->thing, i))
            keep_clear(leg, i, &block);
        else if (ff_is_unit(table, mover->thing))
            survey_friend(leg, i);
    }
}

/* What a stretch costs, and what it is called. `manner` is NULL for going forward. */
static SandStride price(const Leg *leg, double from, double to, const char *manner)
{
    const SandTable *table = leg->mover->table;
    const int thing = leg->mover->thing;
    const Patch *found[EFFECT_COUNT] = {NULL};
    for (guint i = 0; i < leg->patches->len; i++) {
        const Patch *patch = &g_array_index(leg->patches, Patch, i);
        if (patch->from <= (from + to) / 2 && (from + to) / 2 <= patch->to && found[patch->effect] == NULL)
            found[patch->effect] = patch;
    }
    SandStride stride = {.inches = to - from, .going = N_("Open ground"), .feature = SAND_NONE};
    FfGoing going = FF_OPEN_GROUND;
    if (found[PAVED] != NULL && ff_rate(table, thing, FF_ROAD) > ff_rate(table, thing, FF_OPEN_GROUND)) {
        going = FF_ROAD;
        stride.going = N_("Road");
    } else if (found[ROUGH] != NULL) {
        going = FF_BROKEN_GROUND;
        stride.going = sand_terrain_choices().items[found[ROUGH]->kind].label;
        if (!leg->mover->company->is_probe)
            stride.feature =
                sand_map_feature_near(table->map, found[ROUGH]->kind, found[ROUGH]->where, SLACK);
    }
    stride.cost = stride.inches * ff_rate(table, thing, FF_OPEN_GROUND) / ff_rate(table, thing, going);
    if (manner != NULL || found[FRIENDS] != NULL) {
        stride.cost /= sand_table_figure(table, FF_MOVE_AWKWARD);
        stride.going = manner != NULL ? manner : N_("Through friends");
    }
    return stride;
}

static Leg survey(FfMover *mover, SandSweep sweep)
{
    const Leg leg = {mover, sweep, g_array_new(FALSE, FALSE, sizeof(Patch))};
    for (guint32 near = sand_map_kinds_near(mover->table->map, sand_sweep_bounds(&sweep)); near != 0;
         near &= near - 1) {
        const SandTerrain kind = (SandTerrain)__builtin_ctz(near);
        if (ff_is_broken_ground(kind) || ff_is_impassable(kind) || kind == SAND_TERRAIN_ROAD ||
            kind == SAND_TERRAIN_SUNKEN_ROAD)
            survey_terrain(&leg, kind);
    }
    return leg;
}

static double next_change(const Leg *leg, double after)
{
    double next = leg->sweep.length;
    for (guint i = 0; i < leg->patches->len; i++) {
        const Patch *patch = &g_array_index(leg->patches, Patch, i);
        next = patch->from > after + SAND_ROUNDING ? MIN(next, patch->from) : next;
        next = patch->to > after + SAND_ROUNDING ? MIN(next, patch->to) : next;
    }
    return next;
}

/* The front, unless the piece is going sideways or backward. */
static SandSegment leading_edge(const FfMover *mover, SandPoint way, const char **manner)
{
    const SandStand block = sand_block_at(mover->table, mover->thing, mover->pose);
    const double off_course = sand_turn_between(mover->pose.facing, sand_bearing((SandPoint){0, 0}, way));
    *manner = NULL;
    if (block.round)
        return (SandSegment){sand_step(block.centre, sand_right_of(way), -LEADER_WIDTH / 2),
                             sand_step(block.centre, sand_right_of(way), LEADER_WIDTH / 2)};
    int corner = 0;
    if (fabs(off_course) > MIN(80, sand_table_figure(mover->table, FF_MOVE_OBLIQUE)) + SAND_TOUCH) {
        const int side = off_course > 0 ? 1 : 3;
        corner = fabs(off_course) > 135 ? 2 : side;
        *manner = corner == 2 ? N_("Backward") : N_("Sideways");
    }
    return (SandSegment){sand_stand_corner(&block, corner), sand_stand_corner(&block, (corner + 1) % 4)};
}

/* A block that goes aslant has a second side in the lead, which must clear what is impassable too. */
static void survey_other_side(const Leg *leg)
{
    const SandStand block = sand_block_at(leg->mover->table, leg->mover->thing, leg->mover->pose);
    for (int corner = 0; corner < 4 && !block.round; corner++) {
        Leg side = *leg;
        side.sweep.edge =
            (SandSegment){sand_stand_corner(&block, corner), sand_stand_corner(&block, (corner + 1) % 4)};
        const SandPoint outward = sand_heading(leg->mover->pose.facing + 90 * corner);
        if (sand_dot(outward, leg->sweep.way) * leg->sweep.length < SLACK ||
            sand_distance(side.sweep.edge.a, leg->sweep.edge.a) < SAND_TOUCH)
            continue;
        for (SandTerrain kind = 0; kind < SAND_TERRAIN_COUNT; kind++)
            if (ff_is_impassable(kind) &&
                sand_map_may_have(leg->mover->table->map, kind, sand_sweep_bounds(&side.sweep)))
                survey_terrain(&side, kind);
    }
}

SandSweep ff_go_straight(FfMover *mover, SandPoint to)
{
    const SandPoint start = mover->pose.at;
    const SandPoint way = sand_direction(start, to);
    const char *manner = NULL;
    const Leg leg =
        survey(mover, (SandSweep){leading_edge(mover, way, &manner), way, sand_distance(start, to)});
    survey_other_side(&leg);
    survey_units(&leg);
    for (double from = 0; from < leg.sweep.length - SAND_ROUNDING;) {
        const double until = next_change(&leg, from);
        SandStride stride = price(&leg, from, until, manner);
        stride.line = (SandSegment){sand_step(start, way, from), sand_step(start, way, until)};
        sand_route_add(mover->route, stride);
        from = until;
    }
    g_array_unref(leg.patches);
    mover->pose.at = to;
    return leg.sweep;
}

/* In short steps, each paid for along the outer corner's arc at the worst ground that the front then touches.
 */
void ff_go_round(FfMover *mover, SandPoint pivot, double degrees)
{
    const SandPose start = mover->pose;
    const int steps = (int)ceil(fabs(degrees) / WHEEL_STEP_DEGREES);
    for (int step = 1; step <= steps && !ff_has_heard_enough(mover); step++) {
        const SandStand block = sand_block_at(mover->table, mover->thing, mover->pose);
        const SandPoint corners[] = {sand_stand_corner(&block, 0), sand_stand_corner(&block, 1)};
        const SandPoint outer =
            block.round ? block.centre
                        : corners[sand_distance(corners[1], pivot) > sand_distance(corners[0], pivot)];
        /* A column that turns on the spot pays as if it had wheeled. */
        const double radius =
            block.round ? sand_distance(outer, pivot) : MAX(block.width, sand_distance(outer, pivot));
        const SandPose next = sand_pose_turn(start, pivot, degrees * step / steps);
        const char *manner = NULL;
        const double probe = MAX(3 * SLACK, sand_distance(mover->pose.at, next.at));
        const Leg leg =
            survey(mover, (SandSweep){leading_edge(mover, block.ahead, &manner), block.ahead, probe});
        const SandPoint from = mover->pose.at;
        mover->pose = next;
        survey_units(&(Leg){mover, {leg.sweep.edge, leg.sweep.way, SAND_TOUCH / 2}, leg.patches});
        SandStride stride = price(&leg, 0, probe, NULL);
        const double arc = radius * sand_radians(fabs(degrees) / steps);
        stride = (SandStride){{from, next.at}, arc, stride.cost / probe * arc, N_("Wheel"), stride.feature};
        sand_route_add(mover->route, stride);
        g_array_unref(leg.patches);
    }
}
