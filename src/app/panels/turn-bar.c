#include "app/panels/turn-bar.h"

#include "play/wording.h"

struct _SandTurnBar {
    AdwBin parent_instance;
    SandFocus *focus;
    GtkLabel *moment, *weather, *points;
    GtkButton *roll_all, *next;
};

G_DEFINE_FINAL_TYPE(SandTurnBar, sand_turn_bar, ADW_TYPE_BIN)

static gboolean has_units_waiting(const SandTable *table, const SandAgenda *agenda)
{
    for (const SandTask *task = agenda->tasks; task < agenda->tasks + agenda->count; task++)
        if ((task->kind == SAND_TASK_ROLL && !task->begun) || task->duty.reason != NULL ||
            (!task->begun &&
             sand_table_thing(table, task->engagement.actors[0])->who->kind == SAND_THING_UNIT))
            return TRUE;
    return FALSE;
}

static void refresh(SandTurnBar *self)
{
    const SandTable *table = sand_focus_table(self->focus);
    const SandAgenda *agenda = sand_focus_agenda(self->focus);
    SandScore score;
    sand_table_score(table, &score);
    g_autofree char *moment = sand_progress_text(table);
    g_autofree char *weather = sand_weather_text(table);
    g_autofree char *points = sand_points_text(table, &score);
    gtk_label_set_text(self->moment, moment);
    sand_label_show(self->weather, weather);
    gtk_label_set_text(self->points, points);

    const gboolean has_rolls = sand_agenda_has_rolls(agenda);
    gtk_widget_set_visible(GTK_WIDGET(self->roll_all), has_rolls);
    gtk_widget_set_visible(GTK_WIDGET(self->next), !agenda->is_over);
    sand_widget_set_style(GTK_WIDGET(self->next), "suggested-action", !has_units_waiting(table, agenda));
    sand_widget_set_style(GTK_WIDGET(self), "umpiring",
                          sand_document_is_umpiring(sand_focus_document(self->focus)));
}

void sand_turn_bar_bind(SandTurnBar *self, SandFocus *focus)
{
    self->focus = focus;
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
    gtk_widget_class_bind_template_child(widget_class, SandTurnBar, roll_all);
    gtk_widget_class_bind_template_child(widget_class, SandTurnBar, next);
}

static void sand_turn_bar_init(SandTurnBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
