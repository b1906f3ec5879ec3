/* The game's table. Emits "hovered" (double x, double y) with the point of it under the pointer. */
#pragma once

#include "app/canvas/map-view.h"
#include "model/focus.h"

#define SAND_TYPE_CANVAS (sand_canvas_get_type())
G_DECLARE_FINAL_TYPE(SandCanvas, sand_canvas, SAND, CANVAS, SandMapView)

/* `settings` says which overlays show. */
void sand_canvas_bind(SandCanvas *self, SandFocus *focus, GSettings *settings);
/* Close enough to the selection to read its stands, with its target in view. */
void sand_canvas_close_up(SandCanvas *self);
/* In inches: around the selection and its target, and around the parties to the result on show. Often empty.
 */
SandBox sand_canvas_bounds_in_hand(SandCanvas *self);
SandBox sand_canvas_bounds_of_result(SandCanvas *self);
