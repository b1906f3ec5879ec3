#include "app/tools/second-screen.h"

#include "app/canvas/map-view.h"
#include "app/widgets/widgets.h"
#include "view/result.h"
#include "view/wording.h"

struct _SandSecondScreen {
    AdwWindow parent_instance;
    SandDocument *document;
    GSettings *settings;
    SandMapView *view;
    GtkLabel *moment, *weather, *points, *result;
    GtkWidget *header, *true_scale, *calibration, *scoreboard;
};

G_DEFINE_FINAL_TYPE(SandSecondScreen, sand_second_screen, ADW_TYPE_WINDOW)

static void refresh(SandSecondScreen *self)
{
    const SandViewer audience = sand_document_audience(self->document);
    const SandTable *table = &audience.game->table;
    SandScore score;
    sand_table_score(table, &score);
    g_autofree char *moment = sand_progress_text(table);
    g_autofree char *weather = sand_weather_text(table);
    g_autofree char *points = sand_points_text(table, &score);
    g_autofree char *result = sand_last_roll_text(&audience);
    g_auto(GStrv) parts = g_strsplit(moment, " · ", -1);
    g_autofree char *lines = g_strjoinv("\n", parts);
    gtk_label_set_text(self->moment, lines);
    sand_label_show(self->weather, weather);
    gtk_label_set_text(self->points, points);
    gtk_label_set_text(self->result, result);
    const SandScene scene = sand_scene_to_watch(table);
    sand_map_view_show(self->view, &scene, sand_document_scale(self->document));
}

static void calibrate(SandSecondScreen *self)
{
    const gboolean is_true = g_settings_get_boolean(self->settings, "true-scale");
    gtk_widget_set_visible(self->calibration, is_true);
    /* A projector needs all of its picture for the table. */
    gtk_widget_set_visible(self->scoreboard, !is_true);
    sand_map_view_set_true_scale(self->view,
                                 is_true ? g_settings_get_double(self->settings, "pixels-per-inch") : 0);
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
    g_signal_connect_object(settings, "changed", G_CALLBACK(calibrate), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    refresh(self);
    calibrate(self);
    return GTK_WINDOW(self);
}

static void dispose(GObject *object)
{
    g_clear_object(&SAND_SECOND_SCREEN(object)->document);
    g_clear_object(&SAND_SECOND_SCREEN(object)->settings);
    G_OBJECT_CLASS(sand_second_screen_parent_class)->dispose(object);
}

static void sand_second_screen_class_init(SandSecondScreenClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    g_type_ensure(SAND_TYPE_MAP_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class, "/sandtable/ui/second-screen.ui");
    gtk_widget_class_bind_template_child(widget_class, SandSecondScreen, view);
    gtk_widget_class_bind_template_child(widget_class, SandSecondScreen, moment);
    gtk_widget_class_bind_template_child(widget_class, SandSecondScreen, weather);
    gtk_widget_class_bind_template_child(widget_class, SandSecondScreen, points);
    gtk_widget_class_bind_template_child(widget_class, SandSecondScreen, result);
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
