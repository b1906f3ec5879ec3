/* How units, their works and their cards are drawn. */
#pragma once

#include "systems/mortem-et-gloriam/units.h"

SandLook meg_look(const SandTable *table, int thing);
void meg_card(const SandTable *table, int thing, SandUnitCard *card);
int meg_fixtures(const SandTable *table, SandFixture fixtures[SAND_MAX_FIXTURES]);
void meg_reach(const SandTable *table, int thing, SandReach *reach);
