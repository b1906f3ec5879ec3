#include "render/pen.h"

static double channel(SandInk ink, int shift)
{
    return (double)((ink >> shift) & 0xffU) / 255;
}

void sand_ink(cairo_t *cr, SandInk ink, double alpha)
{
    cairo_set_source_rgba(cr, channel(ink, 16), channel(ink, 8), channel(ink, 0), alpha);
}

SandInk sand_ink_of(SandColour colour)
{
    return (SandInk)(lround(colour.red * 255) << 16 | lround(colour.green * 255) << 8 |
                     lround(colour.blue * 255));
}

SandInk sand_ink_mix(SandInk from, SandInk to, double share)
{
    double mixed[3];
    for (int i = 0; i < 3; i++)
        mixed[i] = channel(from, 16 - 8 * i) * (1 - share) + channel(to, 16 - 8 * i) * share;
    return sand_ink_of((SandColour){mixed[0], mixed[1], mixed[2]});
}

void sand_fill(cairo_t *cr, SandInk ink, double alpha)
{
    sand_ink(cr, ink, alpha);
    cairo_fill_preserve(cr);
}

void sand_outline(cairo_t *cr, SandInk ink, double alpha, double width)
{
    sand_ink(cr, ink, alpha);
    cairo_set_line_width(cr, width);
    cairo_stroke_preserve(cr);
}

void sand_stroke(cairo_t *cr, SandInk ink, double alpha, double width)
{
    sand_outline(cr, ink, alpha, width);
    cairo_new_path(cr);
}

void sand_dash(cairo_t *cr, double on, double off)
{
    const double pattern[] = {on, off};
    cairo_set_dash(cr, pattern, on > 0 ? 2 : 0, 0);
}

void sand_trace_segment(cairo_t *cr, SandSegment segment)
{
    cairo_move_to(cr, segment.a.x, segment.a.y);
    cairo_line_to(cr, segment.b.x, segment.b.y);
}

void sand_trace_box(cairo_t *cr, SandBox box)
{
    cairo_rectangle(cr, box.min.x, box.min.y, box.max.x - box.min.x, box.max.y - box.min.y);
}

void sand_trace_rounded(cairo_t *cr, SandBox box, double radius)
{
    const SandBox inner = sand_box_grow(box, -radius);
    cairo_new_sub_path(cr);
    cairo_arc(cr, inner.max.x, inner.min.y, radius, -G_PI_2, 0);
    cairo_arc(cr, inner.max.x, inner.max.y, radius, 0, G_PI_2);
    cairo_arc(cr, inner.min.x, inner.max.y, radius, G_PI_2, G_PI);
    cairo_arc(cr, inner.min.x, inner.min.y, radius, G_PI, 3 * G_PI_2);
    cairo_close_path(cr);
}

void sand_trace_circle(cairo_t *cr, SandPoint centre, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, centre.x, centre.y, radius, 0, 2 * G_PI);
    cairo_close_path(cr);
}

void sand_trace_path(cairo_t *cr, const SandPath *path, gboolean closed)
{
    cairo_new_sub_path(cr);
    for (guint i = 0; i < path->count; i++)
        cairo_line_to(cr, path->points[i].x, path->points[i].y);
    if (closed)
        cairo_close_path(cr);
}

void sand_trace_shape(cairo_t *cr, const SandShape *shape)
{
    cairo_new_path(cr);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    for (guint i = 0; i < shape->n_paths; i++)
        sand_trace_path(cr, &shape->paths[i], shape->type == SAND_SHAPE_AREA);
}

void sand_enter_pose(cairo_t *cr, SandPose pose)
{
    cairo_save(cr);
    cairo_translate(cr, pose.at.x, pose.at.y);
    cairo_rotate(cr, sand_radians(pose.facing));
}

double sand_noise(int a, int b, int salt)
{
    guint32 hash = (guint32)a * 0x9e3779b1U + (guint32)b * 0x85ebca77U + (guint32)salt * 0xc2b2ae3dU + 1;
    hash = (hash ^ (hash >> 15)) * 0x2c1b3c6dU;
    hash = (hash ^ (hash >> 12)) * 0x297a2d39U;
    return (double)(hash ^ (hash >> 15)) / 4294967296.0;
}
