/* Whose turn it is, when a battle ends, and who has won. */
#pragma once

#include "systems/dark-age/companies.h"

typedef enum { DA_BATTLE_PHASE, DA_RECKONING_PHASE, DA_DEPLOYMENT_PHASE, DA_PHASE_COUNT } DaPhase;
typedef enum { DA_BESIDE_LEADER, DA_UNHURT, DA_BLOODED, DA_COMPANY_OPTION_COUNT } DaCompanyOption;

extern const SandChoice DA_PHASES[DA_PHASE_COUNT];
extern const SandDeployment DA_DEPLOYMENT;

/* Whether a company may still attack or regroup in this turn. */
SandVerdict da_judge_action(const SandTable *table, int company);
/* Whether it is in a state to act together. */
SandVerdict da_judge_able(const SandTable *table, int company);
/* `options` is a set of DaCompanyOption. */
void da_end_in_company(const SandTable *table, SandDraft *draft, int warrior, double options);

void da_settle(const SandTable *table, SandDraft *draft);
void da_advance(const SandTable *table, SandDraft *draft);
void da_agenda(const SandTable *table, SandAgenda *agenda);
SandSentence da_describe_allowance(const SandTable *table, int thing);
void da_score(const SandTable *table, SandScore *score);
