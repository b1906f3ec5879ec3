/* Taking one piece along a way by the moves that a player would make, as far as the rules let it go at no
 * price. */
#pragma once

#include "rules/itinerary.h"
#include "rules/route.h"

typedef struct {
    const SandTable *table; /* shows the draft */
    SandDraft *draft;
    int piece;
    gboolean keeps_front;   /* it backs away, rather than turn */
    gboolean tries_hard;    /* to work free of what is in its way, which is slow to judge */
    SandRoute *route;       /* optional: is told of every stride */
    SandSentence hindrance; /* what last stopped it, other than the end of its move */
    gboolean is_checked;    /* that was a price which it would not pay unasked, and no obstacle */
} SandWalker;

/* Each returns whether it got all the way. */

/* The first `length` inches. Unless `facing` is NAN it is to end facing so, and may turn early. */
gboolean sand_walk(SandWalker *walker, const SandWay *way, double length, double facing);
gboolean sand_walk_round(SandWalker *walker, double facing);
gboolean sand_take_stance(SandWalker *walker, SandStance stance);
