/* Whether what a command acts on has changed since its author last looked. */
#pragma once

#include "play/command.h"

/* `known` is the game as he knows it, and `after` the number of the last entry that he had seen. */
gboolean sand_check_for_clash(const SandGame *known, const SandCommand *command, guint after, GError **error);
