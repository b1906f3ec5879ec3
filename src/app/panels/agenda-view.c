#include "app/panels/agenda-view.h"

#include "base/text.h"
#include "model/acting.h"
#include "view/agenda.h"

struct _SandAgendaView {
    AdwBin parent_instance;
    SandFocus *focus;
    GtkLabel *advice, *count, *arrivals;
    GtkListBox *tasks;
    GtkWidget *arrivals_section, *required;
    SandAgendaSheet sheet;
    GtkWidget *rows[SAND_MAX_TASKS]; /* by their places on the agenda; NULL for one that has none */
    GArray *turned;                  /* of SandBrigade: folded or unfolded by hand, in this phase */
    SandMoment moment;
};

G_DEFINE_FINAL_TYPE(SandAgendaView, sand_agenda_view, ADW_TYPE_BIN)

/* A heading's number is its group's, counted down from -1. */
static const SandTaskGroup *group_of(const SandAgendaView *self, GtkWidget *heading)
{
    return &g_array_index(self->sheet.groups, SandTaskGroup, -1 - sand_widget_number(heading));
}

static void take_up_task(SandAgendaView *self, GtkListBoxRow *row)
{
    const int number = sand_widget_number(GTK_WIDGET(row));
    const int leader = number < 0 ? group_of(self, GTK_WIDGET(row))->brigade.leader : SAND_NONE;
    if (number >= 0) {
        sand_acting_take_up(self->focus, &sand_focus_agenda(self->focus)->tasks[number]);
    } else if (leader != SAND_NONE) {
        sand_focus_select_one(self->focus, leader);
        sand_focus_reveal(self->focus, leader);
    }
    gtk_widget_activate_action(GTK_WIDGET(self), "win.focus-map", NULL);
}

static GtkWidget *make_row(SandAgendaView *self, int number)
{
    const SandTask *task = &sand_focus_agenda(self->focus)->tasks[number];
    const SandItem *item = &g_array_index(self->sheet.tasks, SandItem, number);
    g_autofree char *name = g_strdup_printf(_("%s: %s"), item->detail, item->title);
    GtkWidget *row = sand_list_row_new(item->title, item->detail, name);
    sand_widget_set_number(row, number);
    sand_widget_set_style(row, "duty", task->kind == SAND_TASK_MOVE && task->duty.reason != NULL);
    sand_widget_set_style(row, "dim-label", task->begun && !sand_is_deploying(sand_focus_table(self->focus)));
    sand_widget_light_on_hover(
        row, self->focus,
        SAND_BY_THING(task->engagement.n_actors > 0 ? task->engagement.actors[0] : SAND_NONE));
    return row;
}

static int find_turned(const SandAgendaView *self, SandBrigade brigade)
{
    for (guint i = 0; i < self->turned->len; i++)
        if (sand_brigade_equal(g_array_index(self->turned, SandBrigade, i), brigade))
            return (int)i;
    return SAND_NONE;
}

static void show_fold(SandAgendaView *self, GtkWidget *button)
{
    const SandTaskGroup *group = group_of(self, button);
    const gboolean is_open = group->is_open == (find_turned(self, group->brigade) == SAND_NONE);
    g_autofree char *name = g_strdup_printf(is_open ? _("Fold %s") : _("Unfold %s"), group->title);
    gtk_button_set_icon_name(GTK_BUTTON(button), is_open ? "pan-down-symbolic" : "pan-end-symbolic");
    sand_widget_set_name(button, name);
    for (guint i = 0; i < group->tasks->len; i++)
        gtk_widget_set_visible(self->rows[g_array_index(group->tasks, int, i)], is_open);
}

static void turn_fold(SandAgendaView *self, GtkWidget *button)
{
    const SandBrigade brigade = group_of(self, button)->brigade;
    if (find_turned(self, brigade) == SAND_NONE)
        g_array_append_val(self->turned, brigade);
    else
        g_array_remove_index_fast(self->turned, (guint)find_turned(self, brigade));
    show_fold(self, button);
}

