#include "systems/fire-and-fury/fences.h"

/* A few rails left between two gaps stop nobody. */
#define LEFTOVER 0.1

static gboolean is_dismantled(const SandTable *table, int feature, SandPoint point)
{
    return sand_state_is_cut(table->state, feature, point, LEFTOVER);
}

gboolean ff_barrier_stands(const SandTable *table, int feature, SandSegment part)
{
    const int steps = (int)ceil(sand_length(part) / LEFTOVER) + 1;
    for (int i = 0; i <= steps; i++)
        if (!is_dismantled(table, feature, sand_between(part.a, part.b, (double)i / steps)))
            return TRUE;
    return FALSE;
}

int ff_barrier_crossed(const SandTable *table, SandSegment line)
{
    static const SandTerrain BARRIERS[] = {SAND_TERRAIN_FENCE, SAND_TERRAIN_HEDGE};
    for (gsize k = 0; k < G_N_ELEMENTS(BARRIERS); k++) {
        if (!sand_map_may_have(table->map, BARRIERS[k], sand_box_of(line.a, line.b)))
            continue;
        g_autoptr(GArray) spans = sand_map_cross(table->map, BARRIERS[k], line);
        for (guint i = 0; i < spans->len; i++) {
            const SandSpan span = g_array_index(spans, SandSpan, i);
            if (!is_dismantled(table, span.part,
                               sand_step(line.a, sand_direction(line.a, line.b), span.from)))
                return span.part;
        }
    }
    return SAND_NONE;
}

void ff_dismantle(const SandTable *table, SandDraft *draft, int unit, const SandSweep *sweep)
{
    const FfFormation formation = ff_formation(table, unit);
    if (!ff_is_unit(table, unit) || formation == FF_OPEN_ORDER || formation == FF_BROKEN ||
        sand_table_is(table, unit, FF_KEEPS_FENCES))
        return;
    SandIndexWalk walk = sand_sweep_walk(sweep, sand_map_layer(table->map, SAND_TERRAIN_FENCE)->edges, 0);
    for (const SandEdge *edge = NULL; (edge = sand_index_next(&walk)) != NULL;) {
        SandTouch touch;
        if (sand_sweep_meets(sweep, edge->line, 0, &touch) &&
            ff_barrier_stands(table, edge->part, touch.part))
            sand_draft_add(draft, (SandEvent){.kind = SAND_EVENT_CUT, .cut = {edge->part, touch.part}});
    }
}
