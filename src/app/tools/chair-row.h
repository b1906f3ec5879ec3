/* One seat of a hosted game: its link, whether its player is there, and what the host can do about it. */
#pragma once

#include "app/widgets/widgets.h"
#include "host/server.h"

#define SAND_TYPE_CHAIR_ROW (sand_chair_row_get_type())
G_DECLARE_FINAL_TYPE(SandChairRow, sand_chair_row, SAND, CHAIR_ROW, AdwBin)

/* It must go before the server stops. */
GtkWidget *sand_chair_row_new(SandLive *live, SandServer *server, SandChair *chair);
