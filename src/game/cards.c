#include "game/cards.h"

void sand_card_seal(SandPlayingCard *card, const char *salt)
{
    g_autofree char *secret = g_strdup_printf("%s:%d", salt, card->kind);
    g_autofree char *seal = g_compute_checksum_for_string(G_CHECKSUM_SHA256, secret, -1);
    g_strlcpy(card->salt, salt, sizeof card->salt);
    g_strlcpy(card->seal, seal, sizeof card->seal);
}

SandPlayingCard sand_card_as_known(SandPlayingCard card, guint sides)
{
    if (card.is_played || sand_set_has(sides, card.side))
        return card;
    SandPlayingCard back = {card.side, card.holder, SAND_NONE};
    g_strlcpy(back.seal, card.seal, sizeof back.seal);
    return back;
}

/* A change names no place in the hand, since that would tell something of the cards before it. */
int sand_cards_find(const SandPlayingCard *cards, int count, const SandCardChange *change)
{
    const SandPlayingCard *wanted = &change->card;
    const char *seal = change->act == SAND_CARD_SEAL ? "" : wanted->seal;
    const gboolean is_played = change->act == SAND_CARD_RETURN && wanted->is_played;
    int found = SAND_NONE;
    for (int i = 0; i < count; i++) {
        if (cards[i].side != wanted->side || cards[i].holder != wanted->holder ||
            cards[i].is_played != is_played || !g_str_equal(cards[i].seal, seal))
            continue;
        if (cards[i].kind == wanted->kind)
            return i;
        if (found == SAND_NONE && (cards[i].kind == SAND_NONE || wanted->kind == SAND_NONE))
            found = i;
    }
    return found;
}
