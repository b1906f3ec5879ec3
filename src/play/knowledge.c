#include "play/knowledge.h"

#include "base/text.h"
#include "game/known-state.h"
#include "play/witness.h"

/* The first at or after an event, or NULL. */
static const SandCardChange *next_card(const SandEntry *entry, guint index)
{
    for (; index < entry->events->len; index++)
        if (g_array_index(entry->events, SandEvent, index).kind == SAND_EVENT_CARD)
            return g_array_index(entry->events, SandEvent, index).card;
    return NULL;
}

gboolean sand_entry_shows_secret(const SandEntry *entry)
{
    for (guint i = 0; i < entry->events->len; i++) {
        const SandEvent *event = &g_array_index(entry->events, SandEvent, i);
        if (event->kind == SAND_EVENT_CARD &&
            (event->card->act == SAND_CARD_DRAW || event->card->act == SAND_CARD_PLAY))
            return TRUE;
    }
    return FALSE;
}

static SandEvent event_as_known(const SandEntry *entry, guint index, const SandTable *table, guint sides)
{
    const SandEvent event = sand_event_copy(g_array_index(entry->events, SandEvent, index));
    if (event.kind == SAND_EVENT_CARD)
        *event.card = (SandCardChange){event.card->act, sand_card_as_known(event.card->card, sides)};
    const SandCardChange *drawn =
        event.kind == SAND_EVENT_ROLL &&
                table->system->procedures[event.roll->engagement.procedure]->draws_cards
            ? next_card(entry, index)
            : NULL;
    /* That the cards were picked by hand is no secret. */
    if (drawn != NULL && !sand_set_has(sides, drawn->card.side))
        *event.roll =
            (SandRoll){event.roll->engagement, .typed = event.roll->typed || event.roll->overrides.count > 0,
                       .is_repeated = event.roll->is_repeated, .is_hidden = TRUE};
    return event;
}

static gboolean is_hidden(const SandEvent *event, const SandTable *table, guint sides)
{
    return event->kind == SAND_EVENT_ATTRIBUTE &&
           table->system->attributes.items[event->attribute.index].privacy == SAND_SECRET &&
           event->thing != SAND_BATTLE && !sand_set_has(sides, sand_table_side(table, event->thing));
}

static gboolean hides_any(const SandEntry *entry, const SandTable *table, guint sides)
{
    for (guint i = 0; i < entry->events->len; i++)
        if (is_hidden(&g_array_index(entry->events, SandEvent, i), table, sides))
            return TRUE;
    return FALSE;
}

static gboolean hides_order(const SandEntry *entry, const SandTable *table, guint sides)
{
    const SandEvent *first = &g_array_index(entry->events, SandEvent, 0);
    return is_hidden(first, table, sides) && first->attribute.index < SAND_FIRST_OWN_ATTRIBUTE;
}

static SandEntry *without_secrets(const SandEntry *entry, const SandTable *table, guint sides)
{
    SandEntry *known = sand_entry_copy(entry);
    if (next_card(entry, 0) == NULL && !hides_any(entry, table, sides))
        return known;
    /* The computer's reason would give away its order. */
    if (entry->motive.words != NULL && hides_order(entry, table, sides))
        sand_entry_drop_reason(known);
    g_array_unref(known->events);
    known->events = sand_events_new();
    for (guint i = 0; i < entry->events->len; i++) {
        if (is_hidden(&g_array_index(entry->events, SandEvent, i), table, sides))
            continue;
        const SandEvent event = event_as_known(entry, i, table, sides);
        g_array_append_val(known->events, event);
    }
    /* An order to nobody stands for one that is not known. Under hidden movement not even that shows. */
    if (known->events->len == 0 && !sand_state_has_sightings(table->state))
        g_array_append_vals(
            known->events, &(SandEvent){SAND_EVENT_ATTRIBUTE, SAND_BATTLE, .attribute.index = SAND_ORDER}, 1);
    return known;
}

static void follow(SandGame *known, const SandEntry *truth, guint sides)
{
    SandEntry *entry = without_secrets(truth, &known->origin->table, sides);
    entry->source = truth;
    if (known->truth_so_far == NULL || sand_witness(known, entry, sides))
        sand_history_append(known->history, entry);
    else
        sand_entry_free(entry);
}

void sand_game_catch_up(SandGame *known, guint sides)
{
    const SandGame *truth = known->origin;
    while (known->followed < truth->history->entries->len)
        follow(known, truth->history->entries->pdata[known->followed++], sides);
    /* An older game's journal lacks the figures that came later. */
    memcpy(known->history->state->figures, truth->table.state->figures,
           (gsize)truth->table.state->n_figures * sizeof(SandFigure));
    sand_replace_text(&known->path, truth->path);
    for (gsize i = 0; i < G_N_ELEMENTS(known->extras); i++)
        sand_replace_text(&known->extras[i], truth->extras[i]);
}

guint sand_count_known(const SandGame *known, const SandGame *truth, guint entries)
{
    guint count = 0;
    for (guint i = 0; i < entries && count < known->history->entries->len; i++)
        count += known == truth || ((const SandEntry *)known->history->entries->pdata[count])->source ==
                                       truth->history->entries->pdata[i];
    return count;
}

SandGame *sand_game_as_known(const SandGame *truth, guint sides)
{
    SandGame *known = sand_game_fork(truth, 0);
    sand_history_free(known->history);
    known->history =
        sand_history_new(sand_state_new(truth->table.state->attributes, truth->table.state->n_figures));
    known->table.state = known->history->state;
    known->seeded = FALSE;
    if (sand_state_has_sightings(truth->table.state)) {
        known->truth_so_far = sand_state_new(truth->table.state->attributes, truth->table.state->n_figures);
        known->history->state->veiled = ~sides;
    }
    sand_game_catch_up(known, sides);
    return known;
}
