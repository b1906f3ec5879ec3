#include "render/placing.h"

enum { GAP_PIXELS = 2, RING_PIXELS = 11, NEAR_PIXELS = 6 };
/* A doubtful place is passed over for a clear one that is up to so many tries later. */
enum { TRIES_FOR_CLARITY = 12 };

static const double TURNS[] = {180, 0, 90, 270, 150, 210, 30, 330, 115, 245, 65, 295};

static double gap_between(SandBox a, SandBox b)
{
    return hypot(MAX(0, MAX(a.min.x - b.max.x, b.min.x - a.max.x)),
                 MAX(0, MAX(a.min.y - b.max.y, b.min.y - a.max.y)));
}

static gboolean meets_any(const GArray *boxes, SandBox box)
{
    for (guint i = 0; i < boxes->len; i++)
        if (sand_box_overlaps(g_array_index(boxes, SandBox, i), box))
            return TRUE;
    return FALSE;
}

gboolean sand_placing_is_free(const SandPlacing *placing, SandBox box)
{
    return !meets_any(placing->pieces, box) &&
           !meets_any(placing->writings, sand_box_grow(box, placing->pixel));
}

static GArray *boxes_within(const GArray *boxes, SandBox area)
{
    GArray *near = g_array_new(FALSE, FALSE, sizeof(SandBox));
    for (guint i = 0; i < boxes->len; i++)
        if (sand_box_overlaps(g_array_index(boxes, SandBox, i), area))
            g_array_append_val(near, g_array_index(boxes, SandBox, i));
    return near;
}

static double gap_to_others(const SandPlacing *placing, SandBox named, SandBox box)
{
    double least = INFINITY;
    for (guint i = 0; i < placing->pieces->len; i++) {
        const SandBox other = g_array_index(placing->pieces, SandBox, i);
        if (!sand_box_holds(named, sand_box_centre(other)))
            least = MIN(least, gap_between(other, box));
    }
    return least;
}

static SandBox try_place(const SandPlacing *placing, SandBox named, double facing, SandPoint half,
                         guint attempt)
{
    const guint ring = attempt / G_N_ELEMENTS(TURNS);
    const SandPoint centre = sand_box_centre(named);
    const SandPoint reach = sand_add(sand_subtract(named.max, centre), half);
    const SandPoint way = sand_heading(round(facing / 90) * 90 + TURNS[attempt % G_N_ELEMENTS(TURNS)]);
    const double gap = (GAP_PIXELS + ring * RING_PIXELS) * placing->pixel;
    const double distance = MIN((reach.x + gap) / MAX(fabs(way.x), SAND_ROUNDING),
                                (reach.y + gap) / MAX(fabs(way.y), SAND_ROUNDING));
    const SandPoint at = sand_box_clamp((SandBox){half, sand_subtract(placing->table.max, half)},
                                        sand_step(centre, way, distance));
    return (SandBox){sand_subtract(at, half), sand_add(at, half)};
}

gboolean sand_place_label(const SandPlacing *placing, SandBox named, double facing, SandPoint size,
                          SandLabelPlace *place)
{
    const SandBox area =
        sand_box_grow(named, MAX(size.x, size.y) + (placing->rings + 1) * RING_PIXELS * placing->pixel);
    g_autoptr(GArray) pieces = boxes_within(placing->pieces, area);
    g_autoptr(GArray) writings = boxes_within(placing->writings, area);
    const SandPlacing near = {placing->table, placing->pixel, placing->rings, pieces, writings};
    gboolean is_found = FALSE;
    for (guint attempt = 0, end = placing->rings * G_N_ELEMENTS(TURNS); attempt < end; attempt++) {
        const SandBox box = try_place(&near, named, facing, sand_box_centre((SandBox){.max = size}), attempt);
        if (!sand_placing_is_free(&near, box))
            continue;
        const double own = gap_between(named, box) / placing->pixel;
        const double others = gap_to_others(&near, named, box) / placing->pixel;
        /* No line would undo the look of lying against another piece, and away from its own. */
        if (others < NEAR_PIXELS && own > NEAR_PIXELS)
            continue;
        const gboolean needs_line = own > NEAR_PIXELS || others < own + NEAR_PIXELS;
        if (!is_found || !needs_line) {
            *place = (SandLabelPlace){box, needs_line};
            end = needs_line ? MIN(end, attempt + TRIES_FOR_CLARITY) : 0;
        }
        is_found = TRUE;
    }
    if (is_found)
        g_array_append_val(placing->writings, place->box);
    return is_found;
}
