#include "systems/battleground/charts.h"

#include "systems/battleground/battleground.h"
#include "systems/battleground/figures.h"

static const SandChartRow TURN[] = {
    {{{N_("Movement and command")}, {N_("Spend action points, and move every unit by its standing order.")}}},
    {{{N_("Pre-combat courage")},
      {N_("Rout checks for a second enemy, free attacks, second checks, rout moves, fear checks.")}}},
    {{{N_("Combat")},
      {N_("Choose defenders. The active side attacks, then the other in melee. Remove the destroyed.")}}},
    {{{N_("Post-combat courage")}, {N_("Rout checks for losses, free attacks, second checks, rout moves.")}}},
};

static const SandChartRow ACTIONS[] = {
    {{{N_("One a turn for each {a} points that the army began with. Each of these costs {b}: a new standing "
          "order, direct control, a rally, the army's ability, drawing a command card. Play at most one card "
          "an attack."),
       {SAND_NUMBER(BG_ACTION_ARMY_POINTS), SAND_NUMBER(BG_ACTION_COST)}}}},
};

static const SandChartRow ORDERS[] = {
    {{{N_("Hold")}, {N_("Stays, shoots and fights.")}}},
    {{{SAND_SENSE("standing order", "Close")},
      {N_("Makes for the nearest enemy, and is charging as it engages.")}}},
    {{{SAND_SENSE("standing order", "Range")}, {N_("Advances until it can shoot.")}}},
    {{{N_("Advance to Short Range")}, {N_("Advances until the shot is not long.")}}},
    {{{N_("Stay with the Line")},
      {N_("Straight ahead, with the slowest unit within {a}."), {SAND_LENGTH(BG_RANGE_NEIGHBOUR)}}}},
};

static const SandChartRow CATEGORIES[] = {
    {{SAND_ALONE(SAND_LENGTH(BG_CATEGORY_0)), SAND_ALONE(SAND_LENGTH(BG_CATEGORY_1)),
      SAND_ALONE(SAND_LENGTH(BG_CATEGORY_2)), SAND_ALONE(SAND_LENGTH(BG_CATEGORY_3)),
      SAND_ALONE(SAND_LENGTH(BG_CATEGORY_4)), SAND_ALONE(SAND_LENGTH(BG_CATEGORY_5)),
      SAND_ALONE(SAND_LENGTH(BG_CATEGORY_6)), SAND_ALONE(SAND_LENGTH(BG_CATEGORY_7)),
      SAND_ALONE(SAND_LENGTH(BG_CATEGORY_8))}},
};

static const SandChartRow MOVE_NOTES[] = {
    {{{N_("Each MC is one step along this row. A move takes its worst terrain, and each maneuver once.")}}},
};

static const SandChartRow MANEUVERS[] = {
    {{SAND_ALONE(SAND_MODIFIER(BG_MANEUVER_ABOUT_FACE))}},
    {{SAND_ALONE(SAND_MODIFIER(BG_MANEUVER_SIDEWAYS))}},
    {{SAND_ALONE(SAND_MODIFIER(BG_MANEUVER_BACKWARDS))}},
    {{SAND_ALONE(SAND_MODIFIER(BG_MANEUVER_REFORM))}},
};

