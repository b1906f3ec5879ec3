/* Points, lines or polygons with holes, as a list of paths. */
#pragma once

#include "geometry/point.h"

typedef enum { SAND_SHAPE_POINT, SAND_SHAPE_LINE, SAND_SHAPE_AREA } SandShapeType;

typedef struct {
    SandPoint *points; /* a ring repeats its first point at the end */
    guint count;
    gboolean hole; /* of the nearest outer ring before it */
    int part;      /* polygons that touch share one */
} SandPath;

typedef struct {
    SandShapeType type;
    SandPath *paths;
    guint n_paths;
    SandBox bounds;
} SandShape;

SandShape *sand_shape_new(SandShapeType type);
SandShape *sand_shape_new_box(SandBox box);
void sand_shape_free(SandShape *shape);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SandShape, sand_shape_free)

/* Copies the points, and closes a ring that is open. The result is valid until the next path is added. */
SandPath *sand_shape_add_path(SandShape *shape, const SandPoint *points, guint count);

gboolean sand_shape_holds(const SandShape *shape, SandPoint point);
/* The piece of outline closest to `point`. */
SandSegment sand_shape_nearest_edge(const SandShape *shape, SandPoint point);
SandPoint sand_shape_nearest(const SandShape *shape, SandPoint point);
/* Zero inside an area. */
double sand_shape_distance(const SandShape *shape, SandPoint point);

static inline SandSegment sand_path_edge(const SandPath *path, guint index)
{
    return (SandSegment){path->points[index], path->points[index + 1]};
}

double sand_path_length(const SandPath *path);
/* The point `distance` along a path, facing the way that it runs. Held within its ends. */
SandPose sand_path_pose(const SandPath *path, double distance);
/* How far along a path its nearest point to `point` lies. */
double sand_path_distance_along(const SandPath *path, SandPoint point);

/* A copy, scaled about the origin and then shifted. */
SandShape *sand_shape_moved(const SandShape *shape, double scale, SandPoint offset);

typedef struct {
    guint path, index;
} SandVertex;

typedef enum { SAND_EDIT_MOVE, SAND_EDIT_INSERT, SAND_EDIT_REMOVE } SandEdit;

/* A copy with one corner changed, or a new one before it. A ring's repeated last point is no corner. */
SandShape *sand_shape_edited(const SandShape *shape, SandVertex vertex, SandEdit edit, SandPoint point);
/* A copy with each corner cut off, a quarter of the way along its sides. A line keeps its ends. */
SandShape *sand_shape_smoothed(const SandShape *shape);
