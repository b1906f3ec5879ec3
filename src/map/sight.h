/* Height and line of sight. docs/measuring.md gives the rules in words. */
#pragma once

#include "map/map.h"

/* What a rule system tells the map about seeing. */
typedef struct {
    double slope_width;    /* inches over which the ground climbs one level */
    double woods_depth;    /* the most woods that can be seen through */
    gboolean slopes_block; /* any ground that is higher than both ends does, and not only a whole level */
} SandSightRules;

typedef struct {
    gboolean visible;
    int blocker;          /* the first feature that blocks, or SAND_NONE */
    SandPoint blocked_at; /* where it does */
    double woods;         /* inches of the whole line inside woods */
} SandSight;

int sand_map_level(const SandMap *map, SandPoint point);
double sand_map_height(const SandMap *map, const SandSightRules *rules, SandPoint point);
/* FALSE only where the whole line is at one height. */
gboolean sand_map_may_slope(const SandMap *map, const SandSightRules *rules, SandSegment line);
gboolean sand_map_uphill(const SandMap *map, const SandSightRules *rules, SandSegment line);

/* Whether it lies in woods or a building. */
gboolean sand_map_has_cover(const SandMap *map, SandPoint point);

SandSight sand_map_sight(const SandMap *map, const SandSightRules *rules, SandSegment line);
/* The same verdict, without finding out what blocks. */
gboolean sand_map_sees(const SandMap *map, const SandSightRules *rules, SandSegment line);
/* The same again, by the rules for grazing and joints whether the line needs them or not. */
gboolean sand_map_sees_carefully(const SandMap *map, const SandSightRules *rules, SandSegment line);
