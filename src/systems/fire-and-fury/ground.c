#include "systems/fire-and-fury/ground.h"

#include "base/text.h"
#include "systems/fire-and-fury/fences.h"

/* The rows of the movement table. */
typedef enum { LINE, LOOSE, COLUMN, ROUT, HORSE_LINE, HORSE_COLUMN, LIMBERED, BY_HAND, LEADER } FfGait;

typedef struct {
    const char *text;
    FfFigure length, fire, open, charge; /* the figures for the blanks of those names */
} Effects;

static const Effects EFFECTS[SAND_TERRAIN_COUNT] = {
    [SAND_TERRAIN_ELEVATION] = {N_("The outer {length} of a level is slope: {charge} to a defender charged "
                                   "up it. A level blocks sight when it lies between two units."),
                                .length = FF_SIGHT_SLOPE_WIDTH, .charge = FF_CHARGE_SLOPE},
    [SAND_TERRAIN_FIELD] = {.text = N_("Open ground.")},
    [SAND_TERRAIN_LAWN] = {.text = N_("Open ground.")},
    [SAND_TERRAIN_SQUARE] = {.text = N_("Open ground.")},
    [SAND_TERRAIN_CAMP] = {.text = N_("Open ground, and a key position.")},
    [SAND_TERRAIN_GARDEN] = {.text = N_("Broken ground. No cover, and no bar to sight.")},
    [SAND_TERRAIN_ORCHARD] =
        {N_("Broken ground. Fire at open order here is {open}; others get no cover. No bar to sight."),
         .open = FF_OPEN_COVER_ORCHARD},
    [SAND_TERRAIN_WOODS] = {N_("Broken ground. Sight reaches {length}. Fire through it is {fire}, or {open} "
                               "at open order. A defender here has {charge} against a charge."),
                            FF_SIGHT_WOODS_DEPTH, FF_COVER_WOODS, FF_OPEN_COVER_WOODS, FF_CHARGE_WOODS},
    [SAND_TERRAIN_STREAM] = {N_("Broken ground. A defender charged across it has {charge}."),
                             .charge = FF_CHARGE_STREAM},
    [SAND_TERRAIN_POND] = {.text = N_("Impassable. A unit forced back into it goes around, broken.")},
    [SAND_TERRAIN_ROAD] = {.text = N_("Road rate for march columns, limbered guns and leaders.")},
    [SAND_TERRAIN_SUNKEN_ROAD] = {N_("Troops lining it have {maneuver} to maneuver and {charge} against a "
                                     "charge. Fire at a target in it is {fire}."),
                                  .fire = FF_COVER_SUNKEN_ROAD, .charge = FF_CHARGE_SUNKEN_ROAD},
    [SAND_TERRAIN_FENCE] = {N_("Broken ground to cross. Troops lining it have {maneuver} to maneuver; fire "
                               "at open order behind it is {open}."),
                            .open = FF_OPEN_COVER_FENCE},
    [SAND_TERRAIN_HEDGE] = {N_("Broken ground to cross. Troops lining it have {maneuver} to maneuver; fire "
                               "at open order behind it is {open}."),
                            .open = FF_OPEN_COVER_FENCE},
    [SAND_TERRAIN_SWAMP] = {.text = N_("Broken ground.")},
    [SAND_TERRAIN_BRUSH] = {.text = N_("Broken ground.")},
    [SAND_TERRAIN_DITCH] = {.text = N_("Broken ground.")},
    [SAND_TERRAIN_LOW_WALL] = {.text = N_("Broken ground.")},
    [SAND_TERRAIN_RIVER] = {.text = N_("Impassable.")},
    [SAND_TERRAIN_RAPIDS] = {.text = N_("Impassable.")},
    [SAND_TERRAIN_CLIFF] = {.text = N_("Impassable.")},
    [SAND_TERRAIN_PALISADE] = {.text = N_("Impassable.")},
    [SAND_TERRAIN_WALL] = {.text = N_("Blocks sight and movement.")},
    [SAND_TERRAIN_HOUSE] = {N_("Broken ground, and no place to stop. Fire through it is {fire}, or {open} at "
                               "open order. No bar to sight."),
                            .fire = FF_COVER_HOUSES, .open = FF_OPEN_COVER_HOUSES},
    [SAND_TERRAIN_BUILDING] =
        {N_("Blocks sight and movement. Fire at a garrison is {fire}, and it has {charge} against a charge; "
            "a fortified house is bombarded and stormed instead."),
         .fire = FF_COVER_BUILDING, .charge = FF_CHARGE_BUILDING},
};

char *ff_describe_ground(const SandFigure *figures, SandTerrain kind, SandScale scale)
{
    const Effects *effects = &EFFECTS[kind];
    if (effects->text == NULL)
        return NULL;
    const SandLengthText length = sand_scale_figure(scale, figures[effects->length].value);
    const SandNumeral fire = sand_signed_numeral(figures[effects->fire].value);
    const SandNumeral open = sand_signed_numeral(figures[effects->open].value);
    const SandNumeral charge = sand_signed_numeral(figures[effects->charge].value);
    const SandNumeral maneuver = sand_signed_numeral(figures[FF_MANEUVER_COVER].value);
    const SandBlank blanks[] = {{"{length}", length.text},
                                {"{fire}", fire.text},
                                {"{open}", open.text},
                                {"{charge}", charge.text},
                                {"{maneuver}", maneuver.text}};
    return sand_fill_blanks(_(effects->text), blanks, G_N_ELEMENTS(blanks));
}

