/* The terrain as squares of pixels, drawn off the main thread and kept in a bounded cache.
 *
 * Emits "ready" when more have been drawn. */
#pragma once

#include <glib-object.h>

#include "map/sight.h"
#include "render/pen.h"

#define SAND_TYPE_TILES (sand_tiles_get_type())
G_DECLARE_FINAL_TYPE(SandTiles, sand_tiles, SAND, TILES, GObject)

SandTiles *sand_tiles_new(const SandMap *map, const SandSightRules *rules);

/* Paints the pen's view at once, stretching other tiles over any that are missing. `density` is device pixels
 * to a pixel. Returns whether none was missing. */
gboolean sand_tiles_paint(SandTiles *self, const SandPen *pen, double density);
/* Has these drawn next, in place of any that are waiting. `resolution` is device pixels to the inch. */
void sand_tiles_ask_for(SandTiles *self, SandBox view, double resolution);
/* Before any are asked for, sets about those that the first frame is likely to need. */
void sand_tiles_begin_first(SandTiles *self, SandBox view, double resolution);
/* The first time that any are asked for, waits a moment for them. That spares a blank frame, and the time to
 * draw it. */
void sand_tiles_await_first(SandTiles *self, SandBox view, double resolution);
/* Holds from the next painting. */
void sand_tiles_set_haze(SandTiles *self, double haze);
