/* A game as it stood after any of its steps. Steps that were undone are left out. */
#pragma once

#include "store/game.h"

/* It borrows from the game, and is good until that changes. */
typedef struct {
    const GPtrArray *steps; /* of SandEntry */
    guint position;         /* how many of them have been made */
    SandState *state;
    SandTable table; /* shows that state */
} SandReplay;

/* Starts at the present. */
SandReplay *sand_replay_new(const SandGame *game);
void sand_replay_free(SandReplay *replay);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SandReplay, sand_replay_free)

void sand_replay_seek(SandReplay *replay, guint position);
/* On to the last step that was made in a turn. */
void sand_replay_finish_turn(SandReplay *replay, int turn);
