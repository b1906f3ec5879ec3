/* Fences and hedges as they now stand, with the sections that troops have dismantled. */
#pragma once

#include "geometry/sweep.h"
#include "systems/fire-and-fury/units.h"

/* Whether any of a stretch of a fence or hedge still stands. */
gboolean ff_barrier_stands(const SandTable *table, int feature, SandSegment part);
/* The first standing fence or hedge that a line crosses, or SAND_NONE. */
int ff_barrier_crossed(const SandTable *table, SandSegment line);
/* Takes down what a unit's front has passed over, if it is one that may. */
void ff_dismantle(const SandTable *table, SandDraft *draft, int unit, const SandSweep *sweep);
