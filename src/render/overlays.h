/* What is laid over the table for a moment: selections, ranges, lines of fire and what can be seen. */
#pragma once

#include "map/viewshed.h"
#include "render/nameplates.h"
#include "render/pieces.h"
#include "rules/system.h"

/* A glow around a piece, to be drawn under it. */
void sand_draw_halo(const SandPen *pen, const SandTable *table, int thing, SandInk ink);
void sand_draw_feature_glow(const SandPen *pen, const SandMap *map, int feature, SandInk ink);
void sand_draw_cause(const SandPen *pen, const SandTable *table, SandCause cause);

/* Range bands and arcs, or a leader's radii. */
void sand_draw_reach(const SandPen *pen, const SandTable *table, int thing);
/* Its ranges in figures, kept clear of `names` unless that is NULL. */
void sand_label_reach(const SandPen *pen, const SandTable *table, int thing, const SandNameplates *names);
/* Each stand's line to the target: solid where it counts, and dashed where it does not. */
void sand_draw_shots(const SandPen *pen, const SandTable *table, const SandAssessment *assessment);

#define SAND_SIGHT_SHADE 0.42
#define SAND_SIDE_SHADE 0.27
void sand_draw_unseen(const SandPen *pen, const SandMap *map, const SandViewshed *viewshed, double strength);

void sand_draw_arrow(const SandPen *pen, SandSegment line, SandInk ink);
/* Around a piece and its fans, without their labels. */
SandBox sand_reach_bounds(const SandTable *table, int thing);
