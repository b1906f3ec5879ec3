/* Copies of a game, in a hidden folder beside it. Each is itself a game. */
#pragma once

#include "store/game-file.h"

enum { SAND_BACKUPS = 3 };

/* The newest is number 1. */
char *sand_backup_path(const char *game, int number);
/* The oldest goes only once the new copy has been read back. */
gboolean sand_back_up(const SandGameFile *file, const char *game, GError **error);
/* Whether a journal that has grown from one length to another is due a copy. The longer a journal, the more
 * a copy costs, and the rarer they get. */
gboolean sand_backup_is_due(guint before, guint now);
