/* A run of steps in a few lines, with the worst news first. */
#pragma once

#include "view/news.h"
#include "view/viewer.h"

typedef struct {
    SandReplay *before; /* stands where the steps begin */
    char *losses;       /* or NULL */
    GArray *lines;      /* of SandNewsLine */
    int reader;         /* a side, or SAND_NONE */
} SandDigest;

/* How many of the latest steps that stand want a digest: the enemy's turn, the computer's steps, a letter, or
 * many rolls at once. Often 0. */
guint sand_steps_to_digest(const SandGame *game, int reader);
SandDigest *sand_view_digest(const SandViewer *viewer, guint steps, int reader);
/* The worst for its reader, or NULL. */
const SandNewsLine *sand_digest_bad_news(const SandDigest *digest);
void sand_digest_free(SandDigest *digest);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SandDigest, sand_digest_free)
gboolean sand_is_bad_news(const SandNewsLine *line, int reader);
