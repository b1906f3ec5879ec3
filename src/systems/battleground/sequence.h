/* The four phases of a turn, their steps, and who has won. */
#pragma once

#include "systems/battleground/units.h"

typedef enum {
    BG_MOVEMENT_PHASE,
    BG_PRE_COMBAT_PHASE,
    BG_COMBAT_PHASE,
    BG_POST_COMBAT_PHASE,
    BG_DEPLOYMENT_PHASE,
    BG_PHASE_COUNT
} BgPhase;
/* Of a courage phase. Only the one before combat has fear checks. */
typedef enum {
    BG_ROUT_CHECKS,
    BG_FREE_ATTACKS,
    BG_SECOND_CHECKS,
    BG_ROUT_MOVES,
    BG_FEAR_CHECKS,
    BG_STEP_COUNT
} BgStep;

extern const SandChoice BG_PHASES[BG_PHASE_COUNT];
extern const SandDeployment BG_DEPLOYMENT;

gboolean bg_is_courage_phase(const SandTable *table);
/* Allows a step once those before it are done. */
SandVerdict bg_judge_step(const SandTable *table, BgStep step);

gboolean bg_inspect(const SandTable *table, SandDraft *draft, GError **error);
void bg_settle(const SandTable *table, SandDraft *draft);
void bg_advance(const SandTable *table, SandDraft *draft);
void bg_agenda(const SandTable *table, SandAgenda *agenda);
SandSentence bg_describe_allowance(const SandTable *table, int thing);
void bg_score(const SandTable *table, SandScore *score);
