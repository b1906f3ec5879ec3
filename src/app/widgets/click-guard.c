/* After a layout, GTK makes up a motion from the pointer's present state. If the button has just been let go,
 * that motion overtakes the release, and cancels whichever gesture was waiting for it. */
#include "app/widgets/click-guard.h"

#include <gtk/gtk.h>

#define ANY_BUTTON (GDK_BUTTON1_MASK | GDK_BUTTON2_MASK | GDK_BUTTON3_MASK)

static gboolean drop_early_motion(GtkEventController *controller, GdkEvent *event, gboolean *is_held)
{
    const GdkEventType type = gdk_event_get_event_type(event);
    if (type == GDK_MOTION_NOTIFY && gdk_event_get_time(event) == GDK_CURRENT_TIME)
        return *is_held;
    if (type == GDK_MOTION_NOTIFY)
        *is_held = (gdk_event_get_modifier_state(event) & ANY_BUTTON) != 0;
    else if (type == GDK_BUTTON_PRESS || type == GDK_BUTTON_RELEASE)
        *is_held = type == GDK_BUTTON_PRESS;
    return GDK_EVENT_PROPAGATE;
}

static gboolean guard(GSignalInvocationHint *hint, guint count, const GValue *arguments, gpointer unused)
{
    GObject *widget = g_value_get_object(&arguments[0]);
    if (!GTK_IS_NATIVE(widget) || g_object_get_data(widget, "sand-held") != NULL)
        return TRUE;
    gboolean *is_held = g_new0(gboolean, 1);
    g_object_set_data_full(widget, "sand-held", is_held, g_free);
    GtkEventController *controller = gtk_event_controller_legacy_new();
    gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
    g_signal_connect(controller, "event", G_CALLBACK(drop_early_motion), is_held);
    gtk_widget_add_controller(GTK_WIDGET(widget), controller);
    return TRUE;
}

void sand_guard_clicks(void)
{
    /* A signal does not exist until its class does. */
    GTypeClass *widgets = g_type_class_ref(GTK_TYPE_WIDGET);
    g_signal_add_emission_hook(g_signal_lookup("realize", GTK_TYPE_WIDGET), 0, guard, NULL, NULL);
    g_type_class_unref(widgets);
}
