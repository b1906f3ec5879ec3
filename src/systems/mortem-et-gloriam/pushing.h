/* SuGs giving way before a TuG that advances on them. */
#pragma once

#include "systems/mortem-et-gloriam/units.h"

/* For one leg of a move, before it is made. Refuses the route where a SuG in its way cannot be pushed back.
 */
void meg_push_back(const SandTable *table, SandDraft *draft, const SandMarch *march, SandRoute *route);
