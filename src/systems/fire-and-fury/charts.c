#include "systems/fire-and-fury/charts.h"

#include "systems/fire-and-fury/figures.h"
#include "systems/fire-and-fury/fire-and-fury.h"
#include "systems/fire-and-fury/units.h"

const SandBands FF_FOG_BANDS = {FF_FOG_THIN, 3};
const SandBands FF_SURPRISE_BANDS = {FF_SURPRISE_HASTY_ALARM, 2};
const SandBands FF_FIRE_LADDER = {FF_RUNG_1_POINTS, 10};
const SandBands FF_BOMBARDMENT_LADDER = {FF_RUNG_1_POINTS, 8};
const SandBands FF_FIRE_BANDS[] = {[FF_RAW] = {FF_RAW_LIVELY, 4},
                                   [FF_TRAINED] = {FF_TRAINED_LIVELY, 4},
                                   [FF_VETERAN] = {FF_VETERAN_LIVELY, 4},
                                   [FF_ELITE] = {FF_ELITE_LIVELY, 4}};
const SandBands FF_CHARGE_BANDS = {FF_CHARGE_RECOIL, 6};
const SandBands FF_LEADER_BANDS = {FF_LEADER_UNHORSED, 3};
const SandBands FF_BOMBARDMENT_BANDS = {FF_BOMBARDMENT_DESTRUCTIVE, 2};
const SandBands FF_STORMING_BANDS = {FF_STORMING_STIFF_RESISTANCE, 4};

static const SandChartRow TURN[] = {
    {{{N_("Each side in turn: maneuver, the enemy's defensive fire, offensive fire, charges. All dice are "
          "d10.")}}},
};

static const SandChartRow FOG[] = {
    {{SAND_ALONE(SAND_LENGTH(FF_THICK_RANGE)), SAND_ALONE(SAND_MODIFIER(FF_THICK_COVER)),
      SAND_ALONE(SAND_LENGTH(FF_THICK_RADIUS)), SAND_ALONE(SAND_MODIFIER(FF_THICK_COMMAND))}},
    {{SAND_ALONE(SAND_LENGTH(FF_THIN_RANGE)), SAND_ALONE(SAND_MODIFIER(FF_THIN_COVER)),
      SAND_ALONE(SAND_LENGTH(FF_THIN_RADIUS)), SAND_ALONE(SAND_MODIFIER(FF_THIN_COMMAND))}},
    {{SAND_ALONE(SAND_LENGTH(FF_PATCHY_RANGE)), SAND_ALONE(SAND_MODIFIER(FF_PATCHY_COVER)),
      SAND_ALONE(SAND_LENGTH(FF_PATCHY_RADIUS)), SAND_ALONE(SAND_MODIFIER(FF_PATCHY_COMMAND))}},
    {{{NULL}}},
};

static const SandChartRow FOG_NOTES[] = {
    {{{N_("Roll at {b} from turn {a}, {d} from turn {c} and {f} from turn {e}. Once it lifts, roll no more: "
          "that turn and each after is a step clearer than the last."),
       {SAND_NUMBER(FF_FOG_EARLY_TURN), SAND_MODIFIER(FF_FOG_EARLY), SAND_NUMBER(FF_FOG_MIDDLE_TURN),
        SAND_MODIFIER(FF_FOG_MIDDLE), SAND_NUMBER(FF_FOG_LATE_TURN), SAND_MODIFIER(FF_FOG_LATE)}}}},
    {{{N_("Thick fog is no cover in a charge, nor other fog within {a}. The last column stands in for out of "
          "command; in patchy fog, only within the usual radius."),
       {SAND_LENGTH(FF_FOG_NEAR)}}}},
};

static const SandChartRow SURPRISE[] = {
    {{{N_("Unformed: enfiladed and outflanked. Roll next turn.")}}},
    {{{N_("The same, disordered or silenced.")}}},
    {{{N_("Forms line, or limbers. No move.")}}},
};

static const SandChartRow COMMAND[] = {
    {{{N_("Units within {a} of a leader who sees them share a die; {b} in woods or while he is attached. "
          "Outflanking is from within {c}. Cover and column count once, as do outflanked and broken."),
       {SAND_LENGTH(FF_MANEUVER_RADIUS), SAND_LENGTH(FF_MANEUVER_SHORT_RADIUS),
        SAND_LENGTH(FF_MANEUVER_FLANK_RANGE)}}}},
};

