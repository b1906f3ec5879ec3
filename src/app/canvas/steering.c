#include "app/canvas/steering.h"

#define NOTCH_ZOOM 1.25
#define PIXELS_A_NOTCH 30.0
#define FINGER_GAIN 2.0

typedef struct {
    GtkWidget *widget;
    SandSteered steered;
    double pinched; /* the scale that this pinch had reached */
} Helm;

SandSteer sand_steer_of_scroll(GdkScrollUnit unit, GdkModifierType modifiers, SandPoint amount)
{
    if (unit == GDK_SCROLL_UNIT_WHEEL)
        return (SandSteer){.factor = pow(NOTCH_ZOOM, -amount.y)};
    if ((modifiers & GDK_CONTROL_MASK) != 0)
        return (SandSteer){.factor = pow(NOTCH_ZOOM, -amount.y / PIXELS_A_NOTCH)};
    return (SandSteer){.pan = {-amount.x * FINGER_GAIN, -amount.y * FINGER_GAIN}, .factor = 1};
}

SandViewport sand_viewport_steered(const SandViewport *viewport, SandBox table, SandSteer steer,
                                   SandPoint pointer)
{
    const SandViewport zoomed =
        sand_viewport_zoomed(viewport, table, steer.factor, steer.is_pinch ? steer.about : pointer);
    return sand_viewport_panned(&zoomed, table, steer.pan);
}

static gboolean scroll(GtkEventControllerScroll *wheel, double across, double down, const Helm *helm)
{
    helm->steered(helm->widget, sand_steer_of_scroll(
                                    gtk_event_controller_scroll_get_unit(wheel),
                                    gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(wheel)),
                                    (SandPoint){across, down}));
    return TRUE;
}

static void begin_pinch(Helm *helm)
{
    helm->pinched = 1;
}

static void pinch(GtkGesture *fingers, double scale, Helm *helm)
{
    SandSteer steer = {.factor = scale / helm->pinched, .is_pinch = TRUE};
    gtk_gesture_get_bounding_box_center(fingers, &steer.about.x, &steer.about.y);
    helm->pinched = scale;
    helm->steered(helm->widget, steer);
}

void sand_take_steering(GtkWidget *widget, SandSteered steered)
{
    Helm *helm = g_memdup2(&(Helm){widget, steered, 1}, sizeof(Helm));
    g_object_set_data_full(G_OBJECT(widget), "sand-helm", helm, g_free);

    GtkEventController *wheel = gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
    g_signal_connect(wheel, "scroll", G_CALLBACK(scroll), helm);
    gtk_widget_add_controller(widget, wheel);

    GtkGesture *fingers = gtk_gesture_zoom_new();
    g_signal_connect_swapped(fingers, "begin", G_CALLBACK(begin_pinch), helm);
    g_signal_connect(fingers, "scale-changed", G_CALLBACK(pinch), helm);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(fingers));
}
