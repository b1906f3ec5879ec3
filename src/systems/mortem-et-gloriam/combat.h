/* Combat, file by file. */
#pragma once

#include "systems/mortem-et-gloriam/files.h"

/* Whether a file has an enemy to fight in this phase, and has yet to. */
gboolean meg_file_is_due(const SandTable *table, MegFile file);
/* Whether any file is still to fight a unit, or any of its own to fight. */
gboolean meg_is_fighting(const SandTable *table, int unit);
/* How many claims a unit would be down, were it to charge an enemy's front or other face. */
int meg_factors_down(const SandTable *table, int unit, int target, SandFace face);

typedef struct {
    double given, taken;
} MegWounds;

/* For one file, on average. */
MegWounds meg_expected_wounds(const SandTable *table, SandOddsBook *book, int unit, int target, SandFace face,
                              gboolean is_charge);
