/* Battleground: Fantasy Warfare. docs/rules/battleground.md has our rulings. */
#pragma once

#include "rules/contact.h"

typedef enum {
    BG_ATTACK,
    BG_CHOOSE_DEFENDER,
    BG_ENGAGE,
    BG_MANEUVER,
    BG_CHANGE_ORDER,
    BG_DIRECT_CONTROL,
    BG_RALLY,
    BG_USE_ABILITY,
    BG_DRAW_CARD,
    BG_REFORM,
    BG_CLIMB,
    BG_ROUT_CHECK,
    BG_ROUT_MOVE,
    BG_FEAR_CHECK,
    BG_MOVEMENT,
    BG_DEFEND,
    BG_STRIKE_BACK,
    BG_FREE_THROW,
    BG_PROCEDURE_COUNT,
} BgProcedure;

extern const SandSystem BG_SYSTEM;
extern const SandTactics BG_TACTICS;

extern const SandProcedure BG_ATTACK_ROLL;
extern const SandProcedure BG_DEFENDER_CHOICE;
extern const SandProcedure BG_ENGAGE_MOVE;
extern const SandProcedure BG_STANDING_MOVE;
extern const SandProcedure BG_ORDER_ACTION;
extern const SandProcedure BG_CONTROL_ACTION;
extern const SandProcedure BG_RALLY_ACTION;
extern const SandProcedure BG_ABILITY_ACTION;
extern const SandProcedure BG_DRAW_ACTION;
extern const SandProcedure BG_REFORM_MOVE;
extern const SandProcedure BG_CLIMB_MOVE;
extern const SandProcedure BG_ROUT_ROLL;
extern const SandProcedure BG_FLIGHT_MOVE;
extern const SandProcedure BG_FEAR_ROLL;
extern const SandProcedure BG_MOVEMENT_TABLE;
extern const SandProcedure BG_DEFENCE_CHOICE;
extern const SandProcedure BG_STRIKE_BACK_CHOICE;
