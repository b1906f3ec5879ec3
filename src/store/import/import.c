#include "store/import/readers.h"

#include "base/error.h"
#include "base/files.h"
#include "base/limits.h"
#include "base/streams.h"
#include "base/text.h"
#include "store/cells/workbook.h"
#include "store/import/contours.h"
#include "store/import/kinds.h"

/* A drawing or a module may hold large pictures. */
enum { MOST_LAYERS = 500, MOST_FILE_BYTES = 256 * SAND_MEBIBYTE, MOST_JSON_BYTES = 128 * SAND_MEBIBYTE };

static void clear_outline(SandOutline *outline)
{
    g_free(outline->name);
    sand_shape_free(outline->paths);
}

static void free_layer(SandImportLayer *layer)
{
    g_free(layer->name);
    g_array_unref(layer->outlines);
    g_free(layer);
}

void sand_import_free(SandImport *import)
{
    GPtrArray *const arrays[] = {import->layers, import->clips, import->notes, import->boards};
    for (gsize i = 0; i < G_N_ELEMENTS(arrays); i++)
        g_ptr_array_unref(arrays[i]);
    g_free(import->name);
    sand_backdrop_clear(&import->backdrop);
    g_free(import);
}

char *sand_import_name(const char *text)
{
    char *name = sand_tidy_cell(text != NULL && strlen(text) <= SAND_MAX_NAME_BYTES ? text : "");
    if (!sand_is_plain_text(name))
        name[0] = '\0';
    return name;
}

/* Past the limit all are one, and the next outline is refused. */
SandImportLayer *sand_import_layer(SandImport *import, const char *name)
{
    for (guint i = 0; i < import->layers->len; i++)
        if (i == MOST_LAYERS || g_str_equal(((const SandImportLayer *)import->layers->pdata[i])->name, name))
            return import->layers->pdata[i];
    SandImportLayer *layer = g_new(SandImportLayer, 1);
    *layer = (SandImportLayer){g_strdup(name),
                               sand_import_guess_kind(name),
                               1,
                               TRUE,
                               NAN,
                               .outlines = g_array_new(FALSE, FALSE, sizeof(SandOutline))};
    g_array_set_clear_func(layer->outlines, (GDestroyNotify)clear_outline);
    g_ptr_array_add(import->layers, layer);
    return layer;
}

gboolean sand_import_add(SandImport *import, SandImportLayer *layer, SandOutline outline, GError **error)
{
    g_array_append_val(layer->outlines, outline);
    for (guint i = 0; i < outline.paths->n_paths; i++)
        import->vertices += outline.paths->paths[i].count;
    if (import->layers->len > MOST_LAYERS)
        return sand_fail(error, SAND_ERROR_INPUT, _("there are more layers than the limit of %d"),
                         MOST_LAYERS);
    return import->vertices <= SAND_MAX_VERTICES ||
           sand_fail(error, SAND_ERROR_INPUT, _("the map has more points than the limit of %d"),
                     SAND_MAX_VERTICES);
}

void sand_import_note_count(SandImport *import, const char *what, guint count)
{
    if (count > 0)
        g_ptr_array_add(import->notes, g_strdup_printf(_("Left out: %s (%u)."), what, count));
}

gboolean sand_import_picture(SandImport *import, GBytes *file, SandPoint *pixels, GError **error)
{
    if (!sand_backdrop_load_to_fit(&import->backdrop, file, pixels, error))
        return FALSE;
    if (import->backdrop.columns * (double)import->backdrop.rows < pixels->x * pixels->y)
        g_ptr_array_add(import->notes, g_strdup_printf(_("The picture was scaled down to %d by %d pixels."),
                                                       import->backdrop.columns, import->backdrop.rows));
    return TRUE;
}

/* A parent comes before its children. */
void sand_import_overrule(SandImport *import, SandImportLayer *layer, int kind, int level)
{
    g_autoptr(GHashTable) changed = g_hash_table_new(NULL, NULL);
    layer->is_guessed = FALSE;
    for (guint i = 0; i < import->layers->len; i++) {
        SandImportLayer *other = import->layers->pdata[i];
        if (other != layer && !(other->is_guessed && g_hash_table_contains(changed, other->parent)))
            continue;
        g_hash_table_add(changed, other);
        other->kind = kind;
        other->level = level > 0 ? level : other->level;
        other->height =
            other == layer || (kind == SAND_TERRAIN_ELEVATION && level == 0) ? other->height : NAN;
    }
    sand_find_levels(import);
}

/* Its first sign, past any byte order mark, spaces and the zeros of UTF-16. */
static char first_sign(GBytes *bytes)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    for (gsize i = 0; i < size; i++)
        if (g_ascii_isgraph(data[i]))
            return data[i];
    return '\0';
}

static gboolean read_json(SandImport *import, const char *path, GBytes *bytes, GError **error)
{
    g_autoptr(SandJson) json = sand_json_parse(path, bytes);
    if (!sand_is_geojson(json) && sand_json_find(json, sand_json_root(json), "resolution") != NULL)
        sand_import_vtt(import, json);
    else
        sand_import_geojson(import, json);
    return sand_json_finish(json, error);
}

static gboolean read_other(SandImport *import, GBytes *bytes, const char *board, GError **error)
{
    if (sand_is_archive(bytes))
        return sand_import_vmod(import, bytes, board, error);
    if (first_sign(bytes) == '{' && !sand_is_gzip(bytes))
        return sand_fail(error, SAND_ERROR_INPUT, _("the file is larger than the limit of %d MiB"),
                         MOST_JSON_BYTES / SAND_MEBIBYTE);
    if (first_sign(bytes) == '<' || sand_is_gzip(bytes))
        return sand_import_svg(import, bytes, error);
    return sand_fail(error, SAND_ERROR_INPUT,
                     _("this is not SVG, GeoJSON, Universal VTT or a VASSAL module"));
}

SandImport *sand_import_read(const char *path, const char *board, GError **error)
{
    g_autoptr(GBytes) bytes = sand_file_read_up_to(path, MOST_FILE_BYTES, error);
    if (bytes == NULL)
        return NULL;
    g_autoptr(SandImport) import = g_new(SandImport, 1);
    *import = (SandImport){g_filename_display_basename(path),
                           .usual_scale = 1,
                           .layers = g_ptr_array_new_with_free_func((GDestroyNotify)free_layer),
                           .clips = g_ptr_array_new_with_free_func((GDestroyNotify)sand_shape_free),
                           .notes = g_ptr_array_new_with_free_func(g_free),
                           .boards = g_ptr_array_new_with_free_func(g_free),
                           .backdrop.opacity = 1};
    if (strrchr(import->name, '.') != NULL)
        *strrchr(import->name, '.') = '\0';
    const gboolean is_json =
        first_sign(bytes) == '{' && !sand_is_gzip(bytes) && g_bytes_get_size(bytes) <= MOST_JSON_BYTES;
    if (is_json ? read_json(import, path, bytes, error) : read_other(import, bytes, board, error)) {
        sand_find_levels(import);
        return g_steal_pointer(&import);
    }
    if (!is_json)
        sand_name_file(error, path);
    return NULL;
}
