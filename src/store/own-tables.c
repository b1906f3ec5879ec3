#include "store/own-tables.h"

#include "base/files.h"
#include "base/json-writer.h"
#include "rules/figures.h"

#include <errno.h>
#include <stdio.h>

static char *path_of(const SandSystem *system)
{
    g_autofree char *name = g_strconcat(system->id, ".json", NULL);
    return g_build_filename(g_get_user_config_dir(), "sandtable", "tables", name, NULL);
}

SandFigure *sand_own_tables_load(const SandSystem *system, GError **error)
{
    g_autofree SandFigure *figures = sand_system_default_figures(system);
    g_autofree char *path = path_of(system);
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&figures);
    g_autoptr(GBytes) bytes = sand_file_read(path, error);
    if (bytes == NULL)
        return NULL;
    g_autoptr(SandJson) json = sand_json_parse(path, bytes);
    sand_json_expect_format(json, "sandtable-own-tables", 1);
    JsonNode *changes = sand_json_need(json, sand_json_root(json), "figures");
    for (int i = 0; i < system->figures.count; i++) {
        JsonNode *value = sand_json_find(json, changes, system->figures.items[i].id);
        if (value != NULL)
            figures[i] = (SandFigure){sand_json_number(json, value, -G_MAXINT, G_MAXINT), SAND_SOURCE_YOURS};
    }
    /* His bands may have been fitted to a figure of ours that has moved since. */
    if (!sand_figures_check(system, figures, NULL))
        sand_figures_restore_former(system, figures);
    g_autoptr(GError) fault = NULL;
    if (sand_json_ok(json) && !sand_figures_check(system, figures, &fault))
        sand_json_fault(json, changes, "%s", fault->message);
    return sand_json_finish(json, error) ? g_steal_pointer(&figures) : NULL;
}

gboolean sand_own_tables_save(const SandSystem *system, const SandFigure *figures, GError **error)
{
    if (!sand_figures_check(system, figures, error))
        return FALSE;
    g_autoptr(JsonBuilder) out = json_builder_new();
    sand_put_object(out, NULL);
    sand_put_text(out, "format", "sandtable-own-tables");
    sand_put_number(out, "version", 1);
    sand_put_object(out, "figures");
    for (int i = 0; i < system->figures.count; i++)
        if (figures[i].source == SAND_SOURCE_YOURS)
            sand_put_number(out, system->figures.items[i].id, figures[i].value);
    json_builder_end_object(out);
    json_builder_end_object(out);
    g_autoptr(JsonNode) root = json_builder_get_root(out);
    g_autoptr(GBytes) bytes = sand_json_bytes(root);
    g_autofree char *path = path_of(system);
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0700);
    /* One slip in a file that was edited by hand must not cost its other figures. */
    g_autofree SandFigure *before = sand_own_tables_load(system, NULL);
    g_autofree char *id = g_uuid_string_random();
    g_autofree char *aside = g_strdup_printf("%s.unread-%.8s", path, id);
    if (before == NULL && rename(path, aside) != 0)
        return sand_fail(error, SAND_ERROR_STORAGE, "%s", g_strerror(errno));
    return sand_file_write(path, bytes, error);
}
