#include "store/backups.h"

#include "base/draft-file.h"

#include <glib/gstdio.h>

enum { LEAST_INTERVAL = 32, COPIES_A_DOUBLING = 16 };

char *sand_backup_path(const char *game, int number)
{
    g_autofree char *folder = g_path_get_dirname(game);
    g_autofree char *name = g_path_get_basename(game);
    return g_strdup_printf("%s/.sandtable-backups/%d/%s", folder, number, name);
}

static char *prepare_place(const char *game, int number)
{
    char *path = sand_backup_path(game, number);
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0777);
    return path;
}

gboolean sand_back_up(const SandGameFile *file, const char *game, GError **error)
{
    g_autofree char *newest = prepare_place(game, 1);
    g_autoptr(SandDraftFile) draft = sand_draft_file_new(newest, error);
    if (draft == NULL || !sand_game_file_copy(file, draft->path, error))
        return FALSE;
    for (int number = SAND_BACKUPS; number > 1; number--) {
        g_autofree char *from = sand_backup_path(game, number - 1);
        g_autofree char *to = g_file_test(from, G_FILE_TEST_EXISTS) ? prepare_place(game, number) : NULL;
        if (to != NULL)
            g_rename(from, to);
    }
    GStatBuf original;
    if (g_stat(game, &original) == 0)
        g_chmod(draft->path, original.st_mode & (mode_t)ACCESSPERMS);
    return sand_draft_file_install(draft, newest, error);
}

gboolean sand_backup_is_due(guint before, guint now)
{
    const guint interval = MAX(LEAST_INTERVAL, (1U << (g_bit_storage(now) - 1)) / COPIES_A_DOUBLING);
    return before / interval != now / interval;
}
