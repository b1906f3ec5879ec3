#include "app/canvas/table-view.h"

#include "app/canvas/tiles.h"
#include "app/canvas/viewport.h"
#include "render/damage.h"
#include "render/heat-map.h"
#include "render/lettering.h"
#include "render/move-drawing.h"
#include "render/pieces.h"
#include "render/step-marks.h"
#include "render/symbols.h"

#define CHECK_BAR_INCHES 6.0

struct _SandTableView {
    GtkDrawingArea parent_instance;
    const SandTable *table;
    const SandEntry *step; /* or NULL */
    const SandHeat *heat;  /* or NULL */
    const SandMap *map;    /* of the tiles, which keep it alive */
    SandScale scale;
    SandTiles *tiles;
    SandSymbols *symbols;
    double pixels_per_inch;
    SandPoint centre, centre_at_press; /* at true scale, in table inches */
};

G_DEFINE_FINAL_TYPE(SandTableView, sand_table_view, GTK_TYPE_DRAWING_AREA)

static double true_zoom(const SandTableView *self)
{
    return self->pixels_per_inch * sand_scale_factor(self->scale);
}

static SandViewport viewport_of(const SandTableView *self, SandPoint size)
{
    const double zoom = true_zoom(self);
    SandViewport viewport = {size, {0, 0}, 1};
    if (zoom > 0)
        viewport = (SandViewport){size, sand_step(self->centre, size, -0.5 / zoom), zoom};
    else
        viewport = sand_viewport_fitted(&viewport, self->map->table);
    return viewport;
}

static void draw_check_bar(const SandTableView *self, const SandPen *pen)
{
    const double inch = 1 / sand_scale_factor(self->scale);
    const SandPoint start = {pen->view.min.x + sand_pixels(pen, 24), pen->view.max.y - sand_pixels(pen, 32)};
    for (int i = 0; i < (int)CHECK_BAR_INCHES; i++) {
        sand_trace_box(pen->cr, (SandBox){{start.x + i * inch, start.y},
                                          {start.x + (i + 1) * inch, start.y + sand_pixels(pen, 10)}});
        sand_fill(pen->cr, i % 2 == 0 ? 0x000000 : 0xffffff, 1);
        sand_stroke(pen->cr, 0x000000, 1, sand_pixels(pen, 1));
    }
    sand_letter_tag(pen, _("6 inches, or 152 mm"),
                    (SandPoint){start.x + CHECK_BAR_INCHES * inch / 2, start.y - sand_pixels(pen, 18)},
                    SAND_INK_SEPIA);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
    SandTableView *self = SAND_TABLE_VIEW(area);
    if (self->table == NULL)
        return;
    const int density = gtk_widget_get_scale_factor(GTK_WIDGET(self));
    if (self->symbols == NULL)
        self->symbols = sand_symbols_new(density);
    const SandViewport viewport = viewport_of(self, (SandPoint){width, height});
    const SandPen pen = sand_viewport_pen(&viewport, cr, self->symbols, self->scale);
    sand_tiles_set_haze(self->tiles, self->heat != NULL ? 0 : sand_table_haze(self->table));
    sand_tiles_paint(self->tiles, &pen, density, viewport.zoom, pen.view);
    sand_draw_cuts(&pen, self->table);
    if (self->heat != NULL)
        sand_draw_heat(&pen, self->heat);
    else
        sand_draw_trails(&pen, self->table);
    if (self->step != NULL)
        sand_draw_step_halos(&pen, self->table, self->step);
    sand_draw_pieces(&pen, self->table);
    if (self->step != NULL)
        sand_draw_step_arrows(&pen, self->table, self->step);
    sand_draw_scenes(&pen, self->table);
    if (self->heat == NULL)
        sand_draw_nameplates(&pen, self->table);
    if (self->pixels_per_inch > 0)
        draw_check_bar(self, &pen);
}

void sand_table_view_show(SandTableView *self, const SandTable *table, SandScale scale)
{
    self->table = table;
    self->step = NULL;
    self->heat = NULL;
    self->scale = scale;
    if (table->map != self->map) {
        const SandSightRules rules = sand_table_sight_rules(table);
        g_clear_object(&self->tiles);
        self->map = table->map;
        self->centre = sand_box_centre(table->map->table);
        self->tiles = sand_tiles_new(table->map, &rules);
        g_signal_connect_object(self->tiles, "ready", G_CALLBACK(gtk_widget_queue_draw), self,
                                G_CONNECT_SWAPPED);
    }
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void sand_table_view_mark(SandTableView *self, const SandEntry *step)
{
    self->step = step;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void sand_table_view_show_heat(SandTableView *self, const SandHeat *heat)
{
    self->heat = heat;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void sand_table_view_set_true_scale(SandTableView *self, double pixels_per_inch)
{
    self->pixels_per_inch = pixels_per_inch;
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), pixels_per_inch > 0 ? "grab" : NULL);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void start_slide(SandTableView *self)
{
    self->centre_at_press = self->centre;
}

static void slide(SandTableView *self, double x, double y)
{
    if (self->pixels_per_inch == 0)
        return;
    self->centre = sand_box_clamp(self->map->table,
                                  sand_step(self->centre_at_press, (SandPoint){x, y}, -1 / true_zoom(self)));
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void dispose(GObject *object)
{
    SandTableView *self = SAND_TABLE_VIEW(object);
    self->table = NULL;
    g_clear_object(&self->tiles);
    g_clear_pointer(&self->symbols, sand_symbols_free);
    G_OBJECT_CLASS(sand_table_view_parent_class)->dispose(object);
}

static void sand_table_view_class_init(SandTableViewClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "sandcanvas");
}

static void sand_table_view_init(SandTableView *self)
{
    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(start_slide), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(slide), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drag));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
}