static const SandChartRow MANEUVER_MODIFIERS[] = {
    {{SAND_ALONE(SAND_MODIFIER(FF_MANEUVER_ELITE))}},
    {{SAND_ALONE(SAND_MODIFIER(FF_MANEUVER_VETERAN))}},
    {{SAND_ALONE(SAND_MODIFIER(FF_MANEUVER_TRAINED))}},
    {{SAND_ALONE(SAND_MODIFIER(FF_MANEUVER_RAW))}},
    {{SAND_ALONE(SAND_MODIFIER(FF_MANEUVER_FRESH))}},
    {{SAND_ALONE(SAND_MODIFIER(FF_MANEUVER_WORN))}},
    {{SAND_ALONE(SAND_MODIFIER(FF_MANEUVER_SPENT))}},
    {{{N_("Guns, never fresh or spent"), {SAND_MODIFIER(FF_MANEUVER_GUNS)}}}},
    {{SAND_ALONE(SAND_MODIFIER(FF_MANEUVER_GALLANT))}},
    {{SAND_ALONE(SAND_MODIFIER(FF_MANEUVER_ABLE))}},
    {{SAND_ALONE(SAND_MODIFIER(FF_MANEUVER_POOR))}},
    {{SAND_ALONE(SAND_MODIFIER(FF_MANEUVER_ATTACHED))}},
    {{SAND_ALONE(SAND_MODIFIER(FF_MANEUVER_STRANGER))}},
    {{SAND_ALONE(SAND_MODIFIER(FF_MANEUVER_OUT_OF_COMMAND))}},
    {{SAND_ALONE(SAND_MODIFIER(FF_MANEUVER_COVER))}},
    {{SAND_ALONE(SAND_MODIFIER(FF_MANEUVER_COLUMN))}},
    {{SAND_ALONE(SAND_MODIFIER(FF_MANEUVER_OUTFLANKED))}},
    {{SAND_ALONE(SAND_MODIFIER(FF_MANEUVER_BROKEN))}},
    {{SAND_ALONE(SAND_MODIFIER(FF_MANEUVER_HEAVY_CASUALTIES))}},
    {{{N_("Heavy and greater losses, instead"), {SAND_MODIFIER(FF_MANEUVER_GREATER_LOSSES)}}}},
    {{SAND_ALONE(SAND_MODIFIER(FF_MANEUVER_KEY_LOST))}},
};

static const SandChartRow IN_ORDER[] = {
    {{{N_("A full move away, broken. Guns retreat silenced, or are lost with no limber.")}}},
    {{{N_("Retreat beyond close range, disordered. Guns in close range retire, silenced.")}}},
    {{{N_("Half a move, a change of formation, or for troops a full move ending disordered.")}}},
    {{{N_("A full move, or a change of formation and half. Clears silenced.")}}},
    {{{N_("As Well Handled, at {a} times the rate."), {SAND_NUMBER(FF_MOVE_DOUBLE_QUICK)}}}},
};

static const SandChartRow OUT_OF_ORDER[] = {
    {{{N_("A full move away, broken, losing a stand for each point below {a}."),
       {SAND_ONE_LESS(FF_MANEUVER_WAVERING)}}}},
    {{{N_("Retreat beyond close range, disordered.")}}},
    {{{N_("Retreat beyond close range; then good order.")}}},
    {{{N_("Good order, then Tardy; if broken, hold.")}}},
    {{{N_("Good order, then Well Handled; if broken, half a move.")}}},
};

static const SandChartRow MANEUVER_NOTES[] = {
    {{{N_("Broken troops reform unless they panic. Close range is {a} from troops, and {b} from the front of "
          "guns."),
       {SAND_LENGTH(FF_CLOSE_TROOPS), SAND_LENGTH(FF_CLOSE_GUNS)}}}},
};

