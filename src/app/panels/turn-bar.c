#include "app/panels/turn-bar.h"

#include "view/orders.h"
#include "view/turn.h"

struct _SandTurnBar {
    AdwBin parent_instance;
    SandFocus *focus;
    GtkLabel *moment, *weather, *points, *forgone;
    GtkButton *hand_over, *roll_all, *carry_out, *next;
};

G_DEFINE_FINAL_TYPE(SandTurnBar, sand_turn_bar, ADW_TYPE_BIN)

static void refresh(SandTurnBar *self)
{
    const SandViewer *viewer = sand_focus_viewer(self->focus);
    const SandAgenda *agenda = sand_focus_agenda(self->focus);
    g_auto(SandTurnView) view = sand_view_turn(viewer, agenda);
    gtk_label_set_text(self->moment, view.moment);
    sand_label_show(self->weather, view.status);
    gtk_label_set_text(self->points, view.points);
    gtk_label_set_text(self->forgone, view.forgone != NULL ? view.forgone : "");
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->forgone), view.forgone);
    sand_widget_describe(GTK_WIDGET(self->next), view.forgone != NULL ? view.forgone : "");
    sand_button_show(self->hand_over, view.hand_over);
    gtk_widget_set_visible(GTK_WIDGET(self->roll_all), view.has_rolls);
    gtk_widget_set_visible(GTK_WIDGET(self->carry_out),
                           sand_has_orders_due(&viewer->game->table, sand_focus_orders(self->focus), agenda));
    sand_widget_set_style(GTK_WIDGET(self->carry_out), "suggested-action", !view.has_rolls);
    gtk_widget_set_visible(GTK_WIDGET(self->next), !agenda->is_over);
    sand_widget_set_style(GTK_WIDGET(self->next), "suggested-action", view.is_done);
    sand_widget_set_style(GTK_WIDGET(self), "umpiring", viewer->is_umpiring);
}

void sand_turn_bar_bind(SandTurnBar *self, SandFocus *focus)
{
    self->focus = focus;
    /* What the computer would give up is no concern of the player's. */
    g_object_bind_property(self->next, "sensitive", self->forgone, "visible", G_BINDING_SYNC_CREATE);
    g_signal_connect_object(sand_focus_document(focus), "changed", G_CALLBACK(refresh), self,
                            G_CONNECT_SWAPPED);
    refresh(self);
}

static void sand_turn_bar_class_init(SandTurnBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, "/sandtable/ui/turn-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, SandTurnBar, moment);
    gtk_widget_class_bind_template_child(widget_class, SandTurnBar, weather);
    gtk_widget_class_bind_template_child(widget_class, SandTurnBar, points);
    gtk_widget_class_bind_template_child(widget_class, SandTurnBar, forgone);
    gtk_widget_class_bind_template_child(widget_class, SandTurnBar, roll_all);
    gtk_widget_class_bind_template_child(widget_class, SandTurnBar, carry_out);
    gtk_widget_class_bind_template_child(widget_class, SandTurnBar, next);
    gtk_widget_class_bind_template_child(widget_class, SandTurnBar, hand_over);
}

static void sand_turn_bar_init(SandTurnBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
