/* Where the game stands. */
#pragma once

#include "view/viewer.h"

typedef struct {
    char *moment;
    char *status; /* the weather, or what the side to act has to spend */
    char *points;
    char *hand_over;    /* the button that shows the cards of the side to act, or NULL */
    char *forgone;      /* by ending the phase now, or NULL */
    gboolean has_rolls; /* for rolling for all */

    gboolean is_done; /* nothing much is left but to end the phase */
} SandTurnView;

SandTurnView sand_view_turn(const SandViewer *viewer, const SandAgenda *agenda);
void sand_turn_view_clear(SandTurnView *view);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SandTurnView, sand_turn_view_clear)