static const SandChartRow RATES[] = {
    {{{N_("Line")}, SAND_ALONE(SAND_LENGTH(FF_LINE_OPEN)), SAND_ALONE(SAND_LENGTH(FF_LINE_BROKEN)), {"–"}}},
    {{{N_("Field column, open order")},
      SAND_ALONE(SAND_LENGTH(FF_LOOSE_OPEN)),
      SAND_ALONE(SAND_LENGTH(FF_LOOSE_BROKEN)),
      {"–"}}},
    {{{N_("March column")},
      SAND_ALONE(SAND_LENGTH(FF_COLUMN_OPEN)),
      SAND_ALONE(SAND_LENGTH(FF_COLUMN_BROKEN)),
      SAND_ALONE(SAND_LENGTH(FF_COLUMN_ROAD))}},
    {{{N_("Broken troops")},
      SAND_ALONE(SAND_LENGTH(FF_ROUT_OPEN)),
      SAND_ALONE(SAND_LENGTH(FF_ROUT_BROKEN)),
      {"–"}}},
    {{{N_("Cavalry in line")},
      SAND_ALONE(SAND_LENGTH(FF_HORSE_LINE_OPEN)),
      SAND_ALONE(SAND_LENGTH(FF_HORSE_LINE_BROKEN)),
      {"–"}}},
    {{{N_("Cavalry in column")},
      SAND_ALONE(SAND_LENGTH(FF_HORSE_COLUMN_OPEN)),
      SAND_ALONE(SAND_LENGTH(FF_HORSE_COLUMN_BROKEN)),
      SAND_ALONE(SAND_LENGTH(FF_HORSE_COLUMN_ROAD))}},
    {{{N_("Limbered guns")},
      SAND_ALONE(SAND_LENGTH(FF_LIMBERED_OPEN)),
      SAND_ALONE(SAND_LENGTH(FF_LIMBERED_BROKEN)),
      SAND_ALONE(SAND_LENGTH(FF_LIMBERED_ROAD))}},
    {{{N_("Guns by hand")},
      SAND_ALONE(SAND_LENGTH(FF_BY_HAND_OPEN)),
      SAND_ALONE(SAND_LENGTH(FF_BY_HAND_BROKEN)),
      {"–"}}},
    {{{N_("Leader")},
      SAND_ALONE(SAND_LENGTH(FF_LEADER_OPEN)),
      SAND_ALONE(SAND_LENGTH(FF_LEADER_BROKEN)),
      SAND_ALONE(SAND_LENGTH(FF_LEADER_ROAD))}},
};

static const SandChartRow MOVE_NOTES[] = {
    {{{N_("Oblique up to {a}. Sideways, backward or through friends: {b} rate. Facing about: {c} move. A "
          "wheel costs its outer arc. Stop {d} from the enemy unless charging."),
       {SAND_ANGLE(FF_MOVE_OBLIQUE), SAND_NUMBER(FF_MOVE_AWKWARD), SAND_NUMBER(FF_MOVE_ABOUT_FACE),
        SAND_LENGTH(FF_MOVE_STAND_OFF)}}}},
    {{{N_("A charge is declared now, on an enemy in sight; so is cold steel, which gives up fire. Leaders "
          "move after all checks.")}}},
};

static const SandChartRow GUNS[] = {
    {{{N_("Heavy gun")},
      SAND_ALONE(SAND_NUMBER(FF_HEAVY_GUN_POINTS_1)),
      SAND_ALONE(SAND_NUMBER(FF_HEAVY_GUN_POINTS_2)),
      SAND_ALONE(SAND_NUMBER(FF_HEAVY_GUN_POINTS_3)),
      SAND_ALONE(SAND_NUMBER(FF_HEAVY_GUN_POINTS_4)),
      SAND_ALONE(SAND_NUMBER(FF_HEAVY_GUN_POINTS_5))}},
    {{{N_("Light gun")},
      SAND_ALONE(SAND_NUMBER(FF_LIGHT_GUN_POINTS_1)),
      SAND_ALONE(SAND_NUMBER(FF_LIGHT_GUN_POINTS_2)),
      SAND_ALONE(SAND_NUMBER(FF_LIGHT_GUN_POINTS_3)),
      SAND_ALONE(SAND_NUMBER(FF_LIGHT_GUN_POINTS_4)),
      SAND_ALONE(SAND_NUMBER(FF_LIGHT_GUN_POINTS_5))}},
    {{{N_("Galloper gun")},
      SAND_ALONE(SAND_NUMBER(FF_GALLOPER_POINTS_1)),
      SAND_ALONE(SAND_NUMBER(FF_GALLOPER_POINTS_2)),
      SAND_ALONE(SAND_NUMBER(FF_GALLOPER_POINTS_3)),
      SAND_ALONE(SAND_NUMBER(FF_GALLOPER_POINTS_4)),
      SAND_ALONE(SAND_NUMBER(FF_GALLOPER_POINTS_5))}},
    {{{N_("Amusette")},
      SAND_ALONE(SAND_NUMBER(FF_AMUSETTE_POINTS_1)),
      SAND_ALONE(SAND_NUMBER(FF_AMUSETTE_POINTS_2)),
      SAND_ALONE(SAND_NUMBER(FF_AMUSETTE_POINTS_3)),
      SAND_ALONE(SAND_NUMBER(FF_AMUSETTE_POINTS_4)),
      SAND_ALONE(SAND_NUMBER(FF_AMUSETTE_POINTS_5))}},
};

