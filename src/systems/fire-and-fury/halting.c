#include "systems/fire-and-fury/halting.h"

#include "systems/fire-and-fury/ground.h"
#include "systems/fire-and-fury/threats.h"

/* Figures may brush a model without being on top of it. */
#define BRUSH 0.015

int ff_obstacle_under(const SandTable *table, const SandStand *block)
{
    const SandStand core = sand_block_inset(*block, BRUSH);
    int feature = SAND_NONE;
    for (guint32 near = sand_map_kinds_near(table->map, sand_stand_bounds(&core));
         near != 0 && feature == SAND_NONE; near &= near - 1) {
        const SandTerrain kind = (SandTerrain)__builtin_ctz(near);
        feature = ff_is_impassable(kind) ? sand_block_meets(table, &core, kind) : SAND_NONE;
    }
    return feature;
}

SandVerdict ff_judge_room(const SandTable *table, int thing, SandPose pose, const SandMove *company)
{
    const SandStand block = sand_block_at(table, thing, pose);
    const SandStand before = sand_block(table, thing);
    if (!sand_block_is_on_table(table, &block) &&
        sand_block_overhang(table, &block) > sand_block_overhang(table, &before) + SAND_TOUCH)
        return sand_refuse(N_("{unit} would be off the table."), thing);
    const int feature = ff_obstacle_under(table, &block);
    if (feature != SAND_NONE)
        return sand_refuse_at(N_("{feature} is impassable."), thing, feature);
    const SandStand core = sand_block_inset(block, BRUSH);
    for (SandSearch near = sand_search_block(table, &core, 0);
         ff_is_unit(table, thing) && sand_search_next(&near);) {
        const int i = near.thing;
        if (i != thing && ff_is_unit(table, i) && sand_table_is_placed(table, i) &&
            sand_table_get(table, i, FF_POST) == SAND_NONE && !sand_move_includes(company, i) &&
            !isinf(ff_distance(table, &core, i, 0)))
            return sand_refuse(N_("There is no room: {unit} is there."), i);
    }
    return SAND_ALLOWED;
}

SandVerdict ff_judge_halt(const SandTable *table, int thing, SandPose pose, const SandMove *company)
{
    const SandVerdict room = ff_judge_room(table, thing, pose, company);
    const SandStand core = sand_block_inset(sand_block_at(table, thing, pose), BRUSH);
    const int house = room.reason == NULL ? sand_block_meets(table, &core, SAND_TERRAIN_HOUSE) : SAND_NONE;
    return house == SAND_NONE
               ? room
               : sand_refuse_at(N_("{unit} may not stop inside a house; it must pass right through."), thing,
                                house);
}

gboolean ff_may_halt(const SandTable *table, int thing, SandPose pose)
{
    return ff_judge_halt(table, thing, pose, NULL).reason == NULL;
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
    const SandStand block = sand_block_at(table, thing, pose);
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
