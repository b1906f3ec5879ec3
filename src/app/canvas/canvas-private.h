/* What the files of the canvas share: canvas-scene.c says what holds still, canvas-paint.c draws what moves,
 * and the rest take input. */
#pragma once

#include <adwaita.h>

#include "app/canvas/canvas.h"
#include "app/canvas/lookout.h"
#include "model/handling.h"
#include "model/ordering.h"
#include "view/motion.h"

struct _SandCanvas {
    SandMapView view;
    SandFocus *focus;
    GSettings *settings;
    SandLookout *lookout;
    GtkLabel *tip; /* GTK's own would not wrap */
    SandCause lit; /* as the scene has it */

    SandHandling *handling;  /* while pieces are dragged; else NULL */
    SandMotion *motion;      /* while a step is acted out; else NULL */
    AdwAnimation *animation; /* of that */
    guint entries_seen;
    gboolean is_dropping;            /* the step is a drag, which has been seen already */
    SandState *left_behind;          /* the state without the pieces of either */
    SandTable still;                 /* the table of that state */
    SandBacking *reach;              /* of the dragged pieces, about the pose of the first */
    double reach_facing, reach_zoom; /* that it was drawn for */
    SandOrdering *ordering;          /* while an order is laid out; else NULL */
    gboolean is_banding;
    gboolean tape_is_loose; /* its last end follows the pointer */

    SandPoint mouse; /* the pixel where it was last seen to move */
    gboolean has_cross;
    SandPoint cross; /* the point of the table that the arrow keys have come to */
};

static inline gboolean sand_canvas_is_ordering(const SandCanvas *self)
{
    return sand_focus_ordering(self->focus) != SAND_NO_ORDER;
}

static inline gboolean sand_canvas_wants_point(const SandCanvas *self)
{
    return sand_focus_is_measuring(self->focus) || sand_canvas_is_ordering(self) ||
           sand_focus_wanted_spot(self->focus) != SAND_NONE;
}

static inline gboolean sand_canvas_shows(const SandCanvas *self, const char *setting)
{
    return g_settings_get_boolean(self->settings, setting);
}

/* After a change to anything in the scene. For the rest, gtk_widget_queue_draw() is enough. */
void sand_canvas_show_scene(SandCanvas *self);
/* Whether a piece is left out of the scene, being dragged or in motion. */
gboolean sand_canvas_lifts(const SandCanvas *self, int thing);
void sand_canvas_paint(SandMapView *view, const SandPen *pen);
SandBacking *sand_canvas_reach_new(SandCanvas *self);

/* Acts each step out from now on. */
void sand_canvas_animate(SandCanvas *self);
void sand_canvas_take_pointer(SandMapViewClass *class);
void sand_canvas_take_keys(SandCanvas *self);
/* What the pointer does, for the keys to do too. */
void sand_canvas_point_at(SandCanvas *self, SandPoint pixel, GdkModifierType modifiers);
void sand_canvas_click(SandCanvas *self, SandPoint pixel, GdkModifierType modifiers);
/* The unit or leader at a pixel, or SAND_NONE. */
int sand_canvas_piece_at(const SandCanvas *self, SandPoint pixel);
/* Markup, or NULL off the table. */
char *sand_canvas_tooltip(const SandCanvas *self, SandPoint pixel);