static const SandChartRow GROUND[] = {
    {{{N_("Open ground")},
      SAND_ALONE(SAND_MODIFIER(BG_GOING_OPEN)),
      SAND_ALONE(SAND_MODIFIER(BG_GOING_OPEN)),
      SAND_ALONE(SAND_MODIFIER(BG_GOING_OPEN))}},
    {{{N_("Road")},
      SAND_ALONE(SAND_MODIFIER(BG_GOING_ROAD)),
      SAND_ALONE(SAND_MODIFIER(BG_GOING_ROAD)),
      SAND_ALONE(SAND_MODIFIER(BG_GOING_ROAD_WHEELED))}},
    {{{N_("Forest")},
      SAND_ALONE(SAND_MODIFIER(BG_GOING_FOREST)),
      SAND_ALONE(SAND_MODIFIER(BG_GOING_FOREST_LARGE)),
      SAND_ALONE(SAND_MODIFIER(BG_GOING_FOREST_WHEELED)),
      {N_("Soft")}}},
    {{{N_("Low brush")},
      SAND_ALONE(SAND_MODIFIER(BG_GOING_BRUSH)),
      SAND_ALONE(SAND_MODIFIER(BG_GOING_BRUSH)),
      SAND_ALONE(SAND_MODIFIER(BG_GOING_BRUSH_WHEELED))}},
    {{{N_("Shallow water")},
      SAND_ALONE(SAND_MODIFIER(BG_GOING_SHALLOWS)),
      SAND_ALONE(SAND_MODIFIER(BG_GOING_SHALLOWS_LARGE)),
      SAND_ALONE(SAND_MODIFIER(BG_GOING_SHALLOWS))}},
    {{{N_("Deep water")}, {"✕"}, SAND_ALONE(SAND_MODIFIER(BG_GOING_DEEP_LARGE)), {"✕"}, {N_("Soft")}}},
    {{{N_("Rapids")}, {"✕"}, SAND_ALONE(SAND_MODIFIER(BG_GOING_RAPIDS_LARGE)), {"✕"}, {N_("Soft")}}},
    {{{N_("Swamp")},
      SAND_ALONE(SAND_MODIFIER(BG_GOING_SWAMP)),
      SAND_ALONE(SAND_MODIFIER(BG_GOING_SWAMP_LARGE)),
      {"✕"},
      {N_("Soft")}}},
    {{{N_("Wet ground")},
      SAND_ALONE(SAND_MODIFIER(BG_GOING_WET)),
      SAND_ALONE(SAND_MODIFIER(BG_GOING_WET)),
      SAND_ALONE(SAND_MODIFIER(BG_GOING_WET_WHEELED))}},
    {{{N_("Sand")},
      SAND_ALONE(SAND_MODIFIER(BG_GOING_SAND)),
      SAND_ALONE(SAND_MODIFIER(BG_GOING_SAND)),
      SAND_ALONE(SAND_MODIFIER(BG_GOING_SAND_WHEELED))}},
    {{{N_("Hedge or fence")},
      SAND_ALONE(SAND_MODIFIER(BG_GOING_HEDGE)),
      SAND_ALONE(SAND_MODIFIER(BG_GOING_HEDGE_LARGE)),
      {"✕"},
      {N_("Soft")}}},
    {{{N_("Low wall")},
      SAND_ALONE(SAND_MODIFIER(BG_GOING_LOW_WALL)),
      SAND_ALONE(SAND_MODIFIER(BG_GOING_LOW_WALL_LARGE)),
      {"✕"},
      {N_("Hard")}}},
    {{{N_("Uphill")},
      SAND_ALONE(SAND_MODIFIER(BG_GOING_UPHILL)),
      SAND_ALONE(SAND_MODIFIER(BG_GOING_UPHILL)),
      SAND_ALONE(SAND_MODIFIER(BG_GOING_UPHILL))}},
    {{{N_("Cliff or high wall")}, {"✕"}, {"✕"}, {"✕"}}},
};

static const SandChartRow GROUND_NOTES[] = {
    {{{N_("✕ is impassable, as are houses. Swimmers cross deep water at {a}. Nobody shoots from it or from "
          "rapids. A cliff takes a turn to climb, and a wall needs ladders."),
       {SAND_MODIFIER(BG_GOING_DEEP_SWIMMING)}}}},
    {{{N_("Hills block sight, and it goes {a} through forest. A hedge or low wall covers those within {b}, "
          "and is an obstacle to all but Large units."),
       {SAND_LENGTH(BG_SIGHT_FOREST), SAND_LENGTH(BG_RANGE_LINING)}}}},
};

static const SandChartRow ATTACKING[] = {
    {{{N_("Roll the attack dice, at least one: each hits at or under skill less defense. Roll the hits: each "
          "wounds at or under power less toughness. A 1 always succeeds, and nothing over {a} does; each "
          "point past that turns one 6 into a success."),
       {SAND_NUMBER(BG_ROLL_BEST)}}}},
};

