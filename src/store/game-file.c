#include "store/game-file.h"

#include "base/draft-file.h"
#include "base/error.h"
#include "base/files.h"
#include "base/limits.h"
#include "store/database.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <unistd.h>

/* "SAND" */
#define APPLICATION_ID 1396788804
/* An older file takes this number with its next step, and keeps its older entries as they are. */
#define FILE_VERSION 3
enum { DOCUMENTS = 3, HASH_BYTES = 65 };

#define SET_PRAGMA(name, value) "PRAGMA " name " = " G_STRINGIFY(value) ";"

static const char SCHEMA[] =
    "CREATE TABLE documents (name TEXT PRIMARY KEY, content BLOB NOT NULL);"
    "CREATE TABLE journal (number INTEGER PRIMARY KEY, entry TEXT NOT NULL, hash TEXT NOT NULL);"
    "CREATE TABLE extras (name TEXT PRIMARY KEY, content BLOB NOT NULL);";

static const char *const DOCUMENT_NAMES[DOCUMENTS] = {"scenario", "map", "settings"};
static const char *const EXTRA_NAMES[SAND_EXTRA_COUNT] = {"tapes", "computer", "style",
                                                          "id",    "place",    "seating"};

typedef struct {
    gint64 length;
    char hash[HASH_BYTES]; /* of the last row */
} Chain;

struct SandGameFile {
    sqlite3 *database;
    gint64 version;
    Chain chain;
    GPtrArray *seals; /* where those of the rows that are read are wanted; borrowed */
};

SandGameDocuments sand_game_documents_copy(const SandGameDocuments *documents)
{
    return (SandGameDocuments){g_bytes_ref(documents->scenario), g_bytes_ref(documents->map),
                               g_bytes_ref(documents->settings)};
}

void sand_game_documents_clear(SandGameDocuments *documents)
{
    g_clear_pointer(&documents->scenario, g_bytes_unref);
    g_clear_pointer(&documents->map, g_bytes_unref);
    g_clear_pointer(&documents->settings, g_bytes_unref);
}

GPtrArray *sand_rows_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
}

gboolean sand_game_file_sniff(const char *path)
{
    static const char magic[] = "SQLite format 3";
    char start[sizeof magic] = {0};
    FILE *stream = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_fopen(path, "rb") : NULL;
    if (stream == NULL)
        return FALSE;
    const gboolean whole = fread(start, sizeof start, 1, stream) == 1;
    (void)fclose(stream);
    return whole && memcmp(start, magic, sizeof magic) == 0;
}

gboolean sand_export_file(const char *path, GBytes *content, GError **error)
{
    g_autofree char *name = g_filename_display_name(path);
    if (content != NULL && sand_game_file_sniff(path))
        return sand_fail(error, SAND_ERROR_INPUT, _("%s is a game, and was left as it is."), name);
    return content != NULL && sand_file_write(path, content, error);
}

static SandGameFile *file_of(sqlite3 *database)
{
    return database != NULL ? g_memdup2(&(SandGameFile){database, FILE_VERSION}, sizeof(SandGameFile)) : NULL;
}

void sand_game_file_close(SandGameFile *file)
{
    sqlite3_close(file->database);
    g_free(file);
}

static void seal(Chain *chain, GBytes *content)
{
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    g_checksum_update(checksum, (const guchar *)chain->hash, -1);
    if (g_bytes_get_size(content) > 0)
        g_checksum_update(checksum, g_bytes_get_data(content, NULL), (gssize)g_bytes_get_size(content));
    g_strlcpy(chain->hash, g_checksum_get_string(checksum), sizeof chain->hash);
}

static gboolean put_named(const SandGameFile *file, const char *sql, const char *name, GBytes *content,
                          GError **error)
{
    g_autoptr(sqlite3_stmt) statement = sand_database_prepare(file->database, sql, error);
    if (statement == NULL)
        return FALSE;
    sqlite3_bind_text(statement, 1, name, -1, SQLITE_STATIC);
    sqlite3_bind_blob64(statement, 2, g_bytes_get_data(content, NULL), g_bytes_get_size(content),
                        SQLITE_STATIC);
    return sqlite3_step(statement) == SQLITE_DONE || sand_database_fail(file->database, error);
}

