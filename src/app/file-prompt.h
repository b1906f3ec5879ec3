/* Asking for a file, and saying what went wrong with it. */
#pragma once

#include <adwaita.h>

typedef gboolean (*SandFileUser)(GObject *owner, const char *path, GError **error);

/* Over the window that holds `near`. It opens a file, unless a name is suggested for a new one. */
void sand_ask_for_file(GtkWidget *near, GObject *owner, const char *title, const char *suggestion,
                       SandFileUser use);

/* Over the active window, with a scrolling box to fill. Its response is "accept". */
AdwMessageDialog *sand_review_dialog_new(const char *heading, const char *body, const char *verb,
                                         GtkBox **box);
