#include "systems/mortem-et-gloriam/charts.h"

#include "systems/mortem-et-gloriam/figures.h"
#include "systems/mortem-et-gloriam/mortem-et-gloriam.h"
#include "systems/mortem-et-gloriam/words.h"

const SandBands MEG_VARIABLE_BANDS = {MEG_VARIABLE_EVEN, 2};

static const SandChartRow TURN[] = {
    {{{N_("Cards, charges, shooting, movement, melee, end of turn. A BW is {a}."),
       {SAND_LENGTH(MEG_BASE_WIDTH)}}}},
    {{{N_("A general draws anew each turn, commands within {a} BW, and moves {b}. A better card pays for a "
          "worse."),
       {SAND_NUMBER(MEG_BW_COMMAND), SAND_NUMBER(MEG_BW_GENERAL)}}}},
};

static const SandChartRow CARDS[] = {
    {{{N_("Straight ahead")},
      SAND_ALONE(SAND_NAMED(MEG_CARD_AHEAD_DRILLED, MEG_COLOURS)),
      SAND_ALONE(SAND_NAMED(MEG_CARD_AHEAD_FORMED, MEG_COLOURS)),
      SAND_ALONE(SAND_NAMED(MEG_CARD_AHEAD_TRIBAL, MEG_COLOURS))}},
    {{{N_("With a wheel")},
      SAND_ALONE(SAND_NAMED(MEG_CARD_WHEEL_DRILLED, MEG_COLOURS)),
      SAND_ALONE(SAND_NAMED(MEG_CARD_WHEEL_FORMED, MEG_COLOURS)),
      SAND_ALONE(SAND_NAMED(MEG_CARD_WHEEL_TRIBAL, MEG_COLOURS))}},
    {{{N_("With a turn")},
      SAND_ALONE(SAND_NAMED(MEG_CARD_TURN_DRILLED, MEG_COLOURS)),
      SAND_ALONE(SAND_NAMED(MEG_CARD_TURN_FORMED, MEG_COLOURS)),
      SAND_ALONE(SAND_NAMED(MEG_CARD_TURN_TRIBAL, MEG_COLOURS))}},
    {{{N_("Charge")},
      SAND_ALONE(SAND_NAMED(MEG_CARD_CHARGE_DRILLED, MEG_COLOURS)),
      SAND_ALONE(SAND_NAMED(MEG_CARD_CHARGE_FORMED, MEG_COLOURS)),
      SAND_ALONE(SAND_NAMED(MEG_CARD_CHARGE_TRIBAL, MEG_COLOURS))}},
    {{{N_("Hold the charge")},
      SAND_ALONE(SAND_NAMED(MEG_CARD_HOLD_DRILLED, MEG_COLOURS)),
      SAND_ALONE(SAND_NAMED(MEG_CARD_HOLD_FORMED, MEG_COLOURS)),
      SAND_ALONE(SAND_NAMED(MEG_CARD_HOLD_TRIBAL, MEG_COLOURS))}},
    {{{N_("Shorten a pursuit")},
      SAND_ALONE(SAND_NAMED(MEG_CARD_SHORTEN_DRILLED, MEG_COLOURS)),
      SAND_ALONE(SAND_NAMED(MEG_CARD_SHORTEN_FORMED, MEG_COLOURS)),
      SAND_ALONE(SAND_NAMED(MEG_CARD_SHORTEN_TRIBAL, MEG_COLOURS))}},
};

static const SandChartRow CHARGES[] = {
    {{{N_("A TuG without missiles must charge a TuG within {a} BW. A TuG within {b} may intercept. A SuG in "
          "the open gives way to a TuG: it runs a variable move, or skirmishes {c} BW less."),
       {SAND_NUMBER(MEG_BW_FORCED), SAND_NUMBER(MEG_BW_INTERCEPT), SAND_NUMBER(MEG_BW_SKIRMISH)}}}},
    {{{N_("The card for a turn also adds or drops up to {a} files, or turns a unit to face an attack. A TuG "
          "that advances pushes back SuGs."),
       {SAND_NUMBER(MEG_BW_FRONTAGE)}}}},
    {{{N_("A unit charged in front shoots once, unless it countercharges. Mounted shooters may evade.")}}},
};

