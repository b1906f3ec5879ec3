/* A map, wherever it is: in a map file, a scenario or a game. */
#pragma once

#include "store/game.h"

typedef struct {
    const SandMap *map;
    SandSightRules rules;
    SandGame *game; /* NULL for a map file */
} SandMapSource;

SandMapSource *sand_map_source_load(const char *name, GError **error);
void sand_map_source_free(SandMapSource *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SandMapSource, sand_map_source_free)
