#include "play/knowledge.h"

GArray *sand_table_hands(const SandTable *table)
{
    GArray *hands = g_array_new(FALSE, FALSE, sizeof(SandHand));
    if (table->system->hands != NULL)
        table->system->hands(table, hands);
    return hands;
}

int sand_hand_count(const SandTable *table, const SandHand *hand)
{
    int count = sand_table_get(table, hand->holder, hand->unseen);
    for (int kind = 0; kind < hand->kinds.count; kind++)
        count += sand_table_get(table, hand->holder, hand->first + kind);
    return count;
}

/* The index of the hand that an event changes, or SAND_NONE. */
static int hand_changed(const GArray *hands, const SandEvent *event)
{
    for (guint i = 0; i < hands->len && event->kind == SAND_EVENT_ATTRIBUTE; i++) {
        const SandHand *hand = &g_array_index(hands, SandHand, i);
        if (event->thing == hand->holder && event->attribute.index >= hand->first &&
            event->attribute.index < hand->first + hand->kinds.count)
            return (int)i;
    }
    return SAND_NONE;
}

gboolean sand_entry_shows_secret(const SandEntry *entry, const SandTable *table)
{
    g_autoptr(GArray) hands = sand_table_hands(table);
    for (guint i = 0; i < entry->events->len; i++)
        if (hand_changed(hands, &g_array_index(entry->events, SandEvent, i)) != SAND_NONE)
            return TRUE;
    return FALSE;
}

typedef struct {
    const SandTable *table;
    const SandSeat *seat;
    GArray *hands;
} Filter;

static gboolean is_hidden_draw(const Filter *filter, const SandEvent *event, int turn_side)
{
    const SandEngagement *roll = event->kind == SAND_EVENT_ROLL ? &event->roll->engagement : NULL;
    if (roll == NULL || !filter->table->system->procedures[roll->procedure]->draws_cards)
        return FALSE;
    const int side = roll->n_actors > 0 ? sand_table_side(filter->table, roll->actors[0]) : SAND_NONE;
    return !sand_seat_is_of(filter->seat, side != SAND_NONE ? side : turn_side);
}

static void copy_event(const Filter *filter, SandEvent event, int turn_side, GArray *events)
{
    if (event.kind == SAND_EVENT_CREATE)
        event.create.who = sand_identity_copy(event.create.who);
    if (event.kind == SAND_EVENT_ROLL)
        event.roll = g_memdup2(event.roll, sizeof *event.roll);
    if (event.kind == SAND_EVENT_REMARK && filter->table->system->discreet != NULL &&
        !sand_seat_is_of(filter->seat, turn_side))
        event.remark = filter->table->system->discreet(event.remark);
    g_array_append_val(events, event);
}

/* All that happens to a hand that it cannot see becomes one count. `before` is what it knew, and may be NULL.
 */
static SandEntry *filter_entry(const Filter *filter, const SandEntry *entry, const SandState *before)
{
    SandEntry *known = sand_entry_copy(entry);
    g_autofree int *gains = g_new0(int, filter->hands->len + 1);
    g_array_unref(known->events);
    known->events = sand_events_new();
    for (guint i = 0; i < entry->events->len; i++) {
        const SandEvent *event = &g_array_index(entry->events, SandEvent, i);
        const int hand = hand_changed(filter->hands, event);
        if (hand != SAND_NONE &&
            !sand_seat_is_of(filter->seat, g_array_index(filter->hands, SandHand, hand).side))
            gains[hand] += event->attribute.now - event->attribute.was;
        else if (!is_hidden_draw(filter, event, entry->moment.side))
            copy_event(filter, *event, entry->moment.side, known->events);
    }
    for (guint i = 0; i < filter->hands->len && before != NULL; i++) {
        const SandHand *hand = &g_array_index(filter->hands, SandHand, i);
        const int held =
            hand->holder < before->n_things ? before->things[hand->holder].attributes[hand->unseen] : 0;
        if (gains[i] != 0)
            g_array_append_vals(known->events,
                                &(SandEvent){SAND_EVENT_ATTRIBUTE, hand->holder,
                                             .attribute = {hand->unseen, held + gains[i]}},
                                1);
    }
    /* The computer's reasons count the answers that its cards allow. */
    if (filter->hands->len > 0)
        g_clear_pointer(&known->motive.words, g_ref_string_release);
    return known;
}

SandEntry *sand_entry_as_known(const SandEntry *entry, const SandTable *table, const SandSeat *seat)
{
    g_autoptr(GArray) hands = sand_table_hands(table);
    return sand_seat_is_umpire(seat) ? sand_entry_copy(entry)
                                     : filter_entry(&(Filter){table, seat, hands}, entry, NULL);
}

void sand_game_reduce_to(SandGame *game, const SandSeat *seat)
{
    if (sand_seat_is_umpire(seat))
        return;
    const SandState *truth = game->table.state;
    g_autoptr(GArray) hands = sand_table_hands(&game->table);
    SandHistory *known = sand_history_new(sand_state_new(truth->attributes, truth->n_figures));
    for (guint i = 0; i < game->history->entries->len; i++)
        sand_history_append(known, filter_entry(&(Filter){&game->table, seat, hands},
                                                game->history->entries->pdata[i], known->state));
    /* An older game's journal lacks the figures that came later. */
    memcpy(known->state->figures, truth->figures, (gsize)truth->n_figures * sizeof *truth->figures);
    g_clear_pointer(&game->file, sand_game_file_close);
    sand_history_free(game->history);
    game->history = known;
    game->table.state = known->state;
    game->seeded = FALSE;
}