static const SandChartRow VARIABLE[] = {
    {{{N_("{a} BW less"), {SAND_NUMBER(MEG_BW_VARIABLE)}}}},
    {{{N_("A full move")}}},
    {{{N_("{a} BW more"), {SAND_NUMBER(MEG_BW_VARIABLE)}}}},
};

static const SandChartRow RANGES[] = {
    {{SAND_ALONE(SAND_NUMBER(MEG_RANGE_JAVELIN)), SAND_ALONE(SAND_NUMBER(MEG_RANGE_SLING)),
      SAND_ALONE(SAND_NUMBER(MEG_RANGE_BOW)), SAND_ALONE(SAND_NUMBER(MEG_RANGE_MOUNTED_BOW)),
      SAND_ALONE(SAND_NUMBER(MEG_RANGE_CROSSBOW)), SAND_ALONE(SAND_NUMBER(MEG_RANGE_ARTILLERY))}},
};

static const SandChartRow SHOOTING[] = {
    {{{N_("Ranges are in BW, within {a} of ahead. Each file has a die, {b} but for these. Each S slows by "
          "{c} BW."),
       {SAND_ANGLE(MEG_RANGE_ARC), SAND_NAMED(MEG_SHOT_COLOUR, MEG_COLOURS), SAND_NUMBER(MEG_BW_SLOWED)}}}},
};

static const SandChartRow SHOT[] = {
    {{SAND_ALONE(SAND_MODIFIER(MEG_SHOT_SKILLED))}},   {{SAND_ALONE(SAND_MODIFIER(MEG_SHOT_UNPROTECTED))}},
    {{SAND_ALONE(SAND_MODIFIER(MEG_SHOT_UNSKILLED))}}, {{SAND_ALONE(SAND_MODIFIER(MEG_SHOT_ARMOURED))}},
    {{SAND_ALONE(SAND_MODIFIER(MEG_SHOT_COVER))}},
};

