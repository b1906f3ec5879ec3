/* Shooting, and Shield Cover. */
#pragma once

#include "systems/mortem-et-gloriam/units.h"

/* In inches; 0 for a unit that cannot shoot. */
double meg_range(const SandTable *table, int unit);
/* How many files can shoot at a target as they stand. */
int meg_files_in_range(const SandTable *table, int unit, int target);
/* What a unit would best do in the Shooting Phase; it has no procedure when there is nothing. */
SandEngagement meg_find_shot(const SandTable *table, int unit);
/* The wounds that all its files would do on average, in the open. */
double meg_expected_shooting(const SandTable *table, SandOddsBook *book, int unit, int target);
