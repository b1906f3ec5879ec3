/* One frame of the canvas. What holds still is kept as pixels, and the rest is drawn over it. */
#include "app/canvas-private.h"
#include "render/damage.h"
#include "render/move-drawing.h"
#include "render/overlays.h"
#include "render/pieces.h"
#include "render/rulers.h"
#include "render/step-marks.h"
#include "render/tape-drawing.h"

/* The fans of more units than this would hide the map. */
enum { MOST_REACHES = 4 };

/* Pixels. The first is how far ahead of a pan the table is drawn; the second, how far the words at the edge
 * of a drawing may reach. */
enum { PAN_STEP = 64, WORDS_REACH = 320 };
#define BACKGROUND 0x4b443a

/* For a context that is in the pixels of the whole table. */
static SandPen pen_for(SandCanvas *self, cairo_t *cr, SandBox area)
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

static gboolean shows(const SandCanvas *self, const char *setting)
{
    return g_settings_get_boolean(self->settings, setting);
}

static gboolean is_dragged(const SandCanvas *self, int thing)
{
    const SandSelection *selection = sand_focus_selection(self->focus);
    const SandTable *table = sand_focus_table(self->focus);
    return self->handling != NULL && sand_thing_is_piece(sand_table_thing(table, thing)) &&
           (sand_selection_has(selection, thing) ||
            sand_selection_has(selection, sand_table_get(table, thing, SAND_ATTACHED)));
}

static gboolean paint_ground(SandCanvas *self, const SandPen *pen, const SandTable *table)
{
    sand_ink(pen->cr, BACKGROUND, 1);
    cairo_paint(pen->cr);
    sand_trace_box(pen->cr, sand_box_grow(table->map->table, sand_pixels(pen, 2)));
    sand_stroke(pen->cr, 0x1d1812, 1, sand_pixels(pen, 5));
    sand_tiles_set_haze(self->tiles, shows(self, "show-fog") ? sand_table_haze(table) : 0);
    const gboolean is_sharp =
        sand_tiles_paint(self->tiles, pen, gtk_widget_get_scale_factor(GTK_WIDGET(self)), self->goal.zoom,
                         sand_box_grow(sand_viewport_view(&self->goal), (PAN_STEP + 1) / self->goal.zoom));
    sand_draw_cuts(pen, table);
    if (shows(self, "show-grid"))
        sand_draw_grid(pen, table->map->table);
    return is_sharp;
}

/* The last step, if the computer took it and it did not end a phase; else NULL. */
static const SandEntry *computers_step(SandCanvas *self)
{
    const SandGame *game = sand_document_game(sand_focus_document(self->focus));
    const SandEntry *last = sand_history_last(game->history);
    return last->motive.words != NULL && self->handling == NULL &&
                   memcmp(&last->moment, &game->table.state->moment, sizeof last->moment) == 0
               ? last
               : NULL;
}

static gboolean shows_ranges(SandCanvas *self)
{
    const SandAssessment *assessment = sand_focus_assessment(self->focus);
    const gboolean is_hand_to_hand =
        assessment != NULL && (assessment->n_shots == 0 || assessment->shots[0].stand == SAND_NONE);
    return sand_focus_selection(self->focus)->count <= MOST_REACHES && !is_hand_to_hand &&
           !sand_focus_is_measuring(self->focus) && shows(self, "show-ranges");
}

static void paint_reaches(SandCanvas *self, const SandPen *pen, const SandTable *table)
{
    const SandSelection *selection = sand_focus_selection(self->focus);
    for (int i = 0; i < selection->count; i++) {
        const SandThing *thing = sand_table_thing(table, selection->things[i]);
        if (sand_thing_is_piece(thing) && sand_thing_on_table(thing))
            sand_draw_reach(pen, table, selection->things[i], TRUE);
    }
}

static void paint_under_pieces(SandCanvas *self, const SandPen *pen, const SandTable *table)
{
    const SandSelection *selection = sand_focus_selection(self->focus);
    const SandAssessment *assessment = sand_focus_assessment(self->focus);
    if (self->handling == NULL && shows(self, "show-sight"))
        sand_lookout_paint(self->lookout, pen, table, selection, 0);
    if (shows_ranges(self))
        paint_reaches(self, pen, table);
    sand_draw_trails(pen, table);
    if (!sand_focus_is_measuring(self->focus))
        sand_draw_agenda(pen, table, sand_focus_agenda(self->focus), assessment == NULL);
    for (int i = 0; i < selection->count; i++)
        if (!is_dragged(self, selection->things[i]))
            sand_draw_halo(pen, table, selection->things[i], SAND_INK_GOLD);
    if (assessment != NULL && assessment->engagement.target != SAND_NONE)
        sand_draw_halo(pen, table, assessment->engagement.target, 0xff7a59);
    if (computers_step(self) != NULL)
        sand_draw_step_halos(pen, table, computers_step(self));
    sand_draw_cause(pen, table, self->layers.lit);
}

