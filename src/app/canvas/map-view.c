#include "app/canvas/map-view-private.h"

#include "render/symbols.h"

/* Microseconds in which a glide covers about two thirds of what is left. */
#define GLIDE_EASE 45000.0
#define REVEAL_MARGIN_PIXELS 80.0

G_DEFINE_TYPE(SandMapView, sand_map_view, GTK_TYPE_WIDGET)

static void show_move(SandMapView *self)
{
    gtk_widget_queue_draw(GTK_WIDGET(self));
    g_signal_emit_by_name(self, "moved");
}

static gboolean glide_on(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    SandMapView *self = SAND_MAP_VIEW(widget);
    const gint64 now = gdk_frame_clock_get_frame_time(clock);
    self->viewport = sand_viewport_between(&self->viewport, &self->goal,
                                           1 - exp((double)MIN(self->glide_time - now, -1000) / GLIDE_EASE));
    self->glide_time = now;
    show_move(self);
    const SandBox view = sand_viewport_view(&self->viewport);
    const SandBox goal = sand_viewport_view(&self->goal);
    if ((sand_distance(view.min, goal.min) + sand_distance(view.max, goal.max)) * self->goal.zoom > 3)
        return G_SOURCE_CONTINUE;
    self->viewport = self->goal;
    self->glide = 0;
    return G_SOURCE_REMOVE;
}

void sand_map_view_move(SandMapView *self, SandViewport viewport, gboolean glide)
{
    gboolean animations = FALSE;
    g_object_get(gtk_widget_get_settings(GTK_WIDGET(self)), "gtk-enable-animations", &animations, NULL);
    if (self->pixels_per_inch > 0 && viewport.zoom != self->goal.zoom)
        return;
    self->goal = viewport;
    self->is_fitted = FALSE;
    if (!glide || !animations || !gtk_widget_get_mapped(GTK_WIDGET(self))) {
        self->viewport = viewport;
    } else if (self->glide == 0) {
        self->glide_time = g_get_monotonic_time();
        self->glide = gtk_widget_add_tick_callback(GTK_WIDGET(self), glide_on, NULL, NULL);
    }
    show_move(self);
}

