#include "store/recovery.h"

#include "base/files.h"
#include "store/backups.h"

#include <glib/gstdio.h>

enum { SEAL_DIGITS = 64, ID_BYTES = sizeof SAND_GAME_ID_PREFIX - 1 + 36 };

/* A damaged file, and whatever in it still tells which game it was. */
typedef struct {
    const char *path;
    const SandSalvage *salvage;
    GHashTable *seals, *ids; /* found anywhere among its bytes */
} Wreck;

typedef struct {
    const char *path;
    GPtrArray *seals;
    gint64 made;
    gboolean is_whole;
    gboolean is_proven; /* by what is in the wreck, and not only by where it lies */
} Candidate;

static void search_bytes(const Wreck *wreck)
{
    g_autoptr(GMappedFile) file =
        g_file_test(wreck->path, G_FILE_TEST_IS_REGULAR) ? g_mapped_file_new(wreck->path, FALSE, NULL) : NULL;
    const gsize size = file != NULL ? MIN(g_mapped_file_get_length(file), SAND_MAX_GAME_BYTES) : 0;
    const char *bytes = size > 0 ? g_mapped_file_get_contents(file) : NULL;
    for (gsize at = 0, digits = 0; at < size; at++) {
        digits = g_ascii_isxdigit(bytes[at]) ? digits + 1 : 0;
        if (digits == SEAL_DIGITS)
            g_hash_table_add(wreck->seals, g_strndup(bytes + at + 1 - digits, digits));
        if (at + ID_BYTES <= size &&
            memcmp(bytes + at, SAND_GAME_ID_PREFIX, sizeof SAND_GAME_ID_PREFIX - 1) == 0)
            g_hash_table_add(wreck->ids, g_strndup(bytes + at, ID_BYTES));
    }
}

static gboolean holds_last_seal(const Wreck *wreck, const SandSalvage *backup)
{
    return g_hash_table_contains(wreck->seals, backup->seals->pdata[backup->seals->len - 1]);
}

static gboolean part_ways(const GPtrArray *seals, const GPtrArray *others)
{
    const guint common = MIN(seals->len, others->len);
    return common > 0 && !g_str_equal(seals->pdata[common - 1], others->pdata[common - 1]);
}

static gboolean shows_another_game(const Wreck *wreck, const SandSalvage *backup)
{
    guint known = 0;
    for (guint i = 0; i < backup->seals->len; i++)
        known += g_hash_table_contains(wreck->seals, backup->seals->pdata[i]) ? 1 : 0;
    return (!holds_last_seal(wreck, backup) && known < g_hash_table_size(wreck->seals)) ||
           (backup->extras[SAND_EXTRA_ID] != NULL && g_hash_table_size(wreck->ids) > 0);
}

/* The name is the last resort: where the file is gone, or the whole folder is a copy. */
static gboolean lies_in_its_place(const Wreck *wreck, const char *path, const SandSalvage *backup)
{
    g_autofree char *place = sand_backup_place(wreck->path);
    const char *was = backup->extras[SAND_EXTRA_PLACE];
    if (was != NULL && g_file_test(wreck->path, G_FILE_TEST_EXISTS) &&
        strncmp(was, place, strcspn(place, ":") + 1) == 0)
        return g_str_equal(was, place);
    for (int number = 1; number <= SAND_BACKUPS; number++) {
        g_autofree char *named = sand_backup_path(wreck->path, number);
        if (g_str_equal(named, path))
            return TRUE;
    }
    return FALSE;
}

/* Every game of a scenario has the same first entry, which so proves nothing. */
static gboolean is_proven(const Wreck *wreck, const char *path, const SandSalvage *backup)
{
    const char *id = backup->extras[SAND_EXTRA_ID];
    const gboolean has_its_name = g_str_equal(strrchr(path, '/'), strrchr(wreck->path, '/'));
    const gboolean has_its_id = id != NULL && g_hash_table_contains(wreck->ids, id);
    const gboolean has_its_seals = backup->seals->len > 1 && holds_last_seal(wreck, backup);
    /* A copy has the id of its original until its own first step. */
    return has_its_name || lies_in_its_place(wreck, path, backup)
               ? has_its_id || has_its_seals
               : has_its_id && holds_last_seal(wreck, backup);
}

