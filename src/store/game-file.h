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

void sand_game_documents_clear(SandGameDocuments *documents);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SandGameDocuments, sand_game_documents_clear)

/* Whether a file begins as a game does. */
gboolean sand_game_file_sniff(const char *path);

/* Writes all of it or nothing, and never over an existing file. `entries` holds strings. */
SandGameFile *sand_game_file_create(const char *path, const SandGameDocuments *documents,
                                    const GPtrArray *entries, GError **error);
/* Checks every seal, and appends each entry to `entries` as GBytes. */
SandGameFile *sand_game_file_open(const char *path, SandGameDocuments *documents, GPtrArray *entries,
                                  GError **error);
void sand_game_file_close(SandGameFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SandGameFile, sand_game_file_close)

/* Returns once the entry is on the disk. */
gboolean sand_game_file_append(SandGameFile *file, const char *entry, GError **error);

/* What belongs with a game but is no part of its record, such as pinned tapes. NULL when there is none. */
GBytes *sand_game_file_extra(SandGameFile *file, const char *name);
gboolean sand_game_file_set_extra(SandGameFile *file, const char *name, const char *text, GError **error);
