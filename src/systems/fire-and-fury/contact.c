#include "systems/fire-and-fury/contact.h"

SandStand ff_block(const SandTable *table, int thing, SandPose pose, double inset)
{
    const SandBox outline = sand_table_outline(table, thing);
    const SandPoint size = sand_subtract(outline.max, outline.min);
    return (SandStand){sand_pose_to_table(pose, sand_box_centre(outline)), sand_heading(pose.facing),
                       size.x - 2 * inset, size.y - 2 * inset, ff_is_leader(table, thing)};
}

double ff_block_radius(const SandStand *block)
{
    return sqrt(block->width * block->width + block->depth * block->depth) / 2;
}

static SandSegment gap_to_walls(const SandStand *block, const SandShape *walls)
{
    SandSegment gap = {block->centre, block->centre};
    /* Between convex shapes, taking the nearest point of each in turn settles quickly. */
    for (int pass = 0; pass < 6; pass++) {
        gap.b = sand_shape_holds(walls, gap.a) ? gap.a : sand_shape_nearest(walls, gap.a);
        gap.a = sand_stand_nearest(block, gap.b);
    }
    for (int corner = 0; corner < 4 && !block->round; corner++) {
        const SandPoint point = sand_stand_corner(block, corner);
        if (sand_shape_distance(walls, point) < sand_length(gap) - SAND_TOUCH)
            gap = (SandSegment){point,
                                sand_shape_holds(walls, point) ? point : sand_shape_nearest(walls, point)};
    }
    return gap;
}

SandSegment ff_block_gap(const SandTable *table, const SandStand *block, int unit)
{
    const int post = ff_post_feature(table, unit);
    if (post != SAND_NONE)
        return gap_to_walls(block, table->map->features[post].shape);
    SandFootprint a;
    SandFootprint b;
    a.count = b.count = 1;
    a.stands[0] = *block;
    b.stands[0] = ff_block(table, unit, sand_table_pose(table, unit), 0);
    return sand_footprint_gap(&a, &b);
}

static double half_extent(const SandStand *block, SandPoint axis)
{
    return block->round ? ff_block_radius(block)
                        : (fabs(sand_dot(axis, block->ahead)) * block->depth +
                           fabs(sand_cross(axis, block->ahead)) * block->width) /
                              2;
}

/* Two shapes are at least as far apart as their shadows on any axis. */
static double lower_bound(const SandTable *table, const SandStand *block, int unit)
{
    const int post = ff_post_feature(table, unit);
    if (post != SAND_NONE)
        return sand_distance(block->centre,
                             sand_box_clamp(table->map->features[post].shape->bounds, block->centre)) -
               ff_block_radius(block);
    const SandStand other = ff_block(table, unit, sand_table_pose(table, unit), 0);
    const SandPoint axes[] = {block->ahead, sand_right_of(block->ahead), other.ahead,
                              sand_right_of(other.ahead)};
    double bound = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(axes); i++) {
        const double apart = fabs(sand_dot(axes[i], sand_subtract(other.centre, block->centre))) -
                             half_extent(block, axes[i]) - half_extent(&other, axes[i]);
        bound = MAX(bound, apart);
    }
    return bound;
}

double ff_block_distance(const SandTable *table, const SandStand *block, int unit, double limit)
{
    /* No formation reaches farther from its pose than two inches a stand. */
    const double reach = ff_block_radius(block) + 2.0 * sand_table_get(table, unit, SAND_STANDS);
    if (sand_table_get(table, unit, FF_POST) == SAND_NONE &&
        sand_distance(block->centre, sand_table_pose(table, unit).at) - reach > limit)
        return INFINITY;
    if (lower_bound(table, block, unit) > limit + SAND_TOUCH)
        return INFINITY;
    const double distance = sand_length(ff_block_gap(table, block, unit));
    return distance <= limit + SAND_ROUNDING ? distance : INFINITY;
}

gboolean ff_approach(const SandTable *table, int from, int to, SandSegment *approach)
{
    if (!sand_table_is_placed(table, from) || !sand_table_is_placed(table, to))
        return FALSE;
    const SandStand block = ff_block(table, from, sand_table_pose(table, from), 0);
    *approach = ff_block_gap(table, &block, to);
    return TRUE;
}

gboolean ff_in_contact(const SandTable *table, int a, int b)
{
    SandSegment gap;
    const gboolean walled = ff_post_feature(table, a) != SAND_NONE;
    return ff_approach(table, walled ? b : a, walled ? a : b, &gap) && sand_length(gap) <= FF_CONTACT;
}

gboolean ff_is_foe(const SandTable *table, int thing, int other)
{
    return ff_are_enemies(table, thing, other) && ff_is_unit(table, other) &&
           sand_table_is_placed(table, other);
}

static gboolean has_to_front(const SandTable *table, int unit, const SandStand *block)
{
    const SandPose pose = sand_table_pose(table, unit);
    const SandPoint nearest = sand_stand_nearest(block, pose.at);
    const double arc = sand_table_figure(table, FF_STAND_ARC) + SAND_ROUNDING;
    return fabs(sand_turn_between(pose.facing, sand_bearing(pose.at, nearest))) <= arc ||
           fabs(sand_turn_between(pose.facing, sand_bearing(pose.at, block->centre))) <= arc;
}

/* INFINITY unless the enemy is a threat, and has the block within close range. */
static double threat_distance(const SandTable *table, const SandStand *block, int enemy)
{
    if (ff_formation(table, enemy) == FF_BROKEN || ff_formation(table, enemy) == FF_LIMBERED ||
        sand_table_is(table, enemy, FF_UNFORMED))
        return INFINITY;
    const gboolean guns = ff_is_guns(table, enemy);
    const double distance = ff_block_distance(
        table, block, enemy, sand_table_figure(table, guns ? FF_CLOSE_GUNS : FF_CLOSE_TROOPS));
    return !guns || isinf(distance) || has_to_front(table, enemy, block) ? distance : INFINITY;
}

int ff_close_enemy(const SandTable *table, int unit, SandPose pose)
{
    const SandStand block = ff_block(table, unit, pose, 0);
    int nearest = SAND_NONE;
    double least = INFINITY;
    for (int i = 0; i < table->state->n_things; i++) {
        const double distance = ff_is_foe(table, unit, i) ? threat_distance(table, &block, i) : INFINITY;
        nearest = distance < least ? i : nearest;
        least = MIN(least, distance);
    }
    return nearest;
}

int ff_outflanker(const SandTable *table, int unit)
{
    const SandPose pose = sand_table_pose(table, unit);
    const SandStand block = ff_block(table, unit, pose, 0);
    for (int i = 0; i < table->state->n_things && ff_formation(table, unit) != FF_GARRISON; i++)
        if (ff_is_foe(table, unit, i) &&
            sand_pose_to_local(pose, sand_table_pose(table, i).at).y > SAND_TOUCH &&
            !isinf(threat_distance(table, &block, i)) &&
            (ff_formation(table, i) == FF_GARRISON || has_to_front(table, i, &block)))
            return i;
    return SAND_NONE;
}
