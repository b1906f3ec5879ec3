#include "store/backups.h"

#include "base/draft-file.h"
#include "base/error.h"

#include <errno.h>
#include <glib/gstdio.h>

enum { LEAST_INTERVAL = 32, COPIES_A_DOUBLING = 16 };

static char *store_of(const char *game)
{
    g_autofree char *folder = g_path_get_dirname(game);
    return g_build_filename(folder, ".sandtable-backups", NULL);
}

char *sand_backup_path(const char *game, int number)
{
    g_autofree char *store = store_of(game);
    g_autofree char *name = g_path_get_basename(game);
    return g_strdup_printf("%s/%d/%s", store, number, name);
}

GStrv sand_backups_beside(const char *game)
{
    g_autofree char *store = store_of(game);
    g_autoptr(GDir) shelves = g_dir_open(store, 0, NULL);
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    for (const char *shelf = NULL; shelves != NULL && (shelf = g_dir_read_name(shelves)) != NULL;) {
        g_autofree char *folder = g_build_filename(store, shelf, NULL);
        g_autoptr(GDir) names = g_dir_open(folder, 0, NULL);
        for (const char *name = NULL; names != NULL && (name = g_dir_read_name(names)) != NULL;) {
            g_autofree char *path = g_build_filename(folder, name, NULL);
            g_strv_builder_add(paths, path);
        }
    }
    return g_strv_builder_end(paths);
}

static guint64 number_of(const char *path)
{
    GStatBuf status;
    return g_stat(path, &status) == 0 ? status.st_ino : 0;
}

char *sand_backup_place(const char *game)
{
    g_autofree char *folder = g_path_get_dirname(game);
    return g_strdup_printf("%" G_GUINT64_FORMAT ":%" G_GUINT64_FORMAT, number_of(folder), number_of(game));
}

static gboolean put_aside(const char *game, const char *backup, GError **error)
{
    g_autofree char *store = store_of(game);
    g_autofree char *name = g_path_get_basename(game);
    g_autofree char *shelf = g_build_filename(store, "former-XXXXXX", NULL);
    g_autofree char *path = g_mkdtemp_full(shelf, 0777) != NULL ? g_build_filename(shelf, name, NULL) : NULL;
    return (path != NULL && g_rename(backup, path) == 0) ||
           sand_fail(error, SAND_ERROR_STORAGE, "%s", g_strerror(errno));
}

/* A file with no backups of its own may be a copy of another, and so takes a new id. */
static gboolean claim_name(const SandGameFile *file, const char *game, gboolean has_id, GError **error)
{
    gboolean has_own = FALSE;
    for (int number = 1; number <= SAND_BACKUPS; number++) {
        g_autofree char *backup = sand_backup_path(game, number);
        if (sand_game_file_goes_on_from(file, backup))
            has_own = TRUE;
        else if (g_file_test(backup, G_FILE_TEST_EXISTS) && !put_aside(game, backup, error))
            return FALSE;
    }
    g_autofree char *id = sand_game_file_extra(file, SAND_EXTRA_ID);
    g_autofree char *random = g_uuid_string_random();
    g_autofree char *new_id = g_strconcat(SAND_GAME_ID_PREFIX, random, NULL);
    return !has_id || (has_own && id != NULL) || sand_game_file_set_extra(file, SAND_EXTRA_ID, new_id, error);
}

static char *prepare_place(const char *game, int number)
{
    char *path = sand_backup_path(game, number);
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0777);
    return path;
}

gboolean sand_back_up(const SandGameFile *file, const char *game, gboolean has_id, GError **error)
{
    g_autofree char *newest = prepare_place(game, 1);
    g_autofree char *place = sand_backup_place(game);
    g_autoptr(SandDraftFile) draft = sand_draft_file_new(newest, error);
    if (draft == NULL || !claim_name(file, game, has_id, error) ||
        !sand_game_file_copy(file, draft->path, place, error))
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
