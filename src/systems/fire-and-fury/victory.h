/* Losses and the verdict. */
#pragma once

#include "systems/fire-and-fury/units.h"

typedef enum { FF_LIGHT_CASUALTIES, FF_HEAVY_CASUALTIES, FF_GREATER_LOSSES } FfCasualties;

/* Of the higher command that a unit belongs to. */
FfCasualties ff_casualties_of(const SandTable *table, int unit);
void ff_score(const SandTable *table, SandScore *score);
