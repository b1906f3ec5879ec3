/* Whom a view is made for. */
#pragma once

#include "store/game.h"

typedef struct {
    const SandGame *game; /* as he knows it */
    guint sides;          /* a bit for each side whose cards he sees */
    SandScale scale;
    gboolean is_umpiring;
    const SandSide *awaited; /* that a shared screen should be handed to, or NULL */
} SandViewer;

/* Pieces are then placed, rather than moved by the rules. */
static inline gboolean sand_viewer_places_by_hand(const SandViewer *viewer)
{
    return viewer->is_umpiring || sand_table_is_tracked(&viewer->game->table);
}
