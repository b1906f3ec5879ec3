/* The map as a hand-coloured engraving, drawn from the features that the rules read.
 *
 * Nothing is kept between calls: every tree and stroke follows from its position, so any part can be drawn
 * alone. */
#pragma once

#include "map/sight.h"
#include "render/pen.h"

/* Every kind as they lie on one another, from the top down. */
extern const SandTerrain SAND_TERRAIN_STACK[SAND_TERRAIN_COUNT];
gboolean sand_terrain_lies_over(SandTerrain kind, SandTerrain other);

/* `unlettered` is as in a scene. */
void sand_draw_terrain(const SandPen *pen, const SandMap *map, const SandSightRules *rules,
                       GPtrArray *unlettered);

/* Banks of mist, for a haze from 0 to 1. */
void sand_draw_haze(const SandPen *pen, const SandMap *map, double haze);

/* The terrain's layers, from the bottom up. */
void sand_draw_relief(const SandPen *pen, const SandMap *map, double slope_width);
void sand_draw_plots(const SandPen *pen, const SandMap *map);
void sand_draw_water(const SandPen *pen, const SandMap *map);
void sand_draw_roads(const SandPen *pen, const SandMap *map);
void sand_draw_barriers(const SandPen *pen, const SandMap *map);
void sand_draw_buildings(const SandPen *pen, const SandMap *map);
void sand_draw_growth(const SandPen *pen, const SandMap *map);
void sand_draw_captions(const SandPen *pen, const SandMap *map, GPtrArray *unlettered);
/* An array of SandBox that covers them. */
GArray *sand_measure_captions(const SandMap *map);

/* 1 on a table of ordinary size. On a vast one, detail is spread by this much, which bounds the work. */
double sand_detail_spread(const SandMap *map);
/* The first feature of a kind after `previous`, which may be NULL, that may show in the view. */
const SandFeature *sand_next_in_view(const SandPen *pen, const SandMap *map, SandTerrain kind,
                                     const SandFeature *previous);
/* The frame that a feature's rows or front face in, and its outline there. */
SandPose sand_feature_frame(const SandFeature *feature, SandBox *outline);

typedef void (*SandStepDrawer)(const SandPen *pen, const SandFeature *feature, SandPose pose, int step);
/* Calls `draw` at even steps along each path, its ends included. Steps out of view break the current path. */
void sand_draw_in_steps(const SandPen *pen, const SandFeature *feature, double spacing, SandStepDrawer draw);
