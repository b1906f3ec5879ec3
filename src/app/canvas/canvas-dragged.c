/* The pieces that are being dragged, and what follows them. */
#include "app/canvas/canvas-private.h"
#include "render/overlays.h"

static SandPose dragged_pose(SandCanvas *self)
{
    return sand_table_pose(sand_handling_table(self->handling), sand_focus_selection(self->focus)->things[0]);
}

/* The table's edge is left to whoever shows it, since the piece will have moved by then. */
gboolean sand_canvas_paint_dragged_reach(gpointer owner, cairo_t *cr, SandBox area)
{
    SandCanvas *self = owner;
    SandTable table = *sand_handling_table(self->handling);
    SandMap endless = *table.map;
    endless.table = sand_box_grow(endless.table, SAND_MAX_TABLE_INCHES);
    table.map = &endless;
    const SandPen pen = sand_canvas_pen(self, cr, area);
    cairo_translate(cr, -dragged_pose(self).at.x, -dragged_pose(self).at.y);
    sand_canvas_paint_reaches(self, &pen, &table);
    return TRUE;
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
    return sand_box_grow(area, SAND_WORDS_REACH);
}

/* A piece that only slides takes its fans along unchanged. */
static void paint_reach_in_hand(SandCanvas *self, const SandPen *pen, const SandTable *table)
{
    const SandPose pose = dragged_pose(self);
    if (pose.facing != self->layers.reach_facing)
        sand_backing_clear(self->layers.reach);
    self->layers.reach_facing = pose.facing;
    const SandPoint at = sand_whole_pixels(sand_step((SandPoint){0, 0}, pose.at, pen->zoom));
    const SandBox area = reach_area(self, table);
    const SandPoint corners[] = {sand_box_clamp(table->map->table, pen->view.min),
                                 sand_box_clamp(table->map->table, pen->view.max)};
    const SandBox shown = {
        sand_whole_pixels(
            sand_box_clamp(area, sand_subtract(sand_step((SandPoint){0, 0}, corners[0], pen->zoom), at))),
        sand_whole_pixels(
            sand_box_clamp(area, sand_subtract(sand_step((SandPoint){0, 0}, corners[1], pen->zoom), at)))};
    cairo_save(pen->cr);
    cairo_scale(pen->cr, 1 / pen->zoom, 1 / pen->zoom);
    sand_backing_paint(self->layers.reach, pen->cr, shown, sand_add(at, shown.min),
                       gtk_widget_get_scale_factor(GTK_WIDGET(self)));
    cairo_restore(pen->cr);
}

void sand_canvas_paint_dragged(SandCanvas *self, const SandPen *pen)
{
    const SandTable *table = sand_handling_table(self->handling);
    const SandSelection *selection = sand_focus_selection(self->focus);
    if (sand_canvas_shows(self, "show-sight"))
        sand_lookout_paint(self->lookout, pen, table, selection,
                           gtk_widget_get_scale_factor(GTK_WIDGET(self)));
    if (sand_canvas_shows_ranges(self) && selection->count > 0)
        paint_reach_in_hand(self, pen, table);
    for (int i = 0; i < selection->count; i++)
        if (sand_canvas_drags(self, selection->things[i]))
            sand_draw_halo(pen, table, selection->things[i], SAND_INK_GOLD);
    for (SandThingKind kind = SAND_THING_UNIT; kind <= SAND_THING_LEADER; kind++)
        for (int i = 0; i < table->state->n_things; i++) {
            if (sand_table_thing(table, i)->who->kind != kind || !sand_canvas_drags(self, i) ||
                !sand_thing_on_map(sand_table_thing(table, i)))
                continue;
            sand_draw_piece(pen, table, i);
            if (sand_canvas_shows(self, "show-names") && sand_selection_has(selection, i))
                sand_draw_nameplate(pen, table, i);
        }
}
