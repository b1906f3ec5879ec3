#include "host/clash.h"

#include "view/wording.h"

static gboolean concerns(const SandCommand *command, int thing)
{
    for (int i = 0; i < command->n_subjects; i++)
        if (command->subjects[i] == thing)
            return TRUE;
    return (command->verb == SAND_ATTACH && command->value == thing) ||
           (command->verb == SAND_PERFORM &&
            (command->engagement.target == thing || sand_engagement_has(&command->engagement, thing)));
}

/* The piece of the command's that an event changed, or made a roll for; else SAND_NONE. */
static int touched_by(const SandCommand *command, const SandEvent *event)
{
    if (event->kind == SAND_EVENT_PLACE || event->kind == SAND_EVENT_ATTRIBUTE)
        return event->thing != SAND_BATTLE && concerns(command, event->thing) ? event->thing : SAND_NONE;
    const SandEngagement *parties = event->kind == SAND_EVENT_ROLL ? &event->roll->engagement : NULL;
    parties = event->kind == SAND_EVENT_OPEN ? &event->decision.engagement : parties;
    for (int i = 0; parties != NULL && i < parties->n_actors; i++)
        if (concerns(command, parties->actors[i]))
            return parties->actors[i];
    return SAND_NONE;
}

gboolean sand_check_for_clash(const SandGame *known, const SandCommand *command, guint after, GError **error)
{
    const GPtrArray *entries = known->history->entries;
    const gboolean is_undoing = command->verb == SAND_UNDO || command->verb == SAND_REDO;
    if (after > entries->len || (is_undoing && after < entries->len))
        return sand_fail(error, SAND_ERROR_CONFLICT,
                         _("The game has gone on since you looked. Nothing was done."));
    for (guint number = after; number < entries->len && command->verb != SAND_NOTE; number++) {
        const SandEntry *entry = entries->pdata[number];
        const GArray *events = entry->subject != NULL ? entry->subject->events : entry->events;
        for (guint i = 0; i < events->len; i++) {
            const SandEvent *event = &g_array_index(events, SandEvent, i);
            const int piece = touched_by(command, event);
            if (event->kind == SAND_EVENT_MOMENT)
                return sand_fail(error, SAND_ERROR_CONFLICT,
                                 _("The phase has changed since you looked. Nothing was done."));
            if (piece == SAND_NONE)
                continue;
            g_autofree char *name = sand_thing_title(&known->table, piece);
            return sand_fail(error, SAND_ERROR_CONFLICT,
                             _("%s has changed since you looked. Nothing was done."), name);
        }
    }
    return TRUE;
}