static const SandChartRow FIRE_POINTS[] = {
    {{{N_("Muskets: {a} a stand to {b}, and {c} to {d}. Two ranks fire, or one stand in march column, within "
          "{e} of ahead."),
       {SAND_NUMBER(FF_MUSKET_POINTS_1), SAND_LENGTH(FF_MUSKET_RANGE_1), SAND_NUMBER(FF_MUSKET_POINTS_2),
        SAND_LENGTH(FF_MUSKET_RANGE_2), SAND_ANGLE(FF_STAND_ARC)}}}},
    {{{N_("Low on ammunition, disordered or damaged: muskets ×{a}, guns ×{b}. Add all points on a target, "
          "and roll once."),
       {SAND_NUMBER(FF_MUSKET_HAMPERED), SAND_NUMBER(FF_GUN_HAMPERED)}}}},
    {{{N_("No fire from silenced, limbered, mounted, broken or unformed units, nor through a unit.")}}},
};

static const SandChartRow RUNGS[] = {
    {{SAND_ALONE(SAND_MODIFIER(FF_RUNG_0))}},  {{SAND_ALONE(SAND_MODIFIER(FF_RUNG_1))}},
    {{SAND_ALONE(SAND_MODIFIER(FF_RUNG_2))}},  {{SAND_ALONE(SAND_MODIFIER(FF_RUNG_3))}},
    {{SAND_ALONE(SAND_MODIFIER(FF_RUNG_4))}},  {{SAND_ALONE(SAND_MODIFIER(FF_RUNG_5))}},
    {{SAND_ALONE(SAND_MODIFIER(FF_RUNG_6))}},  {{SAND_ALONE(SAND_MODIFIER(FF_RUNG_7))}},
    {{SAND_ALONE(SAND_MODIFIER(FF_RUNG_8))}},  {{SAND_ALONE(SAND_MODIFIER(FF_RUNG_9))}},
    {{SAND_ALONE(SAND_MODIFIER(FF_RUNG_10))}},
};

static const SandChartRow FIRE_MODIFIERS[] = {
    {{SAND_ALONE(SAND_MODIFIER(FF_FIRE_ENFILADED))}},    {{SAND_ALONE(SAND_MODIFIER(FF_FIRE_MARCH_COLUMN))}},
    {{SAND_ALONE(SAND_MODIFIER(FF_FIRE_BROKEN))}},       {{SAND_ALONE(SAND_MODIFIER(FF_FIRE_LIMBERED))}},
    {{SAND_ALONE(SAND_MODIFIER(FF_FIRE_FIELD_COLUMN))}}, {{SAND_ALONE(SAND_MODIFIER(FF_FIRE_MOUNTED))}},
    {{SAND_ALONE(SAND_MODIFIER(FF_FIRE_UNLIMBERED))}},   {{SAND_ALONE(SAND_MODIFIER(FF_FIRE_RAW))}},
};

static const SandChartRow FIRE_ONCE[] = {
    {{{N_("Enfilade, march column, broken and limbered count once. Add the best cover, of ground or fog. "
          "Enfilade and cover need half the points.")}}},
};

