#include "app/panels/agenda-view.h"

#include "app/model/acting.h"
#include "base/text.h"
#include "view/turn.h"

struct _SandAgendaView {
    AdwBin parent_instance;
    SandFocus *focus;
    GtkLabel *advice, *count, *arrivals;
    GtkListBox *tasks;
    GtkWidget *arrivals_section, *required;
};

G_DEFINE_FINAL_TYPE(SandAgendaView, sand_agenda_view, ADW_TYPE_BIN)

static void take_up_task(SandAgendaView *self, GtkListBoxRow *row)
{
    sand_acting_take_up(self->focus,
                        &sand_focus_agenda(self->focus)->tasks[sand_widget_number(GTK_WIDGET(row))]);
    gtk_widget_activate_action(GTK_WIDGET(self), "win.focus-map", NULL);
}

static const SandTask *required_move(SandAgendaView *self)
{
    const SandTask *task = sand_agenda_duty(sand_focus_agenda(self->focus));
    return task != NULL && task->kind == SAND_TASK_MOVE ? task : NULL;
}

static void make_required_moves(SandAgendaView *self)
{
    gboolean moved = TRUE;
    for (const SandTask *task = NULL; moved && (task = required_move(self)) != NULL;)
        moved = sand_document_submit(sand_focus_document(self->focus),
                                     &(SandCommand){.verb = SAND_MOVE,
                                                    .n_subjects = 1,
                                                    .subjects = {task->engagement.actors[0]},
                                                    .move = task->move});
}

static GtkWidget *make_row(SandAgendaView *self, const SandTask *task, const SandItem *item)
{
    const char *parties = item->title;
    const char *detail = item->detail;
    GtkWidget *words = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    if (parties[0] != '\0')
        gtk_box_append(GTK_BOX(words), sand_label_new(parties, NULL));
    GtkWidget *note = sand_label_new(detail, parties[0] != '\0' ? "note" : NULL);
    sand_widget_set_style(note, "duty", task->kind == SAND_TASK_MOVE && task->duty.reason != NULL);
    gtk_box_append(GTK_BOX(words), note);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", words, NULL);
    g_autofree char *name = g_strdup_printf(_("%s: %s"), detail, parties);
    sand_widget_set_name(row, name);
    sand_widget_set_style(words, "dim-label", task->begun);
    sand_widget_light_on_hover(
        row, self->focus,
        SAND_BY_THING(task->engagement.n_actors > 0 ? task->engagement.actors[0] : SAND_NONE));
    return row;
}

static void show_arrivals(SandAgendaView *self, const GArray *arrivals)
{
    g_autoptr(GString) lines = g_string_new(NULL);
    for (guint i = 0; i < arrivals->len; i++) {
        const SandItem *group = &g_array_index(arrivals, SandItem, i);
        g_autofree char *line = g_markup_printf_escaped("<b>%s</b>\n%s", group->title, group->detail);
        sand_list_append(lines, "\n", line);
    }
    gtk_widget_set_visible(self->arrivals_section, lines->len > 0);
    gtk_label_set_markup(self->arrivals, lines->str);
}

static void mark_chosen(SandAgendaView *self)
{
    const SandAgenda *agenda = sand_focus_agenda(self->focus);
    GtkListBoxRow *row = NULL;
    for (int i = 0; i < agenda->count && (row = gtk_list_box_get_row_at_index(self->tasks, i)) != NULL; i++) {
        const gboolean is_chosen = sand_acting_is_in_hand(self->focus, &agenda->tasks[i]);
        sand_widget_set_style(GTK_WIDGET(row), "chosen", is_chosen);
        if (is_chosen && sand_focus_selection(self->focus)->count == agenda->tasks[i].engagement.n_actors)
            sand_scroll_to_row(row);
    }
}

static void refresh(SandAgendaView *self)
{
    const SandAgenda *agenda = sand_focus_agenda(self->focus);
    g_auto(SandAgendaSheet) view = sand_view_agenda(sand_focus_viewer(self->focus), agenda);
    gtk_label_set_text(self->advice, view.advice);
    gtk_widget_set_visible(self->required, required_move(self) != NULL);
    sand_label_show(self->count, view.count);
    sand_list_clear(self->tasks);
    for (int i = 0; i < agenda->count; i++) {
        GtkWidget *row = make_row(self, &agenda->tasks[i], &g_array_index(view.tasks, SandItem, i));
        sand_widget_set_number(row, i);
        gtk_list_box_append(self->tasks, row);
    }
    mark_chosen(self);
    show_arrivals(self, view.arrivals);
}

void sand_agenda_view_bind(SandAgendaView *self, SandFocus *focus)
{
    self->focus = focus;
    g_signal_connect_object(sand_focus_document(focus), "changed", G_CALLBACK(refresh), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(focus, "changed", G_CALLBACK(mark_chosen), self, G_CONNECT_SWAPPED);
    refresh(self);
}

static void sand_agenda_view_class_init(SandAgendaViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, "/sandtable/ui/agenda-view.ui");
    gtk_widget_class_bind_template_child(widget_class, SandAgendaView, advice);
    gtk_widget_class_bind_template_child(widget_class, SandAgendaView, count);
    gtk_widget_class_bind_template_child(widget_class, SandAgendaView, arrivals);
    gtk_widget_class_bind_template_child(widget_class, SandAgendaView, tasks);
    gtk_widget_class_bind_template_child(widget_class, SandAgendaView, arrivals_section);
    gtk_widget_class_bind_template_child(widget_class, SandAgendaView, required);
    gtk_widget_class_bind_template_callback(widget_class, take_up_task);
    gtk_widget_class_bind_template_callback(widget_class, make_required_moves);
}

static void sand_agenda_view_init(SandAgendaView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
