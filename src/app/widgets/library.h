/* The folder where the window keeps games, so that a new one is on disk before its first move. */
#pragma once

#include "store/game.h"
#include "store/letter.h"

#define SAND_GAME_SUFFIX ".sandtable"

char *sand_library_folder(void);
/* Gives a game in memory a file of its own there. */
gboolean sand_library_shelve(SandGame *game, GError **error);
/* The game there that a letter belongs to, or NULL. */
SandGame *sand_library_find(const SandLetter *letter);