static const SandChartRow FIRE_EFFECTS[] = {
    {{{N_("Withering Fire")},
      {N_("Lose 2, disordered; checks all but those who charge home")},
      {N_("Wrecked")}}},
    {{{N_("Telling Fire")},
      {N_("Lose 1, disordered; checks all but cold steel")},
      {N_("Damaged, silenced")}}},
    {{{N_("Galling Fire")}, {N_("Disordered, or lose 1 if so already")}, {N_("Silenced")}}},
    {{{N_("Lively Fire")}, {N_("Disordered, only if guns fired")}, {N_("Silenced")}}},
};

static const SandChartRow FIRE_NOTES[] = {
    {{{N_("A checked charge stops {a} short. A second damage wrecks a gun. A natural 10 leaves the chief "
          "firer low on ammunition, and tests a leader within {b} of the target."),
       {SAND_LENGTH(FF_MOVE_CHECKED), SAND_LENGTH(FF_FIRE_LEADER_RISK)}}}},
};

static const SandChartRow CHARGE_MODIFIERS[] = {
    {{SAND_ALONE(SAND_MODIFIER(FF_CHARGE_ELITE))}},
    {{SAND_ALONE(SAND_MODIFIER(FF_CHARGE_VETERAN))}},
    {{SAND_ALONE(SAND_MODIFIER(FF_CHARGE_TRAINED))}},
    {{SAND_ALONE(SAND_MODIFIER(FF_CHARGE_RAW))}},
    {{SAND_ALONE(SAND_MODIFIER(FF_CHARGE_FRESH))}},
    {{SAND_ALONE(SAND_MODIFIER(FF_CHARGE_WORN))}},
    {{SAND_ALONE(SAND_MODIFIER(FF_CHARGE_SPENT))}},
    {{SAND_ALONE(SAND_MODIFIER(FF_CHARGE_LEADER))}},
    {{SAND_ALONE(SAND_MODIFIER(FF_CHARGE_SECOND_RANK))}},
    {{SAND_ALONE(SAND_MODIFIER(FF_CHARGE_COLD_STEEL))}},
    {{SAND_ALONE(SAND_MODIFIER(FF_CHARGE_CAVALRY))}},
    {{{N_("Cavalry over broken ground, instead"), {SAND_MODIFIER(FF_CHARGE_CAVALRY_BROKEN_GROUND)}}}},
    {{SAND_ALONE(SAND_MODIFIER(FF_CHARGE_HAMPERED))}},
    {{SAND_ALONE(SAND_MODIFIER(FF_CHARGE_OPEN_ORDER))}},
    {{SAND_ALONE(SAND_MODIFIER(FF_CHARGE_EXPOSED))}},
    {{{N_("Outnumbered {b} to 1"), {SAND_MODIFIER(FF_CHARGE_OUTNUMBERED_1), SAND_NUMBER(FF_CHARGE_ODDS_1)}}}},
    {{{N_("Outnumbered {b} to 1"), {SAND_MODIFIER(FF_CHARGE_OUTNUMBERED_2), SAND_NUMBER(FF_CHARGE_ODDS_2)}}}},
    {{{N_("Outnumbered {b} to 1"), {SAND_MODIFIER(FF_CHARGE_OUTNUMBERED_3), SAND_NUMBER(FF_CHARGE_ODDS_3)}}}},
};

static const SandChartRow CHARGE_EFFECTS[] = {
    {{{N_("Attacker loses 2, and 1 a point past {a}; flees broken; leader tested."),
       {SAND_NUMBER(FF_CHARGE_SLAUGHTER)}}}},
    {{{N_("Attacker loses 1, and retreats beyond close range.")}}},
    {{{N_("Attacker gives {a}."), {SAND_LENGTH(FF_CHARGE_GIVE_GROUND)}}}},
    {{{N_("Both lose 1, disordered. Roll again.")}}},
    {{{N_("Defender gives {a}; guns silenced."), {SAND_LENGTH(FF_CHARGE_GIVE_GROUND)}}}},
    {{{N_("Defender loses 1, and retreats beyond close range; guns damaged and silenced.")}}},
    {{{N_("Defender loses 2, and 1 a point past {a}; flees broken; guns lost; leader tested."),
       {SAND_NUMBER(FF_CHARGE_SLAUGHTER)}}}},
};

static const SandChartRow CHARGE_NOTES[] = {
    {{{N_("One unit a side leads, gives the modifiers and takes the losses; all stands count for odds. Guns "
          "are never fresh or spent. The defender adds his best ground. All losers retreat, disordered. A "
          "victorious attacker takes the ground; on the top two rows he may break through half a move, once "
          "a turn.")}}},
};

