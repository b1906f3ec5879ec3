/* Defensive fire at a unit somewhere along the way that it came. */
#pragma once

#include "systems/fire-and-fury/units.h"

/* A copy of the state with the target where it is fired at, or NULL when that is where it stands. The input
 * gives the inches along its path; left alone, it is the last place where the firers score most. */
SandState *ff_catch_in_passing(const SandTable *table, SandAssessment *assessment, int along_input);
