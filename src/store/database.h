/* SQLite, opened as if every file came from a stranger, with its errors in a player's words. */
#pragma once

#include <glib.h>
#include <sqlite3.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(sqlite3_stmt, sqlite3_finalize)

sqlite3 *sand_database_open(const char *path, GError **error);
/* A copy in memory that is read as far as it goes, even if it is cut short or its header is spoilt. */
sqlite3 *sand_database_salvage(const char *path);

/* Reports the last call's failure, and returns FALSE. */
gboolean sand_database_fail(sqlite3 *database, GError **error);
gboolean sand_database_run(sqlite3 *database, const char *sql, GError **error);
sqlite3_stmt *sand_database_prepare(sqlite3 *database, const char *sql, GError **error);
/* The first column of the first row, or "". */
char *sand_database_ask(sqlite3 *database, const char *sql, GError **error);
GBytes *sand_database_column(sqlite3_stmt *statement, int column);
/* Ends a transaction, and undoes it unless it `is_whole` and reaches the disk. */
gboolean sand_database_finish(sqlite3 *database, gboolean is_whole, GError **error);
