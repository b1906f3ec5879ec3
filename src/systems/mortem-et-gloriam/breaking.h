/* Losses, breaking, KaB tests and pursuit. */
#pragma once

#include "systems/mortem-et-gloriam/units.h"

/* `wounds` are halves of a base. */
void meg_wound(const SandTable *table, SandDraft *draft, int unit, int wounds);
/* Takes a unit off with no effect on its friends. */
void meg_remove(SandDraft *draft, int unit, MegRemark how);
/* For `settle`: breaks what must break, and asks for the next roll that follows from it. */
void meg_settle_breaks(const SandTable *table, SandDraft *draft);
