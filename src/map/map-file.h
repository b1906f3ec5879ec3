/* Reads the map format of docs/formats.md. */
#pragma once

#include "base/json-reader.h"
#include "map/map.h"

/* `name` is for messages only. */
SandMap *sand_map_read(const char *name, GBytes *bytes, GError **error);

/* A position written as [x, y]. */
SandPoint sand_json_point(SandJson *json, JsonNode *node);

/* As GeoJSON calls it. */
const char *sand_geometry_name(SandShapeType type, gboolean is_multiple);
gboolean sand_map_check_backdrop(SandBox box, GError **error);
/* A sound map's file, with its picture replaced by this one. */
GBytes *sand_map_with_picture(GBytes *map, const SandBackdrop *backdrop);
