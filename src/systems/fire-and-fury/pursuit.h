/* The victors of a charge step onto the ground that the defenders stood on. */
#pragma once

#include "systems/fire-and-fury/combat.h"

typedef struct {
    FfParty victors;
    double depths[SAND_MAX_ACTORS]; /* of the ground ahead of each */
    gboolean is_building;           /* the leading victor charged a garrison */
} FfPrize;

/* To be taken before the defenders lose stands or move. */
FfPrize ff_prize_of(const SandTable *table, const FfParty *attackers);
/* Ends their charges. With `breaks_through`, each has half a move to go on with, once a turn. */
void ff_follow_up(const SandTable *table, SandDraft *draft, const FfPrize *prize, gboolean breaks_through);
