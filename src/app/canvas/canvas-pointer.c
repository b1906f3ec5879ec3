/* Clicks, drags, the wheel and pinches on the canvas. */
#include "app/canvas/canvas-private.h"
#include "app/canvas/steering.h"
#include "app/model/orders.h"
#include "app/widgets/context-menu.h"

#define DRAG_THRESHOLD 4.0

static SandBox table_box(const SandCanvas *self)
{
    return sand_focus_table(self->focus)->map->table;
}

static GdkModifierType modifiers_of(gpointer controller)
{
    return gtk_event_controller_get_current_event_state(controller);
}

/* Shift takes the very point, even on a unit. */
static SandTapeEnd tape_end_at(const SandCanvas *self, SandPoint pixel, GdkModifierType modifiers)
{
    return (SandTapeEnd){(modifiers & GDK_SHIFT_MASK) != 0 ? SAND_NONE : sand_canvas_piece_at(self, pixel),
                         sand_box_clamp(table_box(self), sand_canvas_point(self, pixel))};
}

static void move_loose_end(SandCanvas *self, GdkModifierType modifiers)
{
    SandTape tape = *sand_focus_tape(self->focus);
    tape.ends[tape.count - 1] = tape_end_at(self, self->pointer, modifiers);
    if (tape.ends[tape.count - 1].thing == tape.ends[tape.count - 2].thing)
        tape.ends[tape.count - 1].thing = SAND_NONE;
    sand_focus_set_tape(self->focus, &tape);
}

/* A click fixes the loose end and starts another leg; a second click on the same spot finishes the tape. */
static void click_tape(SandCanvas *self, GdkModifierType modifiers)
{
    SandTape tape = *sand_focus_tape(self->focus);
    const SandTapeEnd end = tape_end_at(self, self->pressed, modifiers);
    if (!self->tape_is_loose) {
        tape = (SandTape){2, {end, {SAND_NONE, end.at}}};
        self->tape_is_loose = TRUE;
    } else if (sand_distance(end.at, tape.ends[tape.count - 2].at) * self->viewport.zoom <= DRAG_THRESHOLD) {
        tape.count = tape.count > 2 ? tape.count - 1 : 0;
        self->tape_is_loose = FALSE;
    } else if (tape.count < SAND_MAX_TAPE_ENDS) {
        tape.ends[tape.count - 1] = end;
        tape.ends[tape.count++] = (SandTapeEnd){SAND_NONE, end.at};
    } else {
        self->tape_is_loose = FALSE;
    }
    sand_focus_set_tape(self->focus, &tape);
}

static int building_at(const SandCanvas *self, SandPoint pixel)
{
    const SandTable *table = sand_focus_table(self->focus);
    for (int i = 0; i < table->state->n_things; i++) {
        const int feature = sand_table_feature_of(table, i);
        if (feature != SAND_NONE && table->map->features[feature].kind == SAND_TERRAIN_BUILDING &&
            sand_shape_holds(table->map->features[feature].shape, sand_canvas_point(self, pixel)))
            return i;
    }
    return SAND_NONE;
}

static gboolean is_second_click(SandCanvas *self, int piece)
{
    int milliseconds = 0;
    g_object_get(gtk_widget_get_settings(GTK_WIDGET(self)), "gtk-double-click-time", &milliseconds, NULL);
    const gint64 now = g_get_monotonic_time();
    const gboolean second = piece != SAND_NONE && piece == self->clicked &&
                            now - self->click_time < milliseconds * G_TIME_SPAN_MILLISECOND;
    self->clicked = piece;
    self->click_time = now;
    return second;
}

/* With units in hand, a click on the enemy aims at him; a second one picks him up instead. */
static void click_table(SandCanvas *self, GdkModifierType modifiers)
{
    const SandTable *table = sand_focus_table(self->focus);
    const SandAssessment *assessment = sand_focus_assessment(self->focus);
    const int piece = sand_canvas_piece_at(self, self->pressed);
    const int thing = piece != SAND_NONE ? piece : building_at(self, self->pressed);
    if ((modifiers & (GDK_CONTROL_MASK | GDK_SHIFT_MASK)) != 0) {
        if (piece != SAND_NONE)
            sand_focus_toggle(self->focus, piece);
        return;
    }
    if (is_second_click(self, piece) && sand_table_thing(table, piece)->who->kind == SAND_THING_LEADER) {
        sand_orders_select_brigade(self->focus, piece);
        return;
    }
    int target = SAND_NONE;
    if (thing != SAND_NONE)
        target = piece != SAND_NONE ? sand_state_host(table->state, piece)
                                    : sand_table_occupant(table, sand_table_feature_of(table, thing));
    const gboolean aimed_already = assessment != NULL && assessment->engagement.target == target;
    if (target == SAND_NONE || aimed_already || !sand_focus_aim_at(self->focus, target))
        sand_focus_select_one(self->focus, thing);
}

