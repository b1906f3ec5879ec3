#include "play/replay.h"

static SandReplay *start_at_present(const SandGame *game, GPtrArray *steps)
{
    SandReplay *replay = g_new(SandReplay, 1);
    *replay = (SandReplay){steps, steps->len, sand_state_copy(game->table.state)};
    replay->table = sand_table_with(&game->table, replay->state);
    return replay;
}

SandReplay *sand_replay_new(const SandGame *game)
{
    return start_at_present(game, g_ptr_array_copy(game->history->undoable, NULL, NULL));
}

SandReplay *sand_replay_new_journal(const SandGame *game)
{
    const GPtrArray *entries = game->history->entries;
    GPtrArray *steps = g_ptr_array_sized_new(entries->len);
    for (guint i = 0; i < entries->len; i++)
        g_ptr_array_add(steps, entries->pdata[i]);
    return start_at_present(game, steps);
}

SandReplay *sand_replay_new_letter(const SandGame *game, const SandLetterRecord *letter)
{
    GPtrArray *steps = g_ptr_array_new();
    guint carried = 0;
    for (guint i = letter->first; i < game->history->entries->len; i++) {
        SandEntry *entry = game->history->entries->pdata[i];
        if (entry->kind != SAND_ENTRY_SETUP && entry->kind != SAND_ENTRY_MAIL)
            g_ptr_array_add(steps, entry);
        carried = i < letter->end ? steps->len : carried;
    }
    SandReplay *replay = start_at_present(game, steps);
    sand_replay_seek(replay, 0);
    g_ptr_array_set_size(steps, (int)carried);
    return replay;
}

SandReplay *sand_replay_new_opening(const SandGame *game)
{
    SandReplay *replay = sand_replay_new(game);
    sand_replay_seek(replay, 0);
    for (int i = 0; i < replay->state->n_figures; i++)
        replay->state->figures[i] = game->table.state->figures[i];
    return replay;
}

void sand_replay_free(SandReplay *replay)
{
    g_ptr_array_unref(replay->steps);
    sand_state_free(replay->state);
    g_free(replay);
}

void sand_entry_pass(const SandEntry *entry, SandState *state, gboolean forward)
{
    const GArray *events = entry->subject != NULL ? entry->subject->events : entry->events;
    const gboolean applies = forward != (entry->kind == SAND_ENTRY_UNDO);
    for (guint i = 0; i < events->len; i++) {
        SandEvent event = g_array_index(events, SandEvent, applies ? i : events->len - 1 - i);
        if (applies)
            sand_event_apply(&event, state);
        else
            sand_event_revert(&event, state);
    }
}

static void pass(SandState *state, const SandEntry *entry, gboolean forward)
{
    if (entry->kind != SAND_ENTRY_SETUP)
        sand_entry_pass(entry, state, forward);
}

void sand_replay_seek(SandReplay *replay, guint position)
{
    while (replay->position > position)
        pass(replay->state, replay->steps->pdata[--replay->position], FALSE);
    while (replay->position < MIN(position, replay->steps->len))
        pass(replay->state, replay->steps->pdata[replay->position++], TRUE);
}

void sand_replay_finish_turn(SandReplay *replay, int turn)
{
    while (replay->position < replay->steps->len && replay->state->moment.turn <= turn)
        sand_replay_seek(replay, replay->position + 1);
    if (replay->state->moment.turn > turn && replay->position > 0)
        sand_replay_seek(replay, replay->position - 1);
}