gboolean ff_is_broken_ground(SandTerrain kind)
{
    return kind == SAND_TERRAIN_WOODS || kind == SAND_TERRAIN_ORCHARD || kind == SAND_TERRAIN_GARDEN ||
           kind == SAND_TERRAIN_STREAM || kind == SAND_TERRAIN_FENCE || kind == SAND_TERRAIN_HEDGE ||
           kind == SAND_TERRAIN_HOUSE || kind == SAND_TERRAIN_SWAMP || kind == SAND_TERRAIN_BRUSH ||
           kind == SAND_TERRAIN_DITCH || kind == SAND_TERRAIN_LOW_WALL;
}

gboolean ff_is_impassable(SandTerrain kind)
{
    return kind == SAND_TERRAIN_POND || kind == SAND_TERRAIN_BUILDING || kind == SAND_TERRAIN_WALL ||
           kind == SAND_TERRAIN_RIVER || kind == SAND_TERRAIN_RAPIDS || kind == SAND_TERRAIN_CLIFF ||
           kind == SAND_TERRAIN_PALISADE;
}

int ff_broken_area_on(const SandTable *table, SandSegment line)
{
    int feature = SAND_NONE;
    for (SandTerrain kind = 0; kind < SAND_TERRAIN_COUNT && feature == SAND_NONE; kind++)
        if (ff_is_broken_ground(kind) && !sand_terrain_is_barrier(kind))
            feature = sand_map_first_crossed(table->map, kind, line);
    return feature;
}

int ff_broken_ground_on(const SandTable *table, SandSegment line)
{
    const int feature = ff_broken_area_on(table, line);
    return feature != SAND_NONE ? feature : ff_barrier_crossed(table, line);
}

static FfGait gait_of(const SandTable *table, int thing)
{
    static const FfGait by_formation[] = {
        [FF_LINE] = LINE,           [FF_EXTENDED_LINE] = LINE, [FF_FIELD_COLUMN] = LOOSE,
        [FF_MARCH_COLUMN] = COLUMN, [FF_OPEN_ORDER] = LOOSE,   [FF_GARRISON] = LINE,
        [FF_BROKEN] = ROUT,         [FF_LIMBERED] = LIMBERED,  [FF_UNLIMBERED] = BY_HAND,
    };
    const FfGait gait = by_formation[ff_formation(table, thing)];
    if (ff_is_leader(table, thing))
        return LEADER;
    if (ff_arm(table, thing) == FF_CAVALRY)
        return gait == LINE ? HORSE_LINE : HORSE_COLUMN;
    return gait;
}

double ff_rate(const SandTable *table, int thing, FfGoing going)
{
    /* Of horse in column, only a march column keeps to a road. */
    if (going == FF_ROAD && ff_arm(table, thing) == FF_CAVALRY &&
        ff_formation(table, thing) != FF_MARCH_COLUMN)
        going = FF_OPEN_GROUND;
    return sand_table_rated(table, thing, FF_ARM,
                            FF_LINE_OPEN + (int)gait_of(table, thing) * FF_GOING_COUNT + (int)going);
}

typedef int (*StandQuestion)(const SandTable *table, const SandStand *stand, SandTerrain kind);

/* What half or more of the stands in the first `ranks` answer. */
static int ask_stands(const SandTable *table, int unit, int ranks, StandQuestion question, SandTerrain kind)
{
    if (!sand_thing_on_table(sand_table_thing(table, unit)))
        return SAND_NONE;
    SandFootprint footprint;
    sand_table_footprint(table, unit, &footprint);
    int asked = 0;
    int agreed = 0;
    int found = SAND_NONE;
    for (; asked < footprint.count && footprint.stands[asked].rank < ranks; asked++) {
        const int feature = question(table, &footprint.stands[asked], kind);
        agreed += feature != SAND_NONE;
        found = MAX(found, feature);
    }
    return 2 * agreed >= asked ? found : SAND_NONE;
}

static int ground_under(const SandTable *table, const SandStand *stand, SandTerrain kind)
{
    return sand_map_feature_near(table->map, kind, stand->centre, 0);
}

static int barrier_ahead(const SandTable *table, const SandStand *stand, SandTerrain kind)
{
    const SandSegment ahead = {stand->centre, sand_step(sand_stand_front(stand), stand->ahead,
                                                        sand_table_figure(table, FF_COVER_ALIGNED))};
    return ff_barrier_crossed(table, ahead);
}

int ff_standing_in(const SandTable *table, int unit, SandTerrain kind)
{
    const SandStand block = sand_block(table, unit);
    return sand_map_may_have(table->map, kind, sand_stand_bounds(&block))
               ? ask_stands(table, unit, SAND_MAX_STANDS, ground_under, kind)
               : SAND_NONE;
}

int ff_sunken_road_lined(const SandTable *table, int unit)
{
    const FfFormation formation = ff_formation(table, unit);
    if (formation != FF_LINE && formation != FF_EXTENDED_LINE && formation != FF_OPEN_ORDER)
        return SAND_NONE;
    return ask_stands(table, unit, 1, ground_under, SAND_TERRAIN_SUNKEN_ROAD);
}

int ff_fence_lined(const SandTable *table, int unit)
{
    return ff_is_troops(table, unit) ? ask_stands(table, unit, 1, barrier_ahead, SAND_TERRAIN_FENCE)
                                     : SAND_NONE;
}
