#include "render/prospect-drawing.h"

#include "render/overlays.h"

enum { TETHER_POINTS = 72 };

static void draw_area(const SandPen *pen, const SandShape *area, SandInk ink, double dash_pixels)
{
    if (area->n_paths == 0 || !sand_pen_sees(pen, area->bounds, sand_pixels(pen, 3)))
        return;
    sand_trace_shape(pen->cr, area);
    sand_fill(pen->cr, ink, dash_pixels > 0 ? 0.06 : 0.13);
    sand_outline(pen->cr, SAND_INK_IVORY, 0.7, sand_pixels(pen, 3.5));
    sand_dash(pen->cr, sand_pixels(pen, dash_pixels), sand_pixels(pen, dash_pixels));
    sand_stroke(pen->cr, ink, 0.9, sand_pixels(pen, 1.6));
    sand_dash(pen->cr, 0, 0);
}

void sand_draw_zones(const SandPen *pen, const SandTable *table)
{
    cairo_save(pen->cr);
    sand_trace_box(pen->cr, table->map->table);
    cairo_clip(pen->cr);
    for (int side = 0; side < table->scenario->n_sides; side++) {
        g_autoptr(SandShape) zone = sand_deployment_zone(table, side);
        draw_area(pen, zone, sand_ink_of(table->scenario->sides[side].colour),
                  side == table->state->moment.side ? 0 : 5);
    }
    cairo_restore(pen->cr);
}

/* Each point is `radius` out from the nearest wall. */
static void draw_tether(const SandPen *pen, const SandShape *house, double radius)
{
    const SandPoint centre = sand_box_centre(house->bounds);
    const double beyond = radius + sand_distance(centre, house->bounds.max);
    cairo_new_path(pen->cr);
    for (int i = 0; i < TETHER_POINTS; i++) {
        const SandPoint far = sand_step(centre, sand_heading(360.0 * i / TETHER_POINTS), beyond);
        const SandPoint wall = sand_shape_nearest(house, far);
        const SandPoint at = sand_step(wall, sand_direction(wall, far), radius);
        cairo_line_to(pen->cr, at.x, at.y);
    }
    cairo_close_path(pen->cr);
    sand_outline(pen->cr, SAND_INK_IVORY, 0.7, sand_pixels(pen, 4));
    sand_dash(pen->cr, sand_pixels(pen, 8), sand_pixels(pen, 4));
    sand_stroke(pen->cr, SAND_INK_LANDMARK, 1, sand_pixels(pen, 2));
    sand_dash(pen->cr, 0, 0);
}

void sand_draw_prospects(const SandPen *pen, const SandTable *table, const SandProspects *prospects)
{
    if (prospects->reachable.freely != NULL) {
        draw_area(pen, prospects->reachable.at_all, SAND_INK_AMBER, 5);
        draw_area(pen, prospects->reachable.freely, SAND_INK_BLUE, 0);
    }
    for (const SandLandmark *mark = prospects->landmarks;
         mark < prospects->landmarks + prospects->n_landmarks; mark++) {
        sand_draw_feature_glow(pen, table->map, mark->words.feature, SAND_INK_LANDMARK);
        if (mark->radius > 0)
            draw_tether(pen, table->map->features[mark->words.feature].shape, mark->radius);
    }
    for (guint i = 0; i < prospects->openings->len; i++)
        sand_draw_halo(pen, table, g_array_index(prospects->openings, SandOpening, i).target,
                       SAND_INK_TARGET);
}
