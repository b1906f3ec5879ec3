#include "model/ordering.h"

#include "play/execute.h"
#include "render/order-drawing.h"

/* A line shorter than this is a click that slipped. */
#define SHORTEST_LINE 1.0

struct SandOrdering {
    SandFocus *focus;
    SandPoses waypoints;
    gboolean has_anchor, has_point, is_reversed;
    SandPoint anchor, point;
    SandOrderView view; /* has no stations until it is painted */
};

int sand_ordering_piece(SandFocus *focus)
{
    const SandTable *table = sand_focus_table(focus);
    const SandSelection *selection = sand_focus_selection(focus);
    SandDocument *document = sand_focus_document(focus);
    const int piece = selection->count > 0 ? selection->things[selection->count - 1] : SAND_NONE;
    for (int i = 0; i < selection->count; i++)
        if (!sand_is_under(table, selection->things[i], piece))
            return SAND_NONE;
    return piece != SAND_NONE && sand_judge_ordering(table, piece).reason == NULL &&
                   sand_is_phasing(table, piece) &&
                   sand_focus_agenda(focus)->side == sand_table_side(table, piece) &&
                   !sand_table_is_over(table) &&
                   (sand_seat_is_umpire(sand_document_seat(document)) ||
                    sand_control_has(sand_document_seat(document)->pieces, table, piece)) &&
                   (!sand_is_anothers(sand_document_game(document), sand_document_control(document), piece) ||
                    sand_takes_orders(sand_document_control(document), table, piece))
               ? piece
               : SAND_NONE;
}

void sand_ordering_take_up(SandFocus *focus)
{
    static const SandOrderKind NEXT[] = {[SAND_NO_ORDER] = SAND_ORDER_MARCH,
                                         [SAND_ORDER_MARCH] = SAND_ORDER_ATTACK,
                                         [SAND_ORDER_ATTACK] = SAND_ORDER_HOLD,
                                         [SAND_ORDER_HOLD] = SAND_ORDER_WITHDRAW,
                                         [SAND_ORDER_WITHDRAW] = SAND_ORDER_MARCH};
    if (sand_ordering_piece(focus) != SAND_NONE) {
        sand_focus_start_ordering(focus, NEXT[sand_focus_ordering(focus)]);
        return;
    }
    const SandSelection subjects = sand_focus_subjects(focus);
    const SandVerdict verdict =
        sand_judge_ordering(sand_focus_table(focus), subjects.things[subjects.count - 1]);
    g_autofree char *why = subjects.things[0] != SAND_BATTLE
                               ? sand_verdict_text(&verdict, sand_focus_table(focus), sand_focus_scale(focus))
                               : NULL;
    g_signal_emit_by_name(
        sand_focus_document(focus), "refused",
        why != NULL ? why
                    : _("Select one of your leaders or units in your own turn, and then give the order."),
        FALSE);
}

void sand_ordering_cancel_order(SandFocus *focus)
{
    const int piece = sand_ordering_piece(focus);
    if (piece != SAND_NONE)
        sand_document_submit(sand_focus_document(focus),
                             &(SandCommand){SAND_GIVE_ORDER, .n_subjects = 1, .subjects = {piece}});
}

SandOrdering *sand_ordering_new(SandFocus *focus)
{
    SandOrdering *ordering = g_new0(SandOrdering, 1);
    ordering->focus = focus;
    return ordering;
}

void sand_ordering_free(SandOrdering *ordering)
{
    sand_order_view_clear(&ordering->view);
    g_free(ordering);
}

static SandPoint on_table(const SandOrdering *ordering, SandPoint at)
{
    return sand_box_clamp(sand_focus_table(ordering->focus)->map->table, at);
}

void sand_ordering_add_waypoint(SandOrdering *ordering, SandPoint at)
{
    SandPoses *waypoints = &ordering->waypoints;
    waypoints->count = MIN(waypoints->count + 1, SAND_MAX_PATH - 1);
    waypoints->poses[waypoints->count - 1].at = on_table(ordering, at);
    sand_ordering_follow(ordering, at, FALSE);
}

void sand_ordering_anchor(SandOrdering *ordering, SandPoint at)
{
    ordering->anchor = on_table(ordering, at);
    ordering->has_anchor = TRUE;
    sand_ordering_follow(ordering, at, FALSE);
}

void sand_ordering_let_go(SandOrdering *ordering)
{
    ordering->has_anchor = FALSE;
    sand_order_view_clear(&ordering->view);
}

void sand_ordering_follow(SandOrdering *ordering, SandPoint at, gboolean reversed)
{
    ordering->point = on_table(ordering, at);
    ordering->has_point = TRUE;
    ordering->is_reversed = reversed;
    sand_order_view_clear(&ordering->view);
}

SandCommand sand_ordering_command(const SandOrdering *ordering)
{
    const int piece = sand_ordering_piece(ordering->focus);
    SandOrder order = {sand_focus_ordering(ordering->focus), ordering->waypoints};
    const SandSegment line = {ordering->has_anchor ? ordering->anchor : ordering->point, ordering->point};
    SandPose front = {sand_between(line.a, line.b, 0.5)};
    front.facing = sand_natural_facing(sand_focus_table(ordering->focus), piece, order.kind, front.at);
    if (sand_length(line) >= SHORTEST_LINE) {
        const double square = sand_bearing(line.a, line.b) + 90;
        front.facing = fabs(sand_turn_between(front.facing, square)) <= 90 ? square : square + 180;
        order.width = sand_length(line);
    }
    front.facing += ordering->is_reversed ? 180 : 0;
    order.way.poses[order.way.count++] = front;
    return (SandCommand){SAND_GIVE_ORDER, .n_subjects = 1, .subjects = {piece}, .order = order};
}

/* The pointer moves more often than a frame is drawn, so the way is found only when it is wanted. */
const SandOrderView *sand_ordering_view(SandOrdering *ordering)
{
    const SandTable *table = sand_focus_table(ordering->focus);
    if (ordering->view.stations == NULL ||
        ordering->view.order.kind != sand_focus_ordering(ordering->focus)) {
        const SandCommand command = sand_ordering_command(ordering);
        SandRoute unused;
        g_autoptr(SandDraft) draft = sand_rehearse(table, &command, &unused);
        const SandTable ordered = sand_table_with(table, draft->state);
        sand_order_view_clear(&ordering->view);
        ordering->view = sand_view_order(&ordered, sand_focus_agenda(ordering->focus), command.subjects[0]);
    }
    return &ordering->view;
}

void sand_ordering_paint(SandOrdering *ordering, const SandPen *pen)
{
    const SandTable *table = sand_focus_table(ordering->focus);
    if (!ordering->has_point)
        return;
    if (ordering->has_anchor) {
        sand_trace_segment(pen->cr, (SandSegment){ordering->anchor, ordering->point});
        sand_stroke(pen->cr, SAND_INK_GOLD, 1, sand_pixels(pen, 4));
    }
    sand_draw_order(pen, table, sand_ordering_view(ordering), TRUE);
    sand_label_order(pen, table, &ordering->view);
}