static const SandChartRow MOVES[] = {
    {{{N_("Close foot")},
      SAND_ALONE(SAND_NUMBER(MEG_MOVE_CLOSE_FOOT_GOOD)),
      {"{a} ({b})", {SAND_NUMBER(MEG_MOVE_CLOSE_FOOT_ROUGH), SAND_NUMBER(MEG_AFFECTED_CLOSE_FOOT_ROUGH)}},
      {"{a} ({b})",
       {SAND_NUMBER(MEG_MOVE_CLOSE_FOOT_DIFFICULT), SAND_NUMBER(MEG_AFFECTED_CLOSE_FOOT_DIFFICULT)}}}},
    {{{N_("Loose foot")},
      SAND_ALONE(SAND_NUMBER(MEG_MOVE_LOOSE_FOOT_GOOD)),
      {"{a} ({b})", {SAND_NUMBER(MEG_MOVE_LOOSE_FOOT_ROUGH), SAND_NUMBER(MEG_AFFECTED_LOOSE_FOOT_ROUGH)}},
      {"{a} ({b})",
       {SAND_NUMBER(MEG_MOVE_LOOSE_FOOT_DIFFICULT), SAND_NUMBER(MEG_AFFECTED_LOOSE_FOOT_DIFFICULT)}}}},
    {{{N_("Skirmish foot")},
      SAND_ALONE(SAND_NUMBER(MEG_MOVE_SKIRMISH_FOOT_GOOD)),
      {"{a} ({b})",
       {SAND_NUMBER(MEG_MOVE_SKIRMISH_FOOT_ROUGH), SAND_NUMBER(MEG_AFFECTED_SKIRMISH_FOOT_ROUGH)}},
      {"{a} ({b})",
       {SAND_NUMBER(MEG_MOVE_SKIRMISH_FOOT_DIFFICULT), SAND_NUMBER(MEG_AFFECTED_SKIRMISH_FOOT_DIFFICULT)}}}},
    {{{N_("Close horse")},
      SAND_ALONE(SAND_NUMBER(MEG_MOVE_CLOSE_HORSE_GOOD)),
      {"{a} ({b})", {SAND_NUMBER(MEG_MOVE_CLOSE_HORSE_ROUGH), SAND_NUMBER(MEG_AFFECTED_CLOSE_HORSE_ROUGH)}},
      {"{a} ({b})",
       {SAND_NUMBER(MEG_MOVE_CLOSE_HORSE_DIFFICULT), SAND_NUMBER(MEG_AFFECTED_CLOSE_HORSE_DIFFICULT)}}}},
    {{{N_("Loose horse")},
      SAND_ALONE(SAND_NUMBER(MEG_MOVE_LOOSE_HORSE_GOOD)),
      {"{a} ({b})", {SAND_NUMBER(MEG_MOVE_LOOSE_HORSE_ROUGH), SAND_NUMBER(MEG_AFFECTED_LOOSE_HORSE_ROUGH)}},
      {"{a} ({b})",
       {SAND_NUMBER(MEG_MOVE_LOOSE_HORSE_DIFFICULT), SAND_NUMBER(MEG_AFFECTED_LOOSE_HORSE_DIFFICULT)}}}},
    {{{N_("Skirmish horse")},
      SAND_ALONE(SAND_NUMBER(MEG_MOVE_SKIRMISH_HORSE_GOOD)),
      {"{a} ({b})",
       {SAND_NUMBER(MEG_MOVE_SKIRMISH_HORSE_ROUGH), SAND_NUMBER(MEG_AFFECTED_SKIRMISH_HORSE_ROUGH)}},
      {"{a} ({b})",
       {SAND_NUMBER(MEG_MOVE_SKIRMISH_HORSE_DIFFICULT),
        SAND_NUMBER(MEG_AFFECTED_SKIRMISH_HORSE_DIFFICULT)}}}},
    {{{N_("Chariots")},
      SAND_ALONE(SAND_NUMBER(MEG_MOVE_CHARIOTS_GOOD)),
      {"{a} ({b})", {SAND_NUMBER(MEG_MOVE_CHARIOTS_ROUGH), SAND_NUMBER(MEG_AFFECTED_CHARIOTS_ROUGH)}},
      {"{a} ({b})",
       {SAND_NUMBER(MEG_MOVE_CHARIOTS_DIFFICULT), SAND_NUMBER(MEG_AFFECTED_CHARIOTS_DIFFICULT)}}}},
    {{{N_("Elephants")},
      SAND_ALONE(SAND_NUMBER(MEG_MOVE_ELEPHANTS_GOOD)),
      {"{a} ({b})", {SAND_NUMBER(MEG_MOVE_ELEPHANTS_ROUGH), SAND_NUMBER(MEG_AFFECTED_ELEPHANTS_ROUGH)}},
      {"{a} ({b})",
       {SAND_NUMBER(MEG_MOVE_ELEPHANTS_DIFFICULT), SAND_NUMBER(MEG_AFFECTED_ELEPHANTS_DIFFICULT)}}}},
    {{{N_("Wagons, artillery")},
      SAND_ALONE(SAND_NUMBER(MEG_MOVE_WAGONS_GOOD)),
      {"{a} ({b})", {SAND_NUMBER(MEG_MOVE_WAGONS_ROUGH), SAND_NUMBER(MEG_AFFECTED_WAGONS_ROUGH)}},
      {"{a} ({b})", {SAND_NUMBER(MEG_MOVE_WAGONS_DIFFICULT), SAND_NUMBER(MEG_AFFECTED_WAGONS_DIFFICULT)}}}},
};

static const SandChartRow MOVE_NOTES[] = {
    {{{N_("(1) is affected by the going, and (2) badly. Mounted troops and skirmishers may break off {a} BW, "
          "for the card of a turn."),
       {SAND_NUMBER(MEG_BW_BREAK_OFF)}}}},
};

static const SandChartRow CLAIMS[] = {
    {{{N_("Each grade of better quality"), {SAND_MODIFIER(MEG_CLAIM_QUALITY)}}}},
    {{SAND_ALONE(SAND_MODIFIER(MEG_CLAIM_UPHILL))}},
    {{SAND_ALONE(SAND_MODIFIER(MEG_CLAIM_GENERAL))}},
    {{SAND_ALONE(SAND_MODIFIER(MEG_CLAIM_SHY))}},
    {{SAND_ALONE(SAND_MODIFIER(MEG_CLAIM_AFFECTED))}},
    {{SAND_ALONE(SAND_MODIFIER(MEG_CLAIM_BADLY_AFFECTED))}},
    {{SAND_ALONE(SAND_MODIFIER(MEG_CLAIM_SHOVE))}},
};

