#include "map/sketch.h"

#include "base/error.h"
#include "base/json-writer.h"
#include "base/text.h"
#include "map/map-file.h"

SandSketch *sand_sketch_new(SandPoint size)
{
    SandSketch *sketch = g_new(SandSketch, 1);
    *sketch = (SandSketch){g_strdup(""),
                           g_strdup(""),
                           g_strdup(""),
                           size,
                           SAND_USUAL_YARDS_PER_INCH,
                           0,
                           g_array_new(FALSE, TRUE, sizeof(SandFeature))};
    g_array_set_clear_func(sketch->features, (GDestroyNotify)sand_feature_clear);
    return sketch;
}

SandSketch *sand_sketch_of(const SandMap *map)
{
    SandSketch *sketch = sand_sketch_new(map->table.max);
    sand_replace_text(&sketch->name, map->name);
    sand_replace_text(&sketch->subtitle, map->subtitle);
    sand_replace_text(&sketch->system, map->system);
    sketch->yards_per_inch = map->yards_per_inch;
    sketch->north = map->north;
    sketch->backdrop = sand_backdrop_copy(&map->backdrop);
    for (int i = 0; i < map->n_features; i++) {
        SandFeature copy = map->features[i];
        copy.id = g_strdup(copy.id);
        copy.name = g_strdup(copy.name);
        copy.symbol = g_strdup(copy.symbol);
        copy.shape = sand_shape_moved(copy.shape, 1, (SandPoint){0, 0});
        copy.strip = NULL;
        g_array_append_val(sketch->features, copy);
    }
    return sketch;
}

void sand_sketch_free(SandSketch *sketch)
{
    g_free(sketch->name);
    g_free(sketch->subtitle);
    g_free(sketch->system);
    g_array_unref(sketch->features);
    sand_backdrop_clear(&sketch->backdrop);
    g_free(sketch);
}

SandFeature *sand_sketch_add(SandSketch *sketch, SandTerrain kind, SandShape *shape)
{
    const SandFeature feature = {kind,
                                 g_strdup(""),
                                 g_strdup(""),
                                 g_strdup(""),
                                 shape,
                                 .level = 1,
                                 .width = sand_terrain_usual_width(kind),
                                 .facing = NAN};
    g_array_append_val(sketch->features, feature);
    return sand_sketch_feature(sketch, (int)sketch->features->len - 1);
}

static void put_point(JsonBuilder *out, const char *key, SandPoint point)
{
    const double steps_an_inch = 1e4;
    sand_put_array(out, key);
    sand_put_number(out, NULL, round(point.x * steps_an_inch) / steps_an_inch);
    sand_put_number(out, NULL, round(point.y * steps_an_inch) / steps_an_inch);
    json_builder_end_array(out);
}

static void put_path(JsonBuilder *out, const char *key, const SandPath *path)
{
    sand_put_array(out, key);
    for (guint i = 0; i < path->count; i++)
        put_point(out, NULL, path->points[i]);
    json_builder_end_array(out);
}

/* A point, a line, or a polygon with its holes. Returns the path after it. */
static guint put_piece(JsonBuilder *out, const char *key, const SandShape *shape, guint path)
{
    if (shape->type == SAND_SHAPE_POINT)
        put_point(out, key, shape->paths[path].points[0]);
    else if (shape->type == SAND_SHAPE_LINE)
        put_path(out, key, &shape->paths[path]);
    if (shape->type != SAND_SHAPE_AREA)
        return path + 1;
    sand_put_array(out, key);
    do
        put_path(out, NULL, &shape->paths[path++]);
    while (path < shape->n_paths && shape->paths[path].hole);
    json_builder_end_array(out);
    return path;
}

static void put_geometry(JsonBuilder *out, const SandShape *shape)
{
    guint pieces = 0;
    for (guint i = 0; i < shape->n_paths; i++)
        pieces += !shape->paths[i].hole;
    sand_put_object(out, "geometry");
    sand_put_text(out, "type", sand_geometry_name(shape->type, pieces != 1));
    if (pieces != 1)
        sand_put_array(out, "coordinates");
    for (guint path = 0; path < shape->n_paths;)
        path = put_piece(out, pieces == 1 ? "coordinates" : NULL, shape, path);
    if (pieces != 1)
        json_builder_end_array(out);
    json_builder_end_object(out);
}

static void put_any_text(JsonBuilder *out, const char *key, const char *text)
{
    if (text[0] != '\0')
        sand_put_text(out, key, text);
}

static void put_feature(JsonBuilder *out, const SandFeature *feature)
{
    sand_put_object(out, NULL);
    sand_put_text(out, "kind", sand_terrain_choices().items[feature->kind].id);
    put_any_text(out, "id", feature->id);
    put_any_text(out, "name", feature->name);
    put_any_text(out, "symbol", feature->symbol);
    if (feature->kind == SAND_TERRAIN_ELEVATION)
        sand_put_number(out, "level", feature->level);
    if (feature->width != sand_terrain_usual_width(feature->kind))
        sand_put_number(out, "width", feature->width);
    if (!isnan(feature->facing))
        sand_put_number(out, "facing", feature->facing);
    if (feature->has_caption)
        put_point(out, "caption", feature->caption);
    put_geometry(out, feature->shape);
    json_builder_end_object(out);
}

static void put_backdrop(JsonBuilder *out, const SandBackdrop *backdrop)
{
    g_autofree char *data =
        g_base64_encode(g_bytes_get_data(backdrop->file, NULL), g_bytes_get_size(backdrop->file));
    sand_put_object(out, "backdrop");
    put_point(out, "from", backdrop->box.min);
    put_point(out, "to", backdrop->box.max);
    sand_put_number(out, "opacity", backdrop->opacity);
    sand_put_flag(out, "hides_terrain", backdrop->hides_terrain);
    sand_put_text(out, "picture", data);
    json_builder_end_object(out);
}

JsonNode *sand_sketch_json(const SandSketch *sketch, gboolean with_backdrop)
{
    g_autoptr(JsonBuilder) out = json_builder_new();
    sand_put_object(out, NULL);
    sand_put_text(out, "format", "sandtable-map");
    sand_put_number(out, "version", 1);
    put_any_text(out, "name", sketch->name);
    put_any_text(out, "subtitle", sketch->subtitle);
    put_any_text(out, "system", sketch->system);
    sand_put_number(out, "width", sketch->size.x);
    sand_put_number(out, "depth", sketch->size.y);
    sand_put_number(out, "yards_per_inch", sketch->yards_per_inch);
    sand_put_number(out, "north", sketch->north);
    sand_put_array(out, "features");
    for (int i = 0; i < (int)sketch->features->len; i++)
        put_feature(out, sand_sketch_feature(sketch, i));
    json_builder_end_array(out);
    if (with_backdrop && sketch->backdrop.file != NULL)
        put_backdrop(out, &sketch->backdrop);
    json_builder_end_object(out);
    return json_builder_get_root(out);
}

SandMap *sand_sketch_map(const SandSketch *sketch, GError **error)
{
    g_autoptr(JsonNode) root = sand_sketch_json(sketch, FALSE);
    g_autoptr(GBytes) bytes = sand_json_bytes(root);
    g_autoptr(SandMap) map = sand_map_read(_("The map"), bytes, error);
    if (map == NULL ||
        (sketch->backdrop.file != NULL && !sand_map_check_backdrop(sketch->backdrop.box, error)))
        return NULL;
    map->backdrop = sand_backdrop_copy(&sketch->backdrop);
    return g_steal_pointer(&map);
}
