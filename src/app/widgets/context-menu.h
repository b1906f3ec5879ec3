/* The menu of a right click, or of the Menu key. */
#pragma once

#include "app/widgets/widgets.h"

/* For the selection, or for the table when there is none. `at` is in the pixels of `anchor`, whose child it
 * becomes. */
void sand_context_menu_show(GtkWidget *anchor, SandPoint at, SandFocus *focus);
