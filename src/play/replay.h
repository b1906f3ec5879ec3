/* A game as it stood after any of its steps. */
#pragma once

#include "store/game.h"

/* It borrows from the game, and is good until that changes. */
typedef struct {
    GPtrArray *steps; /* of SandEntry */
    guint position;   /* how many of them have been made */
    SandState *state;
    SandTable table; /* shows that state */
} SandReplay;

/* Starts at the present. Steps that were undone are left out. */
SandReplay *sand_replay_new(const SandGame *game);
/* The same with a step for every entry of the journal. A set-up is never taken back. */
SandReplay *sand_replay_new_journal(const SandGame *game);
/* The opening position under the tables that are in force now, for what players are told beforehand. */
SandReplay *sand_replay_new_opening(const SandGame *game);
/* Starts before the first step of a letter, and has all that it carried: each undo and redo is a step. */
SandReplay *sand_replay_new_letter(const SandGame *game, const SandLetterRecord *letter);
void sand_replay_free(SandReplay *replay);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SandReplay, sand_replay_free)

/* Takes a state over an entry that is in a history, either way. */
void sand_entry_pass(const SandEntry *entry, SandState *state, gboolean forward);

void sand_replay_seek(SandReplay *replay, guint position);
/* On to the last step that was made in a turn. */
void sand_replay_finish_turn(SandReplay *replay, int turn);