static const SandChartRow CHARGE_CLAIMS[] = {
    {{SAND_ALONE(SAND_MODIFIER(MEG_CLAIM_FLANK_CHARGE))}},
    {{SAND_ALONE(SAND_MODIFIER(MEG_CLAIM_SHATTER))}},
    {{SAND_ALONE(SAND_MODIFIER(MEG_CLAIM_WORKS_MOUNTED_CHARGE))}},
    {{SAND_ALONE(SAND_MODIFIER(MEG_CLAIM_WORKS_FOOT_CHARGE))}},
    {{SAND_ALONE(SAND_MODIFIER(MEG_CHARGE_SPEAR_MOUNTED))}},
    {{SAND_ALONE(SAND_MODIFIER(MEG_CHARGE_SPEAR))}},
    {{SAND_ALONE(SAND_MODIFIER(MEG_CHARGE_DEEP_PIKE))}},
    {{SAND_ALONE(SAND_MODIFIER(MEG_CHARGE_SHORT_SPEAR))}},
    {{SAND_ALONE(SAND_MODIFIER(MEG_CHARGE_IMPACT))}},
    {{SAND_ALONE(SAND_MODIFIER(MEG_CHARGE_DEVASTATING_FOOT))}},
    {{SAND_ALONE(SAND_MODIFIER(MEG_CHARGE_DEVASTATING_FOOT_MOUNTED))}},
    {{SAND_ALONE(SAND_MODIFIER(MEG_CHARGE_DEVASTATING_MOUNTED))}},
    {{SAND_ALONE(SAND_MODIFIER(MEG_CHARGE_LANCER))}},
    {{SAND_ALONE(SAND_MODIFIER(MEG_CHARGE_ELEPHANTS_CLOSE))}},
    {{SAND_ALONE(SAND_MODIFIER(MEG_CHARGE_ELEPHANTS_FOOT))}},
    {{SAND_ALONE(SAND_MODIFIER(MEG_CHARGE_ELEPHANTS_MOUNTED))}},
    {{SAND_ALONE(SAND_MODIFIER(MEG_CHARGE_PAVISE))}},
    {{SAND_ALONE(SAND_MODIFIER(MEG_CHARGE_SHOOTERS_UNPROTECTED))}},
    {{SAND_ALONE(SAND_MODIFIER(MEG_CHARGE_SHOOTERS_PROTECTED))}},
    {{SAND_ALONE(SAND_MODIFIER(MEG_CHARGE_SHOOTERS_ARMOURED_RIDER))}},
};

static const SandChartRow MELEE_CLAIMS[] = {
    {{SAND_ALONE(SAND_MODIFIER(MEG_CLAIM_FLANK_MELEE))}},
    {{SAND_ALONE(SAND_MODIFIER(MEG_CLAIM_WORKS_MOUNTED_MELEE))}},
    {{SAND_ALONE(SAND_MODIFIER(MEG_CLAIM_WORKS_FOOT_MELEE))}},
    {{{N_("Each supporting file"), {SAND_MODIFIER(MEG_MELEE_SUPPORT)}}}},
    {{SAND_ALONE(SAND_MODIFIER(MEG_MELEE_EXPERTISE))}},
    {{SAND_ALONE(SAND_MODIFIER(MEG_MELEE_SPEAR))}},
    {{SAND_ALONE(SAND_MODIFIER(MEG_MELEE_DEEP_PIKE))}},
    {{SAND_ALONE(SAND_MODIFIER(MEG_MELEE_POLEARM))}},
    {{SAND_ALONE(SAND_MODIFIER(MEG_MELEE_UNPROTECTED))}},
    {{SAND_ALONE(SAND_MODIFIER(MEG_MELEE_ARMOURED))}},
};

