/* One file's claims against another, with a word on every characteristic that either has. */
#pragma once

#include "systems/mortem-et-gloriam/units.h"

/* One file's inputs. The first file's come first, then the second's, and then those of the combat. */
typedef enum {
    MEG_IN_WORDS,
    MEG_IN_RANKS,
    MEG_IN_IDLE, /* characteristics that it has, but which are not in force */
    MEG_IN_HIT,  /* where the enemy is against it: 0 for the front, 1 a flank, 2 the rear */
    MEG_IN_UPHILL,
    MEG_IN_GENERAL,
    MEG_IN_SUPPORT,
    MEG_IN_SHATTERING,
    MEG_IN_SHOVING,
    MEG_IN_SADDLED,
    MEG_FILE_INPUTS,
    MEG_IN_PHASE = 2 * MEG_FILE_INPUTS,
    MEG_IN_GOING,
    MEG_IN_COUNTERCHARGE,
    MEG_IN_FILE,
} MegCombatInput;

typedef enum { MEG_CHARGE_COMBAT, MEG_MELEE_COMBAT } MegCombatKind;

typedef struct {
    int claims;
    gboolean can_shatter, can_shove;
    gboolean converts; /* its S is a skull */
} MegClaims;

/* Lists the modifiers and the notes too, where the cast has an outcome. */
void meg_weigh_claims(const SandCast *cast, MegClaims claims[2]);

static inline int meg_wounds_claimed(const MegClaims *claims, MegFace face)
{
    return meg_wounds_of(face == MEG_S && claims->converts ? MEG_SKULL : face);
}
