#include "systems/fire-and-fury/halting.h"

#include "systems/fire-and-fury/contact.h"
#include "systems/fire-and-fury/ground.h"

/* Figures may brush a model or one another without being on top of it. */
#define BRUSH 0.06

gboolean ff_in_company(const SandMove *company, int other)
{
    for (int i = 0; company != NULL && i < company->n_things; i++)
        if (company->things[i] == other)
            return TRUE;
    return FALSE;
}

int ff_block_on(const SandTable *table, const SandStand *block, SandTerrain kind)
{
    const SandIndex *outlines = table->map->layers[kind].edges;
    SandIndexWalk walk =
        sand_index_walk(outlines, (SandSegment){block->centre, block->centre}, ff_block_radius(block));
    for (const SandEdge *edge = NULL; (edge = sand_index_next(&walk)) != NULL;)
        if (sand_stand_crossed(block, edge->line))
            return sand_map_feature_near(table->map, kind, edge->line.a, BRUSH);
    return sand_terrain_is_barrier(kind) ? SAND_NONE
                                         : sand_map_feature_near(table->map, kind, block->centre, 0);
}

double ff_overhang(const SandTable *table, const SandStand *block)
{
    double worst = -INFINITY;
    for (int corner = 0; corner < 4; corner++) {
        const SandPoint point = block->round ? block->centre : sand_stand_corner(block, corner);
        const SandPoint past = sand_subtract(point, table->map->table.max);
        worst = MAX(worst, MAX(MAX(-point.x, -point.y), MAX(past.x, past.y)));
    }
    return worst;
}

SandVerdict ff_judge_room(const SandTable *table, int thing, SandPose pose, const SandMove *company)
{
    const SandStand block = ff_block(table, thing, pose, BRUSH);
    const SandStand before = ff_block(table, thing, sand_table_pose(table, thing), BRUSH);
    if (ff_overhang(table, &block) > MAX(0, ff_overhang(table, &before)) + SAND_TOUCH)
        return sand_refuse(N_("{unit} would be off the table."), thing);
    for (SandTerrain kind = 0; kind < SAND_TERRAIN_COUNT; kind++) {
        const int feature = ff_is_impassable(kind) ? ff_block_on(table, &block, kind) : SAND_NONE;
        if (feature != SAND_NONE)
            return sand_refuse_at(N_("{feature} is impassable."), thing, feature);
    }
    for (int i = 0; i < table->state->n_things && ff_is_unit(table, thing); i++)
        if (i != thing && ff_is_unit(table, i) && sand_table_is_placed(table, i) &&
            !ff_in_company(company, i) && !isinf(ff_block_distance(table, &block, i, 0)))
            return sand_refuse(N_("There is no room: {unit} is there."), i);
    return SAND_ALLOWED;
}

SandVerdict ff_judge_halt(const SandTable *table, int thing, SandPose pose, const SandMove *company)
{
    const SandVerdict room = ff_judge_room(table, thing, pose, company);
    const SandStand block = ff_block(table, thing, pose, 2 * BRUSH);
    const int house = room.reason == NULL ? ff_block_on(table, &block, SAND_TERRAIN_HOUSE) : SAND_NONE;
    return house == SAND_NONE
               ? room
               : sand_refuse_at(N_("{unit} may not stop inside a house; it must pass right through."), thing,
                                house);
}

int ff_tether_of(const SandTable *table, int thing)
{
    const int house = sand_table_get(table, thing, FF_TETHER);
    return house != SAND_NONE && !sand_table_is(table, house, FF_CAPTURED)
               ? sand_table_feature_of(table, house)
               : SAND_NONE;
}

/* Guns in action keep the distance of their limbered move: half of a move by hand would be inside the house.
 */
double ff_tether_length(const SandTable *table, int thing)
{
    const double move = ff_is_guns(table, thing) ? sand_table_figure(table, FF_LIMBERED_OPEN)
                                                 : ff_rate(table, thing, FF_OPEN_GROUND);
    return move * sand_table_figure(table, FF_MOVE_TETHER);
}

double ff_tether_distance(const SandTable *table, int thing, SandPose pose)
{
    const SandShape *house = table->map->features[ff_tether_of(table, thing)].shape;
    const SandStand block = ff_block(table, thing, pose, 0);
    return sand_shape_distance(house, sand_stand_nearest(&block, sand_shape_nearest(house, block.centre)));
}

/* Degrees between a facing and the nearest way to face the house. */
static double averted(const SandShape *house, SandPose pose)
{
    double least =
        fabs(sand_turn_between(pose.facing, sand_bearing(pose.at, sand_box_centre(house->bounds))));
    for (guint i = 0; i < house->paths[0].count; i++)
        least = MIN(least,
                    fabs(sand_turn_between(pose.facing, sand_bearing(pose.at, house->paths[0].points[i]))));
    return least;
}

SandVerdict ff_judge_tether(const SandTable *table, int thing, SandPose pose)
{
    const int feature = ff_tether_of(table, thing);
    if (feature == SAND_NONE)
        return SAND_ALLOWED;
    const SandShape *house = table->map->features[feature].shape;
    const double limit = ff_tether_length(table, thing);
    const double before = ff_tether_distance(table, thing, sand_table_pose(table, thing));
    const double after = ff_tether_distance(table, thing, pose);
    const gboolean turns_toward =
        averted(house, pose) < averted(house, sand_table_pose(table, thing)) - SAND_TOUCH &&
        pose.facing != sand_table_pose(table, thing).facing;
    if (after > limit + SAND_ROUNDING && before <= limit + SAND_ROUNDING)
        return (SandVerdict){N_("{unit} must stay within {limit} of {feature} until it is taken."), thing,
                             feature, after, limit};
    if (after > limit + SAND_ROUNDING)
        return after < before || (turns_toward && after < before + 1)
                   ? SAND_ALLOWED
                   : sand_refuse_at(N_("{unit} must move toward {feature} until it is taken."), thing,
                                    feature);
    if (ff_is_leader(table, thing) || turns_toward ||
        averted(house, pose) <= sand_table_figure(table, FF_STAND_ARC) + SAND_ROUNDING)
        return SAND_ALLOWED;
    return sand_refuse_at(N_("{unit} must face {feature} until it is taken."), thing, feature);
}
