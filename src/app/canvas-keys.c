/* The keys that act on the canvas alone. Those that work anywhere are the window's actions. */
#include "app/canvas-private.h"

#define NUDGE_INCHES 0.25
#define LONG_NUDGE_INCHES 1.0
#define TURN_DEGREES 15.0
#define FINE_TURN_DEGREES 1.0
#define PAN_PIXELS 90.0

static gboolean press_arrow(SandCanvas *self, SandPoint way, GdkModifierType modifiers)
{
    const double inches = (modifiers & GDK_SHIFT_MASK) != 0 ? LONG_NUDGE_INCHES : NUDGE_INCHES;
    if ((modifiers & GDK_CONTROL_MASK) != 0 ||
        !sand_handling_nudge(self->focus, sand_step((SandPoint){0, 0}, way, inches), 0))
        sand_canvas_show(self,
                         sand_viewport_panned(&self->goal, sand_focus_table(self->focus)->map->table,
                                              sand_step((SandPoint){0, 0}, way, -PAN_PIXELS)),
                         TRUE);
    return TRUE;
}

static gboolean finish_tape(SandCanvas *self)
{
    if (!self->tape_is_loose)
        return FALSE;
    SandTape tape = *sand_focus_tape(self->focus);
    tape.count = tape.count > 2 ? tape.count - 1 : tape.count;
    self->tape_is_loose = FALSE;
    sand_focus_set_tape(self->focus, &tape);
    return TRUE;
}

static gboolean press_key(SandCanvas *self, guint key, guint code, GdkModifierType modifiers)
{
    if (self->drag != SAND_DRAG_NONE) {
        if (key == GDK_KEY_Escape)
            sand_canvas_cancel_drag(self);
        return TRUE;
    }
    const double degrees = (modifiers & GDK_SHIFT_MASK) != 0 ? FINE_TURN_DEGREES : TURN_DEGREES;
    const gboolean plain = (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) == 0;
    switch (gdk_keyval_to_lower(key)) {
    case GDK_KEY_Left:
        return press_arrow(self, (SandPoint){-1, 0}, modifiers);
    case GDK_KEY_Right:
        return press_arrow(self, (SandPoint){1, 0}, modifiers);
    case GDK_KEY_Up:
        return press_arrow(self, (SandPoint){0, -1}, modifiers);
    case GDK_KEY_Down:
        return press_arrow(self, (SandPoint){0, 1}, modifiers);
    case GDK_KEY_q:
        return plain && sand_handling_nudge(self->focus, (SandPoint){0, 0}, -degrees);
    case GDK_KEY_e:
        return plain && sand_handling_nudge(self->focus, (SandPoint){0, 0}, degrees);
    case GDK_KEY_f:
        return plain && sand_handling_face_about(self->focus);
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
        return plain && (finish_tape(self) || gtk_widget_activate_action(GTK_WIDGET(self), "win.roll", NULL));
    case GDK_KEY_Escape:
        return finish_tape(self);
    default:
        return FALSE;
    }
}

void sand_canvas_take_keys(SandCanvas *self)
{
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(press_key), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
}
