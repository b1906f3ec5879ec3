/* The spatial index: the edges of some shapes, sorted into a uniform grid.
 *
 * It never changes once built, so threads may share it. */
#pragma once

#include "geometry/shape.h"

typedef struct {
    SandSegment line;
    int part;
} SandEdge;

typedef struct SandIndex SandIndex;

/* Copies an array of SandEdge. */
SandIndex *sand_index_new(const GArray *edges);
void sand_index_free(SandIndex *index);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SandIndex, sand_index_free)

/* Appends the edges of `shape` to an array of SandEdge. */
void sand_shape_list_edges(const SandShape *shape, GArray *edges);

/* A walk over the edges that may come within `margin` of a segment. An edge that lies in several cells comes
 * up several times: the queries built on this do not mind, and marking edges would stop threads from sharing.
 */
typedef struct {
    const SandIndex *index;
    SandSegment line;
    double margin, drift;
    int row, last_row;
    const SandEdge *next, *end;
} SandIndexWalk;

SandIndexWalk sand_index_walk(const SandIndex *index, SandSegment line, double margin);
const SandEdge *sand_index_next(SandIndexWalk *walk);

/* Those edges of a walk that come within `margin` of the line, extended both ways, and a few more. `along` is
 * its direction. Returns how many, or -1 when they may be more than `most`. */
int sand_index_sift(const SandIndex *index, SandSegment line, SandPoint along, double margin,
                    const SandEdge **found, int most);

/* For the edges of areas: the part that holds `point`, or -1. */
int sand_index_part_at(const SandIndex *index, SandPoint point);

/* The distance to the nearest edge, or `limit` when none is nearer. `part` may be NULL. */
double sand_index_distance(const SandIndex *index, SandPoint point, double limit, int *part);
