#include "app/tools/second-screen.h"

#include "app/canvas/map-view.h"
#include "app/widgets/widgets.h"
#include "render/scoreboard-drawing.h"

struct _SandSecondScreen {
    AdwWindow parent_instance;
    SandDocument *document;
    GSettings *settings;
    SandMapView *view;
    SandScoreboard board;
    SandState *known; /* without the positions that are only remembered */
    SandTable table;  /* shows that */
    GtkWidget *header, *true_scale, *calibration, *scoreboard;
};

G_DEFINE_FINAL_TYPE(SandSecondScreen, sand_second_screen, ADW_TYPE_WINDOW)

static void paint_board(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer screen)
{
    const SandSecondScreen *self = screen;
    sand_draw_scoreboard(cr, (SandPoint){width, height}, &self->board, self->table.scenario);
}

/* A projector needs all of its picture for the table; and a television has no use for a map that is only a
 * sketch. */
static void lay_out(SandSecondScreen *self)
{
    const gboolean is_true = g_settings_get_boolean(self->settings, "true-scale");
    gtk_widget_set_visible(self->calibration, is_true);
    gtk_widget_set_visible(self->scoreboard, !is_true);
    gtk_widget_set_visible(GTK_WIDGET(self->view), is_true || !sand_table_is_tracked(&self->table));
    sand_map_view_set_true_scale(self->view,
                                 is_true ? g_settings_get_double(self->settings, "pixels-per-inch") : 0);
}

static void refresh(SandSecondScreen *self)
{
    const SandViewer audience = sand_document_audience(self->document);
    G_GNUC_UNUSED g_autoptr(SandState) old = g_steal_pointer(&self->known);
    self->known = sand_state_copy(audience.game->table.state);
    self->table = sand_table_with(&audience.game->table, self->known);
    for (SandThing *thing = self->known->things; thing < self->known->things + self->known->n_things; thing++)
        if (thing->place.presence == SAND_PRESENCE_STALE)
            thing->place.presence = SAND_PRESENCE_UNPLACED;
    sand_scoreboard_clear(&self->board);
    self->board = sand_view_scoreboard(&audience);
    g_autofree char *words = sand_scoreboard_text(&self->board);
    sand_widget_set_name(self->scoreboard, words);
    gtk_widget_queue_draw(self->scoreboard);
    const SandScene scene = sand_scene_to_watch(&self->table);
    sand_map_view_show(self->view, &scene, sand_document_scale(self->document));
    lay_out(self);
}

static void fill_screen(GtkWidget *widget, const char *action, GVariant *parameter)
{
    g_object_set(widget, "fullscreened", !gtk_window_is_fullscreen(GTK_WINDOW(widget)), NULL);
}

GtkWindow *sand_second_screen_new(SandDocument *document, GSettings *settings)
{
    SandSecondScreen *self = g_object_new(SAND_TYPE_SECOND_SCREEN, NULL);
    self->document = g_object_ref(document);
    self->settings = g_object_ref(settings);
    g_settings_bind(settings, "true-scale", self->true_scale, "active", G_SETTINGS_BIND_DEFAULT);
    sand_spin_take_any_notation(GTK_SPIN_BUTTON(self->calibration));
    g_settings_bind(settings, "pixels-per-inch", self->calibration, "value", G_SETTINGS_BIND_DEFAULT);
    g_object_bind_property(self, "fullscreened", self->header, "visible", G_BINDING_INVERT_BOOLEAN);
    g_signal_connect_object(settings, "changed", G_CALLBACK(lay_out), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->scoreboard), paint_board, self, NULL);
    refresh(self);
    return GTK_WINDOW(self);
}

static void dispose(GObject *object)
{
    g_clear_object(&SAND_SECOND_SCREEN(object)->document);
    g_clear_object(&SAND_SECOND_SCREEN(object)->settings);
    G_OBJECT_CLASS(sand_second_screen_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    sand_scoreboard_clear(&SAND_SECOND_SCREEN(object)->board);
    sand_state_free(SAND_SECOND_SCREEN(object)->known);
    G_OBJECT_CLASS(sand_second_screen_parent_class)->finalize(object);
}

static void sand_second_screen_class_init(SandSecondScreenClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_type_ensure(SAND_TYPE_MAP_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class, "/sandtable/ui/second-screen.ui");
    gtk_widget_class_bind_template_child(widget_class, SandSecondScreen, view);
    gtk_widget_class_bind_template_child(widget_class, SandSecondScreen, header);
    gtk_widget_class_bind_template_child(widget_class, SandSecondScreen, true_scale);
    gtk_widget_class_bind_template_child(widget_class, SandSecondScreen, calibration);
    gtk_widget_class_bind_template_child(widget_class, SandSecondScreen, scoreboard);
    gtk_widget_class_install_action(widget_class, "screen.fill", NULL, fill_screen);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_F11, 0, "screen.fill", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void sand_second_screen_init(SandSecondScreen *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
