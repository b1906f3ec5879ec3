/* Finding a way across country, round water, houses and whatever else is to be avoided. */
#pragma once

#include "map/map.h"

typedef struct SandWayfinder SandWayfinder;

/* For ways that keep within `area`. */
SandWayfinder *sand_wayfinder_new(const SandMap *map, SandBox area);
void sand_wayfinder_free(SandWayfinder *finder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SandWayfinder, sand_wayfinder_free)

/* A line that is crossed only where the way round is long. */
void sand_wayfinder_avoid(SandWayfinder *finder, SandSegment line);
/* Appends the corners of the way to an array of SandPoint, ending with `to`. It keeps `berth` from every
 * obstacle where there is room. Where there is no way at all, it goes straight. */
void sand_wayfinder_find(const SandWayfinder *finder, SandSegment ends, double berth, GArray *corners);
