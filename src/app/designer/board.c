#include "app/designer/board.h"

#include "render/overlays.h"
#include "render/pieces.h"
#include "render/rulers.h"
#include "render/symbols.h"

G_DEFINE_FINAL_TYPE(SandBoard, sand_board, GTK_TYPE_DRAWING_AREA)

static void draw_handle(const SandPen *pen, SandPoint at, double pixels)
{
    cairo_new_path(pen->cr);
    sand_trace_circle(pen->cr, at, sand_pixels(pen, pixels));
    sand_fill(pen->cr, SAND_INK_IVORY, 1);
    sand_stroke(pen->cr, SAND_INK_BLUE, 1, sand_pixels(pen, 1.5));
}

static void draw_picked_shape(const SandPen *pen, const SandShape *shape)
{
    sand_trace_shape(pen->cr, shape);
    sand_stroke(pen->cr, SAND_INK_BLUE, 1, sand_pixels(pen, 2));
    for (const SandPath *path = shape->paths; path < shape->paths + shape->n_paths; path++)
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
    const gboolean goes_on = studio->tool == SAND_TOOL_DRAW || path.count < 2;
    cairo_new_path(pen->cr);
    for (guint i = 0; i < path.count; i++)
        cairo_line_to(pen->cr, path.points[i].x, path.points[i].y);
    if (goes_on)
        cairo_line_to(pen->cr, sand_board_aim(self).x, sand_board_aim(self).y);
    if (studio->tool == SAND_TOOL_DRAW && !sand_terrain_is_drawn_as_line(studio->kind))
        sand_fill(pen->cr, SAND_INK_BLUE, 0.15);
    sand_stroke(pen->cr, SAND_INK_BLUE, 1, sand_pixels(pen, 2));
    for (guint i = 0; i < path.count + (goes_on ? 1 : 0); i++)
        draw_handle(pen, i < path.count ? path.points[i] : sand_board_aim(self), 4.5);
}

static void draw_armies(const SandBoard *self, const SandPen *pen)
{
    const SandTable *table = &self->studio->trial->table;
    const int picked = sand_studio_piece(self->studio, self->studio->unit);
    for (int i = 0; i < table->state->n_things; i++)
        if (sand_table_thing(table, i)->place.presence == SAND_PRESENCE_WAITING)
            sand_draw_ghost(pen, table, i, 0.3);
    if (picked != SAND_NONE)
        sand_draw_halo(pen, table, picked, SAND_INK_GOLD);
    sand_draw_pieces(pen, table);
    sand_draw_nameplates(pen, table);
    if (picked == SAND_NONE || !self->is_dragging || self->hold != SAND_HOLD_UNIT)
        return;
    cairo_save(pen->cr);
    cairo_translate(pen->cr, sand_board_shift(self).x, sand_board_shift(self).y);
    sand_draw_ghost(pen, table, picked, 0.6);
    cairo_restore(pen->cr);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
    SandBoard *self = SAND_BOARD(area);
    const SandStudio *studio = self->studio;
    const int density = gtk_widget_get_scale_factor(GTK_WIDGET(self));
    if (self->symbols == NULL)
        self->symbols = sand_symbols_new(density);
    self->viewport.size = (SandPoint){width, height};
    if (self->is_fitted)
        self->viewport = sand_viewport_fitted(&self->viewport, self->map->table);
    const SandPen pen = sand_viewport_pen(&self->viewport, cr, self->symbols, SAND_SCALE_15MM);
    sand_tiles_paint(self->tiles, &pen, density, pen.zoom, pen.view);
    for (int i = 0; i < self->map->n_features && self->map->backdrop.file != NULL; i++) {
        sand_trace_shape(cr, self->map->features[i].shape);
        sand_stroke(cr, SAND_INK_RED, 0.8, sand_pixels(&pen, 1.5));
    }
    if (studio->tool == SAND_TOOL_DEPLOY && studio->trial != NULL)
        draw_armies(self, &pen);
    if (studio->tool == SAND_TOOL_DRAW || studio->tool == SAND_TOOL_CALIBRATE)
        draw_marks(self, &pen);
    if (studio->feature != SAND_NONE) {
        g_autoptr(SandShape) shape = sand_board_dragged_shape(self);
        draw_picked_shape(&pen, shape);
    }
    sand_draw_rulers(&pen, self->map->table);
}

static void follow_design(SandBoard *self)
{
    const SandDesign *design = self->studio->design;
    if (design->map != self->map) {
        const SandSystem *system = sand_design_system(design);
        g_autofree SandFigure *figures = sand_system_default_figures(system);
        const SandSightRules rules = system->sight_rules(figures);
        self->is_fitted = self->is_fitted || sand_distance(self->map->table.max, design->map->table.max) > 0;
        g_clear_object(&self->tiles);
        self->map = design->map;
        self->tiles = sand_tiles_new(design->map, &rules);
        g_signal_connect_object(self->tiles, "ready", G_CALLBACK(gtk_widget_queue_draw), self,
                                G_CONNECT_SWAPPED);
    }
    gtk_widget_queue_draw(GTK_WIDGET(self));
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
    g_clear_object(&self->tiles);
    g_clear_object(&self->studio);
    g_clear_object(&self->readout);
    g_clear_pointer(&self->symbols, sand_symbols_free);
    G_OBJECT_CLASS(sand_board_parent_class)->finalize(object);
}

static void sand_board_class_init(SandBoardClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "sandcanvas");
}

static void sand_board_init(SandBoard *self)
{
    self->is_fitted = TRUE;
    self->viewport.zoom = 1;
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    sand_board_add_controllers(self);
}
