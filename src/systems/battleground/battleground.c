#include "systems/battleground/battleground.h"

#include "systems/battleground/cards.h"
#include "systems/battleground/command.h"
#include "systems/battleground/going.h"
#include "systems/battleground/sequence.h"
#include "systems/battleground/targets.h"

static const SandProcedure *const PROCEDURES[BG_PROCEDURE_COUNT] = {
    [BG_ATTACK] = &BG_ATTACK_ROLL,        [BG_CHOOSE_DEFENDER] = &BG_DEFENDER_CHOICE,
    [BG_ENGAGE] = &BG_ENGAGE_MOVE,        [BG_MANEUVER] = &BG_STANDING_MOVE,
    [BG_CHANGE_ORDER] = &BG_ORDER_ACTION, [BG_DIRECT_CONTROL] = &BG_CONTROL_ACTION,
    [BG_RALLY] = &BG_RALLY_ACTION,        [BG_USE_ABILITY] = &BG_ABILITY_ACTION,
    [BG_DRAW_CARD] = &BG_DRAW_ACTION,     [BG_REFORM] = &BG_REFORM_MOVE,
    [BG_CLIMB] = &BG_CLIMB_MOVE,          [BG_ROUT_CHECK] = &BG_ROUT_ROLL,
    [BG_ROUT_MOVE] = &BG_FLIGHT_MOVE,     [BG_FEAR_CHECK] = &BG_FEAR_ROLL,
    [BG_MOVEMENT] = &BG_MOVEMENT_TABLE,   [BG_DEFEND] = &BG_DEFENCE_CHOICE,
};

const SandSystem BG_SYSTEM = {
    .id = "battleground",
    .name = "Battleground: Fantasy Warfare",
    .credit = N_("By Robert Dougherty and Chad Ellis"),
    .attributes = SAND_FIELDS(BG_ATTRIBUTES),
    .figures = SAND_CHOICES(BG_FIGURES),
    .phases = SAND_CHOICES(BG_PHASES),
    .remarks = SAND_CHOICES(BG_REMARKS),
    .procedures = PROCEDURES,
    .n_procedures = BG_PROCEDURE_COUNT,
    .stands_text = N_("Cards in play: {n} of {limit}"),
    .hint = N_("Units follow their standing orders. Dragging one, or clicking an enemy for it to engage, "
               "takes direct control for an action point."),
    .sight_rules = bg_sight_rules,
    .describe_ground = bg_describe_ground,
    .muster = bg_muster,
    .are_engaged = sand_are_engaged,
    .wades = bg_wades,
    .inspect = bg_inspect,
    .look = bg_look,
    .card = bg_card,
    .reach = bg_reach,
    .deck = &BG_DECK,
    .status = bg_status,
    .offers = bg_offers,
    .judge_setting = bg_judge_setting,
    .move = bg_move,
    .settle = bg_settle,
    .advance = bg_advance,
    .agenda = bg_agenda,
    .allowance = bg_describe_allowance,
    .score = bg_score,
    .over_attribute = SAND_OVER,
    .tactics = &BG_TACTICS,
};
