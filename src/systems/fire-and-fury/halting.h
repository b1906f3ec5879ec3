/* Where a piece may come to a stop. */
#pragma once

#include "systems/fire-and-fury/units.h"

/* The impassable feature that a block stands on any part of, or SAND_NONE. */
int ff_obstacle_under(const SandTable *table, const SandStand *block);

/* On the table, and clear of ponds, large buildings, walls and units other than `company`, which may be NULL.
 */
SandVerdict ff_judge_room(const SandTable *table, int thing, SandPose pose, const SandMove *company);
/* The same, and not inside a small house. */
SandVerdict ff_judge_halt(const SandTable *table, int thing, SandPose pose, const SandMove *company);
/* The same as a SandHaltTest. */
gboolean ff_may_halt(const SandTable *table, int thing, SandPose pose);

/* The house, not yet taken, that a piece must stay near and face; as a map feature, or SAND_NONE. */
int ff_tether_of(const SandTable *table, int thing);
double ff_tether_length(const SandTable *table, int thing);
double ff_tether_distance(const SandTable *table, int thing, SandPose pose);
SandVerdict ff_judge_tether(const SandTable *table, int thing, SandPose pose);