static void select_band(SandCanvas *self, GdkModifierType modifiers)
{
    const SandTable *table = sand_focus_table(self->focus);
    const SandBox band =
        sand_box_of(sand_canvas_point(self, self->pressed), sand_canvas_point(self, self->pointer));
    SandSelection selection =
        (modifiers & GDK_CONTROL_MASK) != 0 ? *sand_focus_selection(self->focus) : (SandSelection){0};
    for (int i = 0; i < table->state->n_things; i++)
        if (sand_thing_is_piece(sand_table_thing(table, i)) &&
            sand_thing_on_map(sand_table_thing(table, i)) &&
            sand_box_holds(band, sand_table_centre(table, i)))
            sand_selection_add(&selection, i);
    sand_focus_select(self->focus, &selection);
}

static SandDrag decide_drag(SandCanvas *self, GdkModifierType modifiers)
{
    if (sand_focus_is_measuring(self->focus)) {
        if (self->tape_is_loose)
            return SAND_DRAG_PAN;
        click_tape(self, modifiers);
        return SAND_DRAG_TAPE;
    }
    if (sand_focus_wanted_spot(self->focus) != SAND_NONE)
        return SAND_DRAG_PAN;
    const SandPoint at = sand_canvas_point(self, self->pressed);
    SandGrip grip = sand_grip_at(self->focus, at, self->viewport.zoom);
    const int piece = sand_canvas_piece_at(self, self->pressed);
    if (grip == SAND_GRIP_NONE && piece != SAND_NONE) {
        const SandSelection *selection = sand_focus_selection(self->focus);
        if (sand_selection_has(selection, piece))
            sand_focus_select(self->focus, selection);
        else
            sand_focus_select_one(self->focus, piece);
        grip = SAND_GRIP_BODY;
    }
    if (grip == SAND_GRIP_NONE)
        return (modifiers & (GDK_CONTROL_MASK | GDK_SHIFT_MASK)) != 0 ? SAND_DRAG_BAND : SAND_DRAG_PAN;
    self->handling = sand_handling_new(self->focus, grip, at);
    return SAND_DRAG_PIECES;
}

static void begin_drag(SandCanvas *self, double x, double y, GtkGestureDrag *gesture)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    self->pressed = self->pointer = (SandPoint){x, y};
    self->pressed_viewport = self->viewport;
    const guint button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture));
    if (button == GDK_BUTTON_PRIMARY)
        self->drag = SAND_DRAG_UNDECIDED;
    else
        self->drag = button == GDK_BUTTON_SECONDARY ? SAND_DRAG_MENU : SAND_DRAG_PAN;
}

