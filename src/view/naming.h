/* Finding a unit from the first few letters of its name. */
#pragma once

#include "rules/system.h"

/* Spaces, signs and letter case do not count, so "13md" finds 1 & 3 MD. A name that starts so beats one that
 * only holds the letters or the words, and then `side`, which may be SAND_NONE, beats the others. A
 * garrisoned building stands for its garrison. SAND_NONE when nothing in play fits. */
int sand_complete_name(const SandTable *table, const char *typed, int side);
/* At each plus sign, and at each comma that is not part of a name, as those of "3, 4 & 5 NC" are. */
GStrv sand_split_names(const SandTable *table, const char *typed);
