/* The main window. */
#pragma once

#include "app/widgets/widgets.h"

#define SAND_TYPE_WINDOW (sand_window_get_type())
G_DECLARE_FINAL_TYPE(SandWindow, sand_window, SAND, WINDOW, AdwApplicationWindow)

/* Takes the game. Without one it shows the start page. */
SandWindow *sand_window_new(GtkApplication *application, GSettings *settings, SandGame *game);
/* A game, a scenario or a letter. Shows a message, and keeps the open game, when the file is bad. */
void sand_window_open(SandWindow *self, const char *path);
