#include "render/order-drawing.h"

#include "render/lettering.h"
#include "render/pieces.h"

#define HEAD_PIXELS 13.0

static void trace_head(const SandPen *pen, SandPoint tip, SandPoint way, double pixels)
{
    const SandPoint base = sand_step(tip, way, -sand_pixels(pen, pixels));
    const SandPoint corners[] = {tip, sand_step(base, sand_right_of(way), sand_pixels(pen, pixels * 0.6)),
                                 sand_step(base, sand_right_of(way), -sand_pixels(pen, pixels * 0.6))};
    sand_trace_path(pen->cr, &(SandPath){(SandPoint *)corners, G_N_ELEMENTS(corners)}, TRUE);
}

static void draw_route(const SandPen *pen, const SandOrderView *view, SandInk ink, double alpha)
{
    const SandPath path = {&g_array_index(view->route, SandPoint, 0), view->route->len};
    sand_trace_path(pen->cr, &path, FALSE);
    sand_outline(pen->cr, SAND_INK_IVORY, 0.7 * alpha, sand_pixels(pen, 6));
    if (view->order.kind != SAND_ORDER_ATTACK)
        sand_dash(pen->cr, sand_pixels(pen, view->order.kind == SAND_ORDER_WITHDRAW ? 1 : 9),
                  sand_pixels(pen, 7));
    sand_stroke(pen->cr, ink, alpha, sand_pixels(pen, 3));
    sand_dash(pen->cr, 0, 0);
    const SandPose middle = sand_path_pose(&path, sand_path_length(&path) / 2);
    trace_head(pen, middle.at, sand_heading(middle.facing), HEAD_PIXELS);
    sand_fill(pen->cr, ink, alpha);
    sand_stroke(pen->cr, SAND_INK_IVORY, alpha, sand_pixels(pen, 1));
}

static void draw_station(const SandPen *pen, const SandStation *station, SandInk ink, double alpha)
{
    SandPoint corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = sand_stand_corner(&station->block, i);
    sand_trace_path(pen->cr, &(SandPath){corners, G_N_ELEMENTS(corners)}, TRUE);
    sand_fill(pen->cr, SAND_INK_IVORY, 0.6 * alpha);
    sand_stroke(pen->cr, ink, alpha, sand_pixels(pen, 1.2));
    sand_trace_segment(pen->cr, (SandSegment){corners[0], corners[1]});
    sand_stroke(pen->cr, ink, alpha, sand_pixels(pen, 3));
    const SandPoint ahead = sand_heading(station->pose.facing);
    trace_head(pen, sand_step(station->pose.at, ahead, sand_pixels(pen, 7)), ahead, 7);
    sand_fill(pen->cr, ink, alpha);
    cairo_new_path(pen->cr);
}

void sand_draw_order(const SandPen *pen, const SandTable *table, const SandOrderView *view,
                     gboolean is_in_hand)
{
    const SandInk ink = sand_side_ink(table, view->holder);
    const double alpha = is_in_hand ? 1 : 0.7;
    cairo_save(pen->cr);
    cairo_set_line_cap(pen->cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(pen->cr, CAIRO_LINE_JOIN_ROUND);
    if (view->route->len > 1)
        draw_route(pen, view, ink, alpha);
    for (int i = 0; i < view->order.way.count - 1; i++) {
        sand_trace_circle(pen->cr, view->order.way.poses[i].at, sand_pixels(pen, 5));
        sand_fill(pen->cr, SAND_INK_IVORY, alpha);
        sand_stroke(pen->cr, ink, alpha, sand_pixels(pen, 2));
    }
    for (guint i = 0; i < view->stations->len; i++)
        if (i == 0 || sand_table_is_unit(table, g_array_index(view->stations, SandStation, i).piece))
            draw_station(pen, &g_array_index(view->stations, SandStation, i), ink, alpha);
    cairo_restore(pen->cr);
}

void sand_label_order(const SandPen *pen, const SandTable *table, const SandOrderView *view)
{
    const SandPose front = sand_order_front(&view->order);
    const SandPoint ahead = sand_heading(front.facing);
    const SandPoint size = sand_tag_size(pen, view->caption);
    const double clear = (fabs(ahead.x) * size.x + fabs(ahead.y) * size.y) / 2 + sand_pixels(pen, 12);
    sand_letter_tag(pen, view->caption, sand_step(front.at, ahead, clear),
                    sand_side_ink(table, view->holder));
}
