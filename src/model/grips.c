#include "model/grips.h"

#define GRIP_PIXELS 6.0
#define STALK_PIXELS 26.0
#define CORNER_PIXELS 11.0

static const SandGrip STALKED[] = {SAND_GRIP_TURN, SAND_GRIP_LEFT, SAND_GRIP_RIGHT};

SandBody sand_body_of(SandFocus *focus)
{
    static const SandThingKind KINDS[] = {SAND_THING_UNIT, SAND_THING_LEADER};
    const SandTable *table = sand_focus_table(focus);
    const SandSelection *selection = sand_focus_selection(focus);
    SandBody body = {.outline = sand_box_empty()};
    for (gsize k = 0; k < G_N_ELEMENTS(KINDS); k++) {
        const gboolean shapes_it = body.pieces.count == 0;
        for (int i = 0; i < selection->count; i++) {
            const SandThing *thing = sand_table_thing(table, selection->things[i]);
            if (thing->who->kind != KINDS[k] || !sand_thing_on_map(thing))
                continue;
            if (body.pieces.count == 0)
                body.frame = thing->place.pose;
            sand_selection_add(&body.pieces, selection->things[i]);
            const SandBox own = sand_table_outline(table, selection->things[i]);
            for (int corner = 0; corner < 4 && shapes_it; corner++) {
                const SandPoint local = {corner % 2 == 0 ? own.min.x : own.max.x,
                                         corner < 2 ? own.min.y : own.max.y};
                body.outline = sand_box_with(
                    body.outline,
                    sand_pose_to_local(body.frame, sand_pose_to_table(thing->place.pose, local)));
            }
        }
    }
    return body;
}

SandPoint sand_body_centre(const SandBody *body)
{
    return sand_pose_to_table(body->frame, sand_box_centre(body->outline));
}

SandPoint sand_body_corner(const SandBody *body, SandGrip grip)
{
    return sand_pose_to_table(
        body->frame,
        (SandPoint){grip == SAND_GRIP_LEFT ? body->outline.min.x : body->outline.max.x, body->outline.min.y});
}

/* From the body to the grip. FALSE when the selection has no such grip just now. */
static gboolean find_stalk(SandFocus *focus, SandGrip grip, double zoom, SandSegment *stalk)
{
    const SandBody body = sand_body_of(focus);
    const gboolean by_hand = sand_document_places_by_hand(sand_focus_document(focus));
    if (body.pieces.count == 0 || sand_focus_assessment(focus) != NULL || by_hand != (grip == SAND_GRIP_TURN))
        return FALSE;
    if (grip == SAND_GRIP_TURN) {
        stalk->a =
            sand_pose_to_table(body.frame, (SandPoint){sand_box_centre(body.outline).x, body.outline.min.y});
        stalk->b = sand_step(stalk->a, sand_heading(body.frame.facing), STALK_PIXELS / zoom);
        return TRUE;
    }
    stalk->a = sand_body_corner(&body, grip);
    stalk->b = sand_step(stalk->a, sand_heading(body.frame.facing + (grip == SAND_GRIP_LEFT ? -45 : 45)),
                         CORNER_PIXELS / zoom);
    return sand_table_thing(sand_focus_table(focus), body.pieces.things[0])->who->kind == SAND_THING_UNIT &&
           sand_agenda_has_move(sand_focus_agenda(focus), body.pieces.things[0]);
}

SandGrip sand_grip_at(SandFocus *focus, SandPoint point, double zoom)
{
    for (gsize i = 0; i < G_N_ELEMENTS(STALKED); i++) {
        SandSegment stalk;
        if (find_stalk(focus, STALKED[i], zoom, &stalk) &&
            sand_distance(stalk.b, point) * zoom <= GRIP_PIXELS + 3)
            return STALKED[i];
    }
    return SAND_GRIP_NONE;
}

void sand_grips_paint(SandFocus *focus, const SandPen *pen)
{
    for (gsize i = 0; i < G_N_ELEMENTS(STALKED); i++) {
        SandSegment stalk;
        if (!find_stalk(focus, STALKED[i], pen->zoom, &stalk))
            continue;
        sand_trace_segment(pen->cr, stalk);
        sand_stroke(pen->cr, SAND_INK_SEPIA, 1, sand_pixels(pen, 1.5));
        sand_trace_circle(pen->cr, stalk.b, sand_pixels(pen, GRIP_PIXELS));
        sand_fill(pen->cr, SAND_INK_GOLD, 1);
        sand_stroke(pen->cr, SAND_INK_SEPIA, 1, sand_pixels(pen, 1.5));
    }
}