static void consider(const Wreck *wreck, const char *path, GArray *candidates)
{
    g_autoptr(SandSalvage) backup = sand_game_file_salvage(path);
    GStatBuf status;
    if (backup->rows->len == 0 || part_ways(wreck->salvage->seals, backup->seals) ||
        g_stat(path, &status) != 0)
        return;
    const Candidate candidate = {path, backup->seals,
                                 status.st_mtim.tv_sec * G_USEC_PER_SEC + status.st_mtim.tv_nsec / 1000,
                                 backup->is_whole, is_proven(wreck, path, backup)};
    if (!candidate.is_proven &&
        (shows_another_game(wreck, backup) || !lies_in_its_place(wreck, path, backup)))
        return;
    g_ptr_array_ref(candidate.seals);
    g_array_append_val(candidates, candidate);
}

static void clear_candidate(Candidate *candidate)
{
    g_ptr_array_unref(candidate->seals);
}

/* Several games may have lain in one place, and the last of them is the one. It may itself be damaged, and so
 * shorter than the backup before it. */
static gboolean is_better(const Candidate *one, const Candidate *than)
{
    if (part_ways(one->seals, than->seals) || one->seals->len == than->seals->len)
        return one->is_proven != than->is_proven ? one->is_proven : one->made > than->made;
    const Candidate *shorter = one->seals->len < than->seals->len ? one : than;
    const Candidate *longer = shorter == one ? than : one;
    return (shorter->is_whole && shorter->made > longer->made && !longer->is_proven ? shorter : longer) ==
           one;
}

static SandSalvage *best_backup(const char *path, const SandSalvage *salvage)
{
    g_autoptr(GHashTable) seals = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GArray) candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
    g_auto(GStrv) backups = sand_backups_beside(path);
    const Wreck wreck = {path, salvage, seals, ids};
    g_array_set_clear_func(candidates, (GDestroyNotify)clear_candidate);
    search_bytes(&wreck);
    for (guint i = 0; backups[i] != NULL; i++)
        consider(&wreck, backups[i], candidates);
    const Candidate *best = NULL;
    for (guint i = 0; i < candidates->len; i++) {
        const Candidate *one = &g_array_index(candidates, Candidate, i);
        best = best == NULL || is_better(one, best) ? one : best;
    }
    return best != NULL ? sand_game_file_salvage(best->path) : NULL;
}

static SandGame *game_of(const SandSalvage *salvage)
{
    return salvage != NULL && salvage->rows->len > 0
               ? sand_game_from_rows(&salvage->documents, salvage->rows, NULL)
               : NULL;
}

static void explain_loss(const char *path, const char *real, GError **error)
{
    g_autofree char *namesake = sand_backup_path(real, 1);
    g_autofree char *shown = g_filename_display_name(namesake);
    if (g_file_test(namesake, G_FILE_TEST_EXISTS))
        g_set_error(error, SAND_ERROR, SAND_ERROR_INPUT,
                    _("no part of a game can be read from it, and nothing shows that %s is a backup of the "
                      "same game"),
                    shown);
    else
        g_set_error_literal(error, SAND_ERROR, SAND_ERROR_INPUT,
                            _("no part of a game can be read from it, and it has no backup"));
    sand_name_file(error, path);
}

SandGame *sand_game_recover(const char *path, GError **error)
{
    g_autoptr(GError) fault = NULL;
    SandGame *sound = sand_game_open(path, &fault);
    const gboolean is_sound = sound != NULL;
    g_clear_pointer(&sound, sand_game_free);
    /* A file that is missing may have backups; one that is too new or too large is not to be cut down. */
    if (!is_sound && fault->code != SAND_ERROR_DAMAGED && g_file_test(path, G_FILE_TEST_EXISTS)) {
        g_propagate_error(error, g_steal_pointer(&fault));
        return NULL;
    }
    g_autofree char *real = sand_real_path(path);
    g_autoptr(SandSalvage) own = sand_game_file_salvage(real);
    g_autoptr(SandSalvage) backup = best_backup(real, own);
    const gboolean is_backup_longer = backup != NULL && backup->rows->len > own->rows->len;
    SandGame *game = game_of(is_backup_longer ? backup : own);
    game = game != NULL ? game : game_of(is_backup_longer ? own : backup);
    if (game == NULL) {
        explain_loss(path, real, error);
        return NULL;
    }
    for (gsize i = 0; i < G_N_ELEMENTS(game->extras); i++)
        game->extras[i] =
            g_strdup(own->extras[i] == NULL && backup != NULL ? backup->extras[i] : own->extras[i]);
    return game;
}
