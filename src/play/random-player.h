/* A player who makes legal moves at random. He knows no rule system: he works from the agenda, and asks the
 * judge. */
#pragma once

#include "play/submit.h"

/* Submits one legal command for whoever is to act. Fails only where the game cannot go on: it is over, or
 * stuck. */
gboolean sand_random_player_act(SandGame *game, GRand *random, GError **error);
