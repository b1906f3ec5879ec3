/* The manual, with its contents and a search. */
#pragma once

#include "app/widgets/widgets.h"

#define SAND_TYPE_HELP_WINDOW (sand_help_window_get_type())
G_DECLARE_FINAL_TYPE(SandHelpWindow, sand_help_window, SAND, HELP_WINDOW, AdwWindow)

/* `page` is a file of docs/. */
GtkWindow *sand_help_window_new(GtkWindow *parent, const char *page);
