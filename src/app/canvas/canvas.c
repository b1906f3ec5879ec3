#include "app/canvas/canvas-private.h"

#include "app/canvas/announcer.h"
#include "render/rulers.h"
#include "render/symbols.h"

/* Microseconds in which a glide covers about two thirds of what is left. */
#define GLIDE_EASE 45000.0
#define PICK_PIXELS 4.0
#define CLOSE_UP_INCHES 30.0

G_DEFINE_FINAL_TYPE(SandCanvas, sand_canvas, GTK_TYPE_WIDGET)

static SandBox table_box(const SandCanvas *self)
{
    return sand_focus_table(self->focus)->map->table;
}

static gboolean glide_on(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    SandCanvas *self = SAND_CANVAS(widget);
    const gint64 now = gdk_frame_clock_get_frame_time(clock);
    self->viewport = sand_viewport_between(&self->viewport, &self->goal,
                                           1 - exp((double)MIN(self->glide_time - now, -1000) / GLIDE_EASE));
    self->glide_time = now;
    gtk_widget_queue_draw(widget);
    const SandBox view = sand_viewport_view(&self->viewport);
    const SandBox goal = sand_viewport_view(&self->goal);
    if ((sand_distance(view.min, goal.min) + sand_distance(view.max, goal.max)) * self->goal.zoom > 3)
        return G_SOURCE_CONTINUE;
    self->viewport = self->goal;
    self->glide = 0;
    return G_SOURCE_REMOVE;
}

