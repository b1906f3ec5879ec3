/* The SQLite file of one game: named documents, and a journal in which each row seals all that went before.
 *
 * Errors do not name the file; the caller does. */
#pragma once

#include <glib.h>

typedef struct SandGameFile SandGameFile;

typedef struct {
    GBytes *scenario, *map;
    GBytes *settings; /* JSON: the options, and the seed if the user gave one */
} SandGameDocuments;

SandGameDocuments sand_game_documents_copy(const SandGameDocuments *documents);
void sand_game_documents_clear(SandGameDocuments *documents);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SandGameDocuments, sand_game_documents_clear)

/* What belongs with a game but is no part of its record. Each is a text. */
typedef enum {
    SAND_EXTRA_TAPES,
    SAND_EXTRA_COMPUTER,
    SAND_EXTRA_STYLE,   /* of the computer */
    SAND_EXTRA_ID,      /* ties a file to its backups; from here on, none goes with the game to a new file */
    SAND_EXTRA_PLACE,   /* of a backup: where the file was that it copies */
    SAND_EXTRA_SEATING, /* of a game that has been hosted, with its keys */
    SAND_EXTRA_COUNT,
} SandExtra;

/* Entries of a journal as they are written: an array of GBytes. */
GPtrArray *sand_rows_new(void);

/* Whether a file begins as a game does. */
gboolean sand_game_file_sniff(const char *path);
/* Whether a game's journal has these words anywhere; far quicker than opening it. */
gboolean sand_game_file_mentions(const char *path, const char *words);
/* As sand_file_write(), but never over a game. `content` is NULL when making it has failed, and then so does
 * this. */
gboolean sand_export_file(const char *path, GBytes *content, GError **error);

/* Writes all of it or nothing, and never over an existing file. `extras` are those before the id. */
SandGameFile *sand_game_file_create(const char *path, const SandGameDocuments *documents,
                                    const char *const *extras, const GPtrArray *rows, GError **error);
/* Checks every seal, and adds to `rows`. */
SandGameFile *sand_game_file_open(const char *path, SandGameDocuments *documents, GPtrArray *rows,
                                  GError **error);
void sand_game_file_close(SandGameFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SandGameFile, sand_game_file_close)

/* Adds all of the rows or none, and returns once they are on the disk. */
gboolean sand_game_file_append(SandGameFile *file, const GPtrArray *rows, GError **error);
/* Fails with the reason why appending would, as far as that shows without writing. */
gboolean sand_game_file_check_writable(const SandGameFile *file, GError **error);
/* Into an empty file, which is marked with `place`. The copy's seals are checked. */
gboolean sand_game_file_copy(const SandGameFile *file, const char *path, const char *place, GError **error);
/* Whether the file at `path` is this very game, as it once was. */
gboolean sand_game_file_goes_on_from(const SandGameFile *file, const char *path);

/* NULL when there is none. */
char *sand_game_file_extra(const SandGameFile *file, SandExtra extra);
gboolean sand_game_file_set_extra(const SandGameFile *file, SandExtra extra, const char *text,
                                  GError **error);

/* What comes before the damage. The documents are sound if there are any rows. */
typedef struct {
    SandGameDocuments documents;
    GPtrArray *rows, *seals; /* a seal is a text */
    char *extras[SAND_EXTRA_COUNT];
    gboolean is_whole;
} SandSalvage;

SandSalvage *sand_game_file_salvage(const char *path);
void sand_salvage_free(SandSalvage *salvage);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SandSalvage, sand_salvage_free)
