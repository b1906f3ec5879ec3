/* Seasons of War: Days of the Conqueror. docs/rules/seasons-of-war.md has our rulings. */
#pragma once

#include "rules/contact.h"

typedef enum {
    SOW_DISCIPLINE,
    SOW_TEST_THE_REST,
    SOW_RASH_ACTION,
    SOW_SHOOT,
    SOW_CHARGE,
    SOW_FORCED_MARCH,
    SOW_REFORM,
    SOW_REGROUP,
    SOW_SUPPORT,
    SOW_FORM_SHIELDWALL,
    SOW_FEIGNED_FLIGHT,
    SOW_LURE,
    SOW_FIGHT,
    SOW_ALLOCATE,
    SOW_ATTACK,
    SOW_MORALE,
    SOW_RETREAT,
    SOW_RETREAT_MOVE,
    SOW_CHASE,
    SOW_REFRAIN,
    SOW_CHASE_MOVE,
    SOW_FIGHT_STRENGTH,
    SOW_DAMAGE,
    SOW_FREE_THROW,
    SOW_PROCEDURE_COUNT,
} SowProcedure;

extern const SandSystem SOW_SYSTEM;
extern const SandTactics SOW_TACTICS;

extern const SandProcedure SOW_DISCIPLINE_TEST;
extern const SandProcedure SOW_REST_ACTION;
extern const SandProcedure SOW_RASH_STEP;
extern const SandProcedure SOW_CHARGE_ACTION;
extern const SandProcedure SOW_SHOOT_ACTION;
extern const SandProcedure SOW_MARCH_ACTION;
extern const SandProcedure SOW_REFORM_ACTION;
extern const SandProcedure SOW_REGROUP_ACTION;
extern const SandProcedure SOW_SUPPORT_ACTION;
extern const SandProcedure SOW_SHIELDWALL_ACTION;
extern const SandProcedure SOW_FEINT_ACTION;
extern const SandProcedure SOW_LURE_TEST;
extern const SandProcedure SOW_FIGHT_STEP;
extern const SandProcedure SOW_REROLL_CHOICE;
extern const SandProcedure SOW_ATTACK_ROLL;
extern const SandProcedure SOW_MORALE_TEST;
extern const SandProcedure SOW_RETREAT_ROLL;
extern const SandProcedure SOW_RETREAT_STEP;
extern const SandProcedure SOW_CHASE_ROLL;
extern const SandProcedure SOW_REFRAIN_TEST;
extern const SandProcedure SOW_CHASE_STEP;
extern const SandProcedure SOW_STRENGTH_TABLE;
extern const SandProcedure SOW_DAMAGE_TABLE;
