/* Which roll did what to whom, read from the events of a run of steps. */
#pragma once

#include "play/replay.h"

/* What one roll did to one thing. */
typedef struct {
    const SandRoll *roll;
    int thing;
    gboolean is_harm;
    SandPoint shift; /* of a unit's middle: x along its front, and y away from its enemy */
} SandBlow;

/* It borrows from the replays. */
typedef struct {
    const SandTable *table; /* afterward */
    SandState *unharmed;    /* as before, but without the markers that came off in between */
    GPtrArray *rolls;       /* of SandRoll, choices among them */
    GArray *blows;          /* of SandBlow, in their order */
} SandBlows;

SandBlows sand_read_blows(const SandReplay *before, const SandReplay *after);
void sand_blows_clear(SandBlows *account);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SandBlows, sand_blows_clear)
/* How far the rolls sent a unit back, all told. */
double sand_inches_driven(const SandBlows *account, int thing);

/* Whether dice decided a roll, though they may have been another unit's. */
gboolean sand_is_thrown(const SandTable *table, const SandRoll *roll);