static GBytes *get_named(const SandGameFile *file, const char *sql, const char *name, GError **error)
{
    g_autoptr(sqlite3_stmt) statement = sand_database_prepare(file->database, sql, error);
    if (statement == NULL)
        return NULL;
    sqlite3_bind_text(statement, 1, name, -1, SQLITE_STATIC);
    const int status = sqlite3_step(statement);
    if (status == SQLITE_ROW)
        return sand_database_column(statement, 0);
    if (status == SQLITE_DONE)
        g_set_error(error, SAND_ERROR, SAND_ERROR_DAMAGED, _("the game is damaged: its %s is missing"), name);
    else
        sand_database_fail(file->database, error);
    return NULL;
}

static gboolean ask_number(const SandGameFile *file, const char *sql, gint64 *number, GError **error)
{
    g_autofree char *text = sand_database_ask(file->database, sql, error);
    *number = text != NULL ? g_ascii_strtoll(text, NULL, 10) : 0;
    return text != NULL;
}

/* A game must never grow past what can be opened again. */
static gboolean check_growth(const SandGameFile *file, GError **error)
{
    gint64 pages = 0;
    gint64 page_bytes = 0;
    return ask_number(file, "PRAGMA page_count", &pages, error) &&
           ask_number(file, "PRAGMA page_size", &page_bytes, error) &&
           (pages * page_bytes <= SAND_MAX_GAME_BYTES ||
            sand_fail(error, SAND_ERROR_INPUT, _("the game would be larger than the limit of %d MiB"),
                      SAND_MAX_GAME_BYTES / SAND_MEBIBYTE));
}

static gboolean insert_rows(const SandGameFile *file, Chain *chain, const GPtrArray *rows, GError **error)
{
    g_autoptr(sqlite3_stmt) statement =
        sand_database_prepare(file->database, "INSERT INTO journal VALUES (?, ?, ?)", error);
    for (guint i = 0; statement != NULL && i < rows->len; i++) {
        seal(chain, rows->pdata[i]);
        sqlite3_reset(statement);
        sqlite3_bind_int64(statement, 1, chain->length++);
        sqlite3_bind_text64(statement, 2, g_bytes_get_data(rows->pdata[i], NULL),
                            g_bytes_get_size(rows->pdata[i]), SQLITE_STATIC, SQLITE_UTF8);
        sqlite3_bind_text(statement, 3, chain->hash, -1, SQLITE_STATIC);
        if (sqlite3_step(statement) != SQLITE_DONE)
            return sand_database_fail(file->database, error);
    }
    return statement != NULL && check_growth(file, error);
}

/* Asked under the write lock, so of two programs that write the same next move only one succeeds. */
static gboolean check_unchanged(const SandGameFile *file, GError **error)
{
    g_autofree char *last =
        sand_database_ask(file->database, "SELECT hash FROM journal ORDER BY number DESC LIMIT 1", error);
    return last != NULL &&
           (g_str_equal(last, file->chain.hash) ||
            sand_fail(error, SAND_ERROR_CONFLICT,
                      _("another program has changed this game since it was opened; nothing was written")));
}

gboolean sand_game_file_append(SandGameFile *file, const GPtrArray *rows, GError **error)
{
    Chain chain = file->chain;
    /* Another tool may have set WAL mode, and such a file loses commits when it is copied after a crash. */
    sand_database_run(file->database, "PRAGMA journal_mode = DELETE", NULL);
    const gboolean is_whole =
        sand_database_run(file->database, "BEGIN IMMEDIATE", error) && check_unchanged(file, error) &&
        (file->version == FILE_VERSION ||
         sand_database_run(file->database, SET_PRAGMA("user_version", FILE_VERSION), error)) &&
        insert_rows(file, &chain, rows, error);
    if (!sand_database_finish(file->database, is_whole, error))
        return FALSE;
    file->chain = chain;
    file->version = FILE_VERSION;
    return TRUE;
}

