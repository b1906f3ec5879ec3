/* The numbers of the rules, whose values are in resources/rules/battleground.json.
 * The rows, columns and bands of a printed table are read as runs, so their order matters. */
#pragma once

#include "base/field.h"

typedef enum {
    /* The movement categories, in inches */
    BG_CATEGORY_0,
    BG_CATEGORY_1,
    BG_CATEGORY_2,
    BG_CATEGORY_3,
    BG_CATEGORY_4,
    BG_CATEGORY_5,
    BG_CATEGORY_6,
    BG_CATEGORY_7,
    BG_CATEGORY_8,

    /* Terrain, in movement categories */
    BG_GOING_OPEN,
    BG_GOING_ROAD,
    BG_GOING_ROAD_WHEELED,
    BG_GOING_FOREST,
    BG_GOING_FOREST_LARGE,
    BG_GOING_FOREST_WHEELED,
    BG_GOING_BRUSH,
    BG_GOING_BRUSH_WHEELED,
    BG_GOING_SHALLOWS,
    BG_GOING_SHALLOWS_LARGE,
    BG_GOING_DEEP_LARGE,
    BG_GOING_DEEP_SWIMMING,
    BG_GOING_RAPIDS_LARGE,
    BG_GOING_SWAMP,
    BG_GOING_SWAMP_LARGE,
    BG_GOING_WET,
    BG_GOING_WET_WHEELED,
    BG_GOING_SAND,
    BG_GOING_SAND_WHEELED,
    BG_GOING_HEDGE,
    BG_GOING_HEDGE_LARGE,
    BG_GOING_LOW_WALL,
    BG_GOING_LOW_WALL_LARGE,
    BG_GOING_UPHILL,

    /* Special maneuvers */
    BG_MANEUVER_ABOUT_FACE,
    BG_MANEUVER_SIDEWAYS,
    BG_MANEUVER_BACKWARDS,
    BG_MANEUVER_REFORM,

    /* What modifies an attack */
    BG_YELLOW_DICE,
    BG_RED_DICE,
    BG_FRIGHTENED_DICE,
    BG_FRIGHTENED_SKILL,
    BG_FRIGHTENED_POWER,
    BG_CHARGING_POWER,
    BG_FLANK_SKILL,
    BG_REAR_SKILL,
    BG_REAR_POWER,
    BG_PINCHING_SKILL,
    BG_PINCHING_POWER,
    BG_HIGH_SKILL,
    BG_TO_FLANK_DICE,
    BG_TO_REAR_SKILL,
    BG_TO_REAR_POWER,
    BG_LONG_SKILL,
    BG_LARGE_SKILL,
    BG_MOVED_SKILL,
    BG_FAST_SKILL,
    BG_SCALING_DICE,
    BG_SCALING_SKILL,
    BG_SCALING_POWER,

    /* And a defense */
    BG_SOFT_DEFENSE,
    BG_HARD_DEFENSE,
    BG_OBSTACLE_TOUGHNESS,
    BG_FORTIFIED_DEFENSE,
    BG_FORTIFIED_TOUGHNESS,
    BG_SCALING_DEFENSE,
    BG_SCALING_TOUGHNESS,

    /* Command cards and army abilities */
    BG_CARD_DICE,
    BG_CARD_SKILL,
    BG_CARD_POWER,
    BG_CARD_DEFENSE,
    BG_CARD_TOUGHNESS,
    BG_CARD_COPIES,
    BG_FURY_POWER,
    BG_WARD_TOUGHNESS,
    BG_RESOLVE_COURAGE,

    /* Courage */
    BG_YELLOW_COURAGE,
    BG_RED_COURAGE,

    /* Rolling */
    BG_ROLL_BEST,

    /* Action points */
    BG_ACTION_COST,
    BG_ACTION_ARMY_POINTS,

    /* The table */
    BG_CARD_WIDTH,
    BG_CARD_DEPTH,
    BG_RANGE_LONG,
    BG_RANGE_ARC,
    BG_RANGE_FAST,
    BG_RANGE_LINING,
    BG_RANGE_NEIGHBOUR,
    BG_SIGHT_FOREST,
    BG_SIGHT_SLOPE,
    BG_DEPLOYMENT_DEPTH,

    BG_FIGURE_COUNT,
} BgFigure;

extern const SandChoice BG_FIGURES[BG_FIGURE_COUNT];
