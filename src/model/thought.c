#include "model/thought.h"

static void free_thought(gpointer data)
{
    SandThought *thought = data;
    g_clear_pointer(&thought->computer, sand_computer_free);
    sand_game_free(thought->game);
    g_free(thought);
}

static void choose(GTask *task, gpointer owner, gpointer data, GCancellable *cancellable)
{
    SandThought *thought = data;
    thought->has_step = sand_computer_choose(thought->computer, &thought->game->table, &thought->step);
    g_task_return_pointer(task, thought, NULL);
}

void sand_think(GObject *owner, SandComputer *computer, SandGame *fork, GCancellable *cancellable,
                GAsyncReadyCallback done)
{
    /* A task may end on its thread, where a widget must not, so the callback alone holds the owner. */
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, done, g_object_ref(owner));
    g_task_set_task_data(task, g_memdup2(&(SandThought){computer, fork}, sizeof(SandThought)), free_thought);
    g_task_run_in_thread(task, choose);
}

SandThought *sand_think_finish(GAsyncResult *result)
{
    return g_task_propagate_pointer(G_TASK(result), NULL);
}

void sand_stop_thinking(GCancellable **cancellable)
{
    g_cancellable_cancel(*cancellable);
    g_clear_object(cancellable);
}
