/* What the map shows of a piece, in words, for those who cannot see it. */
#pragma once

#include "rules/system.h"

/* Its place, its facing and the ground under it; "" when it is not on the table. */
char *sand_place_text(const SandTable *table, int thing, SandScale scale);
/* "6 PA, 3.00″ to the north-east". For fire it gives the range, as the roll will. */
char *sand_target_text(const SandTable *table, const SandEngagement *attack, SandScale scale);
/* The nearest few, a line each; or "". */
char *sand_enemies_text(const SandTable *table, int thing, SandScale scale);
/* Its strength, state, allowance, place and nearest enemies. */
char *sand_piece_description(const SandTable *table, int thing, SandScale scale);
