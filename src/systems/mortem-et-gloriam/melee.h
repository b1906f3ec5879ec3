/* All the files of a combat together: their order, and their odds. */
#pragma once

#include "systems/mortem-et-gloriam/units.h"

/* Adds a unit's files that have yet to fight an enemy, or any for SAND_NONE. Returns whether it has any. */
gboolean meg_add_files_due(const SandTable *table, int unit, int enemy, SandOutlook *outlook);
/* For `outlook` and `series`. */
gboolean meg_foresee_combat(const SandTable *table, const SandAssessment *assessment, SandOutlook *outlook);
SandSeries meg_order_files(const SandTable *table, const SandEngagement *engagement);
