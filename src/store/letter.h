/* The file that carries one player's moves to the other. docs/formats.md gives its format. */
#pragma once

#include "game/post.h"
#include "store/game-file.h"

#define SAND_LETTER_SUFFIX ".sandmail"

typedef struct {
    char *name;                  /* of its file, for messages; or NULL */
    char *battle;                /* the scenario's name, for messages */
    char *game;                  /* the id of the correspondence */
    char *follows;               /* the id of the letter that it answers; "" in the first */
    guint number;                /* from 1 */
    SandPostmark mark;           /* as its reader will record it */
    GPtrArray *rows;             /* journal entries */
    SandGameDocuments documents; /* only in the first */
} SandLetter;

void sand_letter_free(SandLetter *letter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SandLetter, sand_letter_free)

GBytes *sand_letter_write(const SandLetter *letter, GError **error);
SandLetter *sand_letter_read(const char *name, GBytes *file, GError **error);
SandLetter *sand_letter_load(const char *path, GError **error);
/* Whether a file is named, or begins, as a letter is. */
gboolean sand_letter_sniff(const char *path);

/* The file that holds a letter's text: packed, and sealed. */
GBytes *sand_letter_seal(GBytes *body, GError **error);
