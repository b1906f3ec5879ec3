/* A window for a television or a projector. It only reads the game. */
#pragma once

#include "app/widgets/widgets.h"

#define SAND_TYPE_SECOND_SCREEN (sand_second_screen_get_type())
G_DECLARE_FINAL_TYPE(SandSecondScreen, sand_second_screen, SAND, SECOND_SCREEN, AdwWindow)

GtkWindow *sand_second_screen_new(SandDocument *document, GSettings *settings);
