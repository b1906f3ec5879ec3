/* The order of play. */
#pragma once

#include "systems/fire-and-fury/units.h"

typedef enum { FF_MANEUVER_PHASE, FF_DEFENSIVE_FIRE_PHASE, FF_OFFENSIVE_FIRE_PHASE, FF_CHARGE_PHASE } FfPhase;

extern const SandChoice FF_PHASES[FF_CHARGE_PHASE + 1];

gboolean ff_next_moment(const SandTable *table, SandMoment *next);
