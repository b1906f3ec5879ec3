/* A map that is being made, and may change. Only reading it back tells whether it is sound. */
#pragma once

#include "map/map.h"

#include <json-glib/json-glib.h>

typedef struct {
    char *name, *subtitle, *system;
    SandPoint size;
    double yards_per_inch, north;
    GArray *features; /* of SandFeature, without strips */
    SandBackdrop backdrop;
} SandSketch;

SandSketch *sand_sketch_new(SandPoint size);
SandSketch *sand_sketch_of(const SandMap *map);
void sand_sketch_free(SandSketch *sketch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SandSketch, sand_sketch_free)

static inline SandFeature *sand_sketch_feature(const SandSketch *sketch, int index)
{
    return &g_array_index(sketch->features, SandFeature, index);
}

/* Takes the shape. The result is valid until the next feature is added. */
SandFeature *sand_sketch_add(SandSketch *sketch, SandTerrain kind, SandShape *shape);

/* As a map file's root. */
JsonNode *sand_sketch_json(const SandSketch *sketch, gboolean with_backdrop);
/* Judged by the reader of map files. */
SandMap *sand_sketch_map(const SandSketch *sketch, GError **error);
