/* Who can see what, under hidden movement. Its figures are house ones. */
#pragma once

#include "rules/table.h"

#define SAND_NAME_INCHES 12.0 /* beyond which a piece is only glimpsed */
#define SAND_COVER_INCHES 4.0 /* beyond which troops in woods or a building are not seen */
#define SAND_STOP_INCHES 1.0  /* from an enemy that a mover had not seen */

/* How far anyone sees in this weather; INFINITY in clear air. */
double sand_table_sight_range(const SandTable *table);

/* What one piece on the table makes out of another; SAND_UNNOTICED where that is less than `least`. */
SandNotice sand_notice_between(const SandTable *table, int watcher, int piece, SandNotice least);
/* Whether a piece on the table would see troops that stood on a point. */
gboolean sand_watches(const SandTable *table, int watcher, SandPoint point);