static void add_heading(SandAgendaView *self, const SandTaskGroup *group, int number)
{
    GtkWidget *fold = sand_button_new("", number, G_CALLBACK(turn_fold), self);
    GtkWidget *title = g_object_new(GTK_TYPE_LABEL, "label", group->title, "xalign", 0.0, "hexpand", TRUE,
                                    "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
    gtk_box_append(GTK_BOX(line), fold);
    gtk_box_append(GTK_BOX(line), title);
    gtk_box_append(GTK_BOX(line), gtk_label_new(group->detail));
    gtk_widget_add_css_class(gtk_widget_get_last_child(line), "note");
    gtk_widget_set_sensitive(fold, group->tasks->len > 0);
    gtk_widget_add_css_class(fold, "flat");
    gtk_widget_add_css_class(fold, "fold");
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", line, NULL);
    g_autofree char *name = g_strdup_printf(_("%s: %s"), group->title, group->detail);
    gtk_widget_add_css_class(row, "brigade");
    sand_widget_set_name(row, name);
    sand_widget_set_number(row, number);
    sand_widget_light_on_hover(row, self->focus, SAND_BY_THING(group->brigade.leader));
    gtk_list_box_append(self->tasks, row);
    show_fold(self, fold);
}

static void add_group(SandAgendaView *self, guint index)
{
    const SandTaskGroup *group = &g_array_index(self->sheet.groups, SandTaskGroup, index);
    const int *tasks = &g_array_index(group->tasks, int, 0);
    for (guint i = 0; i < group->tasks->len; i++) {
        self->rows[tasks[i]] = make_row(self, tasks[i]);
        sand_widget_set_style(self->rows[tasks[i]], "member", group->title != NULL);
    }
    if (group->title != NULL)
        add_heading(self, group, -1 - (int)index);
    for (guint i = 0; i < group->tasks->len; i++)
        gtk_list_box_append(self->tasks, self->rows[tasks[i]]);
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
    for (int i = 0; i < agenda->count; i++) {
        if (self->rows[i] == NULL)
            continue;
        const gboolean is_chosen = sand_acting_is_in_hand(self->focus, &agenda->tasks[i]);
        sand_widget_set_style(self->rows[i], "chosen", is_chosen);
        if (is_chosen && sand_focus_selection(self->focus)->count == agenda->tasks[i].engagement.n_actors)
            sand_scroll_to_row(GTK_LIST_BOX_ROW(self->rows[i]));
    }
}

static void refresh(SandAgendaView *self)
{
    const SandMoment now = sand_focus_table(self->focus)->state->moment;
    if (!sand_moment_equal(self->moment, now))
        g_array_set_size(self->turned, 0);
    self->moment = now;
    sand_agenda_sheet_clear(&self->sheet);
    self->sheet = sand_view_agenda(sand_focus_viewer(self->focus), sand_focus_agenda(self->focus));
    gtk_label_set_text(self->advice, self->sheet.advice);
    gtk_widget_set_visible(self->required, sand_acting_required_move(self->focus) != NULL);
    sand_label_show(self->count, self->sheet.count);
    memset(self->rows, 0, sizeof self->rows);
    sand_list_clear(self->tasks);
    for (guint i = 0; i < self->sheet.groups->len; i++)
        add_group(self, i);
    mark_chosen(self);
    show_arrivals(self, self->sheet.arrivals);
}

void sand_agenda_view_bind(SandAgendaView *self, SandFocus *focus)
{
    self->focus = focus;
    g_signal_connect_object(sand_focus_document(focus), "changed", G_CALLBACK(refresh), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(focus, "changed", G_CALLBACK(mark_chosen), self, G_CONNECT_SWAPPED);
    refresh(self);
}

static void finalize(GObject *object)
{
    sand_agenda_sheet_clear(&SAND_AGENDA_VIEW(object)->sheet);
    g_array_unref(SAND_AGENDA_VIEW(object)->turned);
    G_OBJECT_CLASS(sand_agenda_view_parent_class)->finalize(object);
}

static void sand_agenda_view_class_init(SandAgendaViewClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, "/sandtable/ui/agenda-view.ui");
    gtk_widget_class_bind_template_child(widget_class, SandAgendaView, advice);
    gtk_widget_class_bind_template_child(widget_class, SandAgendaView, count);
    gtk_widget_class_bind_template_child(widget_class, SandAgendaView, arrivals);
    gtk_widget_class_bind_template_child(widget_class, SandAgendaView, tasks);
    gtk_widget_class_bind_template_child(widget_class, SandAgendaView, arrivals_section);
    gtk_widget_class_bind_template_child(widget_class, SandAgendaView, required);
    gtk_widget_class_bind_template_callback(widget_class, take_up_task);
}

static void sand_agenda_view_init(SandAgendaView *self)
{
    self->turned = g_array_new(FALSE, FALSE, sizeof(SandBrigade));
    gtk_widget_init_template(GTK_WIDGET(self));
}
