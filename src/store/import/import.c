#include "store/import/import.h"

#include "base/error.h"
#include "base/files.h"
#include "base/limits.h"
#include "base/text.h"
#include "geometry/overlay.h"

enum { MOST_LAYERS = 500 };
/* A stroke thinner than this is a pen line, and says nothing of a road's width. */
#define THINNEST_WAY 0.2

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
    g_free(import->name);
    g_ptr_array_unref(import->layers);
    g_ptr_array_unref(import->notes);
    sand_backdrop_clear(&import->backdrop);
    g_free(import);
}

static SandImportLayer *find_layer(SandImport *import, const char *name)
{
    for (guint i = 0; i < import->layers->len; i++)
        if (g_str_equal(((const SandImportLayer *)import->layers->pdata[i])->name, name))
            return import->layers->pdata[i];
    SandImportLayer *layer = g_new(SandImportLayer, 1);
    const gint64 number = g_ascii_strtoll(name + strcspn(name, "0123456789"), NULL, 10);
    *layer = (SandImportLayer){g_strdup(name), sand_import_guess_kind(name),
                               number >= 1 && number <= SAND_MAX_LEVEL ? (int)number : 1,
                               g_array_new(FALSE, FALSE, sizeof(SandOutline))};
    g_array_set_clear_func(layer->outlines, (GDestroyNotify)clear_outline);
    g_ptr_array_add(import->layers, layer);
    return layer;
}

