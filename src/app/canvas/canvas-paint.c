/* What follows the pointer, and so is drawn over the scene in every frame: dragged pieces, tapes and grips.
 */
#include "app/canvas/canvas-private.h"
#include "render/overlays.h"
#include "render/step-marks.h"
#include "render/tape-drawing.h"

static SandPose dragged_pose(SandCanvas *self)
{
    return sand_table_pose(sand_handling_table(self->handling), sand_focus_selection(self->focus)->things[0]);
}

/* The table's edge is left to whoever shows it, since the piece will have moved by then. */
static gboolean paint_reach(gpointer owner, cairo_t *cr, SandBox area)
{
    SandCanvas *self = owner;
    SandTable table = *sand_handling_table(self->handling);
    SandMap endless = *table.map;
    endless.table = sand_box_grow(endless.table, SAND_MAX_TABLE_INCHES);
    table.map = &endless;
    const SandPen pen = sand_map_view_pen(&self->view, cr, area);
    cairo_translate(cr, -dragged_pose(self).at.x, -dragged_pose(self).at.y);
    SandScene scene = sand_scene_of(&table, SAND_SHOW_REACH);
    scene.selected = self->view.scene.selected;
    scene.n_selected = self->view.scene.n_selected;
    sand_paint_scene(&pen, &scene);
    return TRUE;
}

SandBacking *sand_canvas_reach_new(SandCanvas *self)
{
    return sand_backing_new(CAIRO_FORMAT_ARGB32, (SandPoint){SAND_PAN_STEP, SAND_PAN_STEP}, paint_reach,
                            self);
}

/* Around the fans of the selection and their labels. */
static SandBox reach_area(SandCanvas *self, const SandPen *pen, const SandTable *table)
{
    const SandSelection *selection = sand_focus_selection(self->focus);
    SandBox area = {dragged_pose(self).at, dragged_pose(self).at};
    for (int i = 0; i < selection->count; i++) {
        const SandBox fans = sand_reach_bounds(table, selection->things[i]);
        area = sand_box_with(sand_box_with(area, fans.min), fans.max);
    }
    return sand_box_grow(area, sand_pixels(pen, SAND_WORDS_REACH));
}

/* A piece that only slides takes its fans along unchanged. */
static void paint_reach_in_hand(SandCanvas *self, const SandPen *pen, const SandTable *table)
{
    const SandPose pose = dragged_pose(self);
    if (pose.facing != self->reach_facing || pen->zoom != self->reach_zoom)
        sand_backing_clear(self->reach);
    self->reach_facing = pose.facing;
    self->reach_zoom = pen->zoom;
    const SandPoint at = sand_whole_pixels(pose.at, pen->zoom);
    const SandBox area = reach_area(self, pen, table);
    const SandPoint first = sand_box_clamp(area, sand_box_clamp(table->map->table, pen->view.min));
    const SandPoint last = sand_box_clamp(area, sand_box_clamp(table->map->table, pen->view.max));
    const SandBox shown = {sand_subtract(sand_whole_pixels(first, pen->zoom), at),
                           sand_subtract(sand_whole_pixels(last, pen->zoom), at)};
    cairo_save(pen->cr);
    cairo_scale(pen->cr, 1 / pen->zoom, 1 / pen->zoom);
    sand_backing_paint(self->reach, pen->cr, shown, sand_add(at, shown.min),
                       gtk_widget_get_scale_factor(GTK_WIDGET(self)));
    cairo_restore(pen->cr);
}

static void paint_pieces(SandCanvas *self, const SandPen *pen, const SandTable *table, SandThingKind kind)
{
    for (int i = 0; i < table->state->n_things; i++) {
        const SandThing *thing = sand_table_thing(table, i);
        if (thing->who->kind != kind || !sand_canvas_lifts(self, i) || !sand_thing_on_map(thing))
            continue;
        sand_draw_piece(pen, table, i);
        if (self->handling != NULL && sand_scene_shows(&self->view.scene, SAND_SHOW_NAMES) &&
            sand_selection_has(sand_focus_selection(self->focus), i))
            sand_draw_nameplate(pen, table, i);
    }
}

static void paint_dragged(SandCanvas *self, const SandPen *pen)
{
    const SandTable *table = sand_handling_table(self->handling);
    const SandSelection *selection = sand_focus_selection(self->focus);
    if (sand_canvas_shows(self, "show-sight"))
        sand_lookout_paint(self->lookout, pen, table, selection,
                           gtk_widget_get_scale_factor(GTK_WIDGET(self)));
    if (sand_scene_shows(&self->view.scene, SAND_SHOW_REACH) && selection->count > 0)
        paint_reach_in_hand(self, pen, table);
    for (int i = 0; i < selection->count; i++)
        if (sand_canvas_lifts(self, selection->things[i]))
            sand_draw_halo(pen, table, selection->things[i], SAND_INK_GOLD);
    paint_pieces(self, pen, table, SAND_THING_UNIT);
    paint_pieces(self, pen, table, SAND_THING_LEADER);
}

static void paint_motion(SandCanvas *self, const SandPen *pen)
{
    paint_pieces(self, pen, &self->motion->table, SAND_THING_UNIT);
    paint_pieces(self, pen, &self->motion->table, SAND_THING_LEADER);
    sand_draw_volleys(pen, self->motion->shots, self->motion->shot_progress);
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

void sand_canvas_paint(SandMapView *view, const SandPen *pen)
{
    SandCanvas *self = SAND_CANVAS(view);
    const SandTable *table =
        self->handling != NULL ? sand_handling_table(self->handling) : sand_focus_table(self->focus);
    if (self->handling != NULL)
        paint_dragged(self, pen);
    else if (self->motion != NULL)
        paint_motion(self, pen);
    const GArray *pinned = sand_document_pinned_tapes(sand_focus_document(self->focus));
    for (guint i = 0; i < pinned->len; i++)
        paint_tape(pen, table, &g_array_index(pinned, SandTape, i), TRUE);
    if (sand_focus_is_measuring(self->focus))
        paint_tape(pen, table, sand_focus_tape(self->focus), FALSE);
    else if (self->ordering != NULL)
        sand_ordering_paint(self->ordering, pen);
    else if (self->handling != NULL)
        sand_handling_paint(self->handling, pen);
    else if (self->motion == NULL)
        sand_grips_paint(self->focus, pen);
    if (self->has_cross)
        paint_cross(pen, self->cross);
    if (self->is_banding) {
        sand_trace_box(pen->cr, sand_box_of(sand_map_view_point(view, view->pressed),
                                            sand_map_view_point(view, view->pointer)));
        sand_fill(pen->cr, SAND_INK_BLUE, 0.15);
        sand_stroke(pen->cr, SAND_INK_BLUE, 1, sand_pixels(pen, 1));
    }
}
