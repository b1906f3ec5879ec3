#include "store/recovery.h"

#include "store/backups.h"

static SandGame *salvage(const char *path)
{
    g_auto(SandGameDocuments) documents = {0};
    g_autoptr(GPtrArray) rows = sand_rows_new();
    sand_game_file_salvage(path, &documents, rows);
    return rows->len > 0 ? sand_game_from_rows(&documents, rows, NULL) : NULL;
}

SandGame *sand_game_recover(const char *path, GError **error)
{
    g_autoptr(GError) fault = NULL;
    g_autoptr(SandGame) sound = sand_game_open(path, &fault);
    /* A file that is missing may have backups; one that is too new or too large is not to be cut down. */
    if (sound == NULL && fault->code != SAND_ERROR_DAMAGED && g_file_test(path, G_FILE_TEST_EXISTS)) {
        g_propagate_error(error, g_steal_pointer(&fault));
        return NULL;
    }
    g_autoptr(SandGame) best = salvage(path);
    for (int number = 1; number <= SAND_BACKUPS; number++) {
        g_autofree char *place = sand_backup_path(path, number);
        g_autoptr(SandGame) backup = salvage(place);
        if (backup == NULL)
            continue;
        if (best == NULL || backup->history->entries->len > best->history->entries->len) {
            g_clear_pointer(&best, sand_game_free);
            best = g_steal_pointer(&backup);
        }
        /* Those before a sound one are shorter, or else of another game that once had this name. */
        g_autoptr(SandGame) whole = sand_game_open(place, NULL);
        if (whole != NULL)
            break;
    }
    g_autofree char *shown = g_filename_display_name(path);
    if (best == NULL)
        g_set_error(error, SAND_ERROR, SAND_ERROR_INPUT,
                    _("%s: no part of a game can be read from it, and it has no backup"), shown);
    return g_steal_pointer(&best);
}
