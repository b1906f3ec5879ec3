/* The computer choosing one step, on a thread of its own. */
#pragma once

#include <gio/gio.h>

#include "play/computer.h"

typedef struct {
    SandComputer *computer; /* may be taken back, and set to NULL */
    SandGame *game;
    gboolean has_step;
    SandCommand step;
} SandThought;

/* Takes the computer, and a fork of the game, which nothing else may touch. `done` is given a reference to
 * the owner as its data. */
void sand_think(GObject *owner, SandComputer *computer, SandGame *fork, GCancellable *cancellable,
                GAsyncReadyCallback done);
/* Borrowed from the result. NULL once it has been cancelled. */
SandThought *sand_think_finish(GAsyncResult *result);
/* Cancels and clears one that is under way, if any. */
void sand_stop_thinking(GCancellable **cancellable);
