/* Ground that a side must hold. A position may be several features, and is known by the first of them. */
#pragma once

#include "systems/fire-and-fury/units.h"

/* The position that a thing is part of, or SAND_NONE. */
int ff_key_of(const SandTable *table, int thing);
/* The first position after `thing`, or SAND_NONE. */
int ff_next_key(const SandTable *table, int thing);
/* The same for the parts of one position. */
int ff_next_part(const SandTable *table, int key, int thing);
/* The thing whose FF_KEY_ attributes tell of a position. */
int ff_key_record(const SandTable *table, int key);

/* The first that the game master has yet to be asked about in this player turn, or SAND_NONE. */
int ff_unasked_key(const SandTable *table);
gboolean ff_key_is_said_occupied(const SandTable *table, int key);
gboolean ff_has_lost_key(const SandTable *table, int side);
/* Notes which side last lost each. */
void ff_review_keys(const SandTable *table, SandDraft *draft);
void ff_score_keys(const SandTable *table, SandScore *score);
