#include "app/replay-window.h"

#include "app/table-view.h"
#include "play/narration.h"
#include "play/replay.h"

struct _SandReplayWindow {
    AdwWindow parent_instance;
    SandDocument *document;
    SandReplay *replay;
    SandTableView *view;
    AdwWindowTitle *heading;
    GtkLabel *headline, *details;
    GtkRange *slider;
};

G_DEFINE_FINAL_TYPE(SandReplayWindow, sand_replay_window, ADW_TYPE_WINDOW)

static void show_step(SandReplayWindow *self)
{
    SandReplay *replay = self->replay;
    const SandScale scale = sand_document_scale(self->document);
    sand_replay_seek(replay, (guint)round(gtk_range_get_value(self->slider)));
    g_autofree char *moment = sand_moment_text(&replay->table, replay->state->moment);
    g_autofree char *place = g_strdup_printf(_("Step %u of %u"), replay->position, replay->steps->len);
    g_auto(SandStory) story =
        replay->position > 0 ? sand_narrate(replay->steps->pdata[replay->position - 1], &replay->table, scale)
                             : (SandStory){g_strdup(_("The table is set.")), g_new0(char *, 1)};
    g_autofree char *details = g_strjoinv("\n", story.details);
    adw_window_title_set_title(self->heading, moment);
    adw_window_title_set_subtitle(self->heading, place);
    gtk_label_set_text(self->headline, story.headline);
    gtk_label_set_text(self->details, details);
    sand_table_view_show(self->view, &replay->table, scale);
}

static void step_back(SandReplayWindow *self)
{
    gtk_range_set_value(self->slider, self->replay->position - 1.0);
}

static void step_on(SandReplayWindow *self)
{
    gtk_range_set_value(self->slider, self->replay->position + 1.0);
}

static void follow_game(SandReplayWindow *self)
{
    g_clear_pointer(&self->replay, sand_replay_free);
    self->replay = sand_replay_new(sand_document_game(self->document));
    const GPtrArray *steps = self->replay->steps;
    gtk_scale_clear_marks(GTK_SCALE(self->slider));
    for (guint i = 1; i < steps->len; i++)
        if (((const SandEntry *)steps->pdata[i])->moment.turn !=
            ((const SandEntry *)steps->pdata[i - 1])->moment.turn)
            gtk_scale_add_mark(GTK_SCALE(self->slider), i, GTK_POS_BOTTOM, NULL);
    gtk_range_set_range(self->slider, 0, steps->len);
    gtk_range_set_increments(self->slider, 1, 10);
    show_step(self);
}

GtkWindow *sand_replay_window_new(SandDocument *document)
{
    SandReplayWindow *self = g_object_new(SAND_TYPE_REPLAY_WINDOW, NULL);
    self->document = g_object_ref(document);
    g_signal_connect_object(document, "changed", G_CALLBACK(follow_game), self, G_CONNECT_SWAPPED);
    follow_game(self);
    gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(self->slider));
    return GTK_WINDOW(self);
}

static void dispose(GObject *object)
{
    g_clear_pointer(&SAND_REPLAY_WINDOW(object)->replay, sand_replay_free);
    g_clear_object(&SAND_REPLAY_WINDOW(object)->document);
    G_OBJECT_CLASS(sand_replay_window_parent_class)->dispose(object);
}

static void sand_replay_window_class_init(SandReplayWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    g_type_ensure(SAND_TYPE_TABLE_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class, "/sandtable/ui/replay-window.ui");
    gtk_widget_class_bind_template_child(widget_class, SandReplayWindow, view);
    gtk_widget_class_bind_template_child(widget_class, SandReplayWindow, heading);
    gtk_widget_class_bind_template_child(widget_class, SandReplayWindow, headline);
    gtk_widget_class_bind_template_child(widget_class, SandReplayWindow, details);
    gtk_widget_class_bind_template_child(widget_class, SandReplayWindow, slider);
    gtk_widget_class_bind_template_callback(widget_class, show_step);
    gtk_widget_class_bind_template_callback(widget_class, step_back);
    gtk_widget_class_bind_template_callback(widget_class, step_on);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void sand_replay_window_init(SandReplayWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
