/* One frame of the canvas. What holds still is kept as pixels, and the rest is drawn over it. */
#include "app/canvas/canvas-private.h"
#include "render/overlays.h"
#include "render/rulers.h"
#include "render/step-marks.h"
#include "render/tape-drawing.h"

SandPen sand_canvas_pen(SandCanvas *self, cairo_t *cr, SandBox area)
{
    const double zoom = self->viewport.zoom;
    cairo_scale(cr, zoom, zoom);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    return (SandPen){cr,
                     self->symbols,
                     {{area.min.x / zoom, area.min.y / zoom}, {area.max.x / zoom, area.max.y / zoom}},
                     zoom,
                     sand_focus_scale(self->focus)};
}

gboolean sand_canvas_shows(const SandCanvas *self, const char *setting)
{
    return g_settings_get_boolean(self->settings, setting);
}

gboolean sand_canvas_drags(const SandCanvas *self, int thing)
{
    const SandSelection *selection = sand_focus_selection(self->focus);
    const SandTable *table = sand_focus_table(self->focus);
    return self->handling != NULL && sand_thing_is_piece(sand_table_thing(table, thing)) &&
           (sand_selection_has(selection, thing) ||
            sand_selection_has(selection, sand_table_get(table, thing, SAND_ATTACHED)));
}

static gboolean paint_ruler(SandCanvas *self, cairo_t *cr, SandBox area, gboolean down)
{
    const SandPoint more = {down ? 0 : SAND_WORDS_REACH, down ? SAND_WORDS_REACH : 0};
    const SandPen pen =
        sand_canvas_pen(self, cr, (SandBox){sand_subtract(area.min, more), sand_add(area.max, more)});
    sand_draw_ruler(&pen, sand_focus_table(self->focus)->map->table, down);
    return TRUE;
}

static gboolean paint_ruler_across(gpointer owner, cairo_t *cr, SandBox area)
{
    return paint_ruler(owner, cr, area, FALSE);
}

static gboolean paint_ruler_down(gpointer owner, cairo_t *cr, SandBox area)
{
    return paint_ruler(owner, cr, area, TRUE);
}

static gboolean paint_scale_bar(gpointer owner, cairo_t *cr, SandBox area)
{
    SandCanvas *self = owner;
    const SandPen pen = sand_canvas_pen(self, cr, area);
    sand_draw_scale_bar(&pen, sand_focus_table(self->focus)->map->yards_per_inch);
    return TRUE;
}

void sand_canvas_make_layers(SandCanvas *self)
{
    self->layers = (SandCanvasLayers){
        sand_backing_new(CAIRO_FORMAT_RGB24, (SandPoint){SAND_PAN_STEP, SAND_PAN_STEP},
                         sand_canvas_paint_still, self),
        sand_backing_new(CAIRO_FORMAT_ARGB32, (SandPoint){SAND_PAN_STEP, SAND_PAN_STEP},
                         sand_canvas_paint_dragged_reach, self),
        {sand_backing_new(CAIRO_FORMAT_RGB24, (SandPoint){4 * SAND_PAN_STEP, 1}, paint_ruler_across, self),
         sand_backing_new(CAIRO_FORMAT_RGB24, (SandPoint){1, 4 * SAND_PAN_STEP}, paint_ruler_down, self)},
        sand_backing_new(CAIRO_FORMAT_ARGB32, (SandPoint){1, 1}, paint_scale_bar, self)};
}