/* After a change of size, of scale or of map. */
static void settle(SandMapView *self, SandPoint size)
{
    const SandPoint centre = self->is_fitted ? sand_box_centre(self->goal.table)
                                             : sand_box_centre(sand_viewport_view(&self->goal));
    const double true_zoom = self->pixels_per_inch * sand_scale_factor(self->scale);
    self->viewport.size = self->goal.size = size;
    if (true_zoom > 0)
        self->viewport = self->goal =
            (SandViewport){size, sand_step(centre, size, -0.5 / true_zoom), true_zoom, self->goal.table};
    else if (self->is_fitted)
        self->viewport = self->goal = sand_viewport_fitted(&self->goal, self->aside);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void sand_map_view_keep_aside(SandMapView *self, double pixels)
{
    self->aside = pixels;
}

void sand_map_view_fit(SandMapView *self, gboolean glide)
{
    sand_map_view_move(self, sand_viewport_fitted(&self->goal, self->aside), glide);
    self->is_fitted = self->is_fitted || self->pixels_per_inch == 0;
}

void sand_map_view_zoom(SandMapView *self, double factor)
{
    const SandPoint about =
        self->has_pointer ? self->pointer : sand_box_centre((SandBox){.max = self->goal.size});
    sand_map_view_move(self, sand_viewport_zoomed(&self->goal, factor, about), TRUE);
}

/* Near an edge it stops short, so as to show more table and less of what is beyond it. */
void sand_map_view_centre(SandMapView *self, SandPoint at, double zoom, gboolean glide)
{
    const SandPoint clear = {self->goal.size.x - self->aside, self->goal.size.y};
    const SandPoint middle = sand_box_centre(self->goal.table);
    const SandPoint inset = {MIN(middle.x, MAX(0, clear.x / 2 - REVEAL_MARGIN_PIXELS) / zoom),
                             MIN(middle.y, MAX(0, clear.y / 2 - REVEAL_MARGIN_PIXELS) / zoom)};
    const SandPoint held = sand_box_clamp((SandBox){inset, sand_subtract(self->goal.table.max, inset)}, at);
    sand_map_view_move(
        self, sand_viewport_centred(&self->goal, (SandPoint){held.x + self->aside / 2 / zoom, held.y}, zoom),
        glide);
}

void sand_map_view_reveal(SandMapView *self, SandPoint at, gboolean glide)
{
    SandBox inner = sand_box_grow(sand_viewport_view(&self->goal), -REVEAL_MARGIN_PIXELS / self->goal.zoom);
    inner.max.x -= self->aside / self->goal.zoom;
    if (!self->is_fitted && !sand_box_holds(inner, at))
        sand_map_view_centre(self, at, self->goal.zoom, glide);
}

static void take_tiles(SandMapView *self)
{
    if (sand_backing_drop_stand_ins(self->kept.scene))
        gtk_widget_queue_draw(GTK_WIDGET(self));
}

void sand_map_view_show(SandMapView *self, const SandScene *scene, SandScale scale)
{
    const gboolean is_resized = sand_distance(self->goal.table.max, scene->map->table.max) > 0;
    const gboolean is_rescaled = scale != self->scale;
    if (scene->map != self->scene.map || scene->rules.slope_width != self->scene.rules.slope_width) {
        g_clear_object(&self->tiles);
        self->tiles = sand_tiles_new(scene->map, &scene->rules);
        g_signal_connect_object(self->tiles, "ready", G_CALLBACK(take_tiles), self, G_CONNECT_SWAPPED);
    }
    sand_tiles_set_haze(self->tiles, scene->haze);
    self->scene = *scene;
    self->scale = scale;
    self->goal.table = scene->map->table;
    self->is_fitted = self->is_fitted || is_resized;
    if (is_resized || is_rescaled)
        settle(self, self->goal.size);
    self->kept.zoom = 0;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void sand_map_view_set_true_scale(SandMapView *self, double pixels_per_inch)
{
    self->is_fitted = self->is_fitted || (pixels_per_inch == 0 && self->pixels_per_inch > 0);
    self->pixels_per_inch = pixels_per_inch;
    settle(self, self->goal.size);
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), pixels_per_inch > 0 ? "grab" : NULL);
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    settle(SAND_MAP_VIEW(widget), (SandPoint){width, height});
}

static void snapshot(GtkWidget *widget, GtkSnapshot *shot)
{
    if (SAND_MAP_VIEW(widget)->scene.map == NULL)
        return;
    const graphene_rect_t bounds =
        GRAPHENE_RECT_INIT(0, 0, (float)gtk_widget_get_width(widget), (float)gtk_widget_get_height(widget));
    g_autoptr(cairo_t) cr = gtk_snapshot_append_cairo(shot, &bounds);
    sand_map_view_paint(SAND_MAP_VIEW(widget), cr);
}

static void renew_symbols(SandMapView *self)
{
    g_clear_pointer(&self->symbols, sand_symbols_free);
    self->symbols = sand_symbols_new(gtk_widget_get_scale_factor(GTK_WIDGET(self)));
}

static void finalize(GObject *object)
{
    SandMapView *self = SAND_MAP_VIEW(object);
    sand_symbols_free(self->symbols);
    sand_kept_clear(&self->kept);
    g_clear_object(&self->tiles);
    G_OBJECT_CLASS(sand_map_view_parent_class)->finalize(object);
}

static void sand_map_view_class_init(SandMapViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget_class->size_allocate = size_allocate;
    widget_class->snapshot = snapshot;
    g_signal_new("moved", SAND_TYPE_MAP_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    gtk_widget_class_set_css_name(widget_class, "sandcanvas");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void sand_map_view_init(SandMapView *self)
{
    self->viewport.zoom = self->goal.zoom = 1;
    self->kept = sand_kept_new(self);
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
    g_signal_connect(self, "notify::scale-factor", G_CALLBACK(renew_symbols), NULL);
    renew_symbols(self);
    sand_map_view_take_pointer(self);
}
