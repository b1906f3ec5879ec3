/* Where the panel and the result card float over the map. The map keeps its size as they come and go, so
 * nothing shifts under the pointer. */
#include "app/window/window-private.h"
#include "render/rulers.h"

enum { CARD_PIXELS = 320, BORDERS = 4, MARGIN = 8, FOOT = 40, CARD_GAP = 36 };

/* The card covers so many square pixels of the table rather than go a pixel farther from the fight. */
#define TABLE_TO_DISTANCE 400.0
/* Of the height, for a digest that is over a panel. */
#define DIGEST_SHARE 0.35

/* All these boxes are in the canvas's pixels. */
static SandBox room_of(const SandWindow *self)
{
    const SandPoint size = SAND_MAP_VIEW(self->canvas)->viewport.size;
    return (SandBox){{SAND_RULER_PIXELS + MARGIN, SAND_RULER_PIXELS + MARGIN},
                     {size.x - MARGIN, size.y - FOOT}};
}

static SandBox in_pixels(const SandWindow *self, SandBox inches)
{
    const SandMapView *view = SAND_MAP_VIEW(self->canvas);
    return (SandBox){sand_map_view_pixel(view, inches.min), sand_map_view_pixel(view, inches.max)};
}

/* GTK 4.8 cannot tell how high a scrolled window must be to show all of what wraps in it. */
static int height_scrolled_away(GtkWidget *widget, int width)
{
    int requested = 0;
    gtk_widget_get_size_request(widget, NULL, &requested);
    if (!gtk_widget_get_visible(widget) || (SAND_IS_NEWS_PANEL(widget) && requested > 0))
        return 0;
    if (GTK_IS_STACK(widget))
        return height_scrolled_away(gtk_stack_get_visible_child(GTK_STACK(widget)), width);
    int height = 0;
    if (GTK_IS_SCROLLED_WINDOW(widget)) {
        int least = 0;
        gtk_widget_measure(widget, GTK_ORIENTATION_VERTICAL, width, &least, NULL, NULL, NULL);
        gtk_widget_measure(gtk_scrolled_window_get_child(GTK_SCROLLED_WINDOW(widget)),
                           GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);
        return MAX(0, height - least);
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child))
        height += height_scrolled_away(child, width);
    return height;
}

