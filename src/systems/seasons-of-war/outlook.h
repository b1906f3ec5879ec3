/* The odds of a whole fight, before it is entered. */
#pragma once

#include "systems/seasons-of-war/units.h"

/* For `outlook`, of a fight or of a charge. */
gboolean sow_foresee_fight(const SandTable *table, const SandAssessment *assessment, SandOutlook *outlook);
gboolean sow_foresee_charge(const SandTable *table, const SandAssessment *assessment, SandOutlook *outlook);
