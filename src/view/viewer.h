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

/* Under hidden movement at one screen, until the next player says that he is the one who is looking. */
static inline gboolean sand_viewer_is_covered(const SandViewer *viewer)
{
    return viewer->awaited != NULL && viewer->game->table.state->veiled != 0;
}
