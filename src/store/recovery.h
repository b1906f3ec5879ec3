/* The last good state of a damaged game. */
#pragma once

#include "store/game.h"

/* A game in memory: what comes before the damage, or its own longest backup if that goes further. The damaged
 * file is only read. */
SandGame *sand_game_recover(const char *path, GError **error);
