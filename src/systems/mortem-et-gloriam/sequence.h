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
    MEG_PHASE_COUNT
} MegPhase;

extern const SandChoice MEG_PHASES[MEG_PHASE_COUNT];

/* Deployment ends when the first cards are drawn. */
gboolean meg_is_deploying(const SandTable *table);

void meg_settle(const SandTable *table, SandDraft *draft);
void meg_advance(const SandTable *table, SandDraft *draft);
void meg_agenda(const SandTable *table, SandAgenda *agenda);
SandSentence meg_describe_allowance(const SandTable *table, int thing);
void meg_score(const SandTable *table, SandScore *score);
