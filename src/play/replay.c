#include "play/replay.h"

SandReplay *sand_replay_new(const SandGame *game)
{
    SandReplay *replay = g_new(SandReplay, 1);
    *replay = (SandReplay){game->history->undoable, game->history->undoable->len,
                           sand_state_copy(game->table.state)};
    replay->table = sand_table_with(&game->table, replay->state);
    return replay;
}

void sand_replay_free(SandReplay *replay)
{
    sand_state_free(replay->state);
    g_free(replay);
}

void sand_replay_seek(SandReplay *replay, guint position)
{
    while (replay->position > position) {
        const GArray *events = ((const SandEntry *)replay->steps->pdata[--replay->position])->events;
        for (guint i = events->len; i > 0; i--)
            sand_event_revert(&g_array_index(events, SandEvent, i - 1), replay->state);
    }
    while (replay->position < MIN(position, replay->steps->len)) {
        const GArray *events = ((const SandEntry *)replay->steps->pdata[replay->position++])->events;
        for (guint i = 0; i < events->len; i++) {
            SandEvent event = g_array_index(events, SandEvent, i);
            sand_event_apply(&event, replay->state);
        }
    }
}

void sand_replay_finish_turn(SandReplay *replay, int turn)
{
    while (replay->position < replay->steps->len && replay->state->moment.turn <= turn)
        sand_replay_seek(replay, replay->position + 1);
    if (replay->state->moment.turn > turn && replay->position > 0)
        sand_replay_seek(replay, replay->position - 1);
}