static const SandChartRow LEADER[] = {
    {{{NULL}}},
    {{{N_("Stays with his unit a turn.")}}},
    {{{N_("No command for a turn.")}}},
    {{{N_("Replaced after a turn, unless a colonel.")}}},
};

static const SandChartRow GROUND[] = {
    {{{N_("Woods")},
      {SAND_SENSE("ground", "Broken")},
      SAND_ALONE(SAND_MODIFIER(FF_COVER_WOODS)),
      SAND_ALONE(SAND_MODIFIER(FF_OPEN_COVER_WOODS)),
      SAND_ALONE(SAND_MODIFIER(FF_CHARGE_WOODS))}},
    {{{N_("Orchard")},
      {SAND_SENSE("ground", "Broken")},
      SAND_ALONE(SAND_MODIFIER(FF_COVER_ORCHARD)),
      SAND_ALONE(SAND_MODIFIER(FF_OPEN_COVER_ORCHARD))}},
    {{{N_("Fence or hedge")},
      {SAND_SENSE("ground", "Broken")},
      SAND_ALONE(SAND_MODIFIER(FF_COVER_FENCE)),
      SAND_ALONE(SAND_MODIFIER(FF_OPEN_COVER_FENCE))}},
    {{{N_("Houses")},
      {SAND_SENSE("ground", "Broken")},
      SAND_ALONE(SAND_MODIFIER(FF_COVER_HOUSES)),
      SAND_ALONE(SAND_MODIFIER(FF_OPEN_COVER_HOUSES))}},
    {{{N_("Stream")},
      {SAND_SENSE("ground", "Broken")},
      {NULL},
      {NULL},
      SAND_ALONE(SAND_MODIFIER(FF_CHARGE_STREAM))}},
    {{{N_("Sunken road")},
      {N_("Road")},
      SAND_ALONE(SAND_MODIFIER(FF_COVER_SUNKEN_ROAD)),
      SAND_ALONE(SAND_MODIFIER(FF_COVER_SUNKEN_ROAD)),
      SAND_ALONE(SAND_MODIFIER(FF_CHARGE_SUNKEN_ROAD))}},
    {{{N_("Building")},
      {N_("Garrison")},
      SAND_ALONE(SAND_MODIFIER(FF_COVER_BUILDING)),
      SAND_ALONE(SAND_MODIFIER(FF_COVER_BUILDING)),
      SAND_ALONE(SAND_MODIFIER(FF_CHARGE_BUILDING))}},
    {{{N_("Up a slope")},
      {SAND_SENSE("ground", "Open")},
      {NULL},
      {NULL},
      SAND_ALONE(SAND_MODIFIER(FF_CHARGE_SLOPE))}},
};

static const SandChartRow GROUND_NOTES[] = {
    {{{N_("Gardens, swamps, brush, ditches and low walls are broken ground. Ponds, rivers, cliffs and high "
          "walls are impassable. Sight goes {a} through woods, and over no hill or building. The outer {b} "
          "of a hill is slope."),
       {SAND_LENGTH(FF_SIGHT_WOODS_DEPTH), SAND_LENGTH(FF_SIGHT_SLOPE_WIDTH)}}}},
};

static const SandChartRow BOMBARDING[] = {
    {{{N_("Only guns, with fire points as above, up to {a}. Grape reaches {b}; solid shot within that scores "
          "as at {c}. Add {d} if splintered, or else {e} at the back. Nothing else counts, not even fog."),
       {SAND_MODIFIER(FF_RUNG_8), SAND_LENGTH(FF_GUN_RANGE_2), SAND_LENGTH(FF_GUN_RANGE_3),
        SAND_MODIFIER(FF_BOMBARDMENT_SPLINTERED), SAND_MODIFIER(FF_BOMBARDMENT_BACK)}}}},
};

static const SandChartRow BOMBARDMENT[] = {
    {{{NULL}}},
    {{{N_("Solid shot splinters the doors.")}}},
    {{{N_("Shot splinters; disordered. A stand is lost from {a}, or from {b} if disordered already."),
       {SAND_NUMBER(FF_BOMBARDMENT_LOSS), SAND_NUMBER(FF_BOMBARDMENT_LOSS_IF_DISORDERED)}}}},
};

