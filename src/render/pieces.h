/* Units and leaders as stands, and the plates that name them. */
#pragma once

#include "render/pen.h"
#include "rules/system.h"

SandInk sand_side_ink(const SandTable *table, int thing);

/* Starts a new path around each stand of a piece, `margin` outside it. */
void sand_trace_piece(cairo_t *cr, const SandTable *table, int thing, double margin);
void sand_draw_piece(const SandPen *pen, const SandTable *table, int thing);
/* All that are on the map, leaders uppermost; faded where the position is stale. */
void sand_draw_pieces(const SandPen *pen, const SandTable *table);
/* A piece where it is not, but was or may be. */
void sand_draw_ghost(const SandPen *pen, const SandTable *table, int thing, double strength);
/* Outlines of the reinforcements that are due by the next turn, or of `all`. */
void sand_draw_arrivals(const SandPen *pen, const SandTable *table, gboolean all);

/* A quick test, which errs toward yes. */
gboolean sand_piece_is_near_view(const SandPen *pen, const SandTable *table, int thing);
