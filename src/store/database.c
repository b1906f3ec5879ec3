#include "store/database.h"

#include "base/error.h"
#include "base/files.h"
#include "base/limits.h"

#include <glib/gstdio.h>

enum { BUSY_MILLISECONDS = 3000, HEADER_BYTES = 100, JOURNAL_MODE_OFFSET = 18, PAGE_COUNT_OFFSET = 28 };

G_DEFINE_AUTOPTR_CLEANUP_FUNC(sqlite3, sqlite3_close)

static const char *storage_cause(sqlite3 *database)
{
    switch (sqlite3_extended_errcode(database)) {
    case SQLITE_FULL:
        return _("the disk is full");
    case SQLITE_READONLY:
        return _("the file is read-only");
    case SQLITE_READONLY_DIRECTORY:
        return _("its folder is read-only");
    case SQLITE_READONLY_DBMOVED:
        return _("the file has been moved or deleted");
    case SQLITE_BUSY:
        return _("another program is holding the file");
    default:
        return sqlite3_system_errno(database) != 0 ? g_strerror(sqlite3_system_errno(database))
                                                   : sqlite3_errmsg(database);
    }
}

gboolean sand_database_fail(sqlite3 *database, GError **error)
{
    g_autofree char *cause = g_utf8_make_valid(sqlite3_errmsg(database), -1);
    switch (sqlite3_errcode(database)) {
    case SQLITE_NOTADB:
        return sand_fail(error, SAND_ERROR_DAMAGED, _("this is not a Sandtable game, or it is damaged"));
    case SQLITE_CORRUPT:
    case SQLITE_ERROR:
    case SQLITE_TOOBIG:
        return sand_fail(error, SAND_ERROR_DAMAGED, _("the game is damaged (%s)"), cause);
    default:
        return sand_fail(error, SAND_ERROR_STORAGE, _("nothing can be saved: %s"), storage_cause(database));
    }
}

gboolean sand_database_run(sqlite3 *database, const char *sql, GError **error)
{
    return sqlite3_exec(database, sql, NULL, NULL, NULL) == SQLITE_OK || sand_database_fail(database, error);
}

sqlite3_stmt *sand_database_prepare(sqlite3 *database, const char *sql, GError **error)
{
    sqlite3_stmt *statement = NULL;
    if (sqlite3_prepare_v2(database, sql, -1, &statement, NULL) != SQLITE_OK)
        sand_database_fail(database, error);
    return statement;
}

char *sand_database_ask(sqlite3 *database, const char *sql, GError **error)
{
    g_autoptr(sqlite3_stmt) statement = sand_database_prepare(database, sql, error);
    if (statement == NULL)
        return NULL;
    const int status = sqlite3_step(statement);
    if (status != SQLITE_ROW && status != SQLITE_DONE) {
        sand_database_fail(database, error);
        return NULL;
    }
    const char *text = status == SQLITE_ROW ? (const char *)sqlite3_column_text(statement, 0) : NULL;
    return g_strdup(text != NULL ? text : "");
}

GBytes *sand_database_column(sqlite3_stmt *statement, int column)
{
    const void *data = sqlite3_column_blob(statement, column);
    return g_bytes_new(data, (gsize)sqlite3_column_bytes(statement, column));
}

gboolean sand_database_finish(sqlite3 *database, gboolean is_whole, GError **error)
{
    if (is_whole && sand_database_run(database, "COMMIT", error))
        return TRUE;
    sand_database_run(database, "ROLLBACK", NULL);
    return FALSE;
}

/* Nothing in the file's schema gets to run. */
static void defend(sqlite3 *database)
{
    sqlite3_db_config(database, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
    sqlite3_db_config(database, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
    sqlite3_db_config(database, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    sqlite3_db_config(database, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
    sqlite3_drop_modules(database, NULL);
    sqlite3_limit(database, SQLITE_LIMIT_LENGTH, 2 * SAND_MAX_FILE_BYTES);
    sqlite3_busy_timeout(database, BUSY_MILLISECONDS);
}

sqlite3 *sand_database_open(const char *path, GError **error)
{
    /* An absolute path, since SQLite gives ":memory:" and "file:…" meanings of their own. */
    g_autofree char *absolute = sand_real_path(path);
    g_autoptr(sqlite3) database = NULL;
    if (sqlite3_open_v2(absolute, &database, SQLITE_OPEN_READWRITE, NULL) != SQLITE_OK) {
        sand_database_fail(database, error);
        return NULL;
    }
    defend(database);
    return sand_database_run(database, "PRAGMA synchronous = EXTRA; PRAGMA cell_size_check = ON", error)
               ? g_steal_pointer(&database)
               : NULL;
}

sqlite3 *sand_database_salvage(const char *path)
{
    static const char MAGIC[] = "SQLite format 3";
    GStatBuf status;
    g_autofree char *content = NULL;
    gsize size = 0;
    if (g_stat(path, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size > SAND_MAX_GAME_BYTES ||
        !g_file_get_contents(path, &content, &size, NULL) || size < HEADER_BYTES)
        return NULL;
    memcpy(content, MAGIC, sizeof MAGIC);
    /* Another tool may have left it in WAL mode, which a copy in memory cannot have. */
    memset(content + JOURNAL_MODE_OFFSET, 1, 2);
    /* Without a count of pages, SQLite goes by the size, where it would refuse a short file outright. */
    memset(content + PAGE_COUNT_OFFSET, 0, sizeof(guint32));
    g_autoptr(sqlite3) database = NULL;
    guint8 *copy = sqlite3_open(":memory:", &database) == SQLITE_OK ? sqlite3_malloc64(size) : NULL;
    if (copy == NULL)
        return NULL;
    memcpy(copy, content, size);
    if (sqlite3_deserialize(database, "main", copy, (gint64)size, (gint64)size,
                            SQLITE_DESERIALIZE_FREEONCLOSE) != SQLITE_OK)
        return NULL;
    defend(database);
    return g_steal_pointer(&database);
}
