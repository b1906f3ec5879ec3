#include "geometry/index.h"

#define SMALLEST_CELL 1.0
#define EDGES_TO_A_CELL 2.0

struct SandIndex {
    SandBox bounds;
    double cell;
    int columns, rows;
    guint *starts;   /* where each cell's edges begin; one more marks the end */
    SandEdge *edges; /* cell after cell, so that a run of cells in a row is one run of memory */
};

typedef struct {
    int first, last;
} Run;

static int cell_of(double offset, double cell, int count)
{
    return (int)CLAMP(offset / cell, 0, count - 1);
}

static int column_of(const SandIndex *index, double x)
{
    return cell_of(x - index->bounds.min.x, index->cell, index->columns);
}

static int row_of(const SandIndex *index, double y)
{
    return cell_of(y - index->bounds.min.y, index->cell, index->rows);
}

static Run rows_near(const SandIndex *index, SandSegment line, double margin)
{
    return (Run){row_of(index, MIN(line.a.y, line.b.y) - margin),
                 row_of(index, MAX(line.a.y, line.b.y) + margin)};
}

static Run columns_near(const SandIndex *index, SandSegment line, double margin, int row)
{
    double enter = 0;
    double leave = 1;
    const double rise = line.b.y - line.a.y;
    if (rise != 0) {
        const double top = index->bounds.min.y + row * index->cell;
        enter = CLAMP((top - margin - line.a.y) / rise, 0, 1);
        leave = CLAMP((top + index->cell + margin - line.a.y) / rise, 0, 1);
    }
    const double x1 = line.a.x + (line.b.x - line.a.x) * enter;
    const double x2 = line.a.x + (line.b.x - line.a.x) * leave;
    return (Run){column_of(index, MIN(x1, x2) - margin), column_of(index, MAX(x1, x2) + margin)};
}

/* Counts the edge in each of its cells, or, once there is room, files it there from the back. */
static void file_edge(SandIndex *index, const SandEdge *edge)
{
    const Run rows = rows_near(index, edge->line, SAND_ROUNDING);
    for (int row = rows.first; row <= rows.last; row++) {
        const Run columns = columns_near(index, edge->line, SAND_ROUNDING, row);
        for (int column = columns.first; column <= columns.last; column++) {
            guint *start = &index->starts[row * index->columns + column];
            if (index->edges == NULL)
                ++*start;
            else
                index->edges[--*start] = *edge;
        }
    }
}

SandIndex *sand_index_new(const GArray *edges)
{
    SandIndex *index = g_new0(SandIndex, 1);
    index->bounds = sand_box_empty();
    for (guint i = 0; i < edges->len; i++) {
        const SandSegment line = g_array_index(edges, SandEdge, i).line;
        index->bounds = sand_box_with(sand_box_with(index->bounds, line.a), line.b);
    }
    if (edges->len == 0)
        return index;

    const SandPoint size = sand_subtract(index->bounds.max, index->bounds.min);
    index->cell = MAX(SMALLEST_CELL, sqrt(size.x * size.y * EDGES_TO_A_CELL / edges->len));
    index->columns = (int)(size.x / index->cell) + 1;
    index->rows = (int)(size.y / index->cell) + 1;
    const gsize cells = (gsize)index->columns * (gsize)index->rows;
    index->starts = g_new0(guint, cells + 1);
    for (guint i = 0; i < edges->len; i++)
        file_edge(index, &g_array_index(edges, SandEdge, i));
    for (gsize cell = 1; cell <= cells; cell++)
        index->starts[cell] += index->starts[cell - 1];
    index->edges = g_new(SandEdge, index->starts[cells]);
    for (guint i = 0; i < edges->len; i++)
        file_edge(index, &g_array_index(edges, SandEdge, i));
    return index;
}

void sand_index_free(SandIndex *index)
{
    if (index == NULL)
        return;
    g_free(index->starts);
    g_free(index->edges);
    g_free(index);
}

void sand_shape_list_edges(const SandShape *shape, GArray *edges)
{
    for (guint p = 0; p < shape->n_paths; p++) {
        for (guint i = 0; i + 1 < shape->paths[p].count; i++) {
            const SandEdge edge = {sand_path_edge(&shape->paths[p], i), shape->paths[p].part};
            g_array_append_val(edges, edge);
        }
    }
}

SandIndexWalk sand_index_walk(const SandIndex *index, SandSegment line, double margin)
{
    SandIndexWalk walk = {.index = index, .line = line, .margin = margin, .last_row = -1};
    if (sand_box_overlaps(index->bounds, sand_box_grow(sand_box_of(line.a, line.b), margin))) {
        const Run rows = rows_near(index, line, margin);
        walk.row = rows.first;
        walk.last_row = rows.last;
    }
    return walk;
}

const SandEdge *sand_index_next(SandIndexWalk *walk)
{
    const SandIndex *index = walk->index;
    while (walk->next == walk->end) {
        if (walk->row > walk->last_row)
            return NULL;
        const Run columns = columns_near(index, walk->line, walk->margin, walk->row);
        const int row_start = walk->row++ * index->columns;
        walk->next = &index->edges[index->starts[row_start + columns.first]];
        walk->end = &index->edges[index->starts[row_start + columns.last + 1]];
    }
    return walk->next++;
}

int sand_index_part_at(const SandIndex *index, SandPoint point)
{
    if (!sand_box_holds(index->bounds, point))
        return -1;
    /* A ray to the east crosses every other part an even number of times, so those cancel. */
    guint holder = 0;
    const int row_start = row_of(index, point.y) * index->columns;
    for (int column = column_of(index, point.x); column < index->columns; column++) {
        for (guint i = index->starts[row_start + column]; i < index->starts[row_start + column + 1]; i++) {
            double x = 0;
            if (sand_segment_x_at(index->edges[i].line, point.y, &x) && x > point.x &&
                column_of(index, x) == column)
                holder ^= (guint)index->edges[i].part + 1;
        }
    }
    return (int)holder - 1;
}

double sand_index_distance(const SandIndex *index, SandPoint point, double limit, int *part)
{
    SandIndexWalk walk = sand_index_walk(index, (SandSegment){point, point}, limit);
    for (const SandEdge *edge = sand_index_next(&walk); edge != NULL; edge = sand_index_next(&walk)) {
        const double distance = sand_distance(point, sand_segment_nearest(edge->line, point));
        if (distance >= limit)
            continue;
        limit = distance;
        if (part != NULL)
            *part = edge->part;
    }
    return limit;
}
