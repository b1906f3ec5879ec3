/* Universal VTT: a picture, with walls and doors in grid squares. */
#include "store/import/import.h"

#include "base/error.h"
#include "base/json-reader.h"
#include "base/limits.h"
#include "geometry/overlay.h"

#define FARTHEST 1e6

typedef struct {
    SandImport *import;
    SandJson *json;
    SandPoint origin;
    guint outside;
} Reader;

static SandPoint read_point(SandJson *json, JsonNode *node, double least)
{
    const double x = sand_json_need_number(json, node, "x", least, FARTHEST);
    return (SandPoint){x, sand_json_need_number(json, node, "y", least, FARTHEST)};
}

static void read_line(Reader *reader, JsonNode *node, const char *layer)
{
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(SandPoint));
    for (guint i = 0; i < sand_json_length(reader->json, node, SAND_MAX_VERTICES); i++) {
        const SandPoint point = sand_subtract(
            read_point(reader->json, sand_json_item(reader->json, node, i), -FARTHEST), reader->origin);
        g_array_append_val(points, point);
    }
    if (points->len < 2 || !sand_json_ok(reader->json))
        return;
    g_autoptr(SandShape) whole = sand_shape_new(SAND_SHAPE_LINE);
    sand_shape_add_path(whole, &g_array_index(points, SandPoint, 0), points->len);
    g_autoptr(SandShape) clipped = sand_shape_clip_lines(whole, (SandBox){{0, 0}, reader->import->size});
    g_autoptr(GError) error = NULL;
    if (clipped->n_paths == 0)
        reader->outside++;
    else if (!sand_import_add(reader->import, layer, (SandOutline){g_strdup(""), g_steal_pointer(&clipped)},
                              &error))
        sand_json_fault(reader->json, node, "%s", error->message);
}

static void read_lines(Reader *reader, const char *key, const char *layer)
{
    JsonNode *list = sand_json_find(reader->json, sand_json_root(reader->json), key);
    for (guint i = 0; i < sand_json_length(reader->json, list, SAND_MAX_FEATURES); i++)
        read_line(reader, sand_json_item(reader->json, list, i), layer);
}

static void read_portals(Reader *reader)
{
    SandJson *json = reader->json;
    JsonNode *list = sand_json_find(json, sand_json_root(json), "portals");
    guint open = 0;
    for (guint i = 0; i < sand_json_length(json, list, SAND_MAX_FEATURES); i++) {
        JsonNode *portal = sand_json_item(json, list, i);
        if (sand_json_find_flag(json, portal, "closed"))
            read_line(reader, sand_json_need(json, portal, "bounds"), _("Closed doors"));
        else
            open++;
    }
    sand_import_note_count(reader->import, _("open doors and windows"), open);
}

gboolean sand_import_vtt(SandImport *import, const char *name, GBytes *bytes, GError **error)
{
    g_autoptr(SandJson) json = sand_json_parse(name, bytes);
    JsonNode *root = sand_json_root(json);
    JsonNode *resolution = sand_json_need(json, root, "resolution");
    JsonNode *origin = sand_json_find(json, resolution, "map_origin");
    Reader reader = {import, json, origin != NULL ? read_point(json, origin, -FARTHEST) : (SandPoint){0, 0}};
    import->has_squares = TRUE;
    import->size = read_point(json, sand_json_need(json, resolution, "map_size"), SAND_TOUCH);
    read_lines(&reader, "line_of_sight", _("Walls"));
    read_lines(&reader, "objects_line_of_sight", _("Objects that block sight"));
    read_portals(&reader);
    for (guint i = 0; i < import->layers->len; i++)
        ((SandImportLayer *)import->layers->pdata[i])->kind = SAND_TERRAIN_WALL;
    sand_import_note_count(import, _("walls and doors outside the picture"), reader.outside);
    sand_import_note_count(import, _("lights"),
                           sand_json_length(json, sand_json_find(json, root, "lights"), SAND_MAX_VERTICES));

    JsonNode *image = sand_json_find(json, root, "image");
    const char *data = sand_json_long_text(json, image);
    g_autoptr(GError) fault = NULL;
    import->backdrop.opacity = 1;
    if (data[0] != '\0' && sand_json_ok(json) && !sand_backdrop_load_base64(&import->backdrop, data, &fault))
        sand_json_fault(json, image, "%s", fault->message);
    return sand_json_finish(json, error);
}
