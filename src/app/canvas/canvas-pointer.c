/* What clicks and drags do on the game's table. */
#include "app/canvas/canvas-private.h"
#include "app/widgets/context-menu.h"
#include "model/acting.h"

/* Shift takes the very point, even on a unit. */
static SandTapeEnd tape_end_at(const SandCanvas *self, SandPoint pixel, GdkModifierType modifiers)
{
    return (SandTapeEnd){(modifiers & GDK_SHIFT_MASK) != 0 ? SAND_NONE : sand_canvas_piece_at(self, pixel),
                         sand_box_clamp(self->view.goal.table, sand_map_view_point(&self->view, pixel))};
}

static void move_loose_end(SandCanvas *self, SandPoint pixel, GdkModifierType modifiers)
{
    SandTape tape = *sand_focus_tape(self->focus);
    tape.ends[tape.count - 1] = tape_end_at(self, pixel, modifiers);
    if (tape.ends[tape.count - 1].thing == tape.ends[tape.count - 2].thing)
        tape.ends[tape.count - 1].thing = SAND_NONE;
    sand_focus_set_tape(self->focus, &tape);
}

/* A click fixes the loose end and starts another leg; a second click on the same spot finishes the tape. */
static void click_tape(SandCanvas *self, SandPoint pixel, GdkModifierType modifiers)
{
    SandTape tape = *sand_focus_tape(self->focus);
    const SandTapeEnd end = tape_end_at(self, pixel, modifiers);
    if (!self->tape_is_loose) {
        tape = (SandTape){2, {end, {SAND_NONE, end.at}}};
        self->tape_is_loose = TRUE;
    } else if (sand_distance(end.at, tape.ends[tape.count - 2].at) * self->view.viewport.zoom <=
               SAND_CLICK_SLIP) {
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

static int thing_at(const SandCanvas *self, SandPoint pixel)
{
    return sand_thing_under(sand_focus_table(self->focus), sand_canvas_piece_at(self, pixel),
                            sand_map_view_point(&self->view, pixel));
}

static void click_table(SandCanvas *self, SandPoint pixel, GdkModifierType modifiers)
{
    const int piece = sand_canvas_piece_at(self, pixel);
    if ((modifiers & (GDK_CONTROL_MASK | GDK_SHIFT_MASK)) != 0) {
        if (piece != SAND_NONE)
            sand_focus_toggle(self->focus, piece);
    } else if (self->view.is_double && piece != SAND_NONE &&
               sand_table_is_leader(sand_focus_table(self->focus), piece)) {
        sand_acting_select_brigade(self->focus, piece);
    } else {
        sand_acting_click(self->focus, thing_at(self, pixel));
    }
}

static void select_band(SandCanvas *self, GdkModifierType modifiers)
{
    const SandTable *table = sand_focus_table(self->focus);
    const SandBox band = sand_box_of(sand_map_view_point(&self->view, self->view.pressed),
                                     sand_map_view_point(&self->view, self->view.pointer));
    SandSelection selection =
        (modifiers & GDK_CONTROL_MASK) != 0 ? *sand_focus_selection(self->focus) : (SandSelection){0};
    for (int i = 0; i < table->state->n_things; i++)
        if (sand_thing_is_piece(sand_table_thing(table, i)) &&
            sand_thing_on_map(sand_table_thing(table, i)) &&
            sand_box_holds(band, sand_table_centre(table, i)))
            sand_selection_add(&selection, i);
    sand_focus_select(self->focus, &selection);
}

static void follow_with_order(SandCanvas *self, SandPoint pixel, GdkModifierType modifiers)
{
    sand_ordering_follow(self->ordering, sand_map_view_point(&self->view, pixel),
                         (modifiers & GDK_SHIFT_MASK) != 0);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void give_order(SandCanvas *self, SandPoint pixel, GdkModifierType modifiers)
{
    follow_with_order(self, pixel, modifiers);
    const SandCommand command = sand_ordering_command(self->ordering);
    sand_document_submit(sand_focus_document(self->focus), &command);
}

static void click_order(SandCanvas *self, SandPoint pixel, GdkModifierType modifiers)
{
    gtk_widget_queue_draw(GTK_WIDGET(self));
    if ((modifiers & GDK_CONTROL_MASK) != 0)
        sand_ordering_add_waypoint(self->ordering, sand_map_view_point(&self->view, pixel));
    else
        give_order(self, pixel, modifiers);
}

static gboolean grab(SandMapView *view, GdkModifierType modifiers)
{
    SandCanvas *self = SAND_CANVAS(view);
    if (sand_focus_is_measuring(self->focus)) {
        if (self->tape_is_loose)
            return FALSE;
        click_tape(self, view->pressed, modifiers);
        return TRUE;
    }
    if (self->ordering != NULL) {
        sand_ordering_anchor(self->ordering, sand_map_view_point(view, view->pressed));
        return TRUE;
    }
    if (sand_focus_wanted_spot(self->focus) != SAND_NONE)
        return FALSE;
    const SandPoint at = sand_map_view_point(view, view->pressed);
    SandGrip grip = sand_grip_at(self->focus, at, view->viewport.zoom);
    const int piece = sand_canvas_piece_at(self, view->pressed);
    if (grip == SAND_GRIP_NONE && piece != SAND_NONE) {
        const SandSelection *selection = sand_focus_selection(self->focus);
        if (sand_selection_has(selection, piece))
            sand_focus_select(self->focus, selection);
        else
            sand_focus_select_one(self->focus, piece);
        grip = SAND_GRIP_BODY;
    }
    if (grip == SAND_GRIP_NONE) {
        self->is_banding = (modifiers & (GDK_CONTROL_MASK | GDK_SHIFT_MASK)) != 0;
        return self->is_banding;
    }
    g_clear_pointer(&self->motion, sand_motion_free);
    self->handling = sand_handling_new(self->focus, grip, at);
    sand_canvas_show_scene(self);
    return TRUE;
}

static void drag(SandMapView *view, GdkModifierType modifiers)
{
    SandCanvas *self = SAND_CANVAS(view);
    if (self->handling != NULL)
        sand_handling_follow(self->handling, sand_map_view_point(view, view->pointer),
                             (modifiers & GDK_SHIFT_MASK) != 0);
    else if (self->ordering != NULL)
        follow_with_order(self, view->pointer, modifiers);
    else if (self->tape_is_loose)
        move_loose_end(self, view->pointer, modifiers);
}

static void let_go(SandMapView *view)
{
    SandCanvas *self = SAND_CANVAS(view);
    g_clear_pointer(&self->handling, sand_handling_free);
    if (self->ordering != NULL)
        sand_ordering_let_go(self->ordering);
    self->is_banding = FALSE;
    sand_canvas_show_scene(self);
}

static void drop(SandMapView *view, GdkModifierType modifiers)
{
    SandCanvas *self = SAND_CANVAS(view);
    g_autoptr(SandHandling) handling = g_steal_pointer(&self->handling);
    self->is_dropping = TRUE;
    if (handling != NULL)
        sand_handling_commit(handling);
    else if (self->ordering != NULL)
        give_order(self, view->pointer, modifiers);
    else if (self->is_banding)
        select_band(self, modifiers);
    else
        self->tape_is_loose = FALSE;
    self->is_dropping = FALSE;
    let_go(view);
}

void sand_canvas_click(SandCanvas *self, SandPoint pixel, GdkModifierType modifiers)
{
    if (sand_focus_is_measuring(self->focus))
        click_tape(self, pixel, modifiers);
    else if (self->ordering != NULL)
        click_order(self, pixel, modifiers);
    else if (sand_focus_wanted_spot(self->focus) != SAND_NONE)
        sand_focus_say_where(self->focus,
                             sand_box_clamp(self->view.goal.table, sand_map_view_point(&self->view, pixel)));
    else
        click_table(self, pixel, modifiers);
}

static void click(SandMapView *view, GdkModifierType modifiers)
{
    sand_canvas_click(SAND_CANVAS(view), view->pressed, modifiers);
}

static void show_menu(SandMapView *view)
{
    SandCanvas *self = SAND_CANVAS(view);
    const int thing = thing_at(self, view->pressed);
    if (!sand_selection_has(sand_focus_selection(self->focus), thing))
        sand_focus_select_one(self->focus, thing);
    sand_context_menu_show(GTK_WIDGET(self), view->pressed, self->focus);
}

static const char *cursor_at(const SandCanvas *self, SandPoint pixel)
{
    if (sand_canvas_wants_point(self))
        return "crosshair";
    if (sand_grip_at(self->focus, sand_map_view_point(&self->view, pixel), self->view.viewport.zoom) !=
        SAND_GRIP_NONE)
        return "grab";
    return sand_canvas_piece_at(self, pixel) != SAND_NONE ? "pointer" : NULL;
}

void sand_canvas_point_at(SandCanvas *self, SandPoint pixel, GdkModifierType modifiers)
{
    if (self->tape_is_loose && self->view.press == SAND_PRESS_NONE)
        move_loose_end(self, pixel, modifiers);
    if (self->ordering != NULL && self->view.press == SAND_PRESS_NONE)
        follow_with_order(self, pixel, modifiers);
    const SandPoint at = sand_map_view_point(&self->view, pixel);
    g_signal_emit_by_name(self, "hovered", at.x, at.y);
}

static void hover(SandMapView *view, GdkModifierType modifiers)
{
    SandCanvas *self = SAND_CANVAS(view);
    /* GTK repeats the last motion after each layout, which must not take the tape from the keys. */
    if (self->has_cross && sand_distance(self->mouse, view->pointer) < 1)
        return;
    self->mouse = view->pointer;
    sand_canvas_point_at(self, view->pointer, modifiers);
    if (view->press == SAND_PRESS_NONE)
        gtk_widget_set_cursor_from_name(GTK_WIDGET(self), cursor_at(self, view->pointer));
}

void sand_canvas_take_pointer(SandMapViewClass *class)
{
    class->hover = hover;
    class->click = click;
    class->second_button = show_menu;
    class->grab = grab;
    class->drag = drag;
    class->drop = drop;
    class->cancel = let_go;
}
