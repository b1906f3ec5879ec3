/* The one way in: a command is assessed, rolled for, turned into events and committed. */
#pragma once

#include "play/command.h"
#include "store/game.h"

/* Either the whole command is in the game, and on its disk, or nothing has changed. An error is
 * SAND_ERROR_REFUSED only where overruling would get past it. `scale` is for the lengths in its text. */
gboolean sand_submit(SandGame *game, const SandCommand *command, SandScale scale, GError **error);
gboolean sand_submit_line(SandGame *game, const char *line, GError **error);
/* Replaces the cards that a correspondence has left face down, if there are any. */
gboolean sand_submit_new_deal(SandGame *game, GError **error);
