/* All that can be seen from some points, sampled with the same judge as a single line. */
#pragma once

#include "map/sight.h"

#include <gio/gio.h>

typedef struct {
    int columns, rows;
    double cell;  /* inches */
    guint8 *seen; /* row after row, for the middle of each cell */
} SandViewshed;

typedef struct {
    double cell;        /* inches, at the finest */
    double range;       /* of sight */
    double cover_range; /* from which anything in woods or a building is seen */
} SandViewshedTerms;

/* The bare lines of sight, as finely as a screen shows them. */
#define SAND_FINE_VIEWSHED(range) ((SandViewshedTerms){0.125, (range), INFINITY})

/* A fine one takes long enough to belong on a worker thread. */
SandViewshed *sand_viewshed_new(const SandMap *map, const SandSightRules *rules, const SandPoint *eyes,
                                int n_eyes, SandViewshedTerms terms);
void sand_viewshed_free(SandViewshed *viewshed);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SandViewshed, sand_viewshed_free)
