#include "systems/fire-and-fury/formations.h"

#define MOB_GAP 0.2
/* How near to a building a unit counts as adjacent. */
#define DOORSTEP 0.5
enum { GARRISON_FILES = 3 };

static int files_in(FfFormation formation, int stands)
{
    switch (formation) {
    case FF_LINE:
        return (stands + 1) / 2;
    case FF_FIELD_COLUMN:
        return 2;
    case FF_MARCH_COLUMN:
    case FF_LIMBERED:
        return 1;
    case FF_GARRISON:
        return GARRISON_FILES;
    case FF_BROKEN:
        return (int)ceil(sqrt(stands));
    case FF_EXTENDED_LINE:
    case FF_OPEN_ORDER:
    case FF_UNLIMBERED:
        break;
    }
    return stands;
}

SandLook ff_look(const SandTable *table, int thing)
{
    const double width = sand_table_figure(table, FF_STAND_WIDTH);
    if (ff_is_leader(table, thing))
        return (SandLook){
            {width, width, .round = TRUE, .files = 1, .centred = TRUE}, "stand-leader", FALSE, NULL};
    if (ff_is_amusette(table, thing))
        return (SandLook){{width, sand_table_figure(table, FF_STAND_AMUSETTE_DEPTH), .files = 1},
                          "stand-amusette",
                          FALSE,
                          NULL};

    const FfFormation formation = ff_formation(table, thing);
    SandLook look = {{width, sand_table_figure(table, FF_STAND_INFANTRY_DEPTH),
                      .files = files_in(formation, sand_table_get(table, thing, SAND_STANDS)),
                      .centred = formation == FF_GARRISON},
                     formation == FF_OPEN_ORDER ? "stand-skirmishers" : "stand-infantry",
                     ff_is_troops(table, thing),
                     FF_FORMATIONS[formation].label};
    if (ff_arm(table, thing) == FF_CAVALRY) {
        look.arrangement.depth = sand_table_figure(table, FF_STAND_CAVALRY_DEPTH);
        look.symbol = "stand-cavalry";
    } else if (ff_is_guns(table, thing)) {
        look.arrangement.depth = sand_table_figure(table, FF_STAND_GUN_DEPTH);
        look.symbol = formation == FF_LIMBERED ? "stand-limber" : "stand-gun";
    }
    look.arrangement.scattered = formation == FF_BROKEN || ff_is(table, thing, FF_UNFORMED);
    if (look.arrangement.scattered)
        look.arrangement.gap = MOB_GAP;
    else if (formation == FF_OPEN_ORDER)
        look.arrangement.gap = sand_table_figure(table, FF_STAND_OPEN_ORDER_GAP);
    if (ff_is(table, thing, FF_UNFORMED))
        look.state = FF_ATTRIBUTES[FF_UNFORMED].label;
    return look;
}

gboolean ff_has_second_rank(const SandTable *table, int unit)
{
    const FfFormation formation = ff_formation(table, unit);
    const int stands = sand_table_get(table, unit, SAND_STANDS);
    return (formation == FF_LINE || formation == FF_FIELD_COLUMN) && !ff_is(table, unit, FF_UNFORMED) &&
           stands > files_in(formation, stands);
}

static gboolean offers_formation(const SandTable *table, int unit, FfFormation formation)
{
    if (formation >= FF_LIMBERED)
        return ff_is_guns(table, unit);
    if (formation == FF_OPEN_ORDER || formation == FF_GARRISON)
        return ff_arm(table, unit) == FF_INFANTRY;
    return ff_is_troops(table, unit);
}

gboolean ff_offers(const SandTable *table, int thing, int attribute, int value)
{
    switch (attribute) {
    case FF_FORMATION:
        return offers_formation(table, thing, (FfFormation)value);
    case FF_UNFORMED:
    case FF_LOW_AMMUNITION:
        return ff_is_unit(table, thing);
    case FF_DISORDERED:
        return ff_is_troops(table, thing);
    case FF_SILENCED:
    case FF_DAMAGED:
        return ff_is_guns(table, thing);
    case FF_HURT:
        return ff_is_leader(table, thing);
    case FF_SPLINTERED:
    case FF_BREACHED:
    case FF_BLAZE:
    case FF_CAPTURED:
        return ff_is(table, thing, FF_FORTIFIED);
    case FF_WEATHER:
        return thing == SAND_BATTLE;
    default:
        return FALSE;
    }
}

int ff_garrison_of(const SandTable *table, int post)
{
    int garrison = SAND_NONE;
    for (int i = 0; i < table->state->n_things; i++)
        if (sand_table_get(table, i, FF_POST) == post &&
            (garrison == SAND_NONE || sand_table_get(table, i, SAND_STANDS) > 0))
            garrison = i;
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
    for (int i = 0; i < table->state->n_things && sand_thing_on_table(sand_table_thing(table, unit)); i++) {
        const int feature = sand_table_feature_of(table, i);
        if (feature != SAND_NONE && table->map->features[feature].kind == SAND_TERRAIN_BUILDING &&
            is_beside(table, unit, table->map->features[feature].shape))
            return i;
    }
    return SAND_NONE;
}

