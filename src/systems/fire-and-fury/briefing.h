/* A side's mission and the special rules, read from the scenario, so that a user's own has them too. */
#pragma once

#include "systems/fire-and-fury/units.h"

void ff_brief(const SandTable *table, int side, SandBriefing *briefing);