gboolean sand_import_add(SandImport *import, const char *layer, SandOutline outline, GError **error)
{
    g_array_append_val(find_layer(import, layer)->outlines, outline);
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

static gboolean looks_like_json(GBytes *bytes)
{
    g_autofree char *text = sand_decode_text(bytes, NULL);
    return text != NULL && g_strchug(text)[0] == '{';
}

SandImport *sand_import_read(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = sand_file_read(path, error);
    if (bytes == NULL)
        return NULL;
    g_autoptr(SandImport) import = g_new0(SandImport, 1);
    import->name = g_filename_display_basename(path);
    if (strrchr(import->name, '.') != NULL)
        *strrchr(import->name, '.') = '\0';
    import->layers = g_ptr_array_new_with_free_func((GDestroyNotify)free_layer);
    import->notes = g_ptr_array_new_with_free_func(g_free);
    if (looks_like_json(bytes))
        return sand_import_vtt(import, path, bytes, error) ? g_steal_pointer(&import) : NULL;
    if (sand_import_svg(import, bytes, error))
        return g_steal_pointer(&import);
    g_autofree char *shown = g_filename_display_name(path);
    g_prefix_error(error, "%s: ", shown);
    return NULL;
}

static gboolean is_closed(const SandShape *paths)
{
    for (const SandPath *path = paths->paths; path < paths->paths + paths->n_paths; path++)
        if (sand_distance(path->points[0], path->points[path->count - 1]) > SAND_TOUCH)
            return FALSE;
    return TRUE;
}

static void note_outline(GPtrArray *notes, const char *sentence, const SandImportLayer *layer, SandPoint at)
{
    const SandNumeral x = sand_numeral(at.x);
    const SandNumeral y = sand_numeral(at.y);
    g_ptr_array_add(
        notes,
        sand_fill_blanks(sentence,
                         (const SandBlank[]){{"{layer}", layer->name}, {"{x}", x.text}, {"{y}", y.text}}, 3));
}

static gboolean crosses_itself(const SandShape *paths)
{
    for (const SandPath *path = paths->paths; path < paths->paths + paths->n_paths; path++) {
        g_autoptr(SandShape) ring = sand_shape_new(SAND_SHAPE_AREA);
        if (sand_shape_add_path(ring, path->points, path->count)->count >= 4 && !sand_shape_check(ring, NULL))
            return TRUE;
    }
    return FALSE;
}

/* NULL, with a note, where nothing of it can be used. */
static SandShape *shape_for(const SandImportLayer *layer, const SandOutline *outline, const SandShape *paths,
                            SandBox table, GPtrArray *notes)
{
    const SandTerrain kind = (SandTerrain)layer->kind;
    const SandPoint start = paths->paths[0].points[0];
    g_autoptr(SandShape) shape = NULL;
    if (kind == SAND_TERRAIN_MARKER) {
        const SandPoint centre = sand_box_centre(paths->bounds);
        shape = sand_shape_new(SAND_SHAPE_POINT);
        if (sand_box_holds(table, centre))
            sand_shape_add_path(shape, &centre, 1);
    } else if (sand_terrain_is_barrier(kind) ||
               (sand_terrain_has_width(kind) && !(outline->is_filled && is_closed(paths)))) {
        shape = sand_shape_clip_lines(
            paths, sand_box_grow(table, sand_terrain_is_barrier(kind) ? 0 : sand_terrain_usual_width(kind)));
    } else if (!outline->is_filled && !is_closed(paths)) {
        note_outline(notes,
                     _("Left out: an open line in “{layer}” at x {x}, y {y}, where an area is needed."),
                     layer, start);
        return NULL;
    } else {
        shape = sand_shape_fill(paths, outline->is_even_odd, table, NULL);
        if (shape != NULL && shape->n_paths > 0 && crosses_itself(paths))
            note_outline(notes,
                         _("Repaired: the outline in “{layer}” at x {x}, y {y} crosses itself. It covers "
                           "what its fill covers."),
                         layer, start);
    }
    if (shape != NULL && shape->n_paths > 0)
        return g_steal_pointer(&shape);
    note_outline(notes, _("Left out: a shape in “{layer}” at x {x}, y {y}, which covers none of the table."),
                 layer, start);
    return NULL;
}

static void add_layer(SandSketch *sketch, const SandImportLayer *layer, double scale, GPtrArray *notes)
{
    if (layer->kind == SAND_NONE)
        g_ptr_array_add(
            notes, g_strdup_printf(sand_ngettext("Left out: “%s”, which has no kind of terrain (%u shape).",
                                                 "Left out: “%s”, which has no kind of terrain (%u shapes).",
                                                 layer->outlines->len),
                                   layer->name, layer->outlines->len));
    for (guint i = 0; i < layer->outlines->len && layer->kind != SAND_NONE; i++) {
        const SandOutline *outline = &g_array_index(layer->outlines, SandOutline, i);
        g_autoptr(SandShape) paths = sand_shape_moved(outline->paths, scale, (SandPoint){0, 0});
        SandShape *shape = shape_for(layer, outline, paths, (SandBox){{0, 0}, sketch->size}, notes);
        if (shape == NULL)
            continue;
        SandFeature *feature = sand_sketch_add(sketch, (SandTerrain)layer->kind, shape);
        sand_replace_text(&feature->name, outline->name);
        feature->level = layer->level;
        if (sand_terrain_has_width(feature->kind) && outline->stroke * scale >= THINNEST_WAY)
            feature->width = MIN(SAND_WIDEST_WAY, round(outline->stroke * scale / SAND_TOUCH) * SAND_TOUCH);
    }
}

SandMap *sand_import_map(const SandImport *import, double scale, GPtrArray *notes, GError **error)
{
    const SandPoint size = {round(import->size.x * scale * 1000) / 1000,
                            round(import->size.y * scale * 1000) / 1000};
    if (MIN(size.x, size.y) < 1 || MAX(size.x, size.y) > SAND_MAX_TABLE_INCHES) {
        g_set_error(
            error, SAND_ERROR, SAND_ERROR_INPUT,
            _("the table would be %s by %s inches, and a side must be from 1 to %d; try another scale"),
            sand_numeral(size.x).text, sand_numeral(size.y).text, SAND_MAX_TABLE_INCHES);
        return NULL;
    }
    g_autoptr(SandSketch) sketch = sand_sketch_new(size);
    sand_replace_text(&sketch->name, sand_is_plain_text(import->name) ? import->name : "");
    sketch->backdrop = sand_backdrop_copy(&import->backdrop);
    sketch->backdrop.box = (SandBox){{0, 0}, size};
    for (guint i = 0; i < import->notes->len; i++)
        g_ptr_array_add(notes, g_strdup(import->notes->pdata[i]));
    for (guint i = 0; i < import->layers->len; i++)
        add_layer(sketch, import->layers->pdata[i], scale, notes);
    return sand_sketch_map(sketch, error);
}
