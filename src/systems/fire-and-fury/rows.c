#include "systems/fire-and-fury/rows.h"

#include "systems/fire-and-fury/figures.h"
#include "systems/fire-and-fury/units.h"

#define GUN(like, first)                                                                                     \
    {                                                                                                        \
        (like),                                                                                              \
        {                                                                                                    \
            {(first), N_("First band"), SAND_AS_NUMBER}, {(first) + 1, N_("Second"), SAND_AS_NUMBER},        \
                {(first) + 2, N_("Third"), SAND_AS_NUMBER}, {(first) + 3, N_("Fourth"), SAND_AS_NUMBER},     \
            {                                                                                                \
                (first) + 4, N_("Fifth"), SAND_AS_NUMBER                                                     \
            }                                                                                                \
        }                                                                                                    \
    }
#define GRADE(like, charge, maneuver, lively)                                                                \
    {                                                                                                        \
        (like),                                                                                              \
        {                                                                                                    \
            {(maneuver), N_("Maneuver"), SAND_AS_MODIFIER}, {(charge), N_("Charge"), SAND_AS_MODIFIER},      \
                {(lively), N_("Lively from"), SAND_AS_NUMBER},                                               \
                {(lively) + 1, N_("Galling from"), SAND_AS_NUMBER},                                          \
                {(lively) + 2, N_("Telling from"), SAND_AS_NUMBER},                                          \
            {                                                                                                \
                (lively) + 3, N_("Withering from"), SAND_AS_NUMBER                                           \
            }                                                                                                \
        }                                                                                                    \
    }
#define BAND(like, range, points)                                                                            \
    {                                                                                                        \
        (like),                                                                                              \
        {                                                                                                    \
            {(range), N_("Out to"), SAND_AS_LENGTH},                                                         \
            {                                                                                                \
                (points), N_("Points"), SAND_AS_NUMBER                                                       \
            }                                                                                                \
        }                                                                                                    \
    }

static const SandRowPattern WEAPONS[] = {
    {FF_MUSKET,
     {{FF_MUSKET_RANGE_1, N_("Close range"), SAND_AS_LENGTH},
      {FF_MUSKET_POINTS_1, N_("Points close"), SAND_AS_NUMBER},
      {FF_MUSKET_RANGE_2, N_("Long range"), SAND_AS_LENGTH},
      {FF_MUSKET_POINTS_2, N_("Points far"), SAND_AS_NUMBER}}},
    GUN(FF_LIGHT_GUN, FF_LIGHT_GUN_POINTS_1),
    GUN(FF_GALLOPER, FF_GALLOPER_POINTS_1),
    GUN(FF_HEAVY_GUN, FF_HEAVY_GUN_POINTS_1),
};

static const SandRowPattern GRADES[] = {
    GRADE(FF_RAW, FF_CHARGE_RAW, FF_MANEUVER_RAW, FF_RAW_LIVELY),
    GRADE(FF_TRAINED, FF_CHARGE_TRAINED, FF_MANEUVER_TRAINED, FF_TRAINED_LIVELY),
    GRADE(FF_VETERAN, FF_CHARGE_VETERAN, FF_MANEUVER_VETERAN, FF_VETERAN_LIVELY),
    GRADE(FF_ELITE, FF_CHARGE_ELITE, FF_MANEUVER_ELITE, FF_ELITE_LIVELY),
};

static const SandRowPattern TROOPS[] = {
    {FF_INFANTRY,
     {{FF_LINE_OPEN, N_("Line"), SAND_AS_LENGTH},
      {FF_LINE_BROKEN, N_("On broken ground"), SAND_AS_LENGTH},
      {FF_LOOSE_OPEN, N_("Open order"), SAND_AS_LENGTH},
      {FF_LOOSE_BROKEN, N_("On broken ground"), SAND_AS_LENGTH},
      {FF_COLUMN_OPEN, N_("March column"), SAND_AS_LENGTH},
      {FF_COLUMN_BROKEN, N_("On broken ground"), SAND_AS_LENGTH},
      {FF_COLUMN_ROAD, N_("By road"), SAND_AS_LENGTH}}},
    {FF_CAVALRY,
     {{FF_HORSE_LINE_OPEN, N_("Line"), SAND_AS_LENGTH},
      {FF_HORSE_LINE_BROKEN, N_("On broken ground"), SAND_AS_LENGTH},
      {FF_HORSE_COLUMN_OPEN, N_("Column"), SAND_AS_LENGTH},
      {FF_HORSE_COLUMN_BROKEN, N_("On broken ground"), SAND_AS_LENGTH},
      {FF_HORSE_COLUMN_ROAD, N_("By road"), SAND_AS_LENGTH}}},
    {FF_ARTILLERY,
     {{FF_LIMBERED_OPEN, N_("Limbered"), SAND_AS_LENGTH},
      {FF_LIMBERED_BROKEN, N_("On broken ground"), SAND_AS_LENGTH},
      {FF_LIMBERED_ROAD, N_("By road"), SAND_AS_LENGTH},
      {FF_BY_HAND_OPEN, N_("Guns by hand"), SAND_AS_LENGTH},
      {FF_BY_HAND_BROKEN, N_("On broken ground"), SAND_AS_LENGTH}}},
};

static const SandRowPattern BANDS[] = {
    BAND(FF_MUSKET, FF_MUSKET_RANGE_2, FF_MUSKET_POINTS_2),
    BAND(FF_LIGHT_GUN, FF_GUN_RANGE_5, FF_LIGHT_GUN_POINTS_5),
    BAND(FF_GALLOPER, FF_GUN_RANGE_5, FF_GALLOPER_POINTS_5),
    BAND(FF_HEAVY_GUN, FF_GUN_RANGE_5, FF_HEAVY_GUN_POINTS_5),
};

static const SandRowPattern RUNGS[] = {{0,
                                        {{FF_RUNG_10_POINTS, N_("From so many points"), SAND_AS_NUMBER},
                                         {FF_RUNG_10, N_("Die"), SAND_AS_MODIFIER}}}};

const SandAddedKind FF_ROW_KINDS[] = {
    [FF_WEAPON_ROWS] = {"weapon", N_("Your weapons"), N_("Add a Weapon"), FF_WEAPON, FALSE, WEAPONS,
                        G_N_ELEMENTS(WEAPONS)},
    [FF_GRADE_ROWS] = {"grade", N_("Your grades"), N_("Add a Grade"), FF_QUALITY, FALSE, GRADES,
                       G_N_ELEMENTS(GRADES)},
    [FF_TROOP_ROWS] = {"type", N_("Your troop types"), N_("Add a Troop Type"), FF_ARM, FALSE, TROOPS,
                       G_N_ELEMENTS(TROOPS)},
    [FF_BAND_ROWS] = {"band", N_("Your range bands"), N_("Add a Range Band"), FF_WEAPON, TRUE, BANDS,
                      G_N_ELEMENTS(BANDS)},
    [FF_RUNG_ROWS] = {"rung", N_("Your rungs of the fire-point ladder"), N_("Add a Rung"), SAND_NONE, TRUE,
                      RUNGS, G_N_ELEMENTS(RUNGS)},
};
