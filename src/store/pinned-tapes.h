/* Tapes left lying on the table. They are saved with the game, but are no moves in it. */
#pragma once

#include "rules/tape.h"
#include "store/game.h"

enum { SAND_MAX_PINNED_TAPES = 100 };

/* An array of SandTape. Any that cannot be read are left out: they must not keep a game from opening. */
GArray *sand_pinned_tapes_load(const SandGame *game);
gboolean sand_pinned_tapes_save(SandGame *game, const GArray *tapes, GError **error);
