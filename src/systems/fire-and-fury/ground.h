/* What terrain means under these rules. */
#pragma once

#include "systems/fire-and-fury/units.h"

typedef enum { FF_OPEN_GROUND, FF_BROKEN_GROUND, FF_ROAD, FF_GOING_COUNT } FfGoing;

char *ff_describe_ground(const SandFigure *figures, SandTerrain kind, SandScale scale);

gboolean ff_is_broken_ground(SandTerrain kind);
gboolean ff_is_impassable(SandTerrain kind);
/* The first broken ground that a line crosses, or SAND_NONE. */
int ff_broken_ground_on(const SandTable *table, SandSegment line);
/* The same without fences and hedges, which count for nothing in a charge combat. */
int ff_broken_area_on(const SandTable *table, SandSegment line);

/* The inches of a full move for a unit as it is now formed. */
double ff_rate(const SandTable *table, int thing, FfGoing going);

/* The feature of a kind that holds the centres of half or more of a unit's stands, or SAND_NONE. */
int ff_standing_in(const SandTable *table, int unit, SandTerrain kind);
/* The sunken road, for troops in line or open order whose front rank lies along it; or SAND_NONE. */
int ff_sunken_road_lined(const SandTable *table, int unit);
/* The fence or hedge just ahead of half or more of a unit's front rank, or SAND_NONE. */
int ff_fence_lined(const SandTable *table, int unit);