static const SandChartRow LADDER[] = {
    {{{N_("Stronger")},
      SAND_ALONE(SAND_NAMED(MEG_LADDER_0_STRONGER, MEG_COLOURS)),
      SAND_ALONE(SAND_NAMED(MEG_LADDER_1_STRONGER, MEG_COLOURS)),
      SAND_ALONE(SAND_NAMED(MEG_LADDER_2_STRONGER, MEG_COLOURS)),
      SAND_ALONE(SAND_NAMED(MEG_LADDER_3_STRONGER, MEG_COLOURS)),
      SAND_ALONE(SAND_NAMED(MEG_LADDER_4_STRONGER, MEG_COLOURS))}},
    {{{N_("Weaker")},
      SAND_ALONE(SAND_NAMED(MEG_LADDER_0_WEAKER, MEG_COLOURS)),
      SAND_ALONE(SAND_NAMED(MEG_LADDER_1_WEAKER, MEG_COLOURS)),
      SAND_ALONE(SAND_NAMED(MEG_LADDER_2_WEAKER, MEG_COLOURS)),
      SAND_ALONE(SAND_NAMED(MEG_LADDER_3_WEAKER, MEG_COLOURS)),
      SAND_ALONE(SAND_NAMED(MEG_LADDER_4_WEAKER, MEG_COLOURS))}},
};

static const SandChartRow FACES[] = {
    {{{N_("Skull")},
      SAND_ALONE(SAND_NUMBER(MEG_DIE_BLACK_SKULL)),
      SAND_ALONE(SAND_NUMBER(MEG_DIE_WHITE_SKULL)),
      SAND_ALONE(SAND_NUMBER(MEG_DIE_GREEN_SKULL)),
      SAND_ALONE(SAND_NUMBER(MEG_DIE_YELLOW_SKULL)),
      SAND_ALONE(SAND_NUMBER(MEG_DIE_RED_SKULL))}},
    {{{N_("Wound")},
      SAND_ALONE(SAND_NUMBER(MEG_DIE_BLACK_WOUND)),
      SAND_ALONE(SAND_NUMBER(MEG_DIE_WHITE_WOUND)),
      SAND_ALONE(SAND_NUMBER(MEG_DIE_GREEN_WOUND)),
      SAND_ALONE(SAND_NUMBER(MEG_DIE_YELLOW_WOUND)),
      SAND_ALONE(SAND_NUMBER(MEG_DIE_RED_WOUND))}},
    {{{N_("S")},
      SAND_ALONE(SAND_NUMBER(MEG_DIE_BLACK_S)),
      SAND_ALONE(SAND_NUMBER(MEG_DIE_WHITE_S)),
      SAND_ALONE(SAND_NUMBER(MEG_DIE_GREEN_S)),
      SAND_ALONE(SAND_NUMBER(MEG_DIE_YELLOW_S)),
      SAND_ALONE(SAND_NUMBER(MEG_DIE_RED_S))}},
    {{{N_("Blank")},
      SAND_ALONE(SAND_NUMBER(MEG_DIE_BLACK_BLANK)),
      SAND_ALONE(SAND_NUMBER(MEG_DIE_WHITE_BLANK)),
      SAND_ALONE(SAND_NUMBER(MEG_DIE_GREEN_BLANK)),
      SAND_ALONE(SAND_NUMBER(MEG_DIE_YELLOW_BLANK)),
      SAND_ALONE(SAND_NUMBER(MEG_DIE_RED_BLANK))}},
    {{{N_("Cards in the deck")},
      SAND_ALONE(SAND_NUMBER(MEG_DECK_BLACK)),
      SAND_ALONE(SAND_NUMBER(MEG_DECK_WHITE)),
      SAND_ALONE(SAND_NUMBER(MEG_DECK_GREEN)),
      SAND_ALONE(SAND_NUMBER(MEG_DECK_YELLOW)),
      SAND_ALONE(SAND_NUMBER(MEG_DECK_RED))}},
};

