#include "systems/seasons-of-war/charts.h"

#include "systems/seasons-of-war/figures.h"
#include "systems/seasons-of-war/seasons-of-war.h"

const SandBands SOW_DISCIPLINE_BANDS = {SOW_DISCIPLINE_SIMPLE, 2};

static const SandChartRow TURN[] = {
    {{{N_("Each unit rolls its Discipline die and acts, one at a time. Then come the fights, in the order "
          "that the acting side likes.")}}},
    {{{N_("A unit in a fight does not act. Leaders move as mounted troops, with no test.")}}},
};

static const SandChartRow DISCIPLINE[] = {
    {{{N_("Bows and crossbows shoot at the nearest enemy; others move toward him.")}}},
    {{{N_("Move, charge or shoot.")}}},
    {{{N_("Move, charge, shoot, or one of those below.")}}},
};

static const SandChartRow STRATEGIC[] = {
    {{{N_("Forced March")}, {N_("{a} moves, not into contact."), {SAND_NUMBER(SOW_MOVE_FORCED)}}}},
    {{{N_("Reform")}, {N_("Any facing and frontage, on the spot.")}}},
    {{{N_("Regroup")}, {N_("Removes the Wounded token.")}}},
    {{{N_("Support")}, {N_("Its bases count for a friend within {a}."), {SAND_LENGTH(SOW_MOVE_SUPPORT)}}}},
    {{{N_("Shieldwall")},
      {N_("On foot: {a} sides to the Armour die in front, until it moves."),
       {SAND_MODIFIER(SOW_ATTACK_SHIELDWALL)}}}},
    {{{N_("Feigned Flight")},
      {N_("A retreat move. The nearest enemy that sees it, within a charge, follows unless its Discipline "
          "die shows {a} or more."),
       {SAND_NUMBER(SOW_DISCIPLINE_UNLURED)}}}},
};

static const SandChartRow RATES[] = {
    {{{N_("On foot")},
      SAND_ALONE(SAND_LENGTH(SOW_MOVE_FOOT)),
      {"{a} + D4", {SAND_LENGTH(SOW_MOVE_FOOT)}},
      {"{a} + {b}D4", {SAND_LENGTH(SOW_RETREAT_INCHES), SAND_NUMBER(SOW_RETREAT_FOOT_DICE)}}}},
    {{{N_("Mounted")},
      SAND_ALONE(SAND_LENGTH(SOW_MOVE_MOUNTED)),
      {"{a} + D4", {SAND_LENGTH(SOW_MOVE_MOUNTED)}},
      {"{a} + {b}D4", {SAND_LENGTH(SOW_RETREAT_INCHES), SAND_NUMBER(SOW_RETREAT_MOUNTED_DICE)}}}},
};

static const SandChartRow MOVE_NOTES[] = {
    {{{N_("Rough ground leaves {a} of a move. Sideways or backward costs ×{b}, and facing about {c} of a "
          "move. A charge that falls short makes an ordinary move."),
       {SAND_NUMBER(SOW_MOVE_ROUGH), SAND_NUMBER(SOW_MOVE_AWKWARD), SAND_NUMBER(SOW_MOVE_ABOUT_FACE)}}}},
};

static const SandChartRow RANGES[] = {
    {{SAND_ALONE(SAND_LENGTH(SOW_RANGE_JAVELINS)), SAND_ALONE(SAND_LENGTH(SOW_RANGE_BOWS)),
      SAND_ALONE(SAND_LENGTH(SOW_RANGE_CROSSBOWS))}},
};

static const SandChartRow SHOOTING[] = {
    {{{N_("Within {a} of ahead, and not into a fight; sight goes {b} through woods. Attack as below. The "
          "target holds if its Morale die reaches the damage."),
       {SAND_ANGLE(SOW_RANGE_ARC), SAND_LENGTH(SOW_SIGHT_WOODS)}}}},
};

static const SandChartRow STRENGTH[] = {
    {{{N_("Each Skilled unit")}, SAND_ALONE(SAND_MODIFIER(SOW_STRENGTH_SKILLED))}},
    {{{N_("Each Average unit")}, SAND_ALONE(SAND_MODIFIER(SOW_STRENGTH_AVERAGE))}},
    {{{N_("Each Poor unit")}, SAND_ALONE(SAND_MODIFIER(SOW_STRENGTH_POOR))}},
    {{{N_("Each on higher ground")}, SAND_ALONE(SAND_MODIFIER(SOW_STRENGTH_UPHILL))}},
    {{{N_("Each that charged on foot")}, SAND_ALONE(SAND_MODIFIER(SOW_STRENGTH_FOOT_CHARGING))}},
    {{{N_("Each that charged mounted")}, SAND_ALONE(SAND_MODIFIER(SOW_STRENGTH_MOUNTED_CHARGING))}},
    {{{N_("Each attacking a flank")}, SAND_ALONE(SAND_MODIFIER(SOW_STRENGTH_FLANK))}},
    {{{N_("Each attacking a rear")}, SAND_ALONE(SAND_MODIFIER(SOW_STRENGTH_REAR))}},
    {{{N_("A general leads")}, SAND_ALONE(SAND_MODIFIER(SOW_STRENGTH_GENERAL))}},
    {{{N_("A noble leads")}, SAND_ALONE(SAND_MODIFIER(SOW_STRENGTH_NOBLE))}},
    {{{N_("More bases than the enemy")}, SAND_ALONE(SAND_MODIFIER(SOW_STRENGTH_MORE))}},
    {{{N_("{a} times the enemy's bases"), {SAND_NUMBER(SOW_RATIO_DOUBLE)}},
      SAND_ALONE(SAND_MODIFIER(SOW_STRENGTH_DOUBLE))}},
    {{{N_("{a} times the enemy's bases"), {SAND_NUMBER(SOW_RATIO_TREBLE)}},
      SAND_ALONE(SAND_MODIFIER(SOW_STRENGTH_TREBLE))}},
};

