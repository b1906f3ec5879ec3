/* The one filter from a state to what some sides know of it. `sides` has a bit for each. */
#pragma once

#include "game/state.h"

/* Each of these two borrows from `state`, as sand_state_borrow() does, and is NULL where it would hide
 * nothing. */

/* Without the others' hands and orders. */
SandState *sand_state_without_secrets(const SandState *state, guint sides);
/* The same, and under hidden movement with the others' pieces as they are seen, or were last. */
SandState *sand_state_as_known(const SandState *state, guint sides);

/* Whether this is the truth of a game with hidden movement. */
static inline gboolean sand_state_has_sightings(const SandState *state)
{
    return state->n_things > 0 && state->things[SAND_BATTLE].attributes[SAND_HIDDEN].whole != 0 &&
           state->veiled == 0;
}

/* The rules judge what a side does as if the enemies that it cannot see were not there. No event records
 * this, so they must be put back before anything is settled. */
void sand_state_lift_unseen(SandState *state, int side);
void sand_state_put_back_unseen(SandState *state);

static inline gboolean sand_thing_is_lifted(const SandThing *thing)
{
    return thing->place.presence == SAND_PRESENCE_LOST && thing->sighting != NULL;
}

/* Whether these sides see a piece that is none of theirs. An onlooker, of no side, sees only what is public.
 */
gboolean sand_is_seen_by(const SandThing *piece, guint sides);
