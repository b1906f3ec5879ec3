/* The last good state of a damaged game. */
#pragma once

#include "store/game.h"

/* A game in memory: what comes before the damage, or the newest sound backup if that is longer. The damaged
 * file is only read. */
SandGame *sand_game_recover(const char *path, GError **error);
