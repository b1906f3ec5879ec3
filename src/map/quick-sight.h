/* The short way to a line of sight. Nearly every line crosses outlines cleanly, well away from their corners
 * and from its own ends, and then counting the crossings is enough. For the rest it gives no answer. */
#pragma once

#include "map/sight.h"

typedef enum { SAND_SIGHT_BLOCKED, SAND_SIGHT_CLEAR, SAND_SIGHT_TOO_CLOSE } SandQuickVerdict;

/* From the map's layers and levels. */
SandSightIndex *sand_sight_index_new(const SandMap *map);
void sand_sight_index_free(SandSightIndex *index);

/* `woods` gets the inches of the line that lie in woods. */
SandQuickVerdict sand_quick_sight(const SandMap *map, const SandSightRules *rules, SandSegment line,
                                  double *woods);
