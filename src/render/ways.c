/* What runs in lines: water, roads and their bridges, fences, hedges and walls. */
#include "render/symbols.h"
#include "render/terrain.h"

enum {
    WATER = 0xa6cbd3,
    BANK = 0x3f6f80,
    ROAD = 0xf6e5b8,
    ROAD_EDGE = 0x6e5433,
    STONE = 0xcfc6b2,
    TIMBER = 0x5e4226
};
#define RAIL_LENGTH 0.36
#define BUSH_SPACING 0.27
#define BANK_TICK_SPACING 0.16

/* Outlines go down first and fills over them, so that where two layers meet no line divides them. */
static void draw_joined(cairo_t *cr, const SandMap *map, SandTerrain first, SandTerrain last, SandInk edge,
                        SandInk fill)
{
    for (SandTerrain kind = first; kind <= last; kind++) {
        sand_trace_shape(cr, map->layers[kind].area);
        sand_outline(cr, edge, 0.1, 0.4);
        sand_stroke(cr, edge, 1, 0.1);
    }
    for (SandTerrain kind = first; kind <= last; kind++) {
        sand_trace_shape(cr, map->layers[kind].area);
        sand_fill(cr, fill, 1);
    }
    cairo_new_path(cr);
}

static void trace_middles(const SandPen *pen, const SandMap *map, SandTerrain kind)
{
    cairo_new_path(pen->cr);
    for (const SandFeature *way = NULL; (way = sand_next_in_view(pen, map, kind, way)) != NULL;)
        for (guint i = 0; i < way->shape->n_paths && way->strip != NULL; i++)
            sand_trace_path(pen->cr, &way->shape->paths[i], FALSE);
}

void sand_draw_water(const SandPen *pen, const SandMap *map)
{
    cairo_t *cr = pen->cr;
    draw_joined(cr, map, SAND_TERRAIN_STREAM, SAND_TERRAIN_POND, BANK, WATER);
    cairo_save(cr);
    trace_middles(pen, map, SAND_TERRAIN_STREAM);
    sand_dash(cr, 0.9, 0.5);
    sand_stroke(cr, BANK, 0.45, 0.03);
    sand_dash(cr, 0, 0);
    /* Water lines, farther apart toward the middle. */
    sand_trace_shape(cr, map->layers[SAND_TERRAIN_POND].area);
    sand_fill(cr, 0xbbd9dc, 1);
    cairo_clip_preserve(cr);
    for (int ring = 4; ring > 0; ring--) {
        const double inset = 0.045 * ring * (ring + 1);
        sand_outline(cr, sand_ink_mix(WATER, BANK, 0.62 - 0.09 * ring), 1, 2 * inset + 0.05);
        sand_outline(cr, sand_ink_mix(WATER, 0xbbd9dc, (ring - 1) / 4.0), 1, 2 * inset);
    }
    cairo_new_path(cr);
    cairo_restore(cr);
}

static void draw_bridge(cairo_t *cr, SandPose pose, double span, double width)
{
    sand_enter_pose(cr, pose);
    for (int side = -1; side <= 1; side += 2) {
        const double x = side * width / 2;
        const double end = span / 2 + 0.3;
        cairo_move_to(cr, x + side * 0.22, -end - 0.22);
        cairo_line_to(cr, x, -end);
        cairo_line_to(cr, x, end);
        cairo_line_to(cr, x + side * 0.22, end + 0.22);
    }
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_SQUARE);
    sand_outline(cr, SAND_INK_SEPIA, 1, 0.2);
    sand_stroke(cr, STONE, 1, 0.12);
    cairo_restore(cr);
}

static void draw_bridges(cairo_t *cr, const SandMap *map, const SandFeature *road, const SandPath *path)
{
    for (guint i = 0; i + 1 < path->count; i++) {
        const SandSegment edge = sand_path_edge(path, i);
        g_autoptr(GArray) spans = sand_map_cross(map, SAND_TERRAIN_STREAM, edge);
        for (guint j = 0; j < spans->len; j++) {
            const SandSpan span = g_array_index(spans, SandSpan, j);
            const SandPoint middle =
                sand_step(edge.a, sand_direction(edge.a, edge.b), (span.from + span.to) / 2);
            if (span.passage == SAND_PASS_INSIDE)
                draw_bridge(cr, (SandPose){middle, sand_bearing(edge.a, edge.b)}, span.to - span.from,
                            road->width);
        }
    }
}

typedef void (*StepDrawer)(const SandPen *pen, const SandFeature *feature, SandPose pose, int step);

/* Calls `draw` at even steps along each path, its ends included. Steps out of view break the current path. */
static void draw_in_steps(const SandPen *pen, const SandFeature *feature, double spacing, StepDrawer draw)
{
    for (guint i = 0; i < feature->shape->n_paths; i++) {
        const SandPath *path = &feature->shape->paths[i];
        int step = 0;
        cairo_new_sub_path(pen->cr);
        for (guint j = 0; j + 1 < path->count; j++) {
            const SandSegment edge = sand_path_edge(path, j);
            const int steps = (int)MAX(1, round(sand_length(edge) / spacing));
            for (int k = 0; k < steps + (j + 2 == path->count); k++, step++) {
                const SandPoint at = sand_between(edge.a, edge.b, (double)k / steps);
                if (sand_pen_sees(pen, (SandBox){at, at}, feature->width + 2 * spacing))
                    draw(pen, feature, (SandPose){at, sand_bearing(edge.a, edge.b)}, step);
                else
                    cairo_new_sub_path(pen->cr);
            }
        }
    }
}

