/* All that can be seen from some points, sampled with the same judge as a single line. */
#pragma once

#include "map/sight.h"

#include <gio/gio.h>

typedef struct {
    int columns, rows;
    double cell;  /* inches */
    guint8 *seen; /* row after row, for the middle of each cell */
} SandViewshed;

/* Takes long enough to belong on a worker thread. NULL when cancelled. */
SandViewshed *sand_viewshed_new(const SandMap *map, const SandSightRules *rules, const SandPoint *eyes,
                                int n_eyes, GCancellable *cancellable);
void sand_viewshed_free(SandViewshed *viewshed);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SandViewshed, sand_viewshed_free)
