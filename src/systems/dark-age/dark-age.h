/* The battle moves of Apocalypse World: Dark Age. docs/rules/dark-age.md has our rulings. */
#pragma once

#include "rules/contact.h"

typedef enum {
    DA_LEAD_ATTACK,
    DA_ATTACK_OPTIONS,
    DA_COME_UNDER_ATTACK,
    DA_AVOID_BATTLE,
    DA_ANSWER_AVOIDING,
    DA_TAKE_WAY_OUT,
    DA_DEFENSE_OPTIONS,
    DA_EXCHANGE,
    DA_SAY_WHERE,
    DA_SURRENDER,
    DA_REGROUP,
    DA_FIGHT_IN_COMPANY,
    DA_COMPANY_OPTIONS,
    DA_COUNT_FALLEN,
    DA_FREE_THROW,
    DA_PROCEDURE_COUNT,
} DaProcedure;

extern const SandSystem DA_SYSTEM;
extern const SandTactics DA_TACTICS;

extern const SandProcedure DA_LEAD_ATTACK_MOVE;
extern const SandProcedure DA_ATTACK_CHOICE;
extern const SandProcedure DA_COME_UNDER_ATTACK_MOVE;
extern const SandProcedure DA_AVOID_BATTLE_QUESTION;
extern const SandProcedure DA_AVOID_BATTLE_ANSWER;
extern const SandProcedure DA_WAY_OUT_CHOICE;
extern const SandProcedure DA_DEFENSE_CHOICE;
extern const SandProcedure DA_EXCHANGE_OF_HARM;
extern const SandProcedure DA_SAY_WHERE_QUESTION;
extern const SandProcedure DA_SURRENDER_QUESTION;
extern const SandProcedure DA_REGROUP_MOVE;
extern const SandProcedure DA_FIGHT_IN_COMPANY_MOVE;
extern const SandProcedure DA_COMPANY_CHOICE;
extern const SandProcedure DA_COUNT_FALLEN_QUESTION;