void sand_canvas_show(SandCanvas *self, SandViewport viewport, gboolean glide)
{
    gboolean animations = FALSE;
    g_object_get(gtk_widget_get_settings(GTK_WIDGET(self)), "gtk-enable-animations", &animations, NULL);
    self->goal = viewport;
    self->fitted = FALSE;
    if (!glide || !animations || !gtk_widget_get_mapped(GTK_WIDGET(self))) {
        self->viewport = viewport;
    } else if (self->glide == 0) {
        self->glide_time = g_get_monotonic_time();
        self->glide = gtk_widget_add_tick_callback(GTK_WIDGET(self), glide_on, NULL, NULL);
    }
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void sand_canvas_fit(SandCanvas *self)
{
    sand_canvas_show(self, sand_viewport_fitted(&self->goal, table_box(self)), TRUE);
    self->fitted = TRUE;
}

void sand_canvas_zoom(SandCanvas *self, double factor)
{
    const SandPoint about =
        self->has_pointer ? self->pointer : sand_box_centre((SandBox){.max = self->goal.size});
    sand_canvas_show(self, sand_viewport_zoomed(&self->goal, table_box(self), factor, about), TRUE);
}

void sand_canvas_close_up(SandCanvas *self)
{
    const SandTable *table = sand_focus_table(self->focus);
    const SandAssessment *assessment = sand_focus_assessment(self->focus);
    const int target = assessment != NULL ? assessment->engagement.target : SAND_NONE;
    const SandBody body = sand_body_of(self->focus);
    if (body.pieces.count == 0)
        return;
    const SandPoint here = sand_body_centre(&body);
    const SandPoint there =
        target != SAND_NONE && sand_table_is_placed(table, target) ? sand_table_centre(table, target) : here;
    const double zoom =
        MIN(self->goal.size.x, self->goal.size.y) / (sand_distance(here, there) + CLOSE_UP_INCHES);
    const SandViewport near =
        sand_viewport_zoomed(&self->goal, table_box(self), zoom / self->goal.zoom, (SandPoint){0, 0});
    sand_canvas_show(self, sand_viewport_centred(&near, table_box(self), sand_between(here, there, 0.5)),
                     TRUE);
}

int sand_canvas_piece_at(const SandCanvas *self, SandPoint pixel)
{
    if (MIN(pixel.x, pixel.y) < SAND_RULER_PIXELS)
        return SAND_NONE;
    return sand_table_piece_at(sand_focus_table(self->focus), sand_canvas_point(self, pixel),
                               PICK_PIXELS / self->viewport.zoom);
}

void sand_canvas_reveal_point(SandCanvas *self, SandPoint at, gboolean glide)
{
    if (!self->fitted &&
        !sand_box_holds(sand_box_grow(sand_viewport_view(&self->goal), -80 / self->goal.zoom), at))
        sand_canvas_show(self, sand_viewport_centred(&self->goal, table_box(self), at), glide);
}

static void reveal(SandCanvas *self, int thing)
{
    const SandTable *table = sand_focus_table(self->focus);
    const int feature = sand_table_feature_of(table, thing);
    if (feature == SAND_NONE && (!sand_thing_is_piece(sand_table_thing(table, thing)) ||
                                 sand_table_thing(table, thing)->place.presence == SAND_PRESENCE_UNPLACED))
        return;
    const SandPoint at = feature != SAND_NONE ? sand_box_centre(table->map->features[feature].shape->bounds)
                                              : sand_table_centre(table, thing);
    sand_canvas_reveal_point(self, at, TRUE);
}

static void take_tile(SandCanvas *self)
{
    if (self->layers.still != NULL && sand_backing_drop_stand_ins(self->layers.still))
        gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void take_shading(SandCanvas *self)
{
    if (self->handling != NULL)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    else
        sand_canvas_redraw(self);
}

static void lay_map(SandCanvas *self)
{
    const SandTable *table = sand_focus_table(self->focus);
    const SandSightRules rules = sand_table_sight_rules(table);
    g_clear_object(&self->tiles);
    self->tiles = sand_tiles_new(table->map, &rules);
    g_signal_connect_object(self->tiles, "ready", G_CALLBACK(take_tile), self, G_CONNECT_SWAPPED);
    sand_canvas_show(self, sand_viewport_fitted(&self->goal, table->map->table), FALSE);
    self->fitted = TRUE;
}

static void follow_focus(SandCanvas *self)
{
    self->has_cross = self->has_cross && sand_canvas_wants_point(self);
    self->tape_is_loose = self->tape_is_loose && sand_focus_tape(self->focus)->count > 0;
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self),
                                    sand_focus_is_measuring(self->focus) ? "crosshair" : NULL);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void sand_canvas_bind(SandCanvas *self, SandFocus *focus, GSettings *settings)
{
    self->focus = g_object_ref(focus);
    self->settings = g_object_ref(settings);
    SandDocument *document = sand_focus_document(focus);
    g_signal_connect_object(document, "replaced", G_CALLBACK(lay_map), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "changed", G_CALLBACK(sand_canvas_cancel_drag), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(focus, "changed", G_CALLBACK(follow_focus), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(focus, "changed", G_CALLBACK(sand_canvas_redraw), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(focus, "pointed", G_CALLBACK(follow_focus), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(focus, "reveal", G_CALLBACK(reveal), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(settings, "changed", G_CALLBACK(sand_canvas_redraw), self, G_CONNECT_SWAPPED);
    lay_map(self);
    sand_announce_on(GTK_WIDGET(self), focus);
}

static GtkPopover *open_menu(GtkWidget *canvas)
{
    GtkWidget *menu = gtk_widget_get_first_child(canvas);
    return menu != NULL && gtk_widget_get_visible(menu) ? GTK_POPOVER(menu) : NULL;
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    SandCanvas *self = SAND_CANVAS(widget);
    self->viewport.size = self->goal.size = (SandPoint){width, height};
    if (self->fitted)
        self->viewport = self->goal = sand_viewport_fitted(&self->goal, table_box(self));
    if (open_menu(widget) != NULL)
        gtk_popover_present(open_menu(widget));
}

static void snapshot(GtkWidget *widget, GtkSnapshot *shot)
{
    const graphene_rect_t bounds =
        GRAPHENE_RECT_INIT(0, 0, (float)gtk_widget_get_width(widget), (float)gtk_widget_get_height(widget));
    g_autoptr(cairo_t) cr = gtk_snapshot_append_cairo(shot, &bounds);
    sand_canvas_paint(SAND_CANVAS(widget), cr);
}

static gboolean query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
    const SandCanvas *self = SAND_CANVAS(widget);
    g_autofree char *markup =
        by_keyboard || open_menu(widget) != NULL || self->drag != SAND_DRAG_NONE || self->tape_is_loose
            ? NULL
            : sand_canvas_tooltip(self, (SandPoint){x, y});
    if (markup == NULL)
        return FALSE;
    gtk_label_set_markup(self->tip, markup);
    gtk_tooltip_set_custom(tooltip, GTK_WIDGET(self->tip));
    /* Leaving this small area takes the tip away, so that it does not trail after the pointer. */
    gtk_tooltip_set_tip_area(tooltip, &(GdkRectangle){x - 3, y - 3, 6, 6});
    return TRUE;
}

static void renew_symbols(SandCanvas *self)
{
    g_clear_pointer(&self->symbols, sand_symbols_free);
    self->symbols = sand_symbols_new(gtk_widget_get_scale_factor(GTK_WIDGET(self)));
}

static void dispose(GObject *object)
{
    SandCanvas *self = SAND_CANVAS(object);
    g_clear_pointer(&self->handling, sand_handling_free);
    g_clear_pointer(&self->symbols, sand_symbols_free);
    sand_canvas_free_layers(self);
    g_clear_object(&self->tip);
    g_clear_object(&self->tiles);
    g_clear_object(&self->lookout);
    g_clear_object(&self->settings);
    g_clear_object(&self->focus);
    G_OBJECT_CLASS(sand_canvas_parent_class)->dispose(object);
}

static void sand_canvas_class_init(SandCanvasClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    widget_class->size_allocate = size_allocate;
    widget_class->snapshot = snapshot;
    widget_class->query_tooltip = query_tooltip;
    gtk_widget_class_set_css_name(widget_class, "sandcanvas");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
    g_signal_new("hovered", SAND_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                 G_TYPE_DOUBLE, G_TYPE_DOUBLE);
}

static void sand_canvas_init(SandCanvas *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    gtk_widget_set_focusable(widget, TRUE);
    gtk_widget_set_has_tooltip(widget, TRUE);
    self->tip = g_object_ref_sink(g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "max-width-chars", 42, "hexpand",
                                               TRUE, "xalign", 0.0, NULL));
    gtk_widget_set_overflow(widget, GTK_OVERFLOW_HIDDEN);
    sand_canvas_make_layers(self);
    self->lookout = sand_lookout_new();
    g_signal_connect_object(self->lookout, "ready", G_CALLBACK(take_shading), self, G_CONNECT_SWAPPED);
    g_signal_connect(self, "notify::scale-factor", G_CALLBACK(renew_symbols), NULL);
    renew_symbols(self);
    sand_canvas_take_pointer(self);
    sand_canvas_take_keys(self);
}
