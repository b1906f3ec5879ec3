#include "rules/tape.h"

SandLeg sand_leg_measure(const SandMap *map, const SandSightRules *rules, SandSegment line)
{
    return (SandLeg){line, sand_map_sight(map, rules, line), sand_map_height(map, rules, line.a),
                     sand_map_height(map, rules, line.b), sand_map_uphill(map, rules, line)};
}

static int compare_stretches(gconstpointer a, gconstpointer b)
{
    const SandStretch *first = a;
    const SandStretch *second = b;
    return (first->from > second->from) - (first->from < second->from);
}

void sand_leg_list_ground(const SandMap *map, SandSegment line, double offset, GArray *stretches)
{
    for (SandTerrain kind = 0; kind < SAND_TERRAIN_COUNT; kind++) {
        if (kind == SAND_TERRAIN_ELEVATION || kind == SAND_TERRAIN_MARKER)
            continue;
        g_autoptr(GArray) spans = sand_map_cross(map, kind, line);
        for (guint i = 0; i < spans->len; i++) {
            const SandSpan *span = &g_array_index(spans, SandSpan, i);
            if (span->passage != SAND_PASS_INSIDE)
                continue;
            const SandStretch stretch = {kind, sand_map_span_feature(map, kind, line, span),
                                         offset + span->from, offset + span->to};
            g_array_append_val(stretches, stretch);
        }
    }
    g_array_sort(stretches, compare_stretches);
}

static gboolean is_on_unit(const SandTable *table, SandTapeEnd end)
{
    return end.thing != SAND_NONE && sand_thing_on_table(sand_table_thing(table, end.thing));
}

static SandPoint nearest_of(const SandTable *table, SandTapeEnd end, SandPoint other)
{
    if (!is_on_unit(table, end))
        return end.at;
    SandFootprint footprint;
    sand_table_footprint(table, end.thing, &footprint);
    return sand_footprint_nearest(&footprint, other);
}

void sand_tape_read(const SandTape *tape, const SandTable *table, SandReading *reading)
{
    const SandSightRules rules = sand_table_sight_rules(table);
    reading->n_legs = MAX(0, tape->count - 1);
    reading->inches = 0;
    for (int i = 0; i < reading->n_legs; i++) {
        const SandTapeEnd from = tape->ends[i];
        const SandTapeEnd to = tape->ends[i + 1];
        SandSegment line = {nearest_of(table, from, to.at), nearest_of(table, to, from.at)};
        if (is_on_unit(table, from) && is_on_unit(table, to))
            sand_table_gap(table, from.thing, to.thing, &line);
        reading->legs[i] = sand_leg_measure(table->map, &rules, line);
        reading->inches += sand_length(line);
    }
}

GArray *sand_reading_ground(const SandReading *reading, const SandMap *map)
{
    GArray *stretches = g_array_new(FALSE, FALSE, sizeof(SandStretch));
    double offset = 0;
    for (int i = 0; i < reading->n_legs; i++) {
        sand_leg_list_ground(map, reading->legs[i].line, offset, stretches);
        offset += sand_length(reading->legs[i].line);
    }
    return stretches;
}
