/* The Charge action. */
#pragma once

#include "systems/seasons-of-war/units.h"

/* Whatever its die might say. */
void sow_bring_charge_home(const SandTable *table, SandDraft *draft, const SandAssessment *charge);
