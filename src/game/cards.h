/* Playing cards. Each side has a deck of its own, and a card is in the state from when it is drawn until it
 * goes back there. */
#pragma once

#include "base/field.h"

enum { SAND_MAX_CARDS = 2048, SAND_SALT_BYTES = 33, SAND_SEAL_BYTES = 65 };

typedef struct {
    int side;
    int holder; /* a leader, or the battle for the whole side */
    int kind;   /* in its deck's order; SAND_NONE for one that is face down */
    gboolean is_played;
    /* By mail, its owner is bound to a card by its seal, and shows the salt when he plays it. Else "". */
    char salt[SAND_SALT_BYTES], seal[SAND_SEAL_BYTES];
} SandPlayingCard;

/* A card that a player holds out, to pay for what he does next in place of the one that the rules would pick.
 */
typedef struct {
    gboolean is_raised;
    int holder, kind;
} SandRaisedCard;

typedef enum { SAND_CARD_DRAW, SAND_CARD_SEAL, SAND_CARD_PLAY, SAND_CARD_RETURN } SandCardAct;

typedef struct {
    SandCardAct act;
    SandPlayingCard card; /* as the act leaves it, or as it went back to the deck */
    /* Applying it fills these in. */
    int index;
    SandPlayingCard was;
} SandCardChange;

/* Sets the salt, and the seal that it and the card's kind make. */
void sand_card_seal(SandPlayingCard *card, const char *salt);
/* As it is known to those who see only the hands of `sides`, which has a bit for each. */
SandPlayingCard sand_card_as_known(SandPlayingCard card, guint sides);
/* The index of the card that a change other than a draw is about, or SAND_NONE. */
int sand_cards_find(const SandPlayingCard *cards, int count, const SandCardChange *change);
