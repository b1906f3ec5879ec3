/* How near the enemy is. A formation is taken here as one block, and a garrison as its walls. */
#pragma once

#include "systems/fire-and-fury/units.h"

SandStand ff_ground_held(const SandTable *table, int unit);
/* From a block to a unit on the table; INFINITY, found quickly, when that is more than `limit`. */
double ff_distance(const SandTable *table, const SandStand *block, int unit, double limit);
/* The shortest line from a piece to a unit. FALSE when either is not placed. */
gboolean ff_approach(const SandTable *table, int from, int to, SandSegment *approach);

/* Whether `other` is a unit of another side that stands on the table. */
gboolean ff_is_foe(const SandTable *table, int thing, int other);
/* Each of these gives an enemy of a unit that covers `block`, or SAND_NONE. */
/* One that it is nearer to than a move may come. */
int ff_crowding_enemy(const SandTable *table, int unit, const SandStand *block);
/* The nearest that has it within close range. */
int ff_close_enemy(const SandTable *table, int unit, const SandStand *block);
/* The distance to one enemy, or infinity beyond its close range. */
double ff_close_range(const SandTable *table, int unit, int enemy, const SandStand *block);
/* The nearest formed one off its flank or rear that faces it and sees it. */
int ff_outflanker(const SandTable *table, int unit, const SandStand *block);
