#include "app/widgets/library.h"

#include "play/mail.h"

#include <errno.h>

char *sand_library_folder(void)
{
    return g_build_filename(g_get_user_data_dir(), "sandtable", "games", NULL);
}

gboolean sand_library_shelve(SandGame *game, GError **error)
{
    g_autofree char *folder = sand_library_folder();
    if (g_mkdir_with_parents(folder, 0700) != 0) {
        const char *cause = g_strerror(errno);
        g_autofree char *shown = g_filename_display_name(folder);
        return sand_fail(error, SAND_ERROR_STORAGE, "%s: %s", shown, cause);
    }
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *day = g_date_time_format(now, "%F");
    g_autofree char *name = g_strdelimit(g_strdup(sand_name(game->table.scenario->name)), "/\\:", '-');
    for (int number = 1;; number++) {
        g_autofree char *path =
            number == 1 ? g_strdup_printf("%s/%s %s" SAND_GAME_SUFFIX, folder, name, day)
                        : g_strdup_printf("%s/%s %s (%d)" SAND_GAME_SUFFIX, folder, name, day, number);
        if (!g_file_test(path, G_FILE_TEST_EXISTS))
            return sand_game_save_as(game, path, error);
    }
}

SandGame *sand_library_find(const SandLetter *letter)
{
    g_autofree char *folder = sand_library_folder();
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    g_autoptr(SandGame) longest = NULL;
    for (const char *name = NULL; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autoptr(SandGame) game =
            sand_game_file_mentions(path, letter->game) ? sand_game_open(path, NULL) : NULL;
        if (game == NULL || !sand_mail_is_for(game, letter) ||
            game->history->post.side == letter->mark.side ||
            (longest != NULL && longest->history->entries->len >= game->history->entries->len))
            continue;
        g_clear_pointer(&longest, sand_game_free);
        longest = g_steal_pointer(&game);
    }
    return g_steal_pointer(&longest);
}
