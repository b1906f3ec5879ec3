#include "render/paper/cutting.h"

#define CUT_MARK 3.5
#define GUTTER 12.0

static void draw_cut_marks(cairo_t *cr, SandBox box)
{
    for (int corner = 0; corner < 4; corner++) {
        const SandPoint out = {corner % 2 == 0 ? -1 : 1, corner < 2 ? -1 : 1};
        const SandPoint at = {out.x < 0 ? box.min.x : box.max.x, out.y < 0 ? box.min.y : box.max.y};
        sand_trace_segment(
            cr, (SandSegment){{at.x + out.x * 1.5, at.y}, {at.x + out.x * (1.5 + CUT_MARK), at.y}});
        sand_trace_segment(
            cr, (SandSegment){{at.x, at.y + out.y * 1.5}, {at.x, at.y + out.y * (1.5 + CUT_MARK)}});
    }
    sand_stroke(cr, SAND_BLACK, 1, 0.3);
}

SandBox sand_cutter_next(SandCutter *cutter, SandPoint size)
{
    SandBooklet *booklet = cutter->booklet;
    const double gutter = cutter->shares_cuts ? 0 : GUTTER;
    SandBox box = {{cutter->last.max.x + gutter, cutter->last.min.y}};
    if (box.min.x + size.x > booklet->frame.max.x + SAND_ROUNDING ||
        size.y > cutter->last.max.y - cutter->last.min.y + SAND_ROUNDING)
        box.min =
            sand_add(sand_booklet_take(booklet, size.y + gutter).min, (SandPoint){gutter / 2, gutter / 2});
    box.max = sand_add(box.min, size);
    if (cutter->shares_cuts) {
        sand_trace_box(booklet->cr, box);
        sand_stroke(booklet->cr, SAND_BLACK, 1, 0.3);
    } else {
        draw_cut_marks(booklet->cr, box);
    }
    cutter->last = box;
    return box;
}
