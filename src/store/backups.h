/* Copies of a game, in a hidden folder beside it. Each is itself a game. */
#pragma once

#include "store/game-file.h"

enum { SAND_BACKUPS = 3 };

/* The newest is number 1. */
char *sand_backup_path(const char *game, int number);
/* All in the game's folder, whatever game each is of. */
GStrv sand_backups_beside(const char *game);
/* "FOLDER:FILE", as the file system numbers them, which renaming and writing leave alone. */
char *sand_backup_place(const char *game);
#define SAND_GAME_ID_PREFIX "sandtable-game-"

/* Another game's backups under the same name are put aside. The oldest goes only once the new copy has been
 * read back. */
gboolean sand_back_up(const SandGameFile *file, const char *game, gboolean has_id, GError **error);
/* Whether a journal that has grown from one length to another is due a copy. The longer a journal, the more
 * a copy costs, and the rarer they get. */
gboolean sand_backup_is_due(guint before, guint now);
