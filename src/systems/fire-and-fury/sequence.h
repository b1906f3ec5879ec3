/* The order of play. */
#pragma once

#include "systems/fire-and-fury/units.h"

typedef enum {
    FF_MANEUVER_PHASE,
    FF_DEFENSIVE_FIRE_PHASE,
    FF_OFFENSIVE_FIRE_PHASE,
    FF_CHARGE_PHASE,
    FF_PHASE_COUNT
} FfPhase;

extern const SandChoice FF_PHASES[FF_PHASE_COUNT];

static inline FfPhase ff_phase(const SandTable *table)
{
    return (FfPhase)table->state->moment.phase;
}

/* Whether it is this phase, and the thing's side is the one that acts in it. */
SandVerdict ff_judge_phase(const SandTable *table, FfPhase phase, int thing);
/* Whether a unit may roll for surprise or maneuver now. */
SandVerdict ff_judge_check(const SandTable *table, int unit);
gboolean ff_fog_is_due(const SandTable *table);
double ff_haze(const SandTable *table);

void ff_advance(const SandTable *table, SandDraft *draft);
void ff_agenda(const SandTable *table, SandAgenda *agenda);
