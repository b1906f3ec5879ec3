/* Where a piece may come to a stop. */
#pragma once

#include "systems/fire-and-fury/units.h"

/* Whether `other` moves with `company`, which may be NULL, and so is in nobody's way. */
gboolean ff_in_company(const SandMove *company, int other);
/* The feature of a kind that a block stands on any part of, or SAND_NONE. */
int ff_block_on(const SandTable *table, const SandStand *block, SandTerrain kind);
/* How far the block's worst corner lies off the table; negative when it is all on. */
double ff_overhang(const SandTable *table, const SandStand *block);

/* On the table, and clear of ponds, large buildings, walls and other units. */
SandVerdict ff_judge_room(const SandTable *table, int thing, SandPose pose, const SandMove *company);
/* The same, and not inside a small house. */
SandVerdict ff_judge_halt(const SandTable *table, int thing, SandPose pose, const SandMove *company);

/* The house, not yet taken, that a piece must stay near and face; as a map feature, or SAND_NONE. */
int ff_tether_of(const SandTable *table, int thing);
double ff_tether_length(const SandTable *table, int thing);
double ff_tether_distance(const SandTable *table, int thing, SandPose pose);
SandVerdict ff_judge_tether(const SandTable *table, int thing, SandPose pose);
