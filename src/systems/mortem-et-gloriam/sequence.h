/* The six phases of a turn, and who has won. */
#pragma once

#include "systems/mortem-et-gloriam/units.h"

typedef enum {
    MEG_CARD_PHASE,
    MEG_CHARGE_PHASE,
    MEG_SHOOTING_PHASE,
    MEG_MOVEMENT_PHASE,
    MEG_MELEE_PHASE,
    MEG_END_PHASE,
    MEG_WORKS_PHASE, /* these two come before the first turn */
    MEG_DEPLOYMENT_PHASE,
    MEG_PHASE_COUNT
} MegPhase;

extern const SandChoice MEG_PHASES[MEG_PHASE_COUNT];

extern const SandDeployment MEG_DEPLOYMENT;

/* Whether a unit may dismount, and lay Stakes and Caltrops, for nothing: in deployment, and at its end, which
 * lasts until the unit's own side draws its first cards. */
gboolean meg_has_free_choices(const SandTable *table, int unit);

void meg_settle(const SandTable *table, SandDraft *draft);
void meg_advance(const SandTable *table, SandDraft *draft);
void meg_agenda(const SandTable *table, SandAgenda *agenda);
SandSentence meg_describe_allowance(const SandTable *table, int thing);
void meg_score(const SandTable *table, SandScore *score);
