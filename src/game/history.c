#include "game/history.h"

SandEntry *sand_entry_new(SandEntryKind kind, GArray *events)
{
    SandEntry *entry = g_new0(SandEntry, 1);
    entry->kind = kind;
    entry->events = events != NULL ? g_array_ref(events) : sand_events_new();
    return entry;
}

SandEntry *sand_entry_new_mail(const SandPostmark *mark)
{
    SandEntry *entry = sand_entry_new(SAND_ENTRY_MAIL, NULL);
    entry->mark = g_memdup2(mark, sizeof *mark);
    return entry;
}

SandEntry *sand_entry_copy(const SandEntry *entry)
{
    SandEntry *copy = g_memdup2(entry, sizeof *entry);
    g_array_ref(copy->events);
    copy->note = g_strdup(entry->note);
    copy->seat = g_strdup(entry->seat);
    copy->request = NULL;
    if (copy->motive.words != NULL)
        g_ref_string_acquire(copy->motive.words);
    copy->mark = g_memdup2(entry->mark, sizeof *entry->mark);
    return copy;
}

void sand_entry_drop_reason(SandEntry *entry)
{
    g_ref_string_release(entry->motive.words);
    entry->motive = (SandMotive){g_ref_string_new(""), SAND_NONE, SAND_NONE};
}

void sand_entry_free(SandEntry *entry)
{
    g_free(entry->mark);
    g_clear_pointer(&entry->motive.words, g_ref_string_release);
    g_array_unref(entry->events);
    g_free(entry->note);
    g_free(entry->seat);
    g_free(entry->request);
    g_free(entry);
}

SandHistory *sand_history_new(SandState *empty)
{
    SandHistory *history = g_new(SandHistory, 1);
    *history = (SandHistory){empty, g_ptr_array_new_with_free_func((GDestroyNotify)sand_entry_free),
                             g_ptr_array_new(), g_ptr_array_new(),
                             .post.letters = g_array_new(FALSE, FALSE, sizeof(SandLetterRecord))};
    return history;
}

void sand_history_free(SandHistory *history)
{
    sand_state_free(history->state);
    g_ptr_array_unref(history->undoable);
    g_ptr_array_unref(history->redoable);
    g_ptr_array_unref(history->entries);
    g_array_unref(history->post.letters);
    g_free(history);
}

gboolean sand_history_allows(const SandHistory *history, SandEntryKind kind, GError **error)
{
    if (kind == SAND_ENTRY_UNDO && history->undoable->len == 0)
        return sand_fail(error, SAND_ERROR_INPUT, _("there is nothing to undo"));
    if (kind == SAND_ENTRY_UNDO && history->undoable->len == history->sealed)
        return sand_fail(error, SAND_ERROR_INPUT, _("what has gone by mail cannot be undone"));
    if (kind == SAND_ENTRY_REDO && history->redoable->len == 0)
        return sand_fail(error, SAND_ERROR_INPUT, _("there is nothing to redo"));
    return TRUE;
}

static void apply_entry(SandEntry *entry, SandState *state)
{
    for (guint i = 0; i < entry->events->len; i++)
        sand_event_apply(&g_array_index(entry->events, SandEvent, i), state);
    entry->undone = FALSE;
}

static void revert_entry(SandEntry *entry, SandState *state)
{
    for (guint i = entry->events->len; i > 0; i--)
        sand_event_revert(&g_array_index(entry->events, SandEvent, i - 1), state);
    entry->undone = TRUE;
}

static SandEntry *shift(GPtrArray *from, GPtrArray *to)
{
    SandEntry *entry = g_ptr_array_steal_index(from, from->len - 1);
    g_ptr_array_add(to, entry);
    return entry;
}

