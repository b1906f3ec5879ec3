#include "app/panels/computer-bar.h"

#include "view/result.h"

struct _SandComputerBar {
    AdwBin parent_instance;
    SandFocus *focus;
    SandOpponent *opponent;
    SandAdvice *adviser;

    GtkWidget *seat, *advice, *stop, *go_on;
    GtkLabel *status, *reason, *suggestion, *grounds;
    GtkBox *pace_place;
};

G_DEFINE_FINAL_TYPE(SandComputerBar, sand_computer_bar, ADW_TYPE_BIN)

static void show_seat(SandComputerBar *self)
{
    const SandOpponentState state = sand_opponent_state(self->opponent);
    gtk_widget_set_visible(self->seat, state != SAND_OPPONENT_ABSENT);
    if (state == SAND_OPPONENT_ABSENT)
        return;
    const SandGame *game = sand_document_game(sand_focus_document(self->focus));
    g_autofree char *status = sand_opponent_status(self->opponent);
    g_autofree char *reason = sand_last_reason_text(game);
    gtk_label_set_text(self->status, status);
    gtk_label_set_text(self->reason, reason);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->reason), reason);
    gtk_widget_set_visible(self->go_on, state == SAND_OPPONENT_STOPPED);
    gtk_widget_set_visible(self->stop, state != SAND_OPPONENT_STOPPED);
}

static void show_advice(SandComputerBar *self)
{
    const SandAdviceView *view = sand_advice_view(self->adviser);
    gtk_widget_set_visible(self->advice, view != NULL);
    sand_label_show(self->suggestion, view != NULL ? view->heading : NULL);
    sand_label_show(self->grounds, view != NULL ? view->grounds : NULL);
}

static void take_advice(SandComputerBar *self)
{
    sand_advice_take(self->adviser);
}

static void drop_advice(SandComputerBar *self)
{
    sand_advice_drop(self->adviser);
}

void sand_computer_bar_bind(SandComputerBar *self, SandFocus *focus, SandOpponent *opponent,
                            SandAdvice *advice, GSettings *settings)
{
    self->focus = focus;
    self->opponent = opponent;
    self->adviser = advice;
    GtkWidget *menu = sand_setting_menu_new(settings, "pace", sand_pace_choices());
    sand_widget_set_name(menu, _("The computer's pace"));
    gtk_widget_set_tooltip_text(menu, _("How long each of the computer's steps is shown"));
    gtk_box_append(self->pace_place, menu);

    g_signal_connect_object(opponent, "changed", G_CALLBACK(show_seat), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(advice, "changed", G_CALLBACK(show_advice), self, G_CONNECT_SWAPPED);
    show_seat(self);
}

static void sand_computer_bar_class_init(SandComputerBarClass *class)
{

    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, "/sandtable/ui/computer-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, SandComputerBar, seat);
    gtk_widget_class_bind_template_child(widget_class, SandComputerBar, advice);
    gtk_widget_class_bind_template_child(widget_class, SandComputerBar, stop);
    gtk_widget_class_bind_template_child(widget_class, SandComputerBar, go_on);
    gtk_widget_class_bind_template_child(widget_class, SandComputerBar, status);
    gtk_widget_class_bind_template_child(widget_class, SandComputerBar, reason);
    gtk_widget_class_bind_template_child(widget_class, SandComputerBar, suggestion);
    gtk_widget_class_bind_template_child(widget_class, SandComputerBar, grounds);
    gtk_widget_class_bind_template_child(widget_class, SandComputerBar, pace_place);
    gtk_widget_class_bind_template_callback(widget_class, take_advice);
    gtk_widget_class_bind_template_callback(widget_class, drop_advice);
}

static void sand_computer_bar_init(SandComputerBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