static const SandChartRow BREAKING[] = {
    {{{N_("A skull kills a base, and a wound half of one. After a skull on his file, a general falls on {a} "
          "or more."),
       {SAND_NUMBER(MEG_GENERAL_FALLS)}}}},
    {{{N_("A TuG breaks past {a} of its bases, a SuG past {b}, and an army at {c} of its TuGs. The victor "
          "pursues a variable move, or {d} BW if shortened."),
       {SAND_NUMBER(MEG_BREAK_TUG), SAND_NUMBER(MEG_BREAK_SUG), SAND_NUMBER(MEG_BREAK_ARMY),
        SAND_NUMBER(MEG_BW_SHORT_PURSUIT)}}}},
    {{{N_("Friends within {a} BW take a KaB die: {b} if poor, {c} if average, and otherwise {d}."),
       {SAND_NUMBER(MEG_BW_KAB), SAND_NAMED(MEG_KAB_POOR, MEG_COLOURS),
        SAND_NAMED(MEG_KAB_AVERAGE, MEG_COLOURS), SAND_NAMED(MEG_KAB_BETTER, MEG_COLOURS)}}}},
};

static const SandChartRow CHARACTERISTICS[] = {
    {{{N_("Devastating Charger")},
      {N_("Must charge within {a} BW, unless it has missiles or is {b} claims down. Shatters. Pursues in "
          "full."),
       {SAND_NUMBER(MEG_BW_FORCED_DEVASTATING), SAND_NUMBER(MEG_CHARGE_FACTORS_DOWN)}}}},
    {{{N_("Shatter, Shove")},
      {N_("On a skull or S; not against elephants, Barricades, Obstacles or wagons. Like cancels like. "
          "Elephants shatter; so, in good going, do lancers, battle chariots and mounted polearms. Close "
          "foot 2 deep shove looser foot.")}}},
    {{{N_("Shieldwall")},
      {N_("Cancels both, except by elephants. In close order and good going, in front, not charging.")}}},
    {{{N_("Expendable")}, {N_("S is a skull in a charge. Removed if still fighting at the turn's end.")}}},
    {{{N_("Fanatic")}, {N_("With its general, never breaks.")}}},
    {{{N_("Cantabrian, African")},
      {N_("Shoots as skilled; {a} BW slower; {b} to evade; no charging."),
       {SAND_NUMBER(MEG_BW_CIRCLING), SAND_MODIFIER(MEG_VARIABLE_CIRCLING)}}}},
    {{{N_("Shoot & Charge")}, {N_("Shoots as it declares a charge.")}}},
    {{{N_("Feigned Flight")}, {N_("A SuG that draws forced charges.")}}},
    {{{N_("Pavise")}, {N_("Cover in front, unless charging.")}}},
    {{{N_("Shield Cover")},
      {N_("Armour a step better when shot at; {a} BW slower; no shooting. Not in the Charge Phase, or in "
          "combat."),
       {SAND_NUMBER(MEG_BW_SHIELD_COVER)}}}},
    {{{N_("Orb")},
      {N_("No flanks. {a} to form, {b} BW clear; {c} to move {d} BW."),
       {SAND_NAMED(MEG_CARD_ORB, MEG_COLOURS), SAND_NUMBER(MEG_BW_ORB_CLEAR),
        SAND_NAMED(MEG_CARD_ORB_MOVE, MEG_COLOURS), SAND_NUMBER(MEG_BW_ORB_MOVE)}}}},
    {{{N_("Caltrops")},
      {N_("{a}, {b} BW clear. Barricades against a mounted charge."),
       {SAND_NAMED(MEG_CARD_CALTROPS, MEG_COLOURS), SAND_NUMBER(MEG_BW_CALTROPS_CLEAR)}}}},
    {{{N_("Stakes")},
      {N_("{a}, {b} BW clear. Barricades against mounted, but not elephants."),
       {SAND_NAMED(MEG_CARD_STAKES, MEG_COLOURS), SAND_NUMBER(MEG_BW_STAKES_CLEAR)}}}},
    {{{N_("Barricades")},
      {N_("Cover. {a} to leave; infantry cross for {b} BW."),
       {SAND_NAMED(MEG_CARD_LEAVE_BARRICADES, MEG_COLOURS), SAND_NUMBER(MEG_BW_CROSS_BARRICADES)}}}},
    {{{N_("Obstacles")},
      {N_("No cover. Cross for {a} BW; man them {b} BW clear."),
       {SAND_NUMBER(MEG_BW_CROSS_OBSTACLES), SAND_NUMBER(MEG_BW_OBSTACLES_CLEAR)}}}},
    {{{N_("Dismountable")},
      {N_("{a} to dismount, for good."), {SAND_NAMED(MEG_CARD_DISMOUNT, MEG_COLOURS)}}}},
    {{{N_("Fleet of Foot")}, {N_("Moves as skirmishers.")}}},
    {{{N_("Kiel")}, {N_("Beside another, has no flank.")}}},
};

