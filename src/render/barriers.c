/* What is crossed rather than entered: fences, hedges, ditches, cliffs, palisades and walls. */
#include "render/symbols.h"
#include "render/terrain.h"

enum { STONE = 0xcfc6b2, TIMBER = 0x5e4226, CUT_WOOD = 0xc9a064, EARTH = 0x8a6a3f };
#define RAIL_LENGTH 0.36
#define BUSH_SPACING 0.27
#define LOG_WIDTH 0.26
#define HACHURE_SPACING 0.15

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

static void draw_log(const SandPen *pen, const SandFeature *palisade, SandPose pose, int step)
{
    cairo_new_path(pen->cr);
    sand_trace_circle(pen->cr, pose.at, LOG_WIDTH * (0.5 + 0.12 * sand_noise(step, 0, 3)));
    sand_fill(pen->cr, sand_ink_mix(CUT_WOOD, TIMBER, 0.4 * sand_noise(step, 0, 4)), 1);
    sand_stroke(pen->cr, SAND_INK_SEPIA, 1, 0.045);
}

/* A ditch is hatched from both lips, and a cliff falls to the right of its line. */
static void trace_hachure(const SandPen *pen, const SandFeature *bank, SandPose pose, int step)
{
    const gboolean is_ditch = bank->kind == SAND_TERRAIN_DITCH;
    const double length = (is_ditch ? bank->width / 2 : 0.55) * (step % 2 == 0 ? 0.85 : 0.5);
    for (int side = -1; side <= (is_ditch ? 1 : -1); side += 2) {
        const double lip = is_ditch ? side * bank->width / 2 : 0;
        sand_trace_segment(pen->cr,
                           (SandSegment){sand_pose_to_table(pose, (SandPoint){lip, 0}),
                                         sand_pose_to_table(pose, (SandPoint){lip - side * length, 0})});
    }
}

static void draw_masonry(cairo_t *cr, const SandShape *wall, double width, double stone)
{
    sand_trace_shape(cr, wall);
    sand_outline(cr, SAND_INK_SEPIA, 1, width);
    sand_dash(cr, stone, 0.04);
    sand_stroke(cr, STONE, 1, width * 0.68);
    sand_dash(cr, 0, 0);
}

static void draw_barrier(const SandPen *pen, const SandFeature *barrier, double spread)
{
    cairo_t *cr = pen->cr;
    switch (barrier->kind) {
    case SAND_TERRAIN_FENCE:
        sand_draw_in_steps(pen, barrier, RAIL_LENGTH * spread, trace_rail);
        sand_outline(cr, TIMBER, 0.14, 0.2);
        sand_stroke(cr, TIMBER, 1, 0.062);
        break;
    case SAND_TERRAIN_HEDGE:
        sand_draw_in_steps(pen, barrier, BUSH_SPACING * spread, draw_bush);
        break;
    case SAND_TERRAIN_DITCH:
    case SAND_TERRAIN_CLIFF:
        sand_trace_shape(cr, barrier->shape);
        sand_stroke(cr, EARTH, barrier->kind == SAND_TERRAIN_DITCH ? 0.35 : 1,
                    barrier->kind == SAND_TERRAIN_DITCH ? barrier->width : 0.12);
        sand_draw_in_steps(pen, barrier, HACHURE_SPACING * spread, trace_hachure);
        sand_stroke(cr, SAND_INK_SEPIA, 0.75, 0.04);
        break;
    case SAND_TERRAIN_PALISADE:
        sand_trace_shape(cr, barrier->shape);
        sand_stroke(cr, SAND_INK_SEPIA, 0.25, LOG_WIDTH * 1.9);
        sand_draw_in_steps(pen, barrier, LOG_WIDTH * spread, draw_log);
        break;
    default:
        draw_masonry(cr, barrier->shape, barrier->kind == SAND_TERRAIN_WALL ? 0.28 : 0.19,
                     barrier->kind == SAND_TERRAIN_WALL ? 0.4 : 0.17);
    }
}

void sand_draw_barriers(const SandPen *pen, const SandMap *map)
{
    for (int i = SAND_TERRAIN_COUNT - 1; i >= 0; i--)
        for (const SandFeature *barrier = NULL;
             sand_terrain_is_barrier(SAND_TERRAIN_STACK[i]) &&
             (barrier = sand_next_in_view(pen, map, SAND_TERRAIN_STACK[i], barrier)) != NULL;)
            draw_barrier(pen, barrier, sand_detail_spread(map));
    cairo_new_path(pen->cr);
}
