/* What the canvas keeps as pixels between frames. */
#pragma once

#include "app/canvas/backing.h"
#include "app/canvas/canvas.h"
#include "render/pieces.h"

/* Pixels: how far ahead of a pan the table is drawn, and how far words may reach past what they label. */
enum { SAND_PAN_STEP = 64, SAND_WORDS_REACH = 80 };

typedef struct {
    SandBacking *still;     /* the table and all on it, but for what is being dragged */
    SandBacking *reach;     /* of a piece that is being dragged, about its pose */
    SandBacking *rulers[2]; /* across, and down */
    SandBacking *scale_bar;
    /* What they were drawn for. */
    double zoom;
    gboolean is_dragging;
    double reach_facing;
    SandCause lit;
    SandState *state; /* without the dragged pieces; NULL when `still` is out of date */
    SandNameplates *nameplates;
} SandCanvasLayers;

static inline SandPoint sand_whole_pixels(SandPoint point)
{
    return (SandPoint){round(point.x), round(point.y)};
}

/* For a context that is in the pixels of the whole table. */
SandPen sand_canvas_pen(SandCanvas *self, cairo_t *cr, SandBox area);
gboolean sand_canvas_shows(const SandCanvas *self, const char *setting);
gboolean sand_canvas_shows_ranges(SandCanvas *self);
gboolean sand_canvas_drags(const SandCanvas *self, int thing);
const SandEntry *sand_canvas_computers_step(SandCanvas *self);
void sand_canvas_paint_reaches(SandCanvas *self, const SandPen *pen, const SandTable *table);
void sand_canvas_paint_dragged(SandCanvas *self, const SandPen *pen);
/* The painters of `still` and `reach`. */
gboolean sand_canvas_paint_still(gpointer owner, cairo_t *cr, SandBox area);
gboolean sand_canvas_paint_dragged_reach(gpointer owner, cairo_t *cr, SandBox area);
