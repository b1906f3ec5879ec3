/* The keys that act on the canvas alone. Those that work anywhere are the window's actions. */
#include "app/canvas/announcer.h"
#include "app/canvas/canvas-private.h"
#include "app/widgets/context-menu.h"
#include "model/acting.h"

#define NUDGE_INCHES 0.25
#define LONG_NUDGE_INCHES 1.0
#define TURN_DEGREES 15.0
#define FINE_TURN_DEGREES 1.0
#define PAN_PIXELS 90.0

/* The middle of the selection, or else of the view. */
static SandPoint starting_point(const SandCanvas *self)
{
    const SandBody body = sand_body_of(self->focus);
    return body.pieces.count > 0 ? sand_body_centre(&body)
                                 : sand_box_centre(sand_viewport_view(&self->view.goal));
}

static void announce_cross(SandCanvas *self)
{
    const SandScale scale = sand_focus_scale(self->focus);
    g_autofree char *place = g_strdup_printf(_("x %s  y %s"), sand_scale_measured(scale, self->cross.x).text,
                                             sand_scale_measured(scale, self->cross.y).text);
    g_autofree char *words = g_strjoin(
        "\n", place, self->ordering != NULL ? sand_ordering_view(self->ordering)->caption : NULL, NULL);
    sand_announce(GTK_WIDGET(self), words);
}

static void move_cross(SandCanvas *self, SandPoint inches)
{
    self->cross = sand_box_clamp(sand_focus_table(self->focus)->map->table,
                                 sand_add(self->has_cross ? self->cross : starting_point(self), inches));
    self->has_cross = TRUE;
    sand_map_view_reveal(&self->view, self->cross, FALSE);
    sand_canvas_point_at(self, sand_map_view_pixel(&self->view, self->cross), 0);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static gboolean click_cross(SandCanvas *self, GdkModifierType modifiers)
{
    move_cross(self, (SandPoint){0, 0});
    sand_canvas_click(self, sand_map_view_pixel(&self->view, self->cross),
                      self->ordering != NULL ? modifiers : 0);
    return TRUE;
}

/* What pressing the button does for a drag. */
static gboolean begin_line(SandCanvas *self)
{
    move_cross(self, (SandPoint){0, 0});
    sand_ordering_anchor(self->ordering, self->cross);
    sand_announce(GTK_WIDGET(self), _("One end of the line is fixed."));
    return TRUE;
}

static gboolean show_menu(SandCanvas *self)
{
    sand_context_menu_show(GTK_WIDGET(self),
                           sand_box_clamp((SandBox){.max = self->view.viewport.size},
                                          sand_map_view_pixel(&self->view, starting_point(self))),
                           self->focus);
    return TRUE;
}

static gboolean press_arrow(SandCanvas *self, SandPoint way, GdkModifierType modifiers)
{
    const double inches = (modifiers & GDK_SHIFT_MASK) != 0 ? LONG_NUDGE_INCHES : NUDGE_INCHES;
    if ((modifiers & GDK_CONTROL_MASK) == 0 && sand_canvas_wants_point(self)) {
        move_cross(self, sand_step((SandPoint){0, 0}, way, inches));
        announce_cross(self);
    } else if ((modifiers & GDK_CONTROL_MASK) != 0 ||
               !sand_handling_nudge(self->focus, sand_step((SandPoint){0, 0}, way, inches), 0))
        sand_map_view_move(
            &self->view,
            sand_viewport_panned(&self->view.goal, sand_step((SandPoint){0, 0}, way, -PAN_PIXELS)), TRUE);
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
    /* They are meant for its menu. */
    if (!gtk_widget_is_focus(GTK_WIDGET(self)))
        return FALSE;
    if (self->view.press != SAND_PRESS_NONE) {
        if (key == GDK_KEY_Escape)
            sand_map_view_cancel_drag(&self->view);
        return TRUE;
    }
    const gboolean shifted = (modifiers & GDK_SHIFT_MASK) != 0;
    const double degrees = shifted ? FINE_TURN_DEGREES : TURN_DEGREES;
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
    case GDK_KEY_w:
        return plain && sand_handling_advance(self->focus, shifted ? INFINITY : LONG_NUDGE_INCHES);
    case GDK_KEY_a:
        return plain && sand_acting_next_target(self->focus, shifted ? -1 : 1);
    case GDK_KEY_b:
        if (plain &&
            sand_table_is_leader(sand_focus_table(self->focus), sand_focus_subjects(self->focus).things[0]))
            sand_acting_select_brigade(self->focus, sand_focus_subjects(self->focus).things[0]);
        return plain;
    case GDK_KEY_space:
        return sand_canvas_wants_point(self) ? click_cross(self, modifiers)
                                             : sand_acting_next_task(self->focus, shifted ? -1 : 1);
    case GDK_KEY_j:
        return plain && sand_bulletin_visit_next(sand_focus_bulletin(self->focus), shifted ? -1 : 1);
    case GDK_KEY_l:
        return plain && self->ordering != NULL && begin_line(self);
    case GDK_KEY_Menu:
        return show_menu(self);
    case GDK_KEY_F10:
        return shifted && show_menu(self);
    case GDK_KEY_f:
        return plain && sand_handling_face_about(self->focus);
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
        return plain &&
               (finish_tape(self) || gtk_widget_activate_action(GTK_WIDGET(self), "win.proceed", NULL));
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
