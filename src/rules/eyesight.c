#include "rules/eyesight.h"

#include "rules/blocks.h"
#include "rules/system.h"

double sand_table_sight_range(const SandTable *table)
{
    return table->system->rules.sight_range != NULL ? table->system->rules.sight_range(table) : INFINITY;
}

static double range_at(const SandMap *map, SandPoint point, double range)
{
    return sand_map_has_cover(map, point) ? MIN(range, SAND_COVER_INCHES) : range;
}

/* Between their middles, or as it would fire: from its front to the nearest of the other. */
static gboolean sees_stand(const SandTable *table, const SandStand *eye, const SandStand *stand, double range)
{
    const SandSightRules rules = sand_table_sight_rules(table);
    const SandPoint front = sand_stand_front(eye);
    const SandSegment shot = {front, sand_stand_nearest(stand, front)};
    const SandPoint nearest = sand_stand_nearest(stand, eye->centre);
    const double apart = MIN(sand_length(shot), sand_distance(sand_stand_nearest(eye, nearest), nearest));
    return apart <= range + SAND_ROUNDING &&
           (sand_map_sees(table->map, &rules, (SandSegment){eye->centre, stand->centre}) ||
            sand_map_sees(table->map, &rules, shot));
}

static gboolean sees_within(const SandTable *table, const SandFootprint *eyes, const SandFootprint *seen,
                            double range)
{
    for (const SandStand *stand = seen->stands; stand < seen->stands + seen->count; stand++) {
        const double limit = range_at(table->map, stand->centre, range);
        for (int i = 0; i < eyes->count; i++)
            if (sees_stand(table, &eyes->stands[i], stand, limit))
                return TRUE;
    }
    return FALSE;
}

SandNotice sand_notice_between(const SandTable *table, int watcher, int piece, SandNotice least)
{
    const double farthest = sand_table_sight_range(table);
    const double near = MIN(farthest, SAND_NAME_INCHES);
    const SandStand blocks[] = {sand_block(table, watcher), sand_block(table, piece)};
    const double apart = sand_blocks_gap(&blocks[0], &blocks[1]);
    if (apart > (least == SAND_RECOGNISED ? near : farthest) + SAND_ROUNDING)
        return SAND_UNNOTICED;
    SandFootprint eyes;
    SandFootprint seen;
    sand_table_footprint(table, watcher, &eyes);
    sand_table_footprint(table, piece, &seen);
    /* Round a corner, it would be heard. */
    if (apart <= SAND_STOP_INCHES + SAND_CONTACT ||
        (apart <= near + SAND_ROUNDING && sees_within(table, &eyes, &seen, near)))
        return SAND_RECOGNISED;
    return least != SAND_RECOGNISED && farthest > near && sees_within(table, &eyes, &seen, farthest)
               ? SAND_GLIMPSED
               : SAND_UNNOTICED;
}

gboolean sand_watches(const SandTable *table, int watcher, SandPoint point)
{
    const SandSightRules rules = sand_table_sight_rules(table);
    const SandStand block = sand_block(table, watcher);
    const SandSegment line = {sand_stand_nearest(&block, point), point};
    const double range = sand_table_sight_range(table);
    return sand_length(line) <= range && sand_length(line) <= range_at(table->map, point, range) &&
           sand_map_sees(table->map, &rules, line);
}
