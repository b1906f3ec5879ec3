/* Lays out the rows that explain a roll. */
#pragma once

#include "app/widgets/widgets.h"

/* Replaces what is in the box, and hides it when there are none. A row that has no figure takes `style`. */
void sand_lay_rows(GtkBox *box, SandFocus *focus, const GArray *rows, const char *style);