static SandVerdict judge_garrison(const SandTable *table, int unit)
{
    if (!sand_thing_on_table(sand_table_thing(table, unit)))
        return SAND_ALLOWED;
    const int post = building_beside(table, unit);
    if (post == SAND_NONE)
        return sand_refuse(N_("{unit} is not beside a building large enough to garrison."), unit);
    const int holder = ff_garrison_of(table, post);
    if (holder != SAND_NONE && holder != unit && sand_table_get(table, holder, SAND_STANDS) > 0)
        return sand_refuse_at(N_("{unit} already holds {feature}."), holder,
                              sand_table_feature_of(table, post));
    if (ff_is(table, post, FF_FORTIFIED) && holder != unit)
        return sand_refuse_at(N_("{feature} takes no new garrison."), unit,
                              sand_table_feature_of(table, post));
    return SAND_ALLOWED;
}

SandVerdict ff_judge_setting(const SandTable *table, int thing, int attribute, int value)
{
    if (attribute != FF_FORMATION)
        return SAND_ALLOWED;
    if (value == FF_GARRISON)
        return judge_garrison(table, thing);
    if (ff_fort_held_by(table, thing) != SAND_NONE)
        return sand_refuse_at(N_("{unit} may not leave {feature}."), thing, ff_post_feature(table, thing));
    if (value == FF_OPEN_ORDER && !ff_is(table, thing, FF_SKIRMISHERS))
        return sand_refuse(N_("{unit} is not trained to fight in open order."), thing);
    if (value == FF_LIMBERED && ff_is(table, thing, FF_NO_LIMBER))
        return sand_refuse(N_("{unit} has no limber, and moves only by hand."), thing);
    return SAND_ALLOWED;
}

static void enter_building(const SandTable *table, SandDraft *draft, int unit)
{
    const int post = building_beside(table, unit);
    if (post == SAND_NONE)
        return;
    const SandFeature *building = &table->map->features[sand_table_feature_of(table, post)];
    const SandPose inside = {sand_box_centre(building->shape->bounds),
                             round(sand_table_thing(table, unit)->place.pose.facing / 90) * 90};
    sand_draft_set(draft, unit, FF_POST, post);
    sand_draft_move(draft, unit, (SandPlace){SAND_PRESENCE_PLACED, inside});
    sand_table_seat_riders(table, draft, unit);
}

/* Keeps the formation, the post and the position telling one story, whichever of them was changed. */
static void settle_garrison(const SandTable *table, SandDraft *draft, int unit)
{
    const SandThing *thing = sand_table_thing(table, unit);
    const int feature = thing->attributes[FF_POST] != SAND_NONE ? ff_post_feature(table, unit) : SAND_NONE;
    if (feature != SAND_NONE && sand_thing_on_table(thing) && ff_formation(table, unit) == FF_GARRISON &&
        !sand_shape_holds(table->map->features[feature].shape, thing->place.pose.at)) {
        sand_draft_set(draft, unit, FF_FORMATION, FF_LINE);
        sand_table_seat_riders(table, draft, unit);
    }
    if (ff_formation(table, unit) != FF_GARRISON)
        sand_draft_set(draft, unit, FF_POST, SAND_NONE);
    else if (thing->attributes[FF_POST] == SAND_NONE)
        enter_building(table, draft, unit);
}

/* A general outlives his unit; its own colonel and its amusette do not. */
static void settle_rider(const SandTable *table, SandDraft *draft, int rider)
{
    const int host = sand_table_get(table, rider, SAND_ATTACHED);
    if (host == SAND_NONE || sand_table_get(table, host, SAND_STANDS) > 0)
        return;
    if (ff_arm(table, rider) == FF_GENERAL)
        sand_draft_set(draft, rider, SAND_ATTACHED, SAND_NONE);
    else
        sand_draft_set(draft, rider, SAND_STANDS, 0);
}

void ff_settle(const SandTable *table, SandDraft *draft)
{
    for (int i = 0; i < table->state->n_things; i++) {
        settle_garrison(table, draft, i);
        settle_rider(table, draft, i);
    }
    for (int i = 0; i < table->state->n_things; i++) {
        const int garrison = ff_is(table, i, FF_FORTIFIED) ? ff_garrison_of(table, i) : SAND_NONE;
        if (garrison != SAND_NONE)
            sand_draft_set(draft, i, FF_CAPTURED, sand_table_get(table, garrison, SAND_STANDS) == 0);
    }
}
