/* Where a piece can get to with what is left of its move, found by trying moves. */
#pragma once

#include "rules/route.h"

/* Areas for the middle of its front. */
typedef struct {
    SandShape *freely;
    SandShape *at_all; /* with the moves that the rules warn of; it has no paths where there are none */
} SandReachable;

/* By one slide, or by a wheel and a march. */
SandReachable sand_find_reachable(const SandTable *table, int piece);
void sand_reachable_clear(SandReachable *reachable);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SandReachable, sand_reachable_clear)
