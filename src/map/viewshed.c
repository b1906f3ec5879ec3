#include "map/viewshed.h"

#define MOST_CELLS 600000.0
/* Cells to a side of the blocks that are sampled at their corners, and split only where those differ. */
enum { BLOCK = 8, UNKNOWN = 2 };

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
    const SandPoint point = sand_box_clamp(lookout->map->table, middle);
    *seen = FALSE;
    for (int i = 0; i < lookout->n_eyes && !*seen; i++)
        *seen = (guint8)sees(lookout, (SandSegment){lookout->eyes[i], point});
    return *seen;
}

static void fill_unknown(SandViewshed *viewshed, int left, int top, int size, guint8 seen)
{
    for (int row = top; row < MIN(top + size, viewshed->rows); row++)
        for (int column = left; column < MIN(left + size, viewshed->columns); column++)
            if (viewshed->seen[row * viewshed->columns + column] == UNKNOWN)
                viewshed->seen[row * viewshed->columns + column] = seen;
}

static void survey_block(const Lookout *lookout, int left, int top, int size)
{
    const guint8 seen = sample(lookout, left, top);
    if (size == 1)
        return;
    if (sample(lookout, left + size, top) == seen && sample(lookout, left, top + size) == seen &&
        sample(lookout, left + size, top + size) == seen) {
        fill_unknown(lookout->viewshed, left, top, size, seen);
        return;
    }
    const int half = size / 2;
    for (int quarter = 0; quarter < 4; quarter++)
        survey_block(lookout, left + half * (quarter % 2), top + half * (quarter / 2), half);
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
    for (int top = 0; top < viewshed->rows; top += BLOCK)
        for (int left = 0; left < viewshed->columns; left += BLOCK)
            survey_block(&lookout, left, top, BLOCK);
    return viewshed;
}

void sand_viewshed_free(SandViewshed *viewshed)
{
    g_free(viewshed->seen);
    g_free(viewshed);
}
