/* Choosing what to put on paper, with a preview. */
#pragma once

#include "app/widgets/widgets.h"

#define SAND_TYPE_PRINT_WINDOW (sand_print_window_get_type())
G_DECLARE_FINAL_TYPE(SandPrintWindow, sand_print_window, SAND, PRINT_WINDOW, AdwWindow)

GtkWindow *sand_print_window_new(GtkWindow *parent, SandDocument *document);
/* Takes an array of SandInvitation, and keeps to their briefings. */
void sand_print_window_invite(SandPrintWindow *self, GArray *invitations);
