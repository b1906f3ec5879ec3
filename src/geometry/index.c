#include "geometry/index.h"

#define SMALLEST_CELL 1.0
#define EDGES_TO_A_CELL 4.0
/* More than single precision can be out by, on the largest table. */
#define SIFTING_ERROR 0.002

enum { LANES = 4 };
typedef float Floats __attribute__((vector_size(LANES * sizeof(float))));
typedef gint32 Flags __attribute__((vector_size(LANES * sizeof(gint32))));

struct SandIndex {
    SandBox bounds;
    double cell, cells_per_inch;
    int columns, rows;
    guint *starts;   /* where each cell's edges begin; one more marks the end */
    SandEdge *edges; /* cell after cell, so that a run of cells in a row is one run of memory */
    /* The same edges' ends, coordinate by coordinate, for vector instructions. */
    float *ax, *ay, *bx, *by;
};

typedef struct {
    int first, last;
} Run;

static int cell_of(double offset, double cells_per_inch, int count)
{
    const double cell = offset * cells_per_inch;
    return (int)MIN(MAX(cell, 0), count - 1);
}

static int column_of(const SandIndex *index, double x)
{
    return cell_of(x - index->bounds.min.x, index->cells_per_inch, index->columns);
}

static int row_of(const SandIndex *index, double y)
{
    return cell_of(y - index->bounds.min.y, index->cells_per_inch, index->rows);
}

static Run rows_near(const SandIndex *index, SandSegment line, double margin)
{
    return (Run){row_of(index, MIN(line.a.y, line.b.y) - margin),
                 row_of(index, MAX(line.a.y, line.b.y) + margin)};
}

/* How far east a line goes for each inch south; 0 for a level one. */
static double drift_of(SandSegment line)
{
    const double rise = line.b.y - line.a.y;
    return fabs(rise) > SAND_ROUNDING ? (line.b.x - line.a.x) / rise : 0;
}

static inline Run columns_near(const SandIndex *index, SandSegment line, double drift, double margin, int row)
{
    double west = MIN(line.a.x, line.b.x);
    double east = MAX(line.a.x, line.b.x);
    if (drift != 0) {
        const double top = index->bounds.min.y + row * index->cell;
        const double enter = line.a.x + (top - margin - line.a.y) * drift;
        const double leave = line.a.x + (top + index->cell + margin - line.a.y) * drift;
        const double least = MIN(MAX(west, MIN(enter, leave)), east);
        east = MAX(MIN(east, MAX(enter, leave)), west);
        west = least;
    }
    return (Run){column_of(index, west - margin), column_of(index, east + margin)};
}

/* Counts the edge in each of its cells, or, once there is room, files it there from the back. */
static void file_edge(SandIndex *index, const SandEdge *edge)
{
    const Run rows = rows_near(index, edge->line, SAND_ROUNDING);
    for (int row = rows.first; row <= rows.last; row++) {
        const Run columns = columns_near(index, edge->line, drift_of(edge->line), SAND_ROUNDING, row);
        for (int column = columns.first; column <= columns.last; column++) {
            guint *start = &index->starts[row * index->columns + column];
            if (index->edges == NULL)
                ++*start;
            else
                index->edges[--*start] = *edge;
        }
    }
}

static void lay_out_ends(SandIndex *index, guint count)
{
    const gsize padded = count + LANES;
    index->ax = g_new0(float, 4 * padded);
    index->ay = index->ax + padded;
    index->bx = index->ay + padded;
    index->by = index->bx + padded;
    for (guint i = 0; i < count; i++) {
        const SandSegment line = index->edges[i].line;
        index->ax[i] = (float)line.a.x;
        index->ay[i] = (float)line.a.y;
        index->bx[i] = (float)line.b.x;
        index->by[i] = (float)line.b.y;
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
    index->cells_per_inch = 1 / index->cell;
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
    lay_out_ends(index, index->starts[cells]);
    return index;
}

void sand_index_free(SandIndex *index)
{
    if (index == NULL)
        return;
    g_free(index->starts);
    g_free(index->edges);
    g_free(index->ax);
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
        walk.drift = drift_of(line);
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
        const Run columns = columns_near(index, walk->line, walk->drift, walk->margin, walk->row);
        const int row_start = walk->row++ * index->columns;
        walk->next = &index->edges[index->starts[row_start + columns.first]];
        walk->end = &index->edges[index->starts[row_start + columns.last + 1]];
    }
    return walk->next++;
}

static Floats load(const float *from)
{
    Floats lanes;
    memcpy(&lanes, from, sizeof lanes);
    return lanes;
}

int sand_index_sift(const SandIndex *index, SandSegment line, SandPoint along, double margin,
                    const SandEdge **found, int most)
{
    const SandIndexWalk walk = sand_index_walk(index, line, margin);
    const float x = (float)along.x;
    const float y = (float)along.y;
    const float left = (float)(sand_cross(along, line.a) - margin - SIFTING_ERROR);
    const float right = (float)(sand_cross(along, line.a) + margin + SIFTING_ERROR);
    int count = 0;
    for (int row = walk.row; row <= walk.last_row; row++) {
        const Run columns = columns_near(index, line, walk.drift, margin, row);
        const guint *starts = &index->starts[(gsize)row * (gsize)index->columns];

        for (guint i = starts[columns.first], end = starts[columns.last + 1]; i < end; i += LANES) {
            const Floats a = x * load(&index->ay[i]) - y * load(&index->ax[i]);
            const Floats b = x * load(&index->by[i]) - y * load(&index->bx[i]);
            const Flags is_near = ((a > left) | (b > left)) & ((a < right) | (b < right)) &
                                  ((Flags){0, 1, 2, 3} < (gint32)(end - i));
            if (count + LANES > most)
                return -1;
#pragma GCC unroll 4
            for (guint lane = 0; lane < LANES; lane++) {
                found[count] = &index->edges[MIN(i + lane, end)];
                count -= is_near[lane];
            }
        }
    }
    return count;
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
