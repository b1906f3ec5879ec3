/* Whole games between computer players. */
#pragma once

#include "play/submit.h"

typedef enum { SAND_PLAYER_RANDOM } SandPlayer;

SandChoices sand_player_choices(void);

typedef struct {
    int games, draws;
    int wins[SAND_MAX_SIDES];
} SandTally;

gboolean sand_game_is_over(const SandGame *game);
/* Plays on all cores. Each game has a seed of its own, made from the settings' one, so threads do not change
 * the tally. */
gboolean sand_simulate(const char *scenario, const SandGameSettings *settings, int games, SandTally *tally,
                       GError **error);
