/* Mortem et Gloriam, with the 2019 characteristics. docs/rules/mortem-et-gloriam.md has our rulings.
 *
 * A number such as 17.4 in a comment or a message is a clause of the sheet. */
#pragma once

#include "rules/contact.h"

typedef enum {
    MEG_COMBAT,
    MEG_CHARGE,
    MEG_HOLD_CHARGE,
    MEG_SHOOT,
    MEG_TAKE_AIM,
    MEG_USE_SHIELDS,
    MEG_RESPOND,
    MEG_EVADE,
    MEG_CHARGE_MOVE,
    MEG_DRAW_CARDS,
    MEG_MOVE_TOLD,
    MEG_DISMOUNT,
    MEG_LAY_WORKS,
    MEG_MAN_WORKS,
    MEG_BREAK_OFF,
    MEG_CHANGE_FRONTAGE,
    MEG_TURN_TO_FACE,
    MEG_GENERAL_RISK,
    MEG_KAB,
    MEG_PURSUE,
    MEG_FREE_THROW,
    MEG_PROCEDURE_COUNT,
} MegProcedure;

extern const SandSystem MEG_SYSTEM;
extern const SandTactics MEG_TACTICS;

extern const SandProcedure MEG_COMBAT_ROLL;
extern const SandProcedure MEG_CHARGE_STEP;
extern const SandProcedure MEG_HOLD_STEP;
extern const SandProcedure MEG_SHOOTING_ROLL;
extern const SandProcedure MEG_AIM_STEP;
extern const SandProcedure MEG_SHIELD_CHOICE;
extern const SandProcedure MEG_RESPONSE_CHOICE;
extern const SandProcedure MEG_EVASION_ROLL;
extern const SandProcedure MEG_IMPACT_STEP;
extern const SandProcedure MEG_CARD_DRAW;
extern const SandProcedure MEG_MOVE_ACTION;
extern const SandProcedure MEG_DISMOUNT_ACTION;
extern const SandProcedure MEG_LAY_ACTION;
extern const SandProcedure MEG_MAN_ACTION;
extern const SandProcedure MEG_BREAK_OFF_ACTION;
extern const SandProcedure MEG_FRONTAGE_ACTION;
extern const SandProcedure MEG_FACING_ACTION;
extern const SandProcedure MEG_RISK_ROLL;
extern const SandProcedure MEG_KAB_TEST;
extern const SandProcedure MEG_PURSUIT_ROLL;
