/* Whose cards a game's own screen shows. */
#pragma once

#include "play/seat.h"

typedef struct {
    SandControl computer;
    gboolean is_umpiring;
    gboolean has_open_hands; /* the players at it keep nothing from each other */
    int seated;              /* the side that it was last handed to, or SAND_NONE */

    guint away; /* a bit for each side that is played from other screens */

    /* sand_screen_follow() fills these in. */
    guint sides;
    int awaited; /* the side that it should be handed to, or SAND_NONE */
} SandScreen;

/* After any change to the game, or to the screen. */
void sand_screen_follow(SandScreen *screen, const SandGame *game);
