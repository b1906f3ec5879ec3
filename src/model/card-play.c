#include "model/card-play.h"

static SandRaisedCard as_raised(SandFocus *focus, const SandHandView *hand, guint place)
{
    const SandChoice *kind = hand->cards->pdata[place];
    return (SandRaisedCard){TRUE, hand->hand.holder,
                            (int)(kind - sand_focus_table(focus)->system->deck->kinds.items)};
}

static SandCardOffer offer_for(SandFocus *focus, const SandHandView *hand, guint place)
{
    return sand_find_card_offer(sand_focus_table(focus), sand_focus_assessment(focus), hand->hand,
                                hand->cards->pdata[place]);
}

static gboolean is_kind_held_out(SandFocus *focus, const SandHandView *hand, guint place)
{
    const SandCardOffer offer = offer_for(focus, hand, place);
    if (offer.input != SAND_NONE)
        return sand_focus_assessment(focus)->inputs[offer.input] == offer.value;
    const SandRaisedCard raised = sand_document_raised_card(sand_focus_document(focus));
    return raised.is_raised && raised.holder == hand->hand.holder &&
           raised.kind == as_raised(focus, hand, place).kind;
}

SandCardUse sand_card_use(SandFocus *focus, const SandHandView *hand, guint place)
{
    const gboolean is_first = place == 0 || hand->cards->pdata[place - 1] != hand->cards->pdata[place];
    if (is_first && is_kind_held_out(focus, hand, place))
        return (SandCardUse){TRUE, TRUE, _("It is held out. Click to put it back.")};
    if (hand->hand.holder != SAND_BATTLE)
        return (SandCardUse){TRUE, FALSE,
                             _("Click to hold it out: it pays for the next thing that takes a card.")};
    return offer_for(focus, hand, place).input != SAND_NONE
               ? (SandCardUse){TRUE, FALSE, _("Click to play it here.")}
               : (SandCardUse){FALSE, FALSE, _("It is played on an attack, or in defence against one.")};
}

void sand_card_play(SandFocus *focus, const SandHandView *hand, guint place)
{
    const SandCardOffer offer = offer_for(focus, hand, place);
    const gboolean goes_back = is_kind_held_out(focus, hand, place);
    if (!sand_card_use(focus, hand, place).can_play)
        return;
    if (offer.input == SAND_NONE)
        sand_document_raise_card(sand_focus_document(focus),
                                 goes_back ? (SandRaisedCard){0} : as_raised(focus, hand, place));
    else if (goes_back)
        sand_focus_restore_input(focus, offer.input);
    else
        sand_focus_override(focus, offer.input, offer.value);
}
