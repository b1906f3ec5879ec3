/* The two phases of a turn, what a Discipline Test allows, and who has won. */
#pragma once

#include "systems/seasons-of-war/units.h"

typedef enum { SOW_ACTION_PHASE, SOW_FIGHT_PHASE, SOW_DEPLOYMENT_PHASE, SOW_PHASE_COUNT } SowPhase;

extern const SandChoice SOW_PHASES[SOW_PHASE_COUNT];
extern const SandDeployment SOW_DEPLOYMENT;

/* `kind` is SOW_SIMPLE, SOW_STRATEGIC, or SOW_TOLD_RASH for a Simple Action that a rash unit may also make.
 */
SandVerdict sow_judge_action(const SandTable *table, int unit, SowAllowed kind);
SandVerdict sow_judge_moving(const SandTable *table, int unit);
gboolean sow_can_support(const SandTable *table, int unit, int friend);

void sow_settle(const SandTable *table, SandDraft *draft);
void sow_advance(const SandTable *table, SandDraft *draft);
void sow_agenda(const SandTable *table, SandAgenda *agenda);
SandSentence sow_describe_allowance(const SandTable *table, int thing);
void sow_score(const SandTable *table, SandScore *score);
