#include "app/designer/board.h"

G_DEFINE_FINAL_TYPE(SandBoard, sand_board, SAND_TYPE_MAP_VIEW)

static void draw_handle(const SandPen *pen, SandPoint at, double pixels)
{
    cairo_new_path(pen->cr);
    sand_trace_circle(pen->cr, at, sand_pixels(pen, pixels));
    sand_fill(pen->cr, SAND_INK_IVORY, 1);
    sand_stroke(pen->cr, SAND_INK_BLUE, 1, sand_pixels(pen, 1.5));
}

static void draw_picked_shape(const SandPen *pen, const SandShape *shape, gboolean has_handles)
{
    sand_trace_shape(pen->cr, shape);
    sand_stroke(pen->cr, SAND_INK_BLUE, 1, sand_pixels(pen, 2));
    for (const SandPath *path = shape->paths; has_handles && path < shape->paths + shape->n_paths; path++)
        for (guint i = 0; i < path->count; i++) {
            if (i > 0 && sand_distance(path->points[i - 1], path->points[i]) > sand_pixels(pen, 30))
                draw_handle(pen, sand_between(path->points[i - 1], path->points[i], 0.5), 2.5);
            draw_handle(pen, path->points[i], 4.5);
        }
}

static void draw_marks(const SandBoard *self, const SandPen *pen)
{
    const SandStudio *studio = self->studio;
    const SandPath path = {(SandPoint *)(gpointer)studio->marks->data, studio->marks->len};
    const gboolean goes_on = studio->tool != SAND_TOOL_CALIBRATE || path.count < 2;
    cairo_new_path(pen->cr);
    for (guint i = 0; i < path.count; i++)
        cairo_line_to(pen->cr, path.points[i].x, path.points[i].y);
    if (goes_on)
        cairo_line_to(pen->cr, sand_board_aim(self).x, sand_board_aim(self).y);
    if (studio->tool != SAND_TOOL_DRAW || !sand_terrain_is_drawn_as_line(studio->kind))
        sand_fill(pen->cr, SAND_INK_BLUE, 0.15);
    sand_stroke(pen->cr, SAND_INK_BLUE, 1, sand_pixels(pen, 2));
    for (guint i = 0; i < path.count + (goes_on ? 1 : 0); i++)
        draw_handle(pen, i < path.count ? path.points[i] : sand_board_aim(self), 4.5);
}

static void draw_zone(const SandPen *pen, const SandDesignSide *side)
{
    cairo_new_path(pen->cr);
    for (int i = 0; i < side->n_corners; i++)
        cairo_line_to(pen->cr, side->zone[i].x, side->zone[i].y);
    cairo_close_path(pen->cr);
    sand_fill(pen->cr, side->colour, 0.08);
    sand_dash(pen->cr, sand_pixels(pen, 8), sand_pixels(pen, 5));
    sand_stroke(pen->cr, side->colour, 1, sand_pixels(pen, 2));
    sand_dash(pen->cr, 0, 0);
}

static void paint(SandMapView *view, const SandPen *pen)
{
    const SandBoard *self = SAND_BOARD(view);
    const SandStudio *studio = self->studio;
    g_autoptr(GArray) picked = sand_studio_picked(studio);
    for (int i = 0; i < studio->design->n_sides && view->scene.table != NULL; i++)
        draw_zone(pen, &studio->design->sides[i]);
    if (sand_studio_is_marking(studio))
        draw_marks(self, pen);
    for (guint i = 0; i < picked->len && studio->tool != SAND_TOOL_DEPLOY; i++) {
        g_autoptr(SandShape) shape = sand_board_dragged_shape(self, g_array_index(picked, int, i));
        draw_picked_shape(pen, shape, picked->len == 1);
    }
    if (self->hold == SAND_HOLD_BOX) {
        cairo_new_path(pen->cr);
        sand_trace_box(pen->cr, sand_board_box(self));
        sand_fill(pen->cr, SAND_INK_BLUE, 0.12);
        sand_stroke(pen->cr, SAND_INK_BLUE, 1, sand_pixels(pen, 1));
    }
    if (self->hold != SAND_HOLD_UNIT)
        return;
    cairo_save(pen->cr);
    cairo_translate(pen->cr, sand_board_shift(self).x, sand_board_shift(self).y);
    for (guint i = 0; i < self->picked->len; i++)
        sand_draw_ghost(pen, &studio->trial->table, g_array_index(self->picked, int, i), 0.6);
    cairo_restore(pen->cr);
}

static void list_picked_pieces(SandBoard *self)
{
    g_autoptr(GArray) rows = sand_studio_picked(self->studio);
    g_array_set_size(self->picked, 0);
    for (guint i = 0; i < rows->len && self->studio->tool == SAND_TOOL_DEPLOY; i++) {
        const int piece = sand_studio_piece(self->studio, g_array_index(rows, int, i));
        if (piece != SAND_NONE)
            g_array_append_val(self->picked, piece);
    }
}

static void follow_design(SandBoard *self)
{
    const SandStudio *studio = self->studio;
    const SandSystem *system = studio->design->system;
    g_autofree SandFigure *figures = sand_system_default_figures(system);
    list_picked_pieces(self);
    SandScene scene = {.map = studio->design->map,
                       .rules = sand_system_sight_rules(system, figures),
                       .shown = SAND_SHOW_TERRAIN | SAND_SHOW_HALOS | SAND_SHOW_RESERVES | SAND_SHOW_PIECES |
                                SAND_SHOW_NAMES | SAND_SHOW_RULERS,
                       .selected = (const int *)(gpointer)self->picked->data,
                       .n_selected = (int)self->picked->len};
    if (scene.map->backdrop.file != NULL)
        scene.shown |= SAND_SHOW_OUTLINES;
    if ((studio->tool == SAND_TOOL_DEPLOY || studio->tool == SAND_TOOL_ZONE) && studio->trial != NULL)
        scene.table = &studio->trial->table;
    sand_map_view_show(&self->view, &scene, SAND_SCALE_15MM);
}

void sand_board_bind(SandBoard *self, SandStudio *studio, GtkLabel *readout)
{
    self->studio = g_object_ref(studio);
    self->readout = g_object_ref(readout);
    g_signal_connect_object(studio, "changed", G_CALLBACK(follow_design), self, G_CONNECT_SWAPPED);
    follow_design(self);
}

static void finalize(GObject *object)
{
    SandBoard *self = SAND_BOARD(object);
    g_clear_object(&self->studio);
    g_clear_object(&self->readout);
    g_array_unref(self->picked);
    G_OBJECT_CLASS(sand_board_parent_class)->finalize(object);
}

static void sand_board_class_init(SandBoardClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    SAND_MAP_VIEW_CLASS(class)->paint = paint;
    sand_board_take_pointer(SAND_MAP_VIEW_CLASS(class));
}

static void sand_board_init(SandBoard *self)
{
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
    self->picked = g_array_new(FALSE, FALSE, sizeof(int));
    sand_board_take_keys(self);
}
