#include "map/viewshed.h"

#define MOST_CELLS 600000.0
/* Cells to a side of the blocks that are sampled at their corners, and split only where those differ. */
enum { NEAR_BLOCK = 8, LARGEST_BLOCK = 64, UNKNOWN = 2 };
/* Blocks and cells double this far from an eye, and again at each doubling of it. So a large table costs
 * little more than a small one. */
#define FAR_INCHES 72.0

typedef struct {
    const SandMap *map;
    const SandSightRules *rules;
    const SandPoint *eyes;
    int n_eyes;
    SandViewshedTerms terms;
    SandViewshed *viewshed;
} Lookout;

static gboolean sees(const Lookout *lookout, SandSegment line)
{
    const double length = sand_length(line);
    return length <= lookout->terms.range &&
           (length <= lookout->terms.cover_range || !sand_map_has_cover(lookout->map, line.b)) &&
           sand_map_sees(lookout->map, lookout->rules, line);
}

static guint8 sample(const Lookout *lookout, int column, int row)
{
    SandViewshed *viewshed = lookout->viewshed;
    column = MIN(column, viewshed->columns - 1);
    row = MIN(row, viewshed->rows - 1);
    guint8 *seen = &viewshed->seen[row * viewshed->columns + column];
    if (*seen != UNKNOWN)
        return *seen;
    const SandPoint middle = {(column + 0.5) * viewshed->cell, (row + 0.5) * viewshed->cell};
    /* A line to the very border takes the slow, careful way. */
    const SandPoint point = sand_box_clamp(sand_box_grow(lookout->map->table, -viewshed->cell / 4), middle);
    *seen = FALSE;
    for (int i = 0; i < lookout->n_eyes && !*seen; i++)
        *seen = (guint8)sees(lookout, (SandSegment){lookout->eyes[i], point});
    return *seen;
}

static void fill_block(SandViewshed *viewshed, int left, int top, int size, guint8 seen)
{
    const int width = MIN(size, viewshed->columns - left);
    for (int row = top; row < MIN(top + size, viewshed->rows); row++)
        memset(&viewshed->seen[row * viewshed->columns + left], seen, (gsize)width);
}

static double distance_to_block(const Lookout *lookout, int left, int top, int size)
{
    const double cell = lookout->viewshed->cell;
    const SandBox block = {{left * cell, top * cell}, {(left + size) * cell, (top + size) * cell}};
    double least = INFINITY;
    for (const SandPoint *eye = lookout->eyes; eye < lookout->eyes + lookout->n_eyes; eye++)
        least = MIN(least, sand_distance(*eye, sand_box_clamp(block, *eye)));
    return least;
}

static gboolean corners_agree(const Lookout *lookout, int left, int top, int size)
{
    const guint8 seen = sample(lookout, left, top);
    return sample(lookout, left + size, top) == seen && sample(lookout, left, top + size) == seen &&
           sample(lookout, left + size, top + size) == seen;
}

static void survey_block(const Lookout *lookout, int left, int top, int size)
{
    if (left >= lookout->viewshed->columns || top >= lookout->viewshed->rows)
        return;
    const double distance = distance_to_block(lookout, left, top, size);
    const double coarseness = MAX(1, 2 * distance / FAR_INCHES);
    if (isinf(distance) || distance > lookout->terms.range)
        fill_block(lookout->viewshed, left, top, size, FALSE);
    else if (size <= coarseness ||
             (size <= NEAR_BLOCK * coarseness && corners_agree(lookout, left, top, size)))
        fill_block(lookout->viewshed, left, top, size, sample(lookout, left, top));
    else
        for (int quarter = 0; quarter < 4; quarter++)
            survey_block(lookout, left + size / 2 * (quarter % 2), top + size / 2 * (quarter / 2), size / 2);
}

SandViewshed *sand_viewshed_new(const SandMap *map, const SandSightRules *rules, const SandPoint *eyes,
                                int n_eyes, SandViewshedTerms terms)
{
    SandViewshed *viewshed = g_new0(SandViewshed, 1);
    viewshed->cell = MAX(terms.cell, sqrt(map->table.max.x * map->table.max.y / MOST_CELLS));
    viewshed->columns = (int)ceil(map->table.max.x / viewshed->cell);
    viewshed->rows = (int)ceil(map->table.max.y / viewshed->cell);
    const gsize cells = (gsize)viewshed->columns * (gsize)viewshed->rows;
    viewshed->seen = memset(g_malloc(cells), UNKNOWN, cells);

    const Lookout lookout = {map, rules, eyes, n_eyes, terms, viewshed};
    for (int top = 0; top < viewshed->rows; top += LARGEST_BLOCK)
        for (int left = 0; left < viewshed->columns; left += LARGEST_BLOCK)
            survey_block(&lookout, left, top, LARGEST_BLOCK);
    return viewshed;
}

void sand_viewshed_free(SandViewshed *viewshed)
{
    g_free(viewshed->seen);
    g_free(viewshed);
}
