#include "app/canvas/canvas-private.h"

#include "app/canvas/announcer.h"
#include "render/rulers.h"

#define PICK_PIXELS 4.0
#define CLOSE_UP_INCHES 30.0

G_DEFINE_FINAL_TYPE(SandCanvas, sand_canvas, SAND_TYPE_MAP_VIEW)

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
    const SandViewport *goal = &self->view.goal;
    const double zoom = MIN(goal->size.x, goal->size.y) / (sand_distance(here, there) + CLOSE_UP_INCHES);
    const double allowed = sand_viewport_zoomed(goal, zoom / goal->zoom, (SandPoint){0, 0}).zoom;
    sand_map_view_move(&self->view, sand_viewport_centred(goal, sand_between(here, there, 0.5), allowed),
                       TRUE);
}

int sand_canvas_piece_at(const SandCanvas *self, SandPoint pixel)
{
    if (MIN(pixel.x, pixel.y) < SAND_RULER_PIXELS)
        return SAND_NONE;
    return sand_table_piece_at(sand_focus_table(self->focus), sand_map_view_point(&self->view, pixel),
                               PICK_PIXELS / self->view.viewport.zoom);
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
    sand_map_view_reveal(&self->view, at, TRUE);
}

static void take_shading(SandCanvas *self)
{
    if (self->handling != NULL)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    else
        sand_canvas_show_scene(self);
}

static void lay_map(SandCanvas *self)
{
    sand_map_view_fit(&self->view, FALSE);
}

static void follow_focus(SandCanvas *self)
{
    if (!sand_canvas_is_ordering(self))
        g_clear_pointer(&self->ordering, sand_ordering_free);
    else if (self->ordering == NULL)
        self->ordering = sand_ordering_new(self->focus);
    self->has_cross = self->has_cross && sand_canvas_wants_point(self);
    self->tape_is_loose = self->tape_is_loose && sand_focus_tape(self->focus)->count > 0;
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), sand_canvas_wants_point(self) ? "crosshair" : NULL);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* The loose end of a tape moves often, and is no part of the scene. */
static void follow_pointing(SandCanvas *self)
{
    const SandCause lit = sand_focus_lit(self->focus);
    const SandGame *foreseen = sand_focus_foreseen(self->focus);
    follow_focus(self);
    if (lit.thing != self->lit.thing || lit.feature != self->lit.feature ||
        self->view.scene.foreseen != (foreseen != NULL ? &foreseen->table : NULL))
        sand_canvas_show_scene(self);
}

void sand_canvas_bind(SandCanvas *self, SandFocus *focus, GSettings *settings)
{
    self->focus = g_object_ref(focus);
    self->settings = g_object_ref(settings);
    SandDocument *document = sand_focus_document(focus);
    g_signal_connect_object(document, "replaced", G_CALLBACK(lay_map), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "changed", G_CALLBACK(sand_map_view_cancel_drag), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(focus, "changed", G_CALLBACK(follow_focus), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(focus, "changed", G_CALLBACK(sand_canvas_show_scene), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(focus, "pointed", G_CALLBACK(follow_pointing), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(focus, "reveal", G_CALLBACK(reveal), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(settings, "changed", G_CALLBACK(sand_canvas_show_scene), self, G_CONNECT_SWAPPED);
    sand_canvas_show_scene(self);
    sand_announce_on(GTK_WIDGET(self), focus);
}

static GtkPopover *open_menu(GtkWidget *canvas)
{
    GtkWidget *menu = gtk_widget_get_first_child(canvas);
    return menu != NULL && gtk_widget_get_visible(menu) ? GTK_POPOVER(menu) : NULL;
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    GTK_WIDGET_CLASS(sand_canvas_parent_class)->size_allocate(widget, width, height, baseline);
    if (open_menu(widget) != NULL)
        gtk_popover_present(open_menu(widget));
}

static gboolean query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
    const SandCanvas *self = SAND_CANVAS(widget);
    g_autofree char *markup = by_keyboard || open_menu(widget) != NULL ||
                                      self->view.press != SAND_PRESS_NONE || self->tape_is_loose ||
                                      self->ordering != NULL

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

static void dispose(GObject *object)
{
    SandCanvas *self = SAND_CANVAS(object);
    g_clear_pointer(&self->handling, sand_handling_free);
    g_clear_pointer(&self->ordering, sand_ordering_free);
    g_clear_pointer(&self->left_behind, sand_state_free);
    g_clear_pointer(&self->reach, sand_backing_free);
    g_clear_object(&self->tip);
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
    widget_class->query_tooltip = query_tooltip;
    SAND_MAP_VIEW_CLASS(class)->paint = sand_canvas_paint;
    sand_canvas_take_pointer(SAND_MAP_VIEW_CLASS(class));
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
    self->reach = sand_canvas_reach_new(self);
    self->lookout = sand_lookout_new();
    g_signal_connect_object(self->lookout, "ready", G_CALLBACK(take_shading), self, G_CONNECT_SWAPPED);
    sand_canvas_take_keys(self);
}
