/* The whole table in a border, as a file. */
#pragma once

#include "render/heat-map.h"
#include "render/sheet.h"
#include "rules/table.h"

typedef struct {
    SandPictureFormat format;
    SandScale scale;
    double pixels_per_inch; /* of a PNG; 0 for a size that suits the table */
    const SandHeat *heat;   /* or NULL */
} SandPictureOptions;

/* `table` is NULL for the bare map. */
GBytes *sand_picture_make(const SandMap *map, const SandSightRules *rules, const SandTable *table,
                          const SandPictureOptions *options, GError **error);
