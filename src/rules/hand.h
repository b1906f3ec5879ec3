/* Hands of cards, which only their own side may see. */
#pragma once

#include "rules/table.h"

/* Each side has one. */
typedef struct {
    SandChoices kinds;
    const int *copies; /* for each kind, the figure that says how many there are */
    /* Where each leader holds a hand, rather than the side: what `set` and `show` call his count of each
     * kind. */
    SandFields counts;
} SandDeck;

typedef struct {
    int side;
    int holder; /* a leader, or SAND_BATTLE for the whole side */
} SandHand;

/* Of SandHand. */
GArray *sand_table_hands(const SandTable *table);
/* What `set` and `show` call a thing's cards; none unless it holds a hand that can be seen. */
SandFields sand_table_card_counts(const SandTable *table, int thing);

static inline SandHand sand_leaders_hand(const SandTable *table, int leader)
{
    return (SandHand){sand_table_side(table, leader), leader};
}

/* SAND_NONE counts those that are face down. */
int sand_hand_count(const SandTable *table, SandHand hand, int kind);
int sand_hand_size(const SandTable *table, SandHand hand);
/* What is left to draw, taking no account of any card that is face down. */
int sand_deck_count(const SandTable *table, int side, int kind);
int sand_deck_size(const SandTable *table, int side);

void sand_hand_draw(SandDraft *draft, SandHand hand, int kind);
/* These two do nothing unless it is known to have one. */
void sand_hand_play(SandDraft *draft, SandHand hand, int kind);
void sand_hand_discard(SandDraft *draft, SandHand hand, int kind);
/* Puts the cards that a side has played back into its deck, and perhaps its hands too. */
void sand_deck_gather(SandDraft *draft, int side, gboolean with_hands);
