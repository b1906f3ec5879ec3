#include "app/canvas/canvas-private.h"

#include "app/canvas/announcer.h"
#include "render/rulers.h"

#define PICK_PIXELS 4.0
#define CLOSE_UP_INCHES 27.0

G_DEFINE_FINAL_TYPE(SandCanvas, sand_canvas, SAND_TYPE_MAP_VIEW)

static SandBox bounds_of_things(SandCanvas *self, const int *things, int count)
{
    const SandTable *table = sand_focus_table(self->focus);
    SandBox bounds = sand_box_empty();
    for (int i = 0; i < count; i++) {
        const SandThing *thing = sand_table_thing(table, things[i]);
        const int feature = sand_table_feature_of(table, things[i]);
        SandFootprint footprint;
        if (feature != SAND_NONE)
            footprint.bounds = table->map->features[feature].shape->bounds;
        else if (sand_thing_is_piece(thing) && thing->place.presence != SAND_PRESENCE_UNPLACED)
            sand_table_footprint(table, things[i], &footprint);
        else
            continue;
        bounds = sand_box_with(sand_box_with(bounds, footprint.bounds.min), footprint.bounds.max);
    }
    return bounds;
}

static SandBox bounds_of(SandCanvas *self, SandSelection things, int target)
{
    if (target != SAND_NONE)
        sand_selection_add(&things, target);
    return bounds_of_things(self, things.things, things.count);
}

SandBox sand_canvas_bounds_in_hand(SandCanvas *self)
{
    const SandAssessment *assessment = sand_focus_assessment(self->focus);
    return bounds_of(self, *sand_focus_selection(self->focus),
                     assessment != NULL ? assessment->engagement.target : SAND_NONE);
}

SandBox sand_canvas_bounds_of_result(SandCanvas *self)
{
    const SandResultCardView *result = sand_bulletin_result(sand_focus_bulletin(self->focus));
    if (result == NULL)
        return sand_box_empty();
    SandSelection actors = {0};
    for (int i = 0; i < result->roll->engagement.n_actors; i++)
        sand_selection_add(&actors, result->roll->engagement.actors[i]);
    return bounds_of(self, actors, result->roll->engagement.target);
}

static void close_up(SandCanvas *self, SandBox bounds)
{
    const SandViewport *goal = &self->view.goal;
    if (sand_box_is_empty(bounds))
        return;
    const double zoom =
        MIN(goal->size.x, goal->size.y) / (sand_distance(bounds.min, bounds.max) + CLOSE_UP_INCHES);
    sand_map_view_centre(&self->view, sand_box_centre(bounds),
                         sand_viewport_zoomed(goal, zoom / goal->zoom, (SandPoint){0, 0}).zoom, TRUE);
}

void sand_canvas_close_up(SandCanvas *self)
{
    close_up(self, sand_canvas_bounds_in_hand(self));
}

static void visit_news(SandCanvas *self)
{
    const GArray *things = sand_bulletin_visited(sand_focus_bulletin(self->focus))->things;
    close_up(self, bounds_of_things(self, &g_array_index(things, int, 0), (int)things->len));
    sand_canvas_show_scene(self);
}

static void reveal_bounds(SandCanvas *self, SandBox bounds)
{
    if (!sand_box_is_empty(bounds))
        sand_map_view_reveal(&self->view, sand_box_centre(bounds), TRUE);
}

static void reveal_result(SandCanvas *self)
{
    reveal_bounds(self, sand_canvas_bounds_of_result(self));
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
    reveal_bounds(self, bounds_of_things(self, &thing, 1));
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
    g_signal_connect_object(document, "changed", G_CALLBACK(reveal_result), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(sand_focus_bulletin(focus), "changed", G_CALLBACK(sand_canvas_show_scene), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(sand_focus_bulletin(focus), "visited", G_CALLBACK(visit_news), self,
                            G_CONNECT_SWAPPED);
    sand_canvas_animate(self);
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
    g_clear_pointer(&self->motion, sand_motion_free);
    g_clear_object(&self->animation);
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