static const SandChartRow ATTACK[] = {
    {{{N_("In the yellow")}, SAND_ALONE(SAND_MODIFIER(BG_YELLOW_DICE)), {NULL}, {NULL}}},
    {{{N_("In the red")}, SAND_ALONE(SAND_MODIFIER(BG_RED_DICE)), {NULL}, {NULL}}},
    {{{N_("Frightened")},
      SAND_ALONE(SAND_MODIFIER(BG_FRIGHTENED_DICE)),
      SAND_ALONE(SAND_MODIFIER(BG_FRIGHTENED_SKILL)),
      SAND_ALONE(SAND_MODIFIER(BG_FRIGHTENED_POWER))}},
    {{{N_("Charging")}, {NULL}, {NULL}, SAND_ALONE(SAND_MODIFIER(BG_CHARGING_POWER))}},
    {{{N_("Flank attack")}, {NULL}, SAND_ALONE(SAND_MODIFIER(BG_FLANK_SKILL)), {NULL}}},
    {{{N_("Rear attack")},
      {NULL},
      SAND_ALONE(SAND_MODIFIER(BG_REAR_SKILL)),
      SAND_ALONE(SAND_MODIFIER(BG_REAR_POWER))}},
    {{{N_("Pinching")},
      {NULL},
      SAND_ALONE(SAND_MODIFIER(BG_PINCHING_SKILL)),
      SAND_ALONE(SAND_MODIFIER(BG_PINCHING_POWER))}},
    {{{N_("High ground")}, {NULL}, SAND_ALONE(SAND_MODIFIER(BG_HIGH_SKILL)), {NULL}}},
    {{{N_("To its own flank")}, SAND_ALONE(SAND_MODIFIER(BG_TO_FLANK_DICE)), {NULL}, {NULL}}},
    {{{N_("To its own rear")},
      {NULL},
      SAND_ALONE(SAND_MODIFIER(BG_TO_REAR_SKILL)),
      SAND_ALONE(SAND_MODIFIER(BG_TO_REAR_POWER))}},
    {{{N_("Scaling")},
      SAND_ALONE(SAND_MODIFIER(BG_SCALING_DICE)),
      SAND_ALONE(SAND_MODIFIER(BG_SCALING_SKILL)),
      SAND_ALONE(SAND_MODIFIER(BG_SCALING_POWER))}},
    {{{N_("Past {a} of its range"), {SAND_NUMBER(BG_RANGE_LONG)}},
      {NULL},
      SAND_ALONE(SAND_MODIFIER(BG_LONG_SKILL)),
      {NULL}}},
    {{{N_("Large target")}, {NULL}, SAND_ALONE(SAND_MODIFIER(BG_LARGE_SKILL)), {NULL}}},
    {{{N_("Moving and shooting")}, {NULL}, SAND_ALONE(SAND_MODIFIER(BG_MOVED_SKILL)), {NULL}}},
    {{{N_("Target moves {a} or more"), {SAND_LENGTH(BG_RANGE_FAST)}},
      {NULL},
      SAND_ALONE(SAND_MODIFIER(BG_FAST_SKILL)),
      {NULL}}},
    {{{N_("Fury")}, {NULL}, {NULL}, SAND_ALONE(SAND_MODIFIER(BG_FURY_POWER))}},
    {{{N_("Command card, one of")},
      SAND_ALONE(SAND_MODIFIER(BG_CARD_DICE)),
      SAND_ALONE(SAND_MODIFIER(BG_CARD_SKILL)),
      SAND_ALONE(SAND_MODIFIER(BG_CARD_POWER))}},
};