static const SandChartRow CHARGE_NOTES[] = {
    {{{N_("Of the spear claims take one; 4 ranks add to it. Spears, pikes and lancers have none if affected, "
          "or against works; nor any weapon in flank or rear. Lancers and Devastating Chargers (2 ranks) "
          "have none against elephants; nor, mounted, against standing long spears or pikes; nor, on foot, "
          "against lancers in good going. Pavise and Integral Shooters count only standing, in front; Pavise "
          "only against foot that cannot shatter.")}}},
};

static const SandChartRow MELEE_NOTES[] = {
    {{{N_("Of the spear claims take one. A Melee Expert has none against elephants; nor, mounted in good "
          "going, against a Shieldwall, or long spears or pikes 2 deep.")}}},
};

static const SandChart CHARTS[] = {
    {.title = N_("The turn"), .shape = SAND_NOTES, .rows = SAND_ROWS(TURN)},
    {.shape = SAND_GRID,
     .head = {{{N_("Cards")}, {N_("Drilled")}, {N_("Formed")}, {N_("Tribal")}}},
     .rows = SAND_ROWS(CARDS)},
    {.title = N_("Charge Phase"), .shape = SAND_NOTES, .rows = SAND_ROWS(CHARGES)},
    {.shape = SAND_GRID,
     .head = {{{N_("d6")}, {N_("Variable move")}}},
     .bands = {&MEG_VARIABLE_BANDS},
     .rows = SAND_ROWS(VARIABLE)},
    {.title = N_("Shooting Phase"),
     .shape = SAND_GRID,
     .head = {{{N_("Javelin")},
               {N_("Sling")},
               {N_("Bow")},
               {N_("Mounted bow")},
               {N_("Crossbow")},
               {N_("Artillery")}}},
     .rows = SAND_ROWS(RANGES)},
    {.shape = SAND_NOTES, .rows = SAND_ROWS(SHOOTING)},
    {.shape = SAND_MODIFIERS, .rows = SAND_ROWS(SHOT)},
    {.title = N_("Movement Phase"),
     .shape = SAND_GRID,
     .head = {{{N_("BW")}, {N_("Good going")}, {N_("Rough going")}, {N_("Difficult going")}}},
     .rows = SAND_ROWS(MOVES)},
    {.shape = SAND_NOTES, .rows = SAND_ROWS(MOVE_NOTES)},
    {.title = N_("Terrain"), .shape = SAND_GROUND},
    {.title = N_("Claims in any combat"), .shape = SAND_MODIFIERS, .rows = SAND_ROWS(CLAIMS)},
    {.title = N_("Claims in a charge"), .shape = SAND_MODIFIERS, .rows = SAND_ROWS(CHARGE_CLAIMS)},
    {.shape = SAND_NOTES, .rows = SAND_ROWS(CHARGE_NOTES)},
    {.title = N_("Claims in melee"), .shape = SAND_MODIFIERS, .rows = SAND_ROWS(MELEE_CLAIMS)},
    {.shape = SAND_NOTES, .rows = SAND_ROWS(MELEE_NOTES)},
    {.title = N_("A die for each file"),
     .shape = SAND_GRID,
     .head = {{{N_("By")}, {"0"}, {"1"}, {"2"}, {"3"}, {"4+"}}},
     .rows = SAND_ROWS(LADDER)},
    {.shape = SAND_GRID,
     .head = {{{N_("Faces")}, {N_("Black")}, {N_("White")}, {N_("Green")}, {N_("Yellow")}, {N_("Red")}}},
     .rows = SAND_ROWS(FACES)},
    {.shape = SAND_NOTES, .rows = SAND_ROWS(BREAKING)},
    {.title = N_("Characteristics"), .shape = SAND_GRID, .rows = SAND_ROWS(CHARACTERISTICS)},
};

const SandCharts MEG_CHARTS = {CHARTS, G_N_ELEMENTS(CHARTS)};
