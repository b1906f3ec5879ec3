/* A shipped scenario on the start page. */
#pragma once

#include "app/widgets/widgets.h"

/* Of a shipped scenario or a file. NULL where it cannot be read, or has no armies yet. */
GtkWidget *sand_scenario_card_new(const char *id, int density);