static const SandChartRow DEFENCE[] = {
    {{{N_("Soft cover")}, SAND_ALONE(SAND_MODIFIER(BG_SOFT_DEFENSE))}},
    {{{N_("Hard cover")}, SAND_ALONE(SAND_MODIFIER(BG_HARD_DEFENSE))}},
    {{{N_("Defended obstacle")}, {NULL}, SAND_ALONE(SAND_MODIFIER(BG_OBSTACLE_TOUGHNESS))}},
    {{{N_("Fortification")},
      SAND_ALONE(SAND_MODIFIER(BG_FORTIFIED_DEFENSE)),
      SAND_ALONE(SAND_MODIFIER(BG_FORTIFIED_TOUGHNESS))}},
    {{{N_("Scaling")},
      SAND_ALONE(SAND_MODIFIER(BG_SCALING_DEFENSE)),
      SAND_ALONE(SAND_MODIFIER(BG_SCALING_TOUGHNESS))}},
    {{{N_("Ward")}, {NULL}, SAND_ALONE(SAND_MODIFIER(BG_WARD_TOUGHNESS))}},
    {{{N_("Command card, one of")},
      SAND_ALONE(SAND_MODIFIER(BG_CARD_DEFENSE)),
      SAND_ALONE(SAND_MODIFIER(BG_CARD_TOUGHNESS))}},
};

static const SandChartRow COMBAT_NOTES[] = {
    {{{N_("Shoot within {a} of ahead. Range, a large or fast target, moving and cover count only in "
          "shooting; obstacles and fortifications only when engaged."),
       {SAND_ANGLE(BG_RANGE_ARC)}}}},
    {{{N_("Only unengaged units shoot, at the nearest enemy unless under direct control. Pinching is a "
          "target engaged on two sides.")}}},
};

static const SandChartRow COURAGE[] = {
    {{{N_("Roll Courage or less on 3d6: when a second enemy engages, on entering the yellow, and on marking "
          "any red box. A unit that fails turns, suffers free attacks and runs for home; failing again "
          "destroys it.")}}},
    {{{N_("Check when a fearsome enemy engages, or be frightened for the turn.")}}},
};

static const SandChartRow COURAGE_MODIFIERS[] = {
    {{SAND_ALONE(SAND_MODIFIER(BG_RESOLVE_COURAGE))}},
    {{SAND_ALONE(SAND_MODIFIER(BG_YELLOW_COURAGE))}},
    {{SAND_ALONE(SAND_MODIFIER(BG_RED_COURAGE))}},
};

static const SandChart CHARTS[] = {
    {.title = N_("The turn"), .shape = SAND_GRID, .rows = SAND_ROWS(TURN)},
    {.title = N_("Action points"), .shape = SAND_NOTES, .rows = SAND_ROWS(ACTIONS)},
    {.title = N_("Standing order"), .shape = SAND_GRID, .rows = SAND_ROWS(ORDERS)},
    {.title = N_("Moving"), .shape = SAND_GRID, .rows = SAND_ROWS(CATEGORIES)},
    {.shape = SAND_NOTES, .rows = SAND_ROWS(MOVE_NOTES)},
    {.shape = SAND_MODIFIERS, .rows = SAND_ROWS(MANEUVERS)},
    {.title = N_("Terrain"),
     .shape = SAND_GRID,
     .head = {{{N_("MC")}, {N_("Normal")}, {N_("Large")}, {N_("Wheeled")}, {N_("Cover")}}},
     .rows = SAND_ROWS(GROUND)},
    {.shape = SAND_NOTES, .rows = SAND_ROWS(GROUND_NOTES)},
    {.title = N_("Combat"), .shape = SAND_NOTES, .rows = SAND_ROWS(ATTACKING)},
    {.shape = SAND_GRID,
     .head = {{{N_("Attacker")}, {N_("Dice")}, {N_("Skill")}, {N_("Power")}}},
     .rows = SAND_ROWS(ATTACK)},
    {.shape = SAND_GRID,
     .head = {{{N_("Defender")}, {N_("Defense")}, {N_("Toughness")}}},
     .rows = SAND_ROWS(DEFENCE)},
    {.shape = SAND_NOTES, .rows = SAND_ROWS(COMBAT_NOTES)},
    {.title = N_("Courage"), .shape = SAND_NOTES, .rows = SAND_ROWS(COURAGE)},
    {.shape = SAND_MODIFIERS, .rows = SAND_ROWS(COURAGE_MODIFIERS)},
};

const SandCharts BG_CHARTS = {CHARTS, G_N_ELEMENTS(CHARTS)};
