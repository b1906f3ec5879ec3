#include "store/design-shelf.h"

#include "base/files.h"

#include <glib/gstdio.h>

static char *shelf_folder(void)
{
    return g_build_filename(g_get_user_data_dir(), "sandtable", "designs", NULL);
}

static char *new_home(void)
{
    g_autofree char *folder = shelf_folder();
    g_autofree char *id = g_uuid_string_random();
    g_mkdir_with_parents(folder, 0700);
    return g_strdup_printf("%s/%s.json", folder, id);
}

/* The first release kept one design, beside where the shelf is now. */
static void bring_in_single_design(void)
{
    g_autofree char *single = g_build_filename(g_get_user_data_dir(), "sandtable", "design.json", NULL);
    g_autofree char *home = g_file_test(single, G_FILE_TEST_EXISTS) ? new_home() : NULL;
    if (home != NULL)
        g_rename(single, home);
}

static void clear_shelved(SandShelvedDesign *shelved)
{
    g_free(shelved->path);
    g_date_time_unref(shelved->changed);
}

static int latest_first(const SandShelvedDesign *a, const SandShelvedDesign *b)
{
    return g_date_time_compare(b->changed, a->changed);
}

GArray *sand_design_shelf(void)
{
    bring_in_single_design();
    GArray *designs = g_array_new(FALSE, FALSE, sizeof(SandShelvedDesign));
    g_array_set_clear_func(designs, (GDestroyNotify)clear_shelved);
    g_autofree char *folder = shelf_folder();
    g_autoptr(GDir) names = g_dir_open(folder, 0, NULL);
    for (const char *name = NULL; names != NULL && (name = g_dir_read_name(names)) != NULL;) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        GStatBuf status;
        g_autoptr(GDateTime) second = sand_file_has_suffix(name, ".json") && g_stat(path, &status) == 0
                                          ? g_date_time_new_from_unix_local(status.st_mtim.tv_sec)
                                          : NULL;
        if (second != NULL)
            g_array_append_vals(designs,
                                &(SandShelvedDesign){g_steal_pointer(&path),
                                                     g_date_time_add(second, status.st_mtim.tv_nsec / 1000)},
                                1);
    }
    g_array_sort(designs, (GCompareFunc)latest_first);
    return designs;
}

char *sand_shelved_design_name(const SandShelvedDesign *shelved)
{
    g_autoptr(SandKit) kit = sand_kit_load(shelved->path, NULL);
    g_autoptr(SandScenario) terms = kit != NULL ? sand_scenario_read(&kit->scenario, NULL, NULL) : NULL;
    return terms != NULL ? g_strdup(terms->name) : g_filename_display_basename(shelved->path);
}

SandDesign *sand_design_take_down(const SandShelvedDesign *shelved, GError **error)
{
    SandDesign *design = sand_design_load(shelved->path, error);
    if (design != NULL)
        design->home = g_strdup(shelved->path);
    return design;
}

void sand_design_give_home(SandDesign *design)
{
    design->home = design->home != NULL ? design->home : new_home();
}

gboolean sand_design_keep(const SandDesign *design, GError **error)
{
    g_autoptr(GBytes) bytes = sand_design_bytes(design);
    return sand_export_file(design->home, bytes, error);
}
