#include "host/dragging.h"

#include "model/handling.h"
#include "model/ordering.h"
#include "render/overlays.h"
#include "render/pieces.h"
#include "render/tape-drawing.h"

#define TAPE_SNAP_PIXELS 4.0

static SandOrdering *lay_out_order(const SandGuest *guest, const SandGesture *gesture)
{
    if (sand_focus_ordering(guest->focus) == SAND_NO_ORDER || sand_ordering_piece(guest->focus) == SAND_NONE)
        return NULL;
    SandOrdering *ordering = sand_ordering_new(guest->focus);
    for (int i = 0; i < gesture->n_via; i++)
        sand_ordering_add_waypoint(ordering, gesture->via[i]);
    sand_ordering_anchor(ordering, gesture->from);
    sand_ordering_follow(ordering, gesture->to, gesture->is_shifted);
    return ordering;
}

static SandHandling *take_hold(const SandGuest *guest, const SandGesture *gesture)
{
    const SandBody body = sand_body_of(guest->focus);
    if (body.pieces.count == 0 || !sand_guest_holds(guest, body.pieces.things[0]))
        return NULL;
    const SandGrip grip = sand_grip_at(guest->focus, gesture->from, sand_grip_zoom(gesture->zoom));
    SandHandling *handling =
        sand_handling_new(guest->focus, grip != SAND_GRIP_NONE ? grip : SAND_GRIP_BODY, gesture->from);
    sand_handling_follow(handling, gesture->to, gesture->is_shifted);
    return handling;
}

static SandTapeEnd tape_end(const SandTable *table, SandPoint at, double zoom)
{
    return (SandTapeEnd){sand_table_piece_at(table, at, TAPE_SNAP_PIXELS / zoom),
                         sand_box_clamp(table->map->table, at)};
}

static void paint_tape(const SandTable *table, const SandGesture *gesture, const SandPen *pen)
{
    SandTape tape = {0};
    SandReading reading;
    for (int i = 0; i < gesture->n_via + 2; i++) {
        const SandPoint last_leg[] = {gesture->from, gesture->to};
        SandTapeEnd end =
            tape_end(table, i < gesture->n_via ? gesture->via[i] : last_leg[i - gesture->n_via], pen->zoom);
        end.thing = i > 0 && end.thing == tape.ends[i - 1].thing ? SAND_NONE : end.thing;
        tape.ends[tape.count++] = end;
    }
    sand_tape_read(&tape, table, &reading);
    sand_draw_tape(pen, table->map, &reading, FALSE);
}

static void paint_move(const SandGuest *guest, const SandHandling *handling, const SandPen *pen)
{
    const SandTable *moved = sand_handling_table(handling);
    const SandBody body = sand_body_of(guest->focus);
    for (int i = 0; i < body.pieces.count; i++) {
        sand_draw_halo(pen, moved, body.pieces.things[i], SAND_INK_GOLD);
        sand_draw_piece(pen, moved, body.pieces.things[i]);
    }
    sand_handling_paint(handling, pen);
}

void sand_paint_drag(const SandGuest *guest, const SandGesture *gesture, const SandPen *pen)
{
    if (gesture->kind == SAND_GESTURE_TAPE) {
        paint_tape(sand_focus_table(guest->focus), gesture, pen);
        return;
    }
    SandOrdering *ordering = lay_out_order(guest, gesture);
    g_autoptr(SandHandling) handling = ordering == NULL ? take_hold(guest, gesture) : NULL;
    if (handling != NULL)
        paint_move(guest, handling, pen);
    if (ordering != NULL)
        sand_ordering_paint(ordering, pen);
    g_clear_pointer(&ordering, sand_ordering_free);
}

void sand_finish_drag(const SandGuest *guest, const SandGesture *gesture)
{
    SandOrdering *ordering = lay_out_order(guest, gesture);
    g_autoptr(SandHandling) handling = ordering == NULL ? take_hold(guest, gesture) : NULL;
    if (handling != NULL)
        sand_handling_commit(handling);
    if (ordering == NULL)
        return;
    const SandCommand command = sand_ordering_command(ordering);
    sand_ordering_free(ordering);
    sand_document_submit(guest->document, &command);
}
