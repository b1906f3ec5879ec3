/* Acts a step out. libadwaita skips to the end where the desktop asks for no animation. */
#include "app/canvas/canvas-private.h"

enum { MOVE_MILLISECONDS = 380, VOLLEY_MILLISECONDS = 700 };

static void advance(double share, gpointer canvas)
{
    SandCanvas *self = canvas;
    if (self->motion != NULL)
        sand_motion_seek(self->motion, share);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void finish(SandCanvas *self)
{
    g_clear_pointer(&self->motion, sand_motion_free);
    sand_canvas_show_scene(self);
}

static void follow_game(SandCanvas *self)
{
    const SandGame *game = sand_focus_viewer(self->focus)->game;
    const SandEntry *last = sand_history_last(game->history);
    const gboolean is_new =
        game->history->entries->len == self->entries_seen + 1 && last->kind == SAND_ENTRY_STEP;
    self->entries_seen = game->history->entries->len;
    g_clear_pointer(&self->motion, sand_motion_free);
    if (is_new && !self->is_dropping)
        self->motion = sand_motion_new(&game->table, last);
    sand_canvas_show_scene(self);
    if (self->motion == NULL)
        return;
    adw_timed_animation_set_duration(ADW_TIMED_ANIMATION(self->animation),
                                     self->motion->shots->len > 0 ? VOLLEY_MILLISECONDS : MOVE_MILLISECONDS);
    adw_animation_play(self->animation);
}

static void take_new_game(SandCanvas *self)
{
    g_clear_pointer(&self->motion, sand_motion_free);
    self->entries_seen = sand_focus_viewer(self->focus)->game->history->entries->len;
}

void sand_canvas_animate(SandCanvas *self)
{
    SandDocument *document = sand_focus_document(self->focus);
    self->animation = adw_timed_animation_new(GTK_WIDGET(self), 0, 1, MOVE_MILLISECONDS,
                                              adw_callback_animation_target_new(advance, self, NULL));
    adw_timed_animation_set_easing(ADW_TIMED_ANIMATION(self->animation), ADW_EASE_IN_OUT_SINE);
    g_signal_connect_object(self->animation, "done", G_CALLBACK(finish), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "replaced", G_CALLBACK(take_new_game), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "changed", G_CALLBACK(follow_game), self, G_CONNECT_SWAPPED);
    take_new_game(self);
}
