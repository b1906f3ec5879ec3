/* The volleys that the agenda suggests. */
#pragma once

#include "systems/fire-and-fury/units.h"

/* For each unit that may fire in this phase, at its best target. Those with one target fire together. */
void ff_suggest_volleys(const SandTable *table, SandAgenda *agenda);
