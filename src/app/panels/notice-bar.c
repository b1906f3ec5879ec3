#include "app/panels/notice-bar.h"

#include "view/mail-narration.h"

struct _SandNoticeBar {
    AdwBin parent_instance;
    SandDocument *document;
    GtkWidget *danger, *mail, *watch, *open, *hand_over;
    GtkButton *send;
    GtkLabel *trouble, *status, *awaited;
};

G_DEFINE_FINAL_TYPE(SandNoticeBar, sand_notice_bar, ADW_TYPE_BIN)

static void show_hand_over(SandNoticeBar *self)
{
    const int side = sand_document_awaited(self->document);
    gtk_widget_set_visible(self->hand_over, side != SAND_NONE);
    if (side == SAND_NONE)
        return;
    g_autofree char *text =
        g_strdup_printf(_("%s to act. The cards are hidden until the other player looks away."),
                        sand_name(sand_document_table(self->document)->scenario->sides[side].name));
    gtk_label_set_text(self->awaited, text);
}

static void refresh(SandNoticeBar *self)
{
    const SandGame *game = sand_document_game(self->document);
    const SandPost *post = &game->history->post;
    const char *trouble = sand_document_trouble(self->document);
    gtk_widget_set_visible(self->danger, trouble != NULL);
    gtk_label_set_text(self->trouble, trouble != NULL ? trouble : "");
    show_hand_over(self);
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
    gtk_widget_class_bind_template_child(widget_class, SandNoticeBar, hand_over);
    gtk_widget_class_bind_template_child(widget_class, SandNoticeBar, awaited);
}

static void sand_notice_bar_init(SandNoticeBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