static gboolean paint_still(gpointer owner, cairo_t *cr, SandBox area)
{
    SandCanvas *self = owner;
    SandCanvasLayers *layers = &self->layers;
    const SandTable table = sand_table_with(sand_focus_table(self->focus), layers->state);
    const SandPen pen = pen_for(self, cr, area);
    const gboolean is_sharp = paint_ground(self, &pen, &table);
    paint_under_pieces(self, &pen, &table);
    sand_draw_arrivals(&pen, &table);
    sand_draw_pieces(&pen, &table);
    sand_draw_scenes(&pen, &table);
    if (shows(self, "show-names") && layers->nameplates == NULL)
        layers->nameplates = sand_nameplates_new(&pen, sand_focus_table(self->focus));
    if (layers->nameplates != NULL)
        sand_nameplates_draw(layers->nameplates, &pen, &table);
    return is_sharp;
}

static SandPose dragged_pose(SandCanvas *self)
{
    return sand_table_pose(sand_handling_table(self->handling), sand_focus_selection(self->focus)->things[0]);
}

/* The table's edge is left to whoever shows it, since the piece will have moved by then. */
static gboolean paint_dragged_reach(gpointer owner, cairo_t *cr, SandBox area)
{
    SandCanvas *self = owner;
    SandTable table = *sand_handling_table(self->handling);
    SandMap endless = *table.map;
    endless.table = sand_box_grow(endless.table, SAND_MAX_TABLE_INCHES);
    table.map = &endless;
    const SandPen pen = pen_for(self, cr, area);
    cairo_translate(cr, -dragged_pose(self).at.x, -dragged_pose(self).at.y);
    paint_reaches(self, &pen, &table);
    return TRUE;
}

static gboolean paint_ruler(SandCanvas *self, cairo_t *cr, SandBox area, gboolean down)
{
    const SandPoint more = {down ? 0 : WORDS_REACH / 4, down ? WORDS_REACH / 4 : 0};
    const SandPen pen = pen_for(self, cr, (SandBox){sand_subtract(area.min, more), sand_add(area.max, more)});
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
    const SandPen pen = pen_for(self, cr, area);
    sand_draw_scale_bar(&pen, sand_focus_table(self->focus)->map->yards_per_inch);
    return TRUE;
}

