/* How near units are to one another. A formation is taken here as one block, and a garrison as its walls. */
#pragma once

#include "systems/fire-and-fury/units.h"

/* Stands this near are in contact: figures on a table never touch exactly. */
#define FF_CONTACT 0.1

/* A piece as it would be at `pose`, `inset` smaller all round. */
SandStand ff_block(const SandTable *table, int thing, SandPose pose, double inset);
/* Half of a block's diagonal. */
double ff_block_radius(const SandStand *block);
/* The shortest line from a block to a unit on the table. */
SandSegment ff_block_gap(const SandTable *table, const SandStand *block, int unit);
/* Its length; INFINITY, found quickly, when that is more than `limit`. */
double ff_block_distance(const SandTable *table, const SandStand *block, int unit, double limit);

/* The shortest line from a piece to a unit. FALSE when either is not placed. */
gboolean ff_approach(const SandTable *table, int from, int to, SandSegment *approach);
gboolean ff_in_contact(const SandTable *table, int a, int b);

/* Whether `other` is a unit of another side that stands on the table. */
gboolean ff_is_foe(const SandTable *table, int thing, int other);
/* The nearest enemy that has a unit at `pose` within close range, or SAND_NONE. */
int ff_close_enemy(const SandTable *table, int unit, SandPose pose);
/* One within close range that lies behind its front and faces it, or SAND_NONE. */
int ff_outflanker(const SandTable *table, int unit);