void sand_canvas_redraw(SandCanvas *self)
{
    g_clear_pointer(&self->layers.state, sand_state_free);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void sand_canvas_free_layers(SandCanvas *self)
{
    SandCanvasLayers *layers = &self->layers;
    g_clear_pointer(&layers->still, sand_backing_free);
    g_clear_pointer(&layers->reach, sand_backing_free);
    g_clear_pointer(&layers->rulers[0], sand_backing_free);
    g_clear_pointer(&layers->rulers[1], sand_backing_free);
    g_clear_pointer(&layers->scale_bar, sand_backing_free);
    g_clear_pointer(&layers->state, sand_state_free);
    g_clear_pointer(&layers->nameplates, sand_nameplates_free);
}

static void review_layers(SandCanvas *self)
{
    SandCanvasLayers *layers = &self->layers;
    const SandCause lit = sand_focus_lit(self->focus);
    if (layers->state != NULL && layers->zoom == self->viewport.zoom &&
        layers->is_dragging == (self->handling != NULL) && layers->lit.thing == lit.thing &&
        layers->lit.feature == lit.feature)
        return;
    SandBacking *const all[] = {layers->still, layers->reach, layers->rulers[0], layers->rulers[1],
                                layers->scale_bar};
    for (gsize i = 0; i < G_N_ELEMENTS(all); i++)
        sand_backing_clear(all[i]);
    g_clear_pointer(&layers->state, sand_state_free);
    g_clear_pointer(&layers->nameplates, sand_nameplates_free);
    layers->zoom = self->viewport.zoom;
    layers->is_dragging = self->handling != NULL;
    layers->lit = lit;
    layers->state = sand_state_copy(sand_focus_table(self->focus)->state);
    for (int i = 0; i < layers->state->n_things; i++)
        if (sand_canvas_drags(self, i))
            layers->state->things[i].attributes[SAND_STANDS].whole = 0;
}

static void paint_tape(const SandPen *pen, const SandTable *table, const SandTape *tape, gboolean pinned)
{
    SandReading reading;
    sand_tape_read(tape, table, &reading);
    sand_draw_tape(pen, table->map, &reading, pinned);
}

static void paint_cross(const SandPen *pen, SandPoint at)
{
    const double arm = sand_pixels(pen, 14);
    sand_trace_segment(pen->cr, (SandSegment){{at.x - arm, at.y}, {at.x + arm, at.y}});
    sand_trace_segment(pen->cr, (SandSegment){{at.x, at.y - arm}, {at.x, at.y + arm}});
    sand_outline(pen->cr, SAND_INK_IVORY, 1, sand_pixels(pen, 5));
    sand_stroke(pen->cr, SAND_INK_SEPIA, 1, sand_pixels(pen, 2));
}

static void paint_over_pieces(SandCanvas *self, const SandPen *pen, const SandTable *table)
{
    const SandAssessment *assessment = sand_focus_assessment(self->focus);
    if (assessment != NULL && self->handling == NULL)
        sand_draw_shots(pen, table, assessment);
    const SandGame *foreseen = sand_focus_foreseen(self->focus);
    if (foreseen != NULL)
        sand_draw_step_ghosts(pen, &foreseen->table, sand_history_last(foreseen->history));
    else if (sand_canvas_computers_step(self) != NULL)
        sand_draw_step_arrows(pen, table, sand_canvas_computers_step(self));
    const GArray *pinned = sand_document_pinned_tapes(sand_focus_document(self->focus));
    for (guint i = 0; i < pinned->len; i++)
        paint_tape(pen, table, &g_array_index(pinned, SandTape, i), TRUE);
    if (sand_focus_is_measuring(self->focus))
        paint_tape(pen, table, sand_focus_tape(self->focus), FALSE);
    else if (self->handling != NULL)
        sand_handling_paint(self->handling, pen);
    else
        sand_grips_paint(self->focus, pen);
    if (self->has_cross)
        paint_cross(pen, self->cross);
    if (self->drag == SAND_DRAG_BAND) {
        sand_trace_box(pen->cr, sand_box_of(sand_canvas_point(self, self->pressed),
                                            sand_canvas_point(self, self->pointer)));
        sand_fill(pen->cr, SAND_INK_BLUE, 0.15);
        sand_stroke(pen->cr, SAND_INK_BLUE, 1, sand_pixels(pen, 1));
    }
}

static void paint_frame(SandCanvas *self, cairo_t *cr, SandBox view)
{
    enum { SCALE_BAR_WIDTH = 420, SCALE_BAR_HEIGHT = 48 };
    const int density = gtk_widget_get_scale_factor(GTK_WIDGET(self));
    const SandCanvasLayers *layers = &self->layers;
    sand_backing_paint(layers->scale_bar, cr, (SandBox){{0, 0}, {SCALE_BAR_WIDTH, SCALE_BAR_HEIGHT}},
                       (SandPoint){0, self->viewport.size.y - SCALE_BAR_HEIGHT}, density);
    sand_backing_paint(layers->rulers[0], cr, (SandBox){{view.min.x, 0}, {view.max.x, SAND_RULER_PIXELS}},
                       (SandPoint){0, 0}, density);
    sand_backing_paint(layers->rulers[1], cr, (SandBox){{0, view.min.y}, {SAND_RULER_PIXELS, view.max.y}},
                       (SandPoint){0, 0}, density);
    cairo_rectangle(cr, 0, 0, SAND_RULER_PIXELS, SAND_RULER_PIXELS);
    sand_ink(cr, SAND_RULER_INK, 1);
    cairo_fill(cr);
}

void sand_canvas_paint(SandCanvas *self, cairo_t *cr)
{
    /* Whole pixels, so that the layers are copied rather than resampled. */
    const SandPoint corner =
        sand_whole_pixels(sand_step((SandPoint){0, 0}, self->viewport.corner, self->viewport.zoom));
    const SandBox view = {corner, sand_add(corner, self->viewport.size)};
    review_layers(self);
    sand_backing_paint(self->layers.still, cr, view, (SandPoint){0, 0},
                       gtk_widget_get_scale_factor(GTK_WIDGET(self)));
    cairo_save(cr);
    cairo_translate(cr, -corner.x, -corner.y);
    const SandPen pen = sand_canvas_pen(self, cr, view);
    if (self->handling != NULL)
        sand_canvas_paint_dragged(self, &pen);
    paint_over_pieces(self, &pen,
                      self->handling != NULL ? sand_handling_table(self->handling)
                                             : sand_focus_table(self->focus));
    cairo_restore(cr);
    paint_frame(self, cr, view);
}
