/* What the map should show of a piece before its player chooses. */
#pragma once

#include "systems/fire-and-fury/units.h"

SandModels ff_models(const SandTable *table, int unit);
int ff_badges(const SandTable *table, int thing, SandBadge badges[SAND_MAX_BADGES]);
int ff_landmarks(const SandTable *table, int thing, SandLandmark landmarks[SAND_MAX_LANDMARKS]);
