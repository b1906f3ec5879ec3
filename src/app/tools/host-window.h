/* Hosting the open game: its seats, and then their links and who is there. Closing it only hides it. */
#pragma once

#include "app/widgets/widgets.h"

#define SAND_TYPE_HOST_WINDOW (sand_host_window_get_type())
G_DECLARE_FINAL_TYPE(SandHostWindow, sand_host_window, SAND, HOST_WINDOW, AdwWindow)

/* It destroys itself, and so stops hosting, when the document is given another game. */
GtkWindow *sand_host_window_new(GtkWindow *parent, SandDocument *document);
