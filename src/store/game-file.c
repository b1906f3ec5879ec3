#include "store/game-file.h"

#include "base/error.h"
#include "base/limits.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sqlite3.h>

/* "SAND" */
#define APPLICATION_ID 1396788804
#define FILE_VERSION 1
enum { BUSY_MILLISECONDS = 3000, DOCUMENTS = 3 };

#define SET_PRAGMA(name, value) "PRAGMA " name " = " G_STRINGIFY(value) ";"

static const char STAMP[] =
    SET_PRAGMA("application_id", APPLICATION_ID) SET_PRAGMA("user_version", FILE_VERSION);
static const char SCHEMA[] =
    "CREATE TABLE documents (name TEXT PRIMARY KEY, content BLOB NOT NULL);"
    "CREATE TABLE journal (number INTEGER PRIMARY KEY, entry TEXT NOT NULL, hash TEXT NOT NULL);"
    "CREATE TABLE extras (name TEXT PRIMARY KEY, content BLOB NOT NULL);";

static const char *const DOCUMENT_NAMES[DOCUMENTS] = {"scenario", "map", "settings"};

struct SandGameFile {
    sqlite3 *database;
    gint64 length;
    char *hash; /* of the last row */
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC(sqlite3_stmt, sqlite3_finalize)

void sand_game_documents_clear(SandGameDocuments *documents)
{
    g_clear_pointer(&documents->scenario, g_bytes_unref);
    g_clear_pointer(&documents->map, g_bytes_unref);
    g_clear_pointer(&documents->settings, g_bytes_unref);
}

gboolean sand_game_file_sniff(const char *path)
{
    static const char magic[] = "SQLite format 3";
    char start[sizeof magic] = {0};
    FILE *stream = g_fopen(path, "rb");
    if (stream == NULL)
        return FALSE;
    const gboolean whole = fread(start, sizeof start, 1, stream) == 1;
    (void)fclose(stream);
    return whole && memcmp(start, magic, sizeof magic) == 0;
}

static gboolean fail(const SandGameFile *file, GError **error)
{
    const char *cause = sqlite3_errmsg(file->database);
    switch (sqlite3_errcode(file->database)) {
    case SQLITE_NOTADB:
        return sand_fail(error, SAND_ERROR_INPUT, _("this is not a Sandtable game"));
    case SQLITE_CORRUPT:
    case SQLITE_ERROR:
        return sand_fail(error, SAND_ERROR_INPUT, _("the game is damaged (%s)"), cause);
    case SQLITE_CONSTRAINT:
        return sand_fail(
            error, SAND_ERROR_CONFLICT,
            _("another program has added to this game since it was opened; nothing was written"));
    default:
        return sand_fail(error, SAND_ERROR_STORAGE, _("the file cannot be used: %s"), cause);
    }
}

static gboolean run(const SandGameFile *file, const char *sql, GError **error)
{
    return sqlite3_exec(file->database, sql, NULL, NULL, NULL) == SQLITE_OK || fail(file, error);
}

static sqlite3_stmt *prepare(const SandGameFile *file, const char *sql, GError **error)
{
    sqlite3_stmt *statement = NULL;
    if (sqlite3_prepare_v2(file->database, sql, -1, &statement, NULL) != SQLITE_OK)
        fail(file, error);
    return statement;
}

static SandGameFile *connect_to(const char *path, GError **error)
{
    g_autoptr(SandGameFile) file = g_new0(SandGameFile, 1);
    file->hash = g_strdup("");
    /* An absolute path, since SQLite gives ":memory:" and "file:…" meanings of their own. */
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    if (sqlite3_open_v2(absolute, &file->database, SQLITE_OPEN_READWRITE, NULL) != SQLITE_OK) {
        fail(file, error);
        return NULL;
    }
    /* The file may come from a stranger: nothing in its schema gets to run. */
    sqlite3_db_config(file->database, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
    sqlite3_db_config(file->database, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
    sqlite3_db_config(file->database, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    sqlite3_db_config(file->database, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
    sqlite3_limit(file->database, SQLITE_LIMIT_LENGTH, 2 * SAND_MAX_FILE_BYTES);
    sqlite3_busy_timeout(file->database, BUSY_MILLISECONDS);
    /* The journal mode stays at its default, DELETE: a WAL file that is copied after a crash loses commits.
     */
    return run(file, "PRAGMA synchronous = EXTRA; PRAGMA cell_size_check = ON", error)
               ? g_steal_pointer(&file)
               : NULL;
}

void sand_game_file_close(SandGameFile *file)
{
    sqlite3_close(file->database);
    g_free(file->hash);
    g_free(file);
}

static char *next_hash(const SandGameFile *file, const void *data, gsize size)
{
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    g_checksum_update(checksum, (const guchar *)file->hash, -1);
    if (size > 0)
        g_checksum_update(checksum, data, (gssize)size);
    return g_strdup(g_checksum_get_string(checksum));
}

static void seal(SandGameFile *file, GBytes *content)
{
    char *hash = next_hash(file, g_bytes_get_data(content, NULL), g_bytes_get_size(content));
    g_free(file->hash);
    file->hash = hash;
}

static gboolean put_named(const SandGameFile *file, const char *sql, const char *name, GBytes *content,
                          GError **error)
{
    g_autoptr(sqlite3_stmt) statement = prepare(file, sql, error);
    if (statement == NULL)
        return FALSE;
    sqlite3_bind_text(statement, 1, name, -1, SQLITE_STATIC);
    sqlite3_bind_blob64(statement, 2, g_bytes_get_data(content, NULL), g_bytes_get_size(content),
                        SQLITE_STATIC);
    return sqlite3_step(statement) == SQLITE_DONE || fail(file, error);
}

static GBytes *column_bytes(sqlite3_stmt *statement, int column)
{
    const void *data = sqlite3_column_blob(statement, column);
    return g_bytes_new(data, (gsize)sqlite3_column_bytes(statement, column));
}

static GBytes *get_named(const SandGameFile *file, const char *sql, const char *name, GError **error)
{
    g_autoptr(sqlite3_stmt) statement = prepare(file, sql, error);
    if (statement == NULL)
        return NULL;
    sqlite3_bind_text(statement, 1, name, -1, SQLITE_STATIC);
    const int status = sqlite3_step(statement);
    if (status == SQLITE_ROW)
        return column_bytes(statement, 0);
    if (status == SQLITE_DONE)
        g_set_error(error, SAND_ERROR, SAND_ERROR_INPUT, _("the game is damaged: its %s is missing"), name);
    else
        fail(file, error);
    return NULL;
}

gboolean sand_game_file_append(SandGameFile *file, const char *entry, GError **error)
{
    /* The row's number is its key, so of two programs that write the same next move only one succeeds. */
    g_autoptr(sqlite3_stmt) statement = prepare(file, "INSERT INTO journal VALUES (?, ?, ?)", error);
    if (statement == NULL)
        return FALSE;
    char *hash = next_hash(file, entry, strlen(entry));
    sqlite3_bind_int64(statement, 1, file->length);
    sqlite3_bind_text(statement, 2, entry, -1, SQLITE_STATIC);
    sqlite3_bind_text(statement, 3, hash, -1, g_free);
    if (sqlite3_step(statement) != SQLITE_DONE)
        return fail(file, error);
    g_free(file->hash);
    file->hash = g_strdup(hash);
    file->length++;
    return TRUE;
}

static gboolean fill(SandGameFile *file, const SandGameDocuments *documents, const GPtrArray *entries,
                     GError **error)
{
    GBytes *const contents[DOCUMENTS] = {documents->scenario, documents->map, documents->settings};
    gboolean whole = run(file, "BEGIN", error) && run(file, STAMP, error) && run(file, SCHEMA, error);
    for (int i = 0; whole && i < DOCUMENTS; i++) {
        whole = put_named(file, "INSERT INTO documents VALUES (?, ?)", DOCUMENT_NAMES[i], contents[i], error);
        seal(file, contents[i]);
    }
    for (guint i = 0; whole && i < entries->len; i++)
        whole = sand_game_file_append(file, entries->pdata[i], error);
    return whole && run(file, "COMMIT", error);
}

SandGameFile *sand_game_file_create(const char *path, const SandGameDocuments *documents,
                                    const GPtrArray *entries, GError **error)
{
    const int claim = g_open(path, O_WRONLY | O_CREAT | O_EXCL, 0666);
    if (claim < 0) {
        g_set_error_literal(error, SAND_ERROR, SAND_ERROR_STORAGE,
                            errno == EEXIST ? _("the file exists already, and was left as it is")
                                            : g_strerror(errno));
        return NULL;
    }
    g_close(claim, NULL);
    SandGameFile *file = connect_to(path, error);
    if (file != NULL && fill(file, documents, entries, error))
        return file;
    g_clear_pointer(&file, sand_game_file_close);
    g_unlink(path);
    return NULL;
}

static gboolean check_format(const SandGameFile *file, GError **error)
{
    g_autoptr(sqlite3_stmt) statement =
        prepare(file, "SELECT * FROM pragma_application_id, pragma_user_version", error);
    if (statement == NULL)
        return FALSE;
    if (sqlite3_step(statement) != SQLITE_ROW)
        return fail(file, error);
    if (sqlite3_column_int(statement, 0) != APPLICATION_ID)
        return sand_fail(error, SAND_ERROR_INPUT, _("this is not a Sandtable game"));
    const int version = sqlite3_column_int(statement, 1);
    if (version > FILE_VERSION)
        return sand_fail(error, SAND_ERROR_INPUT,
                         _("version %d needs a newer Sandtable; this one reads up to version %d"), version,
                         FILE_VERSION);
    return TRUE;
}

static gboolean read_documents(SandGameFile *file, SandGameDocuments *documents, GError **error)
{
    GBytes **const contents[DOCUMENTS] = {&documents->scenario, &documents->map, &documents->settings};
    for (int i = 0; i < DOCUMENTS; i++) {
        *contents[i] =
            get_named(file, "SELECT content FROM documents WHERE name = ?", DOCUMENT_NAMES[i], error);
        if (*contents[i] == NULL)
            return FALSE;
        seal(file, *contents[i]);
    }
    return TRUE;
}

static gboolean read_journal(SandGameFile *file, GPtrArray *entries, GError **error)
{
    g_autoptr(sqlite3_stmt) statement =
        prepare(file, "SELECT number, entry, hash FROM journal ORDER BY number", error);
    if (statement == NULL)
        return FALSE;
    int status = sqlite3_step(statement);
    for (; status == SQLITE_ROW; status = sqlite3_step(statement)) {
        GBytes *entry = column_bytes(statement, 1);
        g_ptr_array_add(entries, entry);
        seal(file, entry);
        if (sqlite3_column_int64(statement, 0) != file->length++ ||
            g_strcmp0((const char *)sqlite3_column_text(statement, 2), file->hash) != 0)
            return sand_fail(error, SAND_ERROR_INPUT,
                             _("the game is damaged: entry %u of its journal does not match its seal"),
                             entries->len);
    }
    if (status != SQLITE_DONE)
        return fail(file, error);
    return file->length > 0 ||
           sand_fail(error, SAND_ERROR_INPUT, _("the game is damaged: its journal is empty"));
}

SandGameFile *sand_game_file_open(const char *path, SandGameDocuments *documents, GPtrArray *entries,
                                  GError **error)
{
    if (g_access(path, R_OK) != 0 || !g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        g_set_error_literal(error, SAND_ERROR, SAND_ERROR_INPUT,
                            g_access(path, R_OK) != 0 ? g_strerror(errno)
                                                      : _("this is not a Sandtable game"));
        return NULL;
    }
    g_autoptr(SandGameFile) file = connect_to(path, error);
    if (file == NULL || !check_format(file, error) || !read_documents(file, documents, error) ||
        !read_journal(file, entries, error))
        return NULL;
    return g_steal_pointer(&file);
}

GBytes *sand_game_file_extra(SandGameFile *file, const char *name)
{
    return get_named(file, "SELECT content FROM extras WHERE name = ?", name, NULL);
}

gboolean sand_game_file_set_extra(SandGameFile *file, const char *name, const char *text, GError **error)
{
    g_autoptr(GBytes) content = g_bytes_new(text, strlen(text));
    return put_named(file, "INSERT OR REPLACE INTO extras VALUES (?, ?)", name, content, error);
}