static const SandChartRow STORMING_MODIFIERS[] = {
    {{SAND_ALONE(SAND_MODIFIER(FF_STORMING_FRESH))}},
    {{SAND_ALONE(SAND_MODIFIER(FF_STORMING_WORN))}},
    {{SAND_ALONE(SAND_MODIFIER(FF_STORMING_SPENT))}},
    {{{N_("Veteran or elite"), {SAND_MODIFIER(FF_STORMING_VETERAN)}}}},
    {{SAND_ALONE(SAND_MODIFIER(FF_STORMING_TRAINED))}},
    {{SAND_ALONE(SAND_MODIFIER(FF_STORMING_COLONEL))}},
    {{SAND_ALONE(SAND_MODIFIER(FF_STORMING_DISORDERED))}},
    {{SAND_ALONE(SAND_MODIFIER(FF_STORMING_SPLINTERED))}},
    {{SAND_ALONE(SAND_MODIFIER(FF_STORMING_BREACHED))}},
    {{SAND_ALONE(SAND_MODIFIER(FF_STORMING_FIRE_SET))}},
    {{{N_("Fire spread, instead"), {SAND_MODIFIER(FF_STORMING_FIRE_SPREAD)}}}},
};

static const SandChartRow STORMING[] = {
    {{{N_("Attacker loses 1, and retreats.")}}},
    {{{N_("Attacker retreats.")}}},
    {{{N_("Fire is set, or spreads. Attacker retreats.")}}},
    {{{N_("Attacker loses 1; both do if breached already. Breached; roll again.")}}},
    {{{N_("Defender loses 1, or surrenders if breached already; colonel tested. Breached; roll again.")}}},
};

static const SandChartRow STORMING_NOTES[] = {
    {{{N_("Up to {a} units, one to a wall; meanwhile guns fire only grape. Only the defender takes the "
          "modifiers for house and colonel. Retreats go beyond close range. All are disordered, but a "
          "repulsed attacker. The garrison never retreats or runs low, and surrenders on Panic."),
       {SAND_NUMBER(FF_STORMING_MOST_ATTACKERS)}}}},
};

