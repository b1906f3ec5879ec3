#include "app/canvas/announcer.h"

#include "app/widgets/widgets.h"
#include "base/text.h"
#include "view/speech.h"

/* One key can make several changes, and each new description would cut the last one short. */
enum { SETTLING_MILLISECONDS = 80 };

typedef struct {
    GtkWidget *widget;
    SandFocus *focus;
    guint told, digest_told; /* entries of the log */
    char *remark;
    guint timer;
} Announcer;

static gboolean announce(gpointer announcer)
{
    Announcer *self = announcer;
    const SandViewer *viewer = sand_focus_viewer(self->focus);
    const SandHistory *history = viewer->game->history;
    const SandSelection *selection = sand_focus_selection(self->focus);
    SandBulletin *bulletin = sand_focus_bulletin(self->focus);
    const SandDigest *digest = sand_bulletin_digest(bulletin);
    g_autofree char *remark = g_steal_pointer(&self->remark);
    g_autofree char *text = sand_speech_text(
        viewer, &(SandTopics){remark, self->told != history->entries->len ? sand_history_last(history) : NULL,
                              sand_focus_roll_view(self->focus),
                              selection->count > 0 ? selection->things[0] : SAND_NONE,
                              sand_focus_prospects(self->focus),
                              self->digest_told != history->entries->len ? digest : NULL,
                              sand_bulletin_visited(bulletin), sand_focus_orders(self->focus),
                              sand_focus_ordering(self->focus)});
    self->digest_told = digest != NULL ? history->entries->len : self->digest_told;
    self->timer = 0;
    self->told = history->entries->len;
    sand_widget_describe(self->widget, text);
    return G_SOURCE_REMOVE;
}

static Announcer *announcer_of(GtkWidget *widget)
{
    return g_object_get_data(G_OBJECT(widget), "sand-announcer");
}

static void announce_soon(GtkWidget *widget)
{
    Announcer *self = announcer_of(widget);
    if (self->timer == 0)
        self->timer = g_timeout_add(SETTLING_MILLISECONDS, announce, self);
}

void sand_announce(GtkWidget *widget, const char *remark)
{
    sand_replace_text(&announcer_of(widget)->remark, remark);
    announce_soon(widget);
}

static void take_new_game(GtkWidget *widget)
{
    announcer_of(widget)->told = announcer_of(widget)->digest_told = 0;
}

static void free_announcer(gpointer announcer)
{
    Announcer *self = announcer;
    g_clear_handle_id(&self->timer, g_source_remove);
    g_object_unref(self->focus);
    g_free(self->remark);
    g_free(self);
}

void sand_announce_on(GtkWidget *widget, SandFocus *focus)
{
    const Announcer announcer = {.widget = widget, .focus = g_object_ref(focus)};
    g_object_set_data_full(G_OBJECT(widget), "sand-announcer", g_memdup2(&announcer, sizeof announcer),
                           free_announcer);
    SandDocument *document = sand_focus_document(focus);
    g_signal_connect_object(document, "replaced", G_CALLBACK(take_new_game), widget, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "refused", G_CALLBACK(sand_announce), widget, G_CONNECT_SWAPPED);
    g_signal_connect_object(focus, "changed", G_CALLBACK(announce_soon), widget, G_CONNECT_SWAPPED);
    g_signal_connect_object(sand_focus_bulletin(focus), "changed", G_CALLBACK(announce_soon), widget,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(sand_focus_bulletin(focus), "visited", G_CALLBACK(announce_soon), widget,
                            G_CONNECT_SWAPPED);
    announce_soon(widget);
}
