/* Finding a way along the roads. */
#pragma once

#include "map/map.h"

/* The shortest way by road between two points that each lie within `reach` of a road's edge, as an array of
 * SandPoint along the middles of the roads. NULL when there is none. */
GArray *sand_map_road_between(const SandMap *map, SandPoint from, SandPoint to, double reach);
