#pragma once

#include "app/widgets/widgets.h"

GtkWindow *sand_preferences_new(GtkWindow *parent, GSettings *settings);
/* Keeps the program light or dark, as the settings ask. */
void sand_follow_style(GSettings *settings);