static SandPoint size_of(GtkWidget *widget, int wanted_width, SandBox room)
{
    int width = 0;
    int least = 0;
    int height = 0;
    gtk_widget_measure(widget, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
    width = MAX(width + BORDERS, wanted_width);
    gtk_widget_measure(widget, GTK_ORIENTATION_VERTICAL, width, &least, &height, NULL, NULL);
    height += height_scrolled_away(widget, width - BORDERS);
    return (SandPoint){width, MAX(least, MIN(height, room.max.y - room.min.y))};
}

static SandBox panel_box(const SandWindow *self, gboolean at_left)
{
    const SandBox room = room_of(self);
    const SandPoint size = size_of(self->floating, SAND_PANEL_PIXELS, room);
    const SandPoint corner = {at_left ? room.min.x : room.max.x - size.x, room.min.y};
    return (SandBox){corner, sand_add(corner, size)};
}

static double shared_area(SandBox a, SandBox b)
{
    return MAX(0, MIN(a.max.x, b.max.x) - MAX(a.min.x, b.min.x)) *
           MAX(0, MIN(a.max.y, b.max.y) - MAX(a.min.y, b.min.y));
}

/* It tries each side of the fight. One that has no place on the map goes to the lower left. */
static SandBox card_box(const SandWindow *self)
{
    const SandBox room = room_of(self);
    const SandPoint size = size_of(GTK_WIDGET(self->result_card), CARD_PIXELS, room);
    const SandBox place = sand_canvas_bounds_of_result(self->canvas);
    const SandPoint fallback = {room.min.x, room.max.y};
    const SandBox fight = sand_box_is_empty(place) ? (SandBox){fallback, fallback}
                                                   : sand_box_grow(in_pixels(self, place), CARD_GAP);
    const SandBox panel =
        gtk_widget_get_visible(self->floating) ? panel_box(self, self->has_panel_at_left) : sand_box_empty();
    const SandBox table = in_pixels(self, sand_focus_table(self->focus)->map->table);
    const SandPoint centred = sand_step(sand_box_centre(fight), size, -0.5);
    const SandPoint corners[] = {{fight.min.x - size.x, centred.y},
                                 {fight.max.x, centred.y},
                                 {centred.x, fight.max.y},
                                 {centred.x, fight.min.y - size.y},
                                 {panel.min.x - size.x - MARGIN, centred.y},
                                 {panel.max.x + MARGIN, centred.y}};
    SandBox best = room;
    double least = INFINITY;
    for (gsize i = 0; i < G_N_ELEMENTS(corners); i++) {
        const SandPoint corner =
            sand_box_clamp((SandBox){room.min, sand_subtract(room.max, size)}, corners[i]);
        const SandBox box = {corner, sand_add(corner, size)};
        const double hidden = shared_area(box, fight) + 4 * shared_area(box, panel) +
                              shared_area(box, table) / TABLE_TO_DISTANCE +
                              sand_distance(sand_box_centre(box), sand_box_centre(fight));
        if (hidden < least) {
            least = hidden;
            best = box;
        }
    }
    return best;
}

static gboolean position_child(const SandWindow *self, GtkWidget *child, GdkRectangle *place)
{
    if (child == GTK_WIDGET(self->readout) || child == GTK_WIDGET(self->roster))
        return FALSE;
    const SandBox box = child == self->floating ? panel_box(self, self->has_panel_at_left) : card_box(self);
    *place = (GdkRectangle){(int)box.min.x, (int)box.min.y, (int)round(box.max.x - box.min.x),
                            (int)round(box.max.y - box.min.y)};
    return TRUE;
}

static void place_panel(SandWindow *self)
{
    const SandBox held = sand_canvas_bounds_in_hand(self->canvas);
    self->has_panel_at_left = FALSE;
    if (!sand_box_is_empty(held) && gtk_widget_get_visible(self->floating)) {
        const SandBox pixels = sand_box_grow(in_pixels(self, held), 2 * MARGIN);
        self->has_panel_at_left =
            shared_area(panel_box(self, TRUE), pixels) < shared_area(panel_box(self, FALSE), pixels);
    }
    gtk_widget_queue_allocate(GTK_WIDGET(self->stage));
}

/* A panel that went to the left goes back once the map has brought the selection clear. */
static void follow_map(SandWindow *self)
{
    if (self->has_panel_at_left)
        place_panel(self);
    else if (gtk_widget_get_visible(GTK_WIDGET(self->result_card)))
        gtk_widget_queue_allocate(GTK_WIDGET(self->stage));
}

static void share_height(SandWindow *self, gboolean has_panel)
{
    GtkWidget *news = GTK_WIDGET(self->news);
    SandBox room = room_of(self);
    room.max.y = sand_between(room.min, room.max, DIGEST_SHARE).y;
    gtk_widget_set_size_request(news, -1, -1);
    gtk_widget_set_vexpand(news, !has_panel);
    if (has_panel && gtk_widget_get_visible(news))
        gtk_widget_set_size_request(news, -1, (int)size_of(news, SAND_PANEL_PIXELS - BORDERS, room).y);
}

void sand_window_show_panels(SandWindow *self)
{
    const gboolean has_panel = gtk_stack_get_visible_child(self->panels) != GTK_WIDGET(self->inspector) ||
                               !sand_inspector_is_empty(self->inspector);
    const gboolean has_news =
        !gtk_widget_get_visible(GTK_WIDGET(self->roster)) && sand_focus_digest(self->focus) != NULL;
    gtk_widget_set_visible(self->floating, has_panel || has_news);
    gtk_widget_set_visible(GTK_WIDGET(self->panels), has_panel);
    gtk_widget_set_visible(GTK_WIDGET(self->news), has_news);
    share_height(self, has_panel);
    place_panel(self);
}

void sand_window_set_stage(SandWindow *self)
{
    g_signal_connect_object(self->stage, "get-child-position", G_CALLBACK(position_child), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(sand_focus_bulletin(self->focus), "changed", G_CALLBACK(sand_window_show_panels),
                            self, G_CONNECT_SWAPPED);
    g_signal_connect_object(sand_focus_bulletin(self->focus), "visited", G_CALLBACK(sand_window_show_panels),
                            self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->canvas, "moved", G_CALLBACK(follow_map), self, G_CONNECT_SWAPPED);
}