gboolean sand_game_file_check_writable(const SandGameFile *file, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(sqlite3_db_filename(file->database, "main"));
    if (g_access(folder, W_OK) != 0)
        return sand_fail(error, SAND_ERROR_STORAGE, _("nothing can be saved: %s"),
                         _("its folder is read-only"));
    return sqlite3_db_readonly(file->database, "main") == 0 ||
           sand_fail(error, SAND_ERROR_STORAGE, _("nothing can be saved: %s"), _("the file is read-only"));
}

static gboolean fill(const char *path, const SandGameDocuments *documents, const char *const *extras,
                     const GPtrArray *rows, Chain *chain, GError **error)
{
    static const SandExtra CARRIED[] = {SAND_EXTRA_TAPES, SAND_EXTRA_COMPUTER, SAND_EXTRA_STYLE};
    GBytes *const contents[DOCUMENTS] = {documents->scenario, documents->map, documents->settings};
    g_autoptr(SandGameFile) file = file_of(sand_database_open(path, error));
    if (file == NULL)
        return FALSE;
    gboolean is_whole = sand_database_run(file->database,
                                          "BEGIN;" SET_PRAGMA("application_id", APPLICATION_ID)
                                              SET_PRAGMA("user_version", FILE_VERSION),
                                          error) &&
                        sand_database_run(file->database, SCHEMA, error);
    for (int i = 0; is_whole && i < DOCUMENTS; i++) {
        is_whole =
            put_named(file, "INSERT INTO documents VALUES (?, ?)", DOCUMENT_NAMES[i], contents[i], error);
        seal(chain, contents[i]);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(CARRIED) && is_whole; i++)
        is_whole = extras[CARRIED[i]] == NULL ||
                   sand_game_file_set_extra(file, CARRIED[i], extras[CARRIED[i]], error);
    return sand_database_finish(file->database, is_whole && insert_rows(file, chain, rows, error), error);
}

SandGameFile *sand_game_file_create(const char *path, const SandGameDocuments *documents,
                                    const char *const *extras, const GPtrArray *rows, GError **error)
{
    g_autoptr(SandDraftFile) draft = sand_draft_file_new(path, error);
    Chain chain = {0};
    if (draft == NULL || !fill(draft->path, documents, extras, rows, &chain, error))
        return NULL;
    /* SQLite would roll what a crash left of a deleted game into the new one. */
    g_autofree char *leftover = g_strconcat(path, "-journal", NULL);
    if (!g_file_test(path, G_FILE_TEST_EXISTS) && !sand_game_file_sniff(leftover))
        g_unlink(leftover);
    SandGameFile *file =
        sand_draft_file_install_new(draft, path, error) ? file_of(sand_database_open(path, error)) : NULL;
    if (file != NULL)
        file->chain = chain;
    return file;
}

static gboolean check_format(SandGameFile *file, GError **error)
{
    gint64 application = 0;
    if (!ask_number(file, "PRAGMA application_id", &application, error) ||
        !ask_number(file, "PRAGMA user_version", &file->version, error))
        return FALSE;
    if (application != APPLICATION_ID)
        return sand_fail(error, SAND_ERROR_DAMAGED, _("this is not a Sandtable game, or it is damaged"));
    return file->version <= FILE_VERSION ||
           sand_fail(error, SAND_ERROR_INPUT,
                     _("version %d needs a newer Sandtable; this one reads up to version %d"),
                     (int)file->version, FILE_VERSION);
}

/* Any other table could compute its columns, at any cost. Statistics and plain indexes, which SQLite's own
 * tools add, compute nothing. */
static gboolean check_schema(const SandGameFile *file, GError **error)
{
    g_autofree char *schema = sand_database_ask(
        file->database,
        "SELECT group_concat(sql || ';', '') FROM (SELECT sql FROM sqlite_schema "
        "WHERE sql NOT GLOB 'CREATE TABLE sqlite_stat[1-4](*' AND sql NOT GLOB 'CREATE INDEX *)' "
        "OR sql GLOB '*(*(*' OR sql GLOB '*(*[^a-zA-Z_\", \n\t]*)' ORDER BY instr('dje', substr(name, 1, "
        "1)))",
        error);
    return schema != NULL && (g_str_equal(schema, SCHEMA) ||
                              sand_fail(error, SAND_ERROR_DAMAGED,
                                        _("the game is damaged: its tables are not those of a game")));
}

