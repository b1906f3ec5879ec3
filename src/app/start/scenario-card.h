/* A shipped scenario on the start page. */
#pragma once

#include "app/widgets/widgets.h"

/* A button that asks for "win.start" with that id. Its picture is drawn in another thread. */
GtkWidget *sand_scenario_card_new(const char *id, int density);
