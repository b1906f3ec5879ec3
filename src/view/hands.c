#include "view/hands.h"

#include "base/text.h"

static void clear_view(gpointer view)
{
    g_ptr_array_unref(((SandHandView *)view)->cards);
}

static SandHandView view_hand(const SandTable *table, SandHand hand, guint sides)
{
    const SandChoices kinds = table->system->deck->kinds;
    const SandHandView view = {
        hand,
        sand_name(hand.holder != SAND_BATTLE ? sand_table_thing(table, hand.holder)->who->name
                                             : table->scenario->sides[hand.side].name),
        sand_hand_size(table, hand),
        sand_set_has(sides, hand.side) && sand_hand_count(table, hand, SAND_NONE) == 0, g_ptr_array_new()};
    for (int kind = 0; kind < kinds.count && view.is_open; kind++)
        for (int left = sand_hand_count(table, hand, kind); left > 0; left--)
            g_ptr_array_add(view.cards, (gpointer)&kinds.items[kind]);
    return view;
}

GArray *sand_view_hands(const SandTable *table, guint sides)
{
    g_autoptr(GArray) hands = sand_table_hands(table);
    GArray *views = g_array_new(FALSE, FALSE, sizeof(SandHandView));
    g_array_set_clear_func(views, clear_view);
    for (guint i = 0; i < hands->len; i++) {
        const SandHandView view = view_hand(table, g_array_index(hands, SandHand, i), sides);
        g_array_append_val(views, view);
    }
    return views;
}

char *sand_hand_text(const SandHandView *view)
{
    g_autoptr(GString) cards = g_string_new(NULL);
    for (guint i = 0; view->is_open && i < view->cards->len; i++)
        sand_list_append(cards, ", ", _(((const SandChoice *)view->cards->pdata[i])->label));
    if (cards->len == 0)
        g_string_printf(cards, sand_ngettext("%d card", "%d cards", view->count), view->count);
    return g_strdup_printf(_("%s: %s"), view->owner, cards->str);
}

SandCardOffer sand_find_card_offer(const SandTable *table, const SandAssessment *assessment, SandHand hand,
                                   const SandChoice *kind)
{
    for (int i = 0; assessment != NULL && i < assessment->n_offers; i++) {
        const SandOffer *offer = &assessment->offers[i];
        const SandProcedure *procedure = assessment->procedure;
        if (!sand_bits_have(procedure->cards, offer->input) || sand_bits_have(assessment->idle, offer->input))
            continue;
        const int owner = sand_bits_have(procedure->defenders, offer->input)
                              ? assessment->engagement.target
                              : assessment->engagement.actors[0];
        if (sand_table_side(table, owner) == hand.side && offer->denial.reason == NULL &&
            g_str_equal(procedure->inputs.items[offer->input].choices.items[offer->value].id, kind->id))
            return (SandCardOffer){offer->input, offer->value};
    }
    return (SandCardOffer){SAND_NONE};
}
