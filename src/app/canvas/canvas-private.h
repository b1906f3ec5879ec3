/* What the files of the canvas share: canvas.c is the widget, canvas-paint.c, canvas-still.c and
 * canvas-dragged.c draw, and the rest take input.
 */
#pragma once

#include "app/canvas/canvas-layers.h"
#include "app/canvas/canvas.h"
#include "app/canvas/lookout.h"
#include "app/canvas/tiles.h"
#include "app/canvas/viewport.h"
#include "app/model/handling.h"

typedef enum {
    SAND_DRAG_NONE,
    SAND_DRAG_UNDECIDED, /* pressed, and not yet moved far enough to tell from a click */
    SAND_DRAG_MENU,      /* the same with the second button */
    SAND_DRAG_PAN,
    SAND_DRAG_BAND,
    SAND_DRAG_PIECES,
    SAND_DRAG_TAPE,
} SandDrag;

struct _SandCanvas {
    GtkWidget parent_instance;
    SandFocus *focus;
    GSettings *settings;
    SandTiles *tiles;
    SandLookout *lookout;
    SandSymbols *symbols;
    SandCanvasLayers layers;
    GtkLabel *tip; /* GTK's own would not wrap */

    SandViewport viewport, goal;
    gboolean fitted; /* and so stays fitted as the window is resized */
    guint glide;
    gint64 glide_time;

    gboolean has_pointer;
    SandPoint pointer; /* in pixels */
    SandPoint mouse;   /* the same, unless the keys have moved the pointer since */
    gboolean has_cross;
    SandPoint cross; /* the point of the table that the arrow keys have come to */
    SandDrag drag;
    SandPoint pressed; /* in pixels */
    SandViewport pressed_viewport;
    int clicked; /* the piece last clicked, and when */
    gint64 click_time;
    SandHandling *handling; /* while pieces are dragged; else NULL */
    gboolean tape_is_loose; /* its last end follows the pointer */
};

static inline SandPoint sand_canvas_point(const SandCanvas *self, SandPoint pixel)
{
    return sand_viewport_to_table(&self->viewport, pixel);
}

static inline gboolean sand_canvas_wants_point(const SandCanvas *self)
{
    return sand_focus_is_measuring(self->focus) || sand_focus_wanted_spot(self->focus) != SAND_NONE;
}

/* What the pointer does, for the keys to do too. */
void sand_canvas_point_at(SandCanvas *self, SandPoint pixel, GdkModifierType modifiers);
void sand_canvas_click(SandCanvas *self, SandPoint pixel, GdkModifierType modifiers);
/* Pans, unless the point is well in view. */
void sand_canvas_reveal_point(SandCanvas *self, SandPoint at, gboolean glide);
void sand_canvas_show(SandCanvas *self, SandViewport viewport, gboolean glide);
/* The unit or leader at a pixel, or SAND_NONE. */
int sand_canvas_piece_at(const SandCanvas *self, SandPoint pixel);
void sand_canvas_paint(SandCanvas *self, cairo_t *cr);
void sand_canvas_make_layers(SandCanvas *self);
void sand_canvas_free_layers(SandCanvas *self);
/* After a change to anything that is kept as pixels. For the rest, gtk_widget_queue_draw() is enough. */
void sand_canvas_redraw(SandCanvas *self);
void sand_canvas_take_pointer(SandCanvas *self);
void sand_canvas_take_keys(SandCanvas *self);
void sand_canvas_cancel_drag(SandCanvas *self);
/* Markup, or NULL off the table. */
char *sand_canvas_tooltip(const SandCanvas *self, SandPoint pixel);