static void update_drag(SandCanvas *self, double across, double down, GtkGestureDrag *gesture)
{
    const SandPoint moved = {across, down};
    self->pointer = sand_add(self->pressed, moved);
    if (self->drag == SAND_DRAG_UNDECIDED && sand_distance(self->pressed, self->pointer) > DRAG_THRESHOLD)
        self->drag = decide_drag(self, modifiers_of(gesture));
    if (self->drag == SAND_DRAG_MENU && sand_distance(self->pressed, self->pointer) > DRAG_THRESHOLD)
        self->drag = SAND_DRAG_PAN;
    if (self->drag == SAND_DRAG_PAN)
        sand_canvas_show(self, sand_viewport_panned(&self->pressed_viewport, table_box(self), moved), FALSE);
    else if (self->drag == SAND_DRAG_PIECES)
        sand_handling_follow(self->handling, sand_canvas_point(self, self->pointer),
                             (modifiers_of(gesture) & GDK_SHIFT_MASK) != 0);
    else if (self->drag == SAND_DRAG_TAPE && self->tape_is_loose)
        move_loose_end(self, modifiers_of(gesture));
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void sand_canvas_click(SandCanvas *self, SandPoint pixel, GdkModifierType modifiers)
{
    self->pressed = pixel;
    if (sand_focus_is_measuring(self->focus))
        click_tape(self, modifiers);
    else if (sand_focus_wanted_spot(self->focus) != SAND_NONE)
        sand_focus_say_where(self->focus, sand_box_clamp(table_box(self), sand_canvas_point(self, pixel)));
    else
        click_table(self, modifiers);
}

static void show_menu(SandCanvas *self)
{
    const int piece = sand_canvas_piece_at(self, self->pressed);
    const int thing = piece != SAND_NONE ? piece : building_at(self, self->pressed);
    if (!sand_selection_has(sand_focus_selection(self->focus), thing))
        sand_focus_select_one(self->focus, thing);
    sand_context_menu_show(GTK_WIDGET(self), self->pressed, self->focus);
}

static void end_drag(SandCanvas *self, double across, double down, GtkGestureDrag *gesture)
{
    const SandDrag drag = self->drag;
    g_autoptr(SandHandling) handling = g_steal_pointer(&self->handling);
    self->drag = SAND_DRAG_NONE;
    if (drag == SAND_DRAG_UNDECIDED)
        sand_canvas_click(self, self->pressed, modifiers_of(gesture));
    else if (drag == SAND_DRAG_MENU)
        show_menu(self);
    else if (drag == SAND_DRAG_BAND)
        select_band(self, modifiers_of(gesture));
    else if (drag == SAND_DRAG_PIECES)
        sand_handling_commit(handling);
    else if (drag == SAND_DRAG_TAPE)
        self->tape_is_loose = FALSE;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void sand_canvas_cancel_drag(SandCanvas *self)
{
    g_clear_pointer(&self->handling, sand_handling_free);
    self->drag = SAND_DRAG_NONE;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static const char *cursor_at(const SandCanvas *self, SandPoint pixel)
{
    if (sand_canvas_wants_point(self))
        return "crosshair";
    if (sand_grip_at(self->focus, sand_canvas_point(self, pixel), self->viewport.zoom) != SAND_GRIP_NONE)
        return "grab";
    return sand_canvas_piece_at(self, pixel) != SAND_NONE ? "pointer" : NULL;
}

void sand_canvas_point_at(SandCanvas *self, SandPoint pixel, GdkModifierType modifiers)
{
    self->pointer = pixel;
    if (self->tape_is_loose && self->drag == SAND_DRAG_NONE)
        move_loose_end(self, modifiers);
    const SandPoint at = sand_canvas_point(self, self->pointer);
    g_signal_emit_by_name(self, "hovered", at.x, at.y);
}

static void hover(SandCanvas *self, double x, double y, GtkEventControllerMotion *motion)
{
    /* GTK repeats the last motion after each layout, which must not take the tape from the keys. */
    if (self->has_cross && self->has_pointer && sand_distance(self->mouse, (SandPoint){x, y}) < 1)
        return;
    self->has_pointer = TRUE;
    self->mouse = (SandPoint){x, y};
    sand_canvas_point_at(self, self->mouse, modifiers_of(motion));
    if (self->drag == SAND_DRAG_NONE)
        gtk_widget_set_cursor_from_name(GTK_WIDGET(self), cursor_at(self, self->pointer));
}

static void leave(SandCanvas *self)
{
    self->has_pointer = FALSE;
}

static void take_steer(GtkWidget *widget, SandSteer steer)
{
    SandCanvas *self = SAND_CANVAS(widget);
    /* On a touch screen, the first finger of a pinch has begun a drag. */
    if (steer.is_pinch)
        sand_canvas_cancel_drag(self);
    if (self->drag == SAND_DRAG_NONE)
        sand_canvas_show(self, sand_viewport_steered(&self->goal, table_box(self), steer, self->mouse),
                         !steer.is_pinch && steer.factor != 1);
}

void sand_canvas_take_pointer(SandCanvas *self)
{
    GtkGesture *drag = gtk_gesture_drag_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(begin_drag), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(update_drag), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(end_drag), self);
    g_signal_connect_swapped(drag, "cancel", G_CALLBACK(sand_canvas_cancel_drag), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drag));

    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "enter", G_CALLBACK(hover), self);
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(hover), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(leave), self);
    gtk_widget_add_controller(GTK_WIDGET(self), motion);

    sand_take_steering(GTK_WIDGET(self), take_steer);
}