static const SandChart CHARTS[] = {
    {.title = N_("The turn"), .shape = SAND_NOTES, .rows = SAND_ROWS(TURN)},
    {.title = N_("Fog"),
     .shape = SAND_GRID,
     .head = {{{N_("Total")}, {NULL}, {N_("Range")}, {N_("Cover")}, {N_("Radius")}, {N_("Beyond")}}},
     .bands = {&FF_FOG_BANDS},
     .procedure = &FF_FOG,
     .rows = SAND_ROWS(FOG)},
    {.shape = SAND_NOTES, .rows = SAND_ROWS(FOG_NOTES)},
    {.title = N_("Surprise"),
     .shape = SAND_GRID,
     .bands = {&FF_SURPRISE_BANDS},
     .procedure = &FF_SURPRISE,
     .rows = SAND_ROWS(SURPRISE)},
    {.title = N_("Maneuver"), .shape = SAND_NOTES, .rows = SAND_ROWS(COMMAND)},
    {.shape = SAND_MODIFIERS, .rows = SAND_ROWS(MANEUVER_MODIFIERS)},
    {.shape = SAND_GRID,
     .head = {{{N_("Total")}, {N_("Result")}, {N_("In good order, and guns")}}},
     .bands = {&FF_IN_ORDER_BANDS},
     .procedure = &FF_MANEUVER,
     .rows = SAND_ROWS(IN_ORDER)},
    {.shape = SAND_GRID,
     .head = {{{N_("Total")}, {N_("Result")}, {N_("Disordered or broken")}}},
     .bands = {&FF_OUT_OF_ORDER_BANDS},
     .procedure = &FF_MANEUVER,
     .rows = SAND_ROWS(OUT_OF_ORDER)},
    {.shape = SAND_NOTES, .rows = SAND_ROWS(MANEUVER_NOTES)},
    {.title = N_("Moving"),
     .shape = SAND_GRID,
     .head = {{{NULL}, {SAND_SENSE("ground", "Open")}, {SAND_SENSE("ground", "Broken")}, {N_("Road")}}},
     .rows = SAND_ROWS(RATES)},
    {.shape = SAND_NOTES, .rows = SAND_ROWS(MOVE_NOTES)},
    {.title = N_("Fire"),
     .shape = SAND_GRID,
     .head = {{{N_("Fire points, out to")},
               SAND_ALONE(SAND_LENGTH(FF_GUN_RANGE_1)),
               SAND_ALONE(SAND_LENGTH(FF_GUN_RANGE_2)),
               SAND_ALONE(SAND_LENGTH(FF_GUN_RANGE_3)),
               SAND_ALONE(SAND_LENGTH(FF_GUN_RANGE_4)),
               SAND_ALONE(SAND_LENGTH(FF_GUN_RANGE_5))}},
     .rows = SAND_ROWS(GUNS)},
    {.shape = SAND_NOTES, .rows = SAND_ROWS(FIRE_POINTS)},
    {.shape = SAND_LADDER,
     .head = {{{N_("Points")}, {N_("Die")}}},
     .bands = {&FF_FIRE_LADDER},
     .rows = SAND_ROWS(RUNGS)},
    {.shape = SAND_MODIFIERS, .rows = SAND_ROWS(FIRE_MODIFIERS)},
    {.shape = SAND_NOTES, .rows = SAND_ROWS(FIRE_ONCE)},
    {.shape = SAND_GRID,
     .head = {{{N_("Raw")}, {N_("Trained")}, {N_("Veteran")}, {N_("Elite")}, {N_("Target")}}},
     .bands = {&FF_FIRE_BANDS[FF_RAW], &FF_FIRE_BANDS[FF_TRAINED], &FF_FIRE_BANDS[FF_VETERAN],
               &FF_FIRE_BANDS[FF_ELITE]},
     .procedure = &FF_FIRE},
    {.shape = SAND_GRID, .head = {{{NULL}, {N_("Troops")}, {N_("Guns")}}}, .rows = SAND_ROWS(FIRE_EFFECTS)},
    {.shape = SAND_NOTES, .rows = SAND_ROWS(FIRE_NOTES)},
    {.title = N_("Charge"), .shape = SAND_MODIFIERS, .rows = SAND_ROWS(CHARGE_MODIFIERS)},
    {.shape = SAND_GRID,
     .head = {{{N_("By")}, {N_("Result")}, {N_("Attacker's total less defender's")}}},
     .bands = {&FF_CHARGE_BANDS},
     .procedure = &FF_CHARGE,
     .rows = SAND_ROWS(CHARGE_EFFECTS)},
    {.shape = SAND_NOTES, .rows = SAND_ROWS(CHARGE_NOTES)},
    {.title = N_("Fallen leader"),
     .shape = SAND_GRID,
     .bands = {&FF_LEADER_BANDS},
     .procedure = &FF_FALLEN_LEADER,
     .rows = SAND_ROWS(LEADER)},
    {.title = N_("Terrain"),
     .shape = SAND_GRID,
     .head = {{{NULL}, {N_("Move")}, {N_("Fire")}, {N_("Open order")}, {N_("Charge")}}},
     .rows = SAND_ROWS(GROUND)},
    {.shape = SAND_NOTES, .rows = SAND_ROWS(GROUND_NOTES)},
    {.title = N_("Bombarding a fortified house"), .shape = SAND_NOTES, .rows = SAND_ROWS(BOMBARDING)},
    {.shape = SAND_GRID,
     .bands = {&FF_BOMBARDMENT_BANDS},
     .procedure = &FF_BOMBARDMENT,
     .rows = SAND_ROWS(BOMBARDMENT)},
    {.title = N_("Storming a fortified house"),
     .shape = SAND_MODIFIERS,
     .rows = SAND_ROWS(STORMING_MODIFIERS)},
    {.shape = SAND_GRID,
     .head = {{{N_("By")}, {N_("Result")}, {N_("Attacker's total less defender's")}}},
     .bands = {&FF_STORMING_BANDS},
     .procedure = &FF_STORMING,
     .rows = SAND_ROWS(STORMING)},
    {.shape = SAND_NOTES, .rows = SAND_ROWS(STORMING_NOTES)},
};

const SandCharts FF_CHARTS = {CHARTS, G_N_ELEMENTS(CHARTS)};
