/* Finding somewhere for a piece to stand. */
#pragma once

#include "rules/blocks.h"

/* Whether a system lets a piece stand at a pose. */
typedef gboolean (*SandHaltTest)(const SandTable *table, int thing, SandPose pose);

/* Shifts a pose to the nearest one, behind it for choice, that passes the test. FALSE when there is none
 * within `reach`. */
gboolean sand_find_room(const SandTable *table, int thing, SandHaltTest may_halt, double reach,
                        SandPose *pose);
/* For `settle`: leaders are in nobody's way, so one whom the draft has left under another piece, or on ground
 * that fails the test, steps aside. `table` must show the draft's state. */
void sand_leaders_step_aside(const SandTable *table, SandDraft *draft, SandHaltTest may_halt);