void sand_canvas_make_layers(SandCanvas *self)
{
    self->layers = (SandCanvasLayers){
        sand_backing_new(CAIRO_FORMAT_RGB24, (SandPoint){PAN_STEP, PAN_STEP}, paint_still, self),
        sand_backing_new(CAIRO_FORMAT_ARGB32, (SandPoint){PAN_STEP, PAN_STEP}, paint_dragged_reach, self),
        {sand_backing_new(CAIRO_FORMAT_RGB24, (SandPoint){4 * PAN_STEP, 1}, paint_ruler_across, self),
         sand_backing_new(CAIRO_FORMAT_RGB24, (SandPoint){1, 4 * PAN_STEP}, paint_ruler_down, self)},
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
        if (is_dragged(self, i))
            layers->state->things[i].attributes[SAND_STANDS] = 0;
}

/* Around the fans of the selection, in pixels from the pose of its first piece. */
static SandBox reach_area(SandCanvas *self, const SandTable *table)
{
    const SandSelection *selection = sand_focus_selection(self->focus);
    const SandPoint origin = dragged_pose(self).at;
    SandBox area = {{0, 0}, {0, 0}};
    for (int i = 0; i < selection->count; i++) {
        const SandBox fans = sand_reach_bounds(table, selection->things[i]);
        area = sand_box_with(
            area, sand_step((SandPoint){0, 0}, sand_subtract(fans.min, origin), self->viewport.zoom));
        area = sand_box_with(
            area, sand_step((SandPoint){0, 0}, sand_subtract(fans.max, origin), self->viewport.zoom));
    }
    return sand_box_grow(area, WORDS_REACH / 4.0);
}

static SandPoint whole(SandPoint point)
{
    return (SandPoint){round(point.x), round(point.y)};
}

/* A piece that only slides takes its fans along unchanged. */
static void paint_reach_in_hand(SandCanvas *self, const SandPen *pen, const SandTable *table)
{
    const SandPose pose = dragged_pose(self);
    if (pose.facing != self->layers.reach_facing)
        sand_backing_clear(self->layers.reach);
    self->layers.reach_facing = pose.facing;
    const SandPoint at = whole(sand_step((SandPoint){0, 0}, pose.at, pen->zoom));
    const SandBox area = reach_area(self, table);
    const SandPoint corners[] = {sand_box_clamp(table->map->table, pen->view.min),
                                 sand_box_clamp(table->map->table, pen->view.max)};
    const SandBox shown = {
        whole(sand_box_clamp(area, sand_subtract(sand_step((SandPoint){0, 0}, corners[0], pen->zoom), at))),
        whole(sand_box_clamp(area, sand_subtract(sand_step((SandPoint){0, 0}, corners[1], pen->zoom), at)))};
    cairo_save(pen->cr);
    cairo_scale(pen->cr, 1 / pen->zoom, 1 / pen->zoom);
    sand_backing_paint(self->layers.reach, pen->cr, shown, sand_add(at, shown.min),
                       gtk_widget_get_scale_factor(GTK_WIDGET(self)));
    cairo_restore(pen->cr);
}

static void paint_dragged(SandCanvas *self, const SandPen *pen)
{
    const SandTable *table = sand_handling_table(self->handling);
    const SandSelection *selection = sand_focus_selection(self->focus);
    if (shows(self, "show-sight"))
        sand_lookout_paint(self->lookout, pen, table, selection,
                           gtk_widget_get_scale_factor(GTK_WIDGET(self)));
    if (shows_ranges(self) && selection->count > 0)
        paint_reach_in_hand(self, pen, table);
    for (int i = 0; i < selection->count; i++)
        if (is_dragged(self, selection->things[i]))
            sand_draw_halo(pen, table, selection->things[i], SAND_INK_GOLD);
    for (SandThingKind kind = SAND_THING_UNIT; kind <= SAND_THING_LEADER; kind++)
        for (int i = 0; i < table->state->n_things; i++) {
            if (sand_table_thing(table, i)->who->kind != kind || !is_dragged(self, i) ||
                !sand_thing_on_map(sand_table_thing(table, i)))
                continue;
            sand_draw_piece(pen, table, i);
            if (shows(self, "show-names") && sand_selection_has(selection, i))
                sand_draw_nameplate(pen, table, i);
        }
}

static void paint_tape(const SandPen *pen, const SandTable *table, const SandTape *tape, gboolean pinned)
{
    SandReading reading;
    sand_tape_read(tape, table, &reading);
    sand_draw_tape(pen, table->map, &reading, pinned);
}

static void paint_over_pieces(SandCanvas *self, const SandPen *pen, const SandTable *table)
{
    const SandAssessment *assessment = sand_focus_assessment(self->focus);
    if (assessment != NULL && self->handling == NULL)
        sand_draw_shots(pen, table, assessment);
    const SandGame *foreseen = sand_focus_foreseen(self->focus);
    if (foreseen != NULL)
        sand_draw_step_ghosts(pen, &foreseen->table, sand_history_last(foreseen->history));
    else if (computers_step(self) != NULL)
        sand_draw_step_arrows(pen, table, computers_step(self));
    const GArray *pinned = sand_document_pinned_tapes(sand_focus_document(self->focus));
    for (guint i = 0; i < pinned->len; i++)
        paint_tape(pen, table, &g_array_index(pinned, SandTape, i), TRUE);
    if (sand_focus_is_measuring(self->focus))
        paint_tape(pen, table, sand_focus_tape(self->focus), FALSE);
    else if (self->handling != NULL)
        sand_handling_paint(self->handling, pen);
    else
        sand_grips_paint(self->focus, pen);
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
    const SandPoint corner = whole(sand_step((SandPoint){0, 0}, self->viewport.corner, self->viewport.zoom));
    const SandBox view = {corner, sand_add(corner, self->viewport.size)};
    review_layers(self);
    sand_backing_paint(self->layers.still, cr, view, (SandPoint){0, 0},
                       gtk_widget_get_scale_factor(GTK_WIDGET(self)));
    cairo_save(cr);
    cairo_translate(cr, -corner.x, -corner.y);
    const SandPen pen = pen_for(self, cr, view);
    if (self->handling != NULL)
        paint_dragged(self, &pen);
    paint_over_pieces(self, &pen,
                      self->handling != NULL ? sand_handling_table(self->handling)
                                             : sand_focus_table(self->focus));
    cairo_restore(cr);
    paint_frame(self, cr, view);
}
