/* Chargers flush against the faces of their enemies, sliding along them to make room for one another. */
#pragma once

#include "rules/blocks.h"
#include "rules/route.h"

enum { SAND_MAX_SQUARED = 8 };

/* A face, or as much of it as has stands on it. */
typedef struct {
    SandPose middle; /* looking outward */
    double length;
} SandFrontage;

SandFrontage sand_block_frontage(const SandStand *block, SandFace face);
SandFrontage sand_unit_frontage(const SandTable *table, int unit, SandFace face);

typedef struct {
    int unit;
    SandFrontage frontage;
    double across; /* from the middle of the frontage to the middle of its own front */
} SandSquaring;

/* As near to `across` as leaves a whole stand in contact. */
SandSquaring sand_square_up(const SandTable *table, int unit, SandFrontage frontage, double across);
SandPose sand_squared_pose(const SandSquaring *squaring);

/* Whether a system lets a unit stand at a pose, the units of `company` aside. */
typedef gboolean (*SandSquaringTest)(const SandTable *table, int unit, SandPose pose,
                                     const SandMove *company);

/* Slides them as little as gives room to all. FALSE, changing nothing, where no slides do. */
gboolean sand_share_frontages(const SandTable *table, SandSquaring *squarings, int count,
                              SandSquaringTest has_room);
