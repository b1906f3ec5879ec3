/* A window in which to step or scrub through the game, which stays as it is. */
#pragma once

#include "app/widgets/widgets.h"

#define SAND_TYPE_REPLAY_WINDOW (sand_replay_window_get_type())
G_DECLARE_FINAL_TYPE(SandReplayWindow, sand_replay_window, SAND, REPLAY_WINDOW, AdwWindow)

/* Of the letter with this number, or of the whole game for 0. */
GtkWindow *sand_replay_window_new(SandDocument *document, guint letter);