static void trace_bank_ticks(const SandPen *pen, const SandFeature *road, SandPose pose, int step)
{
    for (int side = -1; side <= 1; side += 2) {
        const double top = side * (road->width / 2 + 0.16);
        const SandPoint tip =
            sand_pose_to_table(pose, (SandPoint){top - side * (step % 2 == 0 ? 0.46 : 0.3), 0});
        const SandPoint left = sand_pose_to_table(pose, (SandPoint){top, -0.05});
        sand_trace_segment(pen->cr, (SandSegment){left, sand_pose_to_table(pose, (SandPoint){top, 0.05})});
        cairo_line_to(pen->cr, tip.x, tip.y);
        cairo_close_path(pen->cr);
    }
}

static void draw_paving(cairo_t *cr, const SandShape *square)
{
    cairo_save(cr);
    sand_trace_shape(cr, square);
    sand_fill(cr, 0xd9c8a2, 0.7);
    cairo_clip(cr);
    for (guint i = 0; i < square->n_paths; i++) {
        sand_trace_path(cr, &square->paths[i], TRUE);
        sand_dash(cr, 0.02, 0.2);
        sand_outline(cr, ROAD_EDGE, 0.5, 0.8);
        sand_dash(cr, 0, 0);
        sand_outline(cr, ROAD_EDGE, 0.1, 0.8);
        sand_stroke(cr, ROAD_EDGE, 0.5, 0.05);
    }
    cairo_restore(cr);
}

void sand_draw_roads(const SandPen *pen, const SandMap *map)
{
    cairo_t *cr = pen->cr;
    draw_joined(cr, map, SAND_TERRAIN_SQUARE, SAND_TERRAIN_SUNKEN_ROAD, ROAD_EDGE, ROAD);
    draw_paving(cr, map->layers[SAND_TERRAIN_SQUARE].area);
    sand_trace_shape(cr, map->layers[SAND_TERRAIN_SUNKEN_ROAD].area);
    sand_fill(cr, 0xb08d57, 0.55);
    cairo_new_path(cr);
    for (const SandFeature *road = NULL;
         (road = sand_next_in_view(pen, map, SAND_TERRAIN_SUNKEN_ROAD, road)) != NULL;) {
        if (road->strip != NULL)
            draw_in_steps(pen, road, BANK_TICK_SPACING, trace_bank_ticks);
        sand_ink(cr, SAND_INK_SEPIA, 0.85);
        cairo_fill(cr);
    }
    for (const SandFeature *road = NULL;
         (road = sand_next_in_view(pen, map, SAND_TERRAIN_ROAD, road)) != NULL;)
        for (guint i = 0; i < road->shape->n_paths && road->strip != NULL; i++)
            draw_bridges(cr, map, road, &road->shape->paths[i]);
}

/* A worm fence: rails laid in a zigzag. */
static void trace_rail(const SandPen *pen, const SandFeature *fence, SandPose pose, int step)
{
    const SandPoint corner = sand_pose_to_table(pose, (SandPoint){step % 2 == 0 ? 0.085 : -0.085, 0});
    cairo_line_to(pen->cr, corner.x, corner.y);
}

static void draw_bush(const SandPen *pen, const SandFeature *hedge, SandPose pose, int step)
{
    sand_stamp_at(pen, "bush",
                  sand_pose_to_table(pose, (SandPoint){0.08 * (sand_noise(step, 0, 5) - 0.5), 0}),
                  0.46 + 0.18 * sand_noise(step, 0, 6));
}

void sand_draw_barriers(const SandPen *pen, const SandMap *map)
{
    cairo_t *cr = pen->cr;
    const double spread = sand_detail_spread(map);
    for (const SandFeature *fence = NULL;
         (fence = sand_next_in_view(pen, map, SAND_TERRAIN_FENCE, fence)) != NULL;) {
        draw_in_steps(pen, fence, RAIL_LENGTH * spread, trace_rail);
        sand_outline(cr, TIMBER, 0.14, 0.2);
        sand_stroke(cr, TIMBER, 1, 0.062);
    }
    for (const SandFeature *hedge = NULL;
         (hedge = sand_next_in_view(pen, map, SAND_TERRAIN_HEDGE, hedge)) != NULL;)
        draw_in_steps(pen, hedge, BUSH_SPACING * spread, draw_bush);
    for (const SandFeature *wall = NULL;
         (wall = sand_next_in_view(pen, map, SAND_TERRAIN_WALL, wall)) != NULL;) {
        sand_trace_shape(cr, wall->shape);
        sand_outline(cr, SAND_INK_SEPIA, 1, 0.28);
        sand_dash(cr, 0.4, 0.04);
        sand_stroke(cr, STONE, 1, 0.19);
        sand_dash(cr, 0, 0);
    }
    cairo_new_path(cr);
}