static const SandChartRow STRENGTH_NOTES[] = {
    {{{N_("Count the best leader, and one row for numbers. The stronger side has as many re-rolls as the "
          "difference, to share between Attack and Armour.")}}},
    {{{N_("Each is an extra die, and the best are kept.")}}},
};

static const SandChartRow FIGHTING[] = {
    {{{N_("Roll an Attack die a base, against as many Armour dice. Sort and pair them: each higher Attack "
          "die is 1 damage. Every {a} damage removes a base, and what is left over is a Wounded token, which "
          "counts toward the next."),
       {SAND_NUMBER(SOW_DAMAGE_PER_BASE)}}}},
    {{{N_("The side that did less damage loses. Each of its units holds if its Morale die reaches the "
          "difference, and otherwise retreats. A winner chases, or refrains on a Discipline die of {a} or "
          "more."),
       {SAND_NUMBER(SOW_DISCIPLINE_REFRAINS)}}}},
};

static const SandChartRow RETREATS[] = {
    {{{N_("Meets a friend")},
      {N_("Stops {a} beyond, or short of a Shieldwall."), {SAND_LENGTH(SOW_RETREAT_CLEARANCE)}},
      {N_("The same; the friend tests against {a} damage."), {SAND_NUMBER(SOW_MORALE_BURST_THROUGH)}}}},
    {{{N_("Meets an enemy")},
      {N_("Destroyed.")},
      {N_("Stops, and next has a Fight Strength of {a}."), {SAND_NUMBER(SOW_STRENGTH_HELPLESS)}}}},
    {{{N_("Is caught")},
      {N_("Takes the difference in bases as damage; charged in the rear.")},
      {N_("Charged in the rear.")}}},
};

static const SandChartRow VICTORY[] = {
    {{{N_("A retreat goes straight to the rear, or ahead from a danger behind, and is lost off the table. It "
          "is caught by a chase as long as its run, and fights next turn. An army loses with {a} of its "
          "units gone."),
       {SAND_NUMBER(SOW_ARMY_BREAK)}}}},
};

static const SandChart CHARTS[] = {
    {.title = N_("The turn"), .shape = SAND_NOTES, .rows = SAND_ROWS(TURN)},
    {.shape = SAND_GRID,
     .head = {{{N_("Die")}, {N_("Result")}, {N_("Effect")}}},
     .bands = {&SOW_DISCIPLINE_BANDS},
     .procedure = &SOW_DISCIPLINE_TEST,
     .rows = SAND_ROWS(DISCIPLINE)},
    {.title = N_("Strategic Actions"), .shape = SAND_GRID, .rows = SAND_ROWS(STRATEGIC)},
    {.title = N_("Moving"),
     .shape = SAND_GRID,
     .head = {{{NULL}, {N_("Move")}, {N_("Charge")}, {N_("Retreat or chase")}}},
     .rows = SAND_ROWS(RATES)},
    {.shape = SAND_NOTES, .rows = SAND_ROWS(MOVE_NOTES)},
    {.title = N_("Terrain"), .shape = SAND_GROUND},
    {.title = N_("Shooting"),
     .shape = SAND_GRID,
     .head = {{{N_("Javelin")}, {N_("Bow")}, {N_("Crossbow")}}},
     .rows = SAND_ROWS(RANGES)},
    {.shape = SAND_NOTES, .rows = SAND_ROWS(SHOOTING)},
    {.title = N_("Fight Strength"), .shape = SAND_GRID, .rows = SAND_ROWS(STRENGTH)},
    {.shape = SAND_NOTES, .rows = SAND_ROWS(STRENGTH_NOTES)},
    {.title = N_("Fight Phase"), .shape = SAND_NOTES, .rows = SAND_ROWS(FIGHTING)},
    {.title = N_("Retreat"),
     .shape = SAND_GRID,
     .head = {{{NULL}, {N_("With no more bases")}, {N_("With more bases")}}},
     .rows = SAND_ROWS(RETREATS)},
    {.shape = SAND_NOTES, .rows = SAND_ROWS(VICTORY)},
};

const SandCharts SOW_CHARTS = {CHARTS, G_N_ELEMENTS(CHARTS)};
