/* Both armies by brigade, in place of the map, for a game master who keeps only the losses. */
#pragma once

#include "app/widgets/widgets.h"

#define SAND_TYPE_ROSTER_BOARD (sand_roster_board_get_type())
G_DECLARE_FINAL_TYPE(SandRosterBoard, sand_roster_board, SAND, ROSTER_BOARD, AdwBin)

void sand_roster_board_bind(SandRosterBoard *self, SandFocus *focus);
