/* Under hidden movement, the ground on which a side would see the enemy. */
#pragma once

#include "map/viewshed.h"
#include "rules/table.h"

/* It keeps what each eye sees, so that after a move only the mover's are worked out again. */
typedef struct SandSideSight SandSideSight;

SandSideSight *sand_side_sight_new(void);
void sand_side_sight_free(SandSideSight *sight);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SandSideSight, sand_side_sight_free)

/* Good until the next call. NULL unless the table is as one side knows it, and something is hidden. */
const SandViewshed *sand_side_sight_of(SandSideSight *sight, const SandTable *known);
