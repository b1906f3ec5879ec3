/* Finding a unit from the first few letters of its name. */
#pragma once

#include "rules/system.h"

/* Spaces, signs and letter case do not count, so "13md" finds 1 & 3 MD. A name that starts so beats one that
 * only holds the letters, and then `side`, which may be SAND_NONE, beats the others. A garrisoned building
 * stands for its garrison. SAND_NONE when nothing in play fits. */
int sand_complete_name(const SandTable *table, const char *typed, int side);
