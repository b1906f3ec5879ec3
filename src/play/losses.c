/* The umpire takes stands off and puts them back. */
#include "play/step.h"

static gboolean is_change(const SandEvent *event, int thing, int attribute)
{
    return event->kind == SAND_EVENT_ATTRIBUTE && event->thing == thing &&
           event->attribute.index == attribute;
}

/* The events of the standing step in which a unit lost its last stand, from that loss on. */
static const SandEvent *fall_of(const SandHistory *history, int unit, const SandEvent **end)
{
    for (const SandEntry *entry = sand_history_standing(history); entry != NULL; entry = entry->beneath)
        for (guint i = entry->events->len; i > 0; i--) {
            const SandEvent *event = &g_array_index(entry->events, SandEvent, i - 1);
            *end = &g_array_index(entry->events, SandEvent, 0) + entry->events->len;
            if (is_change(event, unit, SAND_STANDS) && event->attribute.now.whole == 0)
                return event;
        }
    return *end = NULL;
}

static gboolean has_moved_since(const SandHistory *history, int thing, const SandEvent *since)
{
    for (const SandEntry *entry = sand_history_standing(history); entry != NULL; entry = entry->beneath)
        for (guint i = entry->events->len; i > 0; i--) {
            const SandEvent *event = &g_array_index(entry->events, SandEvent, i - 1);
            if (event == since || (event->kind == SAND_EVENT_PLACE && event->thing == thing))
                return event != since;
        }
    return FALSE;
}

void sand_step_set_stands(SandStep *step, int unit, int stands)
{
    const gboolean revives = stands > 0 && sand_table_get(&step->table, unit, SAND_STANDS) == 0;
    const SandEvent *end = NULL;
    const SandEvent *fall = revives ? fall_of(step->game->history, unit, &end) : NULL;
    sand_draft_set(step->draft, unit, SAND_STANDS, stands);
    for (int rider = 0; rider < step->table.state->n_things && fall != NULL; rider++) {
        gboolean was_attached = sand_table_get(&step->table, rider, SAND_ATTACHED) == unit;
        int lost = 0;
        for (const SandEvent *event = fall; event < end; event++) {
            was_attached = was_attached ||
                           (is_change(event, rider, SAND_ATTACHED) && event->attribute.was.whole == unit);
            lost += is_change(event, rider, SAND_STANDS)
                        ? event->attribute.was.whole - event->attribute.now.whole
                        : 0;
        }
        if (!was_attached)
            continue;
        if (lost > 0 && sand_table_get(&step->table, rider, SAND_STANDS) == 0)
            sand_draft_set(step->draft, rider, SAND_STANDS, lost);
        if (sand_table_get(&step->table, rider, SAND_ATTACHED) == SAND_NONE &&
            sand_table_get(&step->table, rider, SAND_STANDS) > 0 &&
            !has_moved_since(step->game->history, rider, end - 1))
            sand_draft_set(step->draft, rider, SAND_ATTACHED, unit);
    }
}

gboolean sand_step_change_stands(SandStep *step, int index, GError **error)
{
    const SandThing *thing = sand_table_thing(&step->table, index);
    const int stands = thing->attributes[SAND_STANDS].whole;
    const int count = step->command->value;
    if (step->command->verb == SAND_LOSE && count > stands)
        return sand_fail(error, SAND_ERROR_INPUT,
                         sand_ngettext("%s has %d stand, and cannot lose %d",
                                       "%s has %d stands, and cannot lose %d", stands),
                         sand_name(thing->who->name), stands, count);
    const int lost = thing->who->stands - stands;
    if (step->command->verb == SAND_RESTORE && count > lost)
        return sand_fail(error, SAND_ERROR_INPUT,
                         sand_ngettext("%s has lost %d stand, and cannot regain %d",
                                       "%s has lost %d stands, and cannot regain %d", lost),
                         sand_name(thing->who->name), lost, count);
    sand_step_set_stands(step, index, step->command->verb == SAND_LOSE ? stands - count : stands + count);
    return TRUE;
}

const SandEntry *sand_step_corrected_entry(const SandStep *step, GError **error)
{
    const GPtrArray *entries = step->game->history->entries;
    const int number = step->command->entry;
    if (number <= (int)entries->len && sand_entry_is_correctable(entries->pdata[number - 1]))
        return entries->pdata[number - 1];
    g_set_error(error, SAND_ERROR, SAND_ERROR_INPUT,
                _("entry %d of the log is no roll or loss that still stands"), number);
    return NULL;
}

gboolean sand_step_correct(SandStep *step, GError **error)
{
    const SandCommand *command = step->command;
    const SandHistory *history = step->game->history;
    const int unit = command->subjects[0];
    const SandThing *thing = sand_table_thing(&step->table, unit);
    if (sand_step_corrected_entry(step, error) == NULL)
        return FALSE;
    const int stands = thing->attributes[SAND_STANDS].whole +
                       sand_history_loss(history, command->entry, unit) - command->value;
    if (stands < 0 || stands > thing->who->stands)
        return sand_fail(error, SAND_ERROR_INPUT,
                         sand_ngettext("that would leave %s with %d of its %d stand",
                                       "that would leave %s with %d of its %d stands", thing->who->stands),
                         sand_name(thing->who->name), stands, thing->who->stands);
    if (stands == thing->attributes[SAND_STANDS].whole)
        return sand_fail(
            error, SAND_ERROR_INPUT,
            _("those are the stands that %s lost already; damage and markers are put right with “set”"),
            sand_name(thing->who->name));
    sand_step_set_stands(step, unit, stands);
    return TRUE;
}
