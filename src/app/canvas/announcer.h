/* Tells a screen reader what has just happened, and what is in the player's hand. GTK 4.8 has no
 * announcements, but Orca speaks the description of the focused widget whenever that changes. */
#pragma once

#include <gtk/gtk.h>

#include "model/focus.h"

void sand_announce_on(GtkWidget *widget, SandFocus *focus);
/* Has these words said before the rest. */
void sand_announce(GtkWidget *widget, const char *remark);
