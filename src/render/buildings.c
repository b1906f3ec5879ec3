/* Houses in the carmine of period maps, and large buildings from their symbols. */
#include "render/symbols.h"
#include "render/terrain.h"

static const SandInk ROOFS[] = {0xc9614f, 0xbd5648, 0xd0735a};
#define SHADOW_LENGTH 0.13

static void draw_shadow(cairo_t *cr, const SandShape *building)
{
    cairo_save(cr);
    cairo_translate(cr, SHADOW_LENGTH, SHADOW_LENGTH);
    sand_trace_shape(cr, building);
    sand_ink(cr, SAND_INK_SEPIA, 0.3);
    cairo_fill(cr);
    cairo_restore(cr);
}

/* The ridge runs across the frame, and the pitch that faces away from the light is the darker. */
static void draw_roof(cairo_t *cr, const SandFeature *house, SandPose frame, SandBox roof, double choice)
{
    const double ridge = sand_box_centre(roof).y;
    const gboolean front_is_lit = sand_dot(sand_heading(frame.facing), (SandPoint){-1, -1}) > 0;
    cairo_save(cr);
    sand_trace_shape(cr, house->shape);
    sand_fill(cr, ROOFS[(gsize)(choice * G_N_ELEMENTS(ROOFS))], 1);
    cairo_clip(cr);
    sand_enter_pose(cr, frame);
    sand_trace_box(cr, sand_box_of((SandPoint){roof.min.x, ridge},
                                   (SandPoint){roof.max.x, front_is_lit ? roof.max.y : roof.min.y}));
    sand_fill(cr, 0x4a1410, 0.32);
    sand_stroke(cr, SAND_INK_SEPIA, 0.8, 0.025);
    for (int course = 1; course < 6; course++) {
        const double y = sand_between(roof.min, roof.max, course / 6.0).y;
        sand_trace_segment(cr, (SandSegment){{roof.min.x, y}, {roof.max.x, y}});
    }
    sand_stroke(cr, SAND_INK_SEPIA, 0.22, 0.015);
    const double chimney = fmod(choice * 10, 1) < 0.5 ? roof.min.x + 0.08 : roof.max.x - 0.22;
    cairo_rectangle(cr, chimney, ridge - 0.1, 0.14, 0.2);
    sand_fill(cr, 0xe8dfc9, 1);
    sand_stroke(cr, SAND_INK_SEPIA, 1, 0.025);
    cairo_restore(cr);
    cairo_restore(cr);
    sand_trace_shape(cr, house->shape);
    sand_stroke(cr, SAND_INK_SEPIA, 1, house->kind == SAND_TERRAIN_BUILDING ? 0.1 : 0.045);
}

void sand_draw_buildings(const SandPen *pen, const SandMap *map)
{
    static const SandTerrain KINDS[] = {SAND_TERRAIN_HOUSE, SAND_TERRAIN_BUILDING};
    for (gsize i = 0; i < G_N_ELEMENTS(KINDS); i++)
        for (const SandFeature *building = NULL;
             (building = sand_next_in_view(pen, map, KINDS[i], building)) != NULL;) {
            SandBox outline;
            const SandPose frame = sand_feature_frame(building, &outline);
            draw_shadow(pen->cr, building->shape);
            sand_enter_pose(pen->cr, frame);
            const gboolean has_picture = sand_stamp(pen, building->symbol, outline);
            cairo_restore(pen->cr);
            if (!has_picture)
                draw_roof(pen->cr, building, frame, outline,
                          sand_noise((int)(building - map->features), 0, 0));
        }
}
