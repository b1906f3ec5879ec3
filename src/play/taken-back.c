#include "play/taken-back.h"

typedef struct {
    const SandTable *table;
    const SandEngagement *engagement;
    SandMoment moment;
} Wanted;

/* Adding a unit to a volley, or naming them in another order, makes no new roll of it. */
static gboolean is_same_roll(const Wanted *wanted, const SandEngagement *other)
{
    const SandEngagement *own = wanted->engagement;
    const SandProcedure *procedure = wanted->table->system->procedures[own->procedure];
    if (own->procedure != other->procedure || own->target != other->target)
        return FALSE;
    for (int i = 0; i < own->n_actors; i++)
        for (int j = 0; j < other->n_actors; j++)
            if (own->actors[i] == other->actors[j] ||
                (procedure->shares_dice != NULL &&
                 procedure->shares_dice(procedure, wanted->table, own->actors[i], other->actors[j])))
                return TRUE;
    return own->n_actors == 0 && other->n_actors == 0;
}

/* One roll may be made several times in a phase, as in the rounds of a fight. This adds them to `count`, and
 * returns the one that has `nth` before it. */
static const SandRoll *count_rolls(const Wanted *wanted, const GArray *events, SandMoment moment, int nth,
                                   int *count)
{
    for (guint i = 0; i < events->len; i++) {
        const SandEvent *event = &g_array_index(events, SandEvent, i);
        if (event->kind == SAND_EVENT_MOMENT)
            moment = event->moment.now;
        if (event->kind == SAND_EVENT_ROLL && event->roll->dice.count > 0 &&
            sand_moment_equal(moment, wanted->moment) && is_same_roll(wanted, &event->roll->engagement) &&
            (*count)++ == nth)
            return event->roll;
    }
    return NULL;
}

/* The step that begins a turn is made in the one before. */
static gboolean is_recent(const Wanted *wanted, const SandEntry *entry)
{
    return entry->moment.turn == wanted->moment.turn || entry->moment.turn == wanted->moment.turn - 1;
}

static int count_from(const Wanted *wanted, const SandEntry *entry)
{
    int count = 0;
    for (; entry != NULL && is_recent(wanted, entry); entry = entry->beneath)
        count_rolls(wanted, entry->events, entry->moment, SAND_NONE, &count);
    return count;
}

const SandDice *sand_dice_taken_back(const SandGame *game, const SandDraft *draft,
                                     const SandEngagement *engagement)
{
    const SandTable table = draft != NULL ? sand_table_with(&game->table, draft->state) : game->table;
    const Wanted wanted = {&table, engagement, table.state->moment};
    int nth = SAND_NONE;
    if (!game->history->has_undos)
        return NULL;
    for (const SandEntry *entry = sand_history_last(game->history); entry != NULL; entry = entry->before) {
        int count = 0;
        if (!entry->undone || !is_recent(&wanted, entry) ||
            count_rolls(&wanted, entry->events, entry->moment, 0, &count) == NULL)
            continue;
        if (nth == SAND_NONE) {
            nth = count_from(&wanted, sand_history_standing(game->history));
            if (draft != NULL)
                count_rolls(&wanted, draft->events, game->table.state->moment, SAND_NONE, &nth);
        }
        count = count_from(&wanted, entry->beneath);
        const SandRoll *roll = count_rolls(&wanted, entry->events, entry->moment, nth, &count);
        if (roll != NULL && !roll->typed)
            return &roll->dice;
    }
    return NULL;
}

int sand_count_rolls_taken_back(const SandHistory *history)
{
    int count = 0;
    for (const SandEntry *entry = sand_history_last(history); entry != NULL; entry = entry->before)
        for (guint i = 0; i < entry->events->len && entry->undone; i++) {
            const SandEvent *event = &g_array_index(entry->events, SandEvent, i);
            count +=
                event->kind == SAND_EVENT_ROLL && (event->roll->dice.count > 0 || event->roll->is_hidden);
        }
    return count;
}