void sand_history_append(SandHistory *history, SandEntry *entry)
{
    g_assert(sand_history_allows(history, entry->kind, NULL));
    entry->moment = history->state->moment;
    entry->before = history->entries->len > 0 ? sand_history_last(history) : NULL;
    entry->beneath = sand_history_standing(history);
    g_ptr_array_add(history->entries, entry);
    SandEntry *subject = NULL;
    switch (entry->kind) {
    case SAND_ENTRY_SETUP:
        apply_entry(entry, history->state);
        break;
    case SAND_ENTRY_STEP:
        apply_entry(entry, history->state);
        g_ptr_array_add(history->undoable, entry);
        g_ptr_array_set_size(history->redoable, 0);
        break;
    case SAND_ENTRY_UNDO:
        subject = shift(history->undoable, history->redoable);
        revert_entry(subject, history->state);
        history->has_undos = TRUE;
        break;
    case SAND_ENTRY_REDO:
        subject = shift(history->redoable, history->undoable);
        apply_entry(subject, history->state);
        break;
    case SAND_ENTRY_MAIL:
        sand_post_stamp(&history->post, entry->mark, history->entries->len - 1);
        entry->letter = history->post.letters->len;
        history->sealed = entry->letter > 0 ? history->undoable->len : history->sealed;
        g_ptr_array_set_size(history->redoable, 0);
        break;
    }
    entry->subject = subject;
}

const SandEntry *sand_history_last(const SandHistory *history)
{
    return g_ptr_array_index(history->entries, history->entries->len - 1);
}

const SandEntry *sand_history_standing(const SandHistory *history)
{
    return history->undoable->len > 0 ? history->undoable->pdata[history->undoable->len - 1] : NULL;
}

gboolean sand_entry_is_umpires(const SandEntry *entry)
{
    for (guint i = 0; i < entry->events->len && entry->kind == SAND_ENTRY_STEP; i++) {
        const SandEvent *event = &g_array_index(entry->events, SandEvent, i);
        if (event->kind == SAND_EVENT_FIGURE ||
            (event->kind == SAND_EVENT_ATTRIBUTE && event->attribute.index == SAND_TRACKING))
            return TRUE;
    }
    return entry->overruled || entry->by_hand || entry->corrects > 0;
}

static gboolean changes_stands(const SandEvent *event)
{
    return event->kind == SAND_EVENT_ATTRIBUTE && event->attribute.index == SAND_STANDS;
}

gboolean sand_entry_is_correctable(const SandEntry *entry)
{
    for (guint i = 0;
         i < entry->events->len && entry->kind == SAND_ENTRY_STEP && !entry->undone && entry->corrects == 0;
         i++) {
        const SandEvent *event = &g_array_index(entry->events, SandEvent, i);
        if (event->kind == SAND_EVENT_ROLL ||
            (changes_stands(event) && event->attribute.now.whole < event->attribute.was.whole))
            return TRUE;
    }
    return FALSE;
}

int sand_history_loss(const SandHistory *history, int number, int unit)
{
    int lost = 0;
    for (int index = number - 1; index < (int)history->entries->len; index++) {
        const SandEntry *entry = history->entries->pdata[index];
        for (guint i = 0;
             i < entry->events->len && !entry->undone && (index == number - 1 || entry->corrects == number);
             i++) {
            const SandEvent *event = &g_array_index(entry->events, SandEvent, i);
            lost += changes_stands(event) && event->thing == unit
                        ? event->attribute.was.whole - event->attribute.now.whole
                        : 0;
        }
    }
    return lost;
}

int sand_entry_count_throws(const SandEntry *entry)
{
    int throws = 0;
    for (guint i = 0; i < entry->events->len; i++) {
        const SandEvent *event = &g_array_index(entry->events, SandEvent, i);
        throws += event->kind == SAND_EVENT_ROLL && event->roll->dice.count > 0;
    }
    return throws;
}

const SandRoll *sand_entry_lone_throw(const SandEntry *entry)
{
    for (guint i = 0; i < entry->events->len; i++) {
        const SandEvent *event = &g_array_index(entry->events, SandEvent, i);
        if (event->kind == SAND_EVENT_ROLL)
            return event->roll->dice.count > 0 && sand_entry_count_throws(entry) == 1 ? event->roll : NULL;
    }
    return NULL;
}
