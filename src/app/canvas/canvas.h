/* The table on screen. Emits "hovered" (double x, double y) with the point of the table under the pointer. */
#pragma once

#include <gtk/gtk.h>

#include "app/model/focus.h"

#define SAND_TYPE_CANVAS (sand_canvas_get_type())
G_DECLARE_FINAL_TYPE(SandCanvas, sand_canvas, SAND, CANVAS, GtkWidget)

/* `settings` says which overlays show. */
void sand_canvas_bind(SandCanvas *self, SandFocus *focus, GSettings *settings);
void sand_canvas_fit(SandCanvas *self);
/* Close enough to the selection to read its stands, with its target in view. */
void sand_canvas_close_up(SandCanvas *self);
/* About the pointer, or the middle when the pointer is elsewhere. */
void sand_canvas_zoom(SandCanvas *self, double factor);
