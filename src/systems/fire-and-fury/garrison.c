#include "systems/fire-and-fury/garrison.h"

/* How near to a building a unit counts as adjacent. */
#define DOORSTEP 0.5
#define WALL_CLEARANCE 0.05

int ff_garrison_of(const SandTable *table, int post)
{
    int garrison = SAND_NONE;
    for (SandSearch linked = sand_search_links(table->state, post); sand_search_next(&linked);)
        if (sand_table_get(table, linked.thing, FF_POST) == post &&
            (garrison == SAND_NONE || sand_table_get(table, linked.thing, SAND_STANDS) > 0))
            garrison = linked.thing;
    return garrison;
}

static gboolean is_beside(const SandTable *table, int unit, const SandShape *building)
{
    SandFootprint footprint;
    sand_table_footprint(table, unit, &footprint);
    for (int i = 0; i < footprint.count; i++) {
        const SandStand *stand = &footprint.stands[i];
        if (sand_shape_distance(
                building, sand_stand_nearest(stand, sand_shape_nearest(building, stand->centre))) <= DOORSTEP)
            return TRUE;
    }
    return FALSE;
}

static int building_beside(const SandTable *table, int unit)
{
    for (SandSearch tagged = sand_search_tag(table->state, SAND_TAG_FEATURE);
         sand_thing_on_table(sand_table_thing(table, unit)) && sand_search_next(&tagged);) {
        const int feature = sand_table_feature_of(table, tagged.thing);
        if (feature != SAND_NONE && table->map->features[feature].kind == SAND_TERRAIN_BUILDING &&
            is_beside(table, unit, table->map->features[feature].shape))
            return tagged.thing;
    }
    return SAND_NONE;
}

SandVerdict ff_judge_post(const SandTable *table, int unit, int post)
{
    const int holder = ff_garrison_of(table, post);
    if (holder != SAND_NONE && holder != unit && sand_table_get(table, holder, SAND_STANDS) > 0)
        return sand_refuse_at(N_("{unit} already holds {feature}."), holder,
                              sand_table_feature_of(table, post));
    if (sand_table_is(table, post, FF_FORTIFIED) && holder != unit)
        return sand_refuse_at(N_("{feature} takes no new garrison."), unit,
                              sand_table_feature_of(table, post));
    return SAND_ALLOWED;
}

SandVerdict ff_judge_garrison(const SandTable *table, int unit)
{
    if (!sand_thing_on_table(sand_table_thing(table, unit)))
        return SAND_ALLOWED;
    const int post = building_beside(table, unit);
    return post != SAND_NONE
               ? ff_judge_post(table, unit, post)
               : sand_refuse(N_("{unit} is not beside a building large enough to garrison."), unit);
}

/* A garrison's stands are laid out otherwise, and may no longer touch the building. */
static int building_beside_as(const SandTable *table, int unit, FfFormation formation)
{
    if (formation == ff_formation(table, unit))
        return building_beside(table, unit);
    g_autoptr(SandState) state = sand_state_borrow(table->state);
    sand_state_own_attributes(state, unit)[FF_FORMATION].whole = (int)formation;
    const SandTable before = sand_table_with(table, state);
    return building_beside(&before, unit);
}

void ff_form_garrison(const SandTable *table, SandDraft *draft, int unit, FfFormation was)
{
    const int post = building_beside_as(table, unit, was);
    sand_draft_set(draft, unit, FF_FORMATION, FF_GARRISON);
    if (post == SAND_NONE)
        return;
    const SandFeature *building = &table->map->features[sand_table_feature_of(table, post)];
    const SandPose inside = {sand_box_centre(building->shape->bounds),
                             round(sand_table_thing(table, unit)->place.pose.facing / 90) * 90};
    sand_draft_set(draft, unit, FF_POST, post);
    sand_draft_move(draft, unit, (SandPlace){SAND_PRESENCE_PLACED, inside});
    sand_table_seat_riders(table, draft, unit);
}

void ff_settle_garrison(const SandTable *table, SandDraft *draft, int unit)
{
    const SandThing *thing = sand_table_thing(table, unit);
    const int feature =
        thing->attributes[FF_POST].whole != SAND_NONE ? ff_post_feature(table, unit) : SAND_NONE;
    if (feature != SAND_NONE && sand_thing_on_table(thing) && ff_formation(table, unit) == FF_GARRISON &&
        !sand_shape_holds(table->map->features[feature].shape, thing->place.pose.at)) {
        sand_draft_set(draft, unit, FF_FORMATION, FF_LINE);
        sand_table_seat_riders(table, draft, unit);
    }
    if (ff_formation(table, unit) != FF_GARRISON)
        sand_draft_set(draft, unit, FF_POST, SAND_NONE);
    else if (thing->attributes[FF_POST].whole == SAND_NONE)
        ff_form_garrison(table, draft, unit, FF_GARRISON);
}

void ff_step_outside(const SandTable *table, SandDraft *draft, int unit, SandPoint toward)
{
    const int feature = ff_post_feature(table, unit);
    if (ff_formation(table, unit) == FF_GARRISON)
        sand_draft_set(draft, unit, FF_FORMATION, FF_LINE);
    sand_draft_set(draft, unit, FF_POST, SAND_NONE);
    if (feature == SAND_NONE || !sand_table_is_placed(table, unit))
        return;
    const SandShape *building = table->map->features[feature].shape;
    const SandSegment wall = sand_shape_nearest_edge(building, toward);
    const SandPoint door = sand_between(wall.a, wall.b, 0.5);
    SandPoint outward = sand_right_of(sand_direction(wall.a, wall.b));
    if (sand_shape_holds(building, sand_step(door, outward, WALL_CLEARANCE)))
        outward = (SandPoint){-outward.x, -outward.y};
    const SandPoint front = sand_step(door, outward, sand_table_outline(table, unit).max.y + WALL_CLEARANCE);
    sand_draft_move(draft, unit,
                    (SandPlace){SAND_PRESENCE_PLACED,
                                {sand_box_clamp(table->map->table, front), sand_bearing(door, front)}});
    sand_table_seat_riders(table, draft, unit);
}
