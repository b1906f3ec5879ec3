/* Hands of cards, as far as the table that is shown knows them. */
#pragma once

#include "rules/system.h"

typedef struct {
    SandHand hand;
    const char *owner; /* the leader or the side, as it is shown */
    int count;
    gboolean is_open;
    GPtrArray *cards; /* of SandChoice, in the deck's order; none unless it is open */
} SandHandView;

/* Of SandHandView. An empty hand is open to `sides`, which has a bit for each. */
GArray *sand_view_hands(const SandTable *table, guint sides);
/* "Horde: Skill, Power", or "Horde: 2 cards". */
char *sand_hand_text(const SandHandView *view);

/* The input of a roll in hand by which a card of this hand may be played, and the value that plays it. */
typedef struct {
    int input; /* or SAND_NONE */
    int value;
} SandCardOffer;

/* `assessment` may be NULL. */
SandCardOffer sand_find_card_offer(const SandTable *table, const SandAssessment *assessment, SandHand hand,
                                   const SandChoice *kind);
