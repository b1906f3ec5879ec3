/* One page of the manual: docs/, as it is built into the program. */
#pragma once

#include "app/help/markdown.h"
#include "app/widgets/widgets.h"

#define SAND_MANUAL_FOLDER "/sandtable/docs/"

/* `path` is a resource. NULL when there is no such page. */
GArray *sand_manual_read(const char *path);
/* The resource that a link on the page at `path` leads to, with its #anchor. */
char *sand_manual_resolve(const char *path, const char *link);
gboolean sand_block_mentions(const SandBlock *block, const char *words);

/* Fills a box, marking the blocks that mention `sought`. Each label's "activate-link" goes to `follow`, with
 * `owner` first. Returns the widget of the heading that `anchor` names, or else of the first mark, or NULL.
 */
GtkWidget *sand_manual_lay_out(GtkBox *box, const char *path, const char *anchor, const char *sought,
                               GCallback follow, gpointer owner);