/* The seals cannot tell that the last rows are gone; the count of the file's pages and cells can. */
static gboolean check_pages(const SandGameFile *file, GError **error)
{
    g_autofree char *verdict = sand_database_ask(file->database, "PRAGMA quick_check(1)", error);
    return verdict != NULL &&
           (g_str_equal(verdict, "ok") ||
            sand_fail(error, SAND_ERROR_DAMAGED, _("the game is damaged: its pages do not fit together")));
}

static gboolean read_documents(SandGameFile *file, SandGameDocuments *documents, GError **error)
{
    GBytes **const contents[DOCUMENTS] = {&documents->scenario, &documents->map, &documents->settings};
    for (int i = 0; i < DOCUMENTS; i++) {
        *contents[i] =
            get_named(file, "SELECT content FROM documents WHERE name = ?", DOCUMENT_NAMES[i], error);
        if (*contents[i] == NULL)
            return FALSE;
        seal(&file->chain, *contents[i]);
    }
    return TRUE;
}

static gboolean read_journal(SandGameFile *file, GPtrArray *rows, GError **error)
{
    g_autoptr(sqlite3_stmt) statement = sand_database_prepare(
        file->database, "SELECT number, entry, hash FROM journal ORDER BY number", error);
    if (statement == NULL)
        return FALSE;
    int status = sqlite3_step(statement);
    for (; status == SQLITE_ROW; status = sqlite3_step(statement)) {
        g_autoptr(GBytes) row = sand_database_column(statement, 1);
        seal(&file->chain, row);
        if (sqlite3_column_int64(statement, 0) != file->chain.length++ ||
            g_strcmp0((const char *)sqlite3_column_text(statement, 2), file->chain.hash) != 0)
            return sand_fail(error, SAND_ERROR_DAMAGED,
                             _("the game is damaged: entry %u of its journal does not match its seal"),
                             rows->len + 1);
        g_ptr_array_add(rows, g_steal_pointer(&row));
        if (file->seals != NULL)
            g_ptr_array_add(file->seals, g_strdup(file->chain.hash));
    }
    if (status != SQLITE_DONE)
        return sand_database_fail(file->database, error);
    return file->chain.length > 0 ||
           sand_fail(error, SAND_ERROR_DAMAGED, _("the game is damaged: its journal is empty"));
}

static gboolean read_record(SandGameFile *file, SandGameDocuments *documents, GPtrArray *rows, GError **error)
{
    return check_schema(file, error) && read_documents(file, documents, error) &&
           read_journal(file, rows, error);
}

static gboolean check_place(const char *path, GError **error)
{
    GStatBuf status;
    if (g_access(path, R_OK) != 0 || g_stat(path, &status) != 0)
        return sand_fail(error, SAND_ERROR_INPUT, "%s", g_strerror(errno));
    if (!S_ISREG(status.st_mode))
        return sand_fail(error, SAND_ERROR_INPUT, _("this is not a Sandtable game"));
    return status.st_size <= SAND_MAX_GAME_BYTES ||
           sand_fail(error, SAND_ERROR_INPUT, _("the file is larger than the limit of %d MiB"),
                     SAND_MAX_GAME_BYTES / SAND_MEBIBYTE);
}

SandGameFile *sand_game_file_open(const char *path, SandGameDocuments *documents, GPtrArray *rows,
                                  GError **error)
{
    g_autoptr(SandGameFile) file = check_place(path, error) ? file_of(sand_database_open(path, error)) : NULL;
    if (file == NULL || !check_format(file, error) || !read_record(file, documents, rows, error) ||
        !check_pages(file, error))
        return NULL;
    return g_steal_pointer(&file);
}

