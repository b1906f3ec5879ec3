#include "render/damage.h"

#include "render/symbols.h"
#include "render/terrain.h"

enum { TRAMPLED = 0xe9dfc4, RAIL = 0x7d6140 };
#define RAIL_SPACING 0.45
/* A scene reaches past the walls by this share of the building's size. */
#define SCENE_MARGIN 0.3

void sand_draw_cuts(const SandPen *pen, const SandTable *table)
{
    for (int i = 0; i < table->state->n_cuts; i++)
        sand_trace_segment(pen->cr, table->state->cuts[i].span);
    sand_stroke(pen->cr, TRAMPLED, 1, 0.36);
    for (int i = 0; i < table->state->n_cuts; i++) {
        const SandSegment span = table->state->cuts[i].span;
        const int rails = (int)(sand_length(span) / RAIL_SPACING);
        for (int rail = 0; rail < rails; rail++) {
            const SandPoint middle = sand_between(span.a, span.b, (rail + 0.5) / rails);
            const SandPoint lie = sand_heading(180 * sand_noise(i, rail, 0));
            sand_trace_segment(pen->cr,
                               (SandSegment){sand_step(middle, lie, -0.13), sand_step(middle, lie, 0.13)});
        }
    }
    sand_stroke(pen->cr, RAIL, 0.7, 0.04);
}

void sand_draw_feature_markers(const SandPen *pen, const SandTable *table)
{
    for (int thing = 0; thing < table->state->n_things; thing++) {
        const int feature = sand_table_feature_of(table, thing);
        for (int i = 0; feature != SAND_NONE && i < table->system->attributes.count; i++) {
            const char *marker = table->system->attributes.items[i].marker;
            if (marker == NULL || sand_table_get(table, thing, i) == 0)
                continue;
            const SandBox walls = table->map->features[feature].shape->bounds;
            g_autofree char *symbol = g_strdup_printf("%s-%d", marker, sand_table_get(table, thing, i));
            sand_stamp(pen, symbol,
                       (SandBox){sand_between(walls.min, walls.max, -SCENE_MARGIN),
                                 sand_between(walls.min, walls.max, 1 + SCENE_MARGIN)});
        }
    }
}
