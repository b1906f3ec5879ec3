#include "cli/cli.h"

#include "base/text.h"
#include "store/import/import.h"

gboolean sand_cli_import(const SandInvocation *run, GError **error)
{
    double scale = 1;
    if (run->square != NULL && !sand_parse_number(run->square, 0.001, 1000, &scale, error)) {
        g_prefix_error(error, "--inches-per-square: ");
        return FALSE;
    }
    g_autoptr(SandImport) import = sand_import_read(run->arguments[0], error);
    if (import == NULL)
        return FALSE;
    g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(SandMap) map = sand_import_map(import, scale, notes, error);
    if (map == NULL) {
        g_autofree char *shown = g_filename_display_name(run->arguments[0]);
        g_prefix_error(error, "%s: ", shown);
        return FALSE;
    }
    g_autoptr(SandSketch) sketch = sand_sketch_of(map);
    g_autoptr(JsonNode) root = sand_sketch_json(sketch, TRUE);
    g_autoptr(GBytes) bytes = sand_json_bytes(root);
    for (guint i = 0; i < notes->len; i++)
        sand_cli_complain(notes->pdata[i]);
    return sand_cli_save(run, bytes, error);
}