gboolean sand_game_file_mentions(const char *path, const char *words)
{
    g_autoptr(SandGameFile) file =
        sand_game_file_sniff(path) ? file_of(sand_database_open(path, NULL)) : NULL;
    g_autoptr(GBytes) found =
        file != NULL && check_schema(file, NULL)
            ? get_named(file, "SELECT hash FROM journal WHERE instr(entry, ?)", words, NULL)
            : NULL;
    return found != NULL;
}

SandSalvage *sand_game_file_salvage(const char *path)
{
    SandSalvage *salvage = g_new(SandSalvage, 1);
    *salvage = (SandSalvage){.rows = sand_rows_new(), .seals = g_ptr_array_new_with_free_func(g_free)};
    g_autoptr(SandGameFile) file = file_of(sand_database_salvage(path));
    if (file == NULL || !check_schema(file, NULL))
        return salvage;
    file->seals = salvage->seals;
    salvage->is_whole = read_record(file, &salvage->documents, salvage->rows, NULL);
    for (SandExtra extra = 0; extra < SAND_EXTRA_COUNT; extra++)
        salvage->extras[extra] = sand_game_file_extra(file, extra);
    return salvage;
}

void sand_salvage_free(SandSalvage *salvage)
{
    sand_game_documents_clear(&salvage->documents);
    g_ptr_array_unref(salvage->rows);
    g_ptr_array_unref(salvage->seals);
    for (SandExtra extra = 0; extra < SAND_EXTRA_COUNT; extra++)
        g_free(salvage->extras[extra]);
    g_free(salvage);
}

gboolean sand_game_file_goes_on_from(const SandGameFile *file, const char *path)
{
    g_autoptr(SandGameFile) earlier =
        sand_game_file_sniff(path) ? file_of(sand_database_open(path, NULL)) : NULL;
    gint64 last = 0;
    if (earlier == NULL || !check_schema(earlier, NULL) ||
        !ask_number(earlier, "SELECT max(number) FROM journal", &last, NULL))
        return FALSE;
    g_autofree char *question =
        g_strdup_printf("SELECT hash FROM journal WHERE number = %" G_GINT64_FORMAT, last);
    g_autofree char *our_seal = sand_database_ask(file->database, question, NULL);
    g_autofree char *its_seal = sand_database_ask(earlier->database, question, NULL);
    g_autofree char *our_id = sand_game_file_extra(file, SAND_EXTRA_ID);
    g_autofree char *its_id = sand_game_file_extra(earlier, SAND_EXTRA_ID);
    return our_seal != NULL && g_strcmp0(our_seal, its_seal) == 0 &&
           (its_id == NULL || g_strcmp0(our_id, its_id) == 0);
}

gboolean sand_game_file_copy(const SandGameFile *file, const char *path, const char *place, GError **error)
{
    g_autoptr(SandGameFile) copy = file_of(sand_database_open(path, error));
    if (copy == NULL)
        return FALSE;
    sqlite3_backup *backup = sqlite3_backup_init(copy->database, "main", file->database, "main");
    if (backup != NULL)
        sqlite3_backup_step(backup, -1);
    if (backup == NULL || sqlite3_backup_finish(backup) != SQLITE_OK)
        return sand_database_fail(copy->database, error);
    g_auto(SandGameDocuments) documents = {0};
    g_autoptr(GPtrArray) rows = sand_rows_new();
    return sand_game_file_set_extra(copy, SAND_EXTRA_PLACE, place, error) && check_format(copy, error) &&
           read_record(copy, &documents, rows, error) && check_pages(copy, error);
}

char *sand_game_file_extra(const SandGameFile *file, SandExtra extra)
{
    g_autoptr(GBytes) content =
        get_named(file, "SELECT content FROM extras WHERE name = ?", EXTRA_NAMES[extra], NULL);
    return content != NULL ? g_strndup(g_bytes_get_data(content, NULL), g_bytes_get_size(content)) : NULL;
}

gboolean sand_game_file_set_extra(const SandGameFile *file, SandExtra extra, const char *text, GError **error)
{
    g_autoptr(GBytes) content = g_bytes_new(text, strlen(text));
    return put_named(file, "INSERT OR REPLACE INTO extras VALUES (?, ?)", EXTRA_NAMES[extra], content, error);
}
