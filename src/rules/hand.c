#include "rules/hand.h"

#include "rules/system.h"

GArray *sand_table_hands(const SandTable *table)
{
    GArray *hands = g_array_new(FALSE, FALSE, sizeof(SandHand));
    const SandDeck *deck = table->system->deck;
    for (int side = 0; deck != NULL && deck->counts.count == 0 && side < table->scenario->n_sides; side++)
        g_array_append_vals(hands, &(SandHand){side, SAND_BATTLE}, 1);
    for (int i = 0; deck != NULL && deck->counts.count > 0 && i < table->state->n_things; i++)
        if (sand_table_thing(table, i)->who->kind == SAND_THING_LEADER)
            g_array_append_vals(hands, &(SandHand){sand_table_side(table, i), i}, 1);
    return hands;
}

SandFields sand_table_card_counts(const SandTable *table, int thing)
{
    return table->system->deck != NULL && sand_table_thing(table, thing)->who->kind == SAND_THING_LEADER &&
                   sand_hand_count(table, sand_leaders_hand(table, thing), SAND_NONE) == 0
               ? table->system->deck->counts
               : (SandFields){0};
}

static gboolean is_in(const SandPlayingCard *card, SandHand hand)
{
    return card->side == hand.side && card->holder == hand.holder && !card->is_played;
}

int sand_hand_count(const SandTable *table, SandHand hand, int kind)
{
    int count = 0;
    for (int i = 0; i < table->state->n_cards; i++)
        count += is_in(&table->state->cards[i], hand) && table->state->cards[i].kind == kind;
    return count;
}

int sand_hand_size(const SandTable *table, SandHand hand)
{
    int size = 0;
    for (int i = 0; i < table->state->n_cards; i++)
        size += is_in(&table->state->cards[i], hand);
    return size;
}

int sand_deck_count(const SandTable *table, int side, int kind)
{
    int left = sand_table_whole(table, table->system->deck->copies[kind]);
    for (int i = 0; i < table->state->n_cards; i++)
        left -= table->state->cards[i].side == side && table->state->cards[i].kind == kind;
    return CLAMP(left, 0, G_MAXUINT8);
}

int sand_deck_size(const SandTable *table, int side)
{
    const SandDeck *deck = table->system->deck;
    int left = 0;
    for (int kind = 0; kind < deck->kinds.count; kind++)
        left += sand_table_whole(table, deck->copies[kind]);
    for (int i = 0; i < table->state->n_cards; i++)
        left -= table->state->cards[i].side == side;
    return MAX(left, 0);
}

void sand_hand_draw(SandDraft *draft, SandHand hand, int kind)
{
    sand_draft_card(draft, SAND_CARD_DRAW, (SandPlayingCard){hand.side, hand.holder, kind});
}

/* Salts are random, and a card without one takes the middle place among them. */
static const char *lot_of(const SandPlayingCard *card)
{
    return card->salt[0] != '\0' ? card->salt : "8";
}

/* By lot, since to take the oldest would tell the reader of a letter what the older ones are not. */
static void give_up(SandDraft *draft, SandHand hand, int kind, SandCardAct act)
{
    const SandPlayingCard *chosen = NULL;
    for (int i = 0; i < draft->state->n_cards; i++) {
        const SandPlayingCard *card = &draft->state->cards[i];
        if (is_in(card, hand) && card->kind == kind &&
            (chosen == NULL || strcmp(lot_of(card), lot_of(chosen)) < 0))
            chosen = card;
    }
    if (chosen == NULL)
        return;
    SandPlayingCard card = *chosen;
    card.is_played = act == SAND_CARD_PLAY;
    sand_draft_card(draft, act, card);
}

void sand_hand_play(SandDraft *draft, SandHand hand, int kind)
{
    const SandRaisedCard raised = draft->state->raised;
    draft->state->raised.is_raised =
        raised.is_raised && (raised.holder != hand.holder || raised.kind != kind);
    give_up(draft, hand, kind, SAND_CARD_PLAY);
}

void sand_hand_discard(SandDraft *draft, SandHand hand, int kind)
{
    give_up(draft, hand, kind, SAND_CARD_RETURN);
}

/* The order must not depend on what was in the hands, so it is by holder, and those that were played come
 * first. */
static gint compare_cards(gconstpointer first, gconstpointer second)
{
    const SandPlayingCard *a = first;
    const SandPlayingCard *b = second;
    if (a->holder != b->holder || a->is_played != b->is_played)
        return a->holder != b->holder ? a->holder - b->holder : b->is_played - a->is_played;
    return a->is_played && a->kind != b->kind ? a->kind - b->kind : strcmp(a->seal, b->seal);
}

void sand_deck_gather(SandDraft *draft, int side, gboolean with_hands)
{
    g_autoptr(GArray) cards = g_array_new(FALSE, FALSE, sizeof(SandPlayingCard));
    for (int i = 0; i < draft->state->n_cards; i++)
        if (draft->state->cards[i].side == side && (with_hands || draft->state->cards[i].is_played))
            g_array_append_val(cards, draft->state->cards[i]);
    g_array_sort(cards, compare_cards);
    for (guint i = 0; i < cards->len; i++)
        sand_draft_card(draft, SAND_CARD_RETURN, g_array_index(cards, SandPlayingCard, i));
}
