#include "app/panels/notice-bar.h"

#include "view/mail-narration.h"

struct _SandNoticeBar {
    AdwBin parent_instance;
    SandDocument *document;
    GtkWidget *danger, *mail, *watch, *open;
    GtkButton *send;
    GtkLabel *trouble, *status;
};

G_DEFINE_FINAL_TYPE(SandNoticeBar, sand_notice_bar, ADW_TYPE_BIN)

static void refresh(SandNoticeBar *self)
{
    const SandGame *game = sand_document_game(self->document);
    const SandPost *post = &game->history->post;
    const char *trouble = sand_document_trouble(self->document);
    gtk_widget_set_visible(self->danger, trouble != NULL);
    gtk_label_set_text(self->trouble, trouble != NULL ? trouble : "");

    gtk_widget_set_visible(self->mail, post->is_on);
    if (!post->is_on)
        return;
    g_autofree char *status = sand_mail_status(game);
    const gboolean is_waiting = sand_post_is_waiting(post);
    gtk_label_set_text(self->status, status);
    gtk_button_set_label(self->send, is_waiting ? _("Save the Letter Again…") : _("Send My Moves…"));
    sand_widget_set_style(GTK_WIDGET(self->send), "suggested-action", sand_mail_is_due(game));
    gtk_widget_set_visible(self->open, is_waiting);
    gtk_widget_set_visible(self->watch, !is_waiting && post->letters->len > 0);
}

void sand_notice_bar_bind(SandNoticeBar *self, SandDocument *document)
{
    self->document = document;
    g_signal_connect_object(document, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "refused", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    refresh(self);
}

static void sand_notice_bar_class_init(SandNoticeBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, "/sandtable/ui/notice-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, SandNoticeBar, danger);
    gtk_widget_class_bind_template_child(widget_class, SandNoticeBar, trouble);
    gtk_widget_class_bind_template_child(widget_class, SandNoticeBar, mail);
    gtk_widget_class_bind_template_child(widget_class, SandNoticeBar, status);
    gtk_widget_class_bind_template_child(widget_class, SandNoticeBar, watch);
    gtk_widget_class_bind_template_child(widget_class, SandNoticeBar, send);
    gtk_widget_class_bind_template_child(widget_class, SandNoticeBar, open);
}

static void sand_notice_bar_init(SandNoticeBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
