#include "app/panels/roster-board.h"

#include "view/brigades.h"
#include "view/scoreboard.h"
#include "view/wording.h"

typedef struct {
    int unit;
    GtkWidget *lose, *restore;
    GtkLabel *state;
} Line;

struct _SandRosterBoard {
    AdwBin parent_instance;
    SandFocus *focus;
    GtkFlowBox *gauges;
    GtkBox *sides;
    GArray *lines; /* of Line; none until it is first shown */
};

G_DEFINE_FINAL_TYPE(SandRosterBoard, sand_roster_board, ADW_TYPE_BIN)

static void change_stands(SandRosterBoard *self, GtkWidget *button, SandVerb verb)
{
    sand_document_submit(
        sand_focus_document(self->focus),
        &(SandCommand){verb, .n_subjects = 1, .subjects = {sand_widget_number(button)}, .value = 1});
}

static void lose(SandRosterBoard *self, GtkWidget *button)
{
    change_stands(self, button, SAND_LOSE);
}

static void restore(SandRosterBoard *self, GtkWidget *button)
{
    change_stands(self, button, SAND_RESTORE);
}

static GtkWidget *make_line(SandRosterBoard *self, int unit)
{
    g_autofree char *title = sand_thing_title(sand_focus_table(self->focus), unit);
    g_autofree char *restoring = g_strdup_printf(_("%s: %s"), title, _("Restore a stand"));
    const Line line = {unit, sand_button_new("", unit, G_CALLBACK(lose), self),
                       sand_button_new("+", unit, G_CALLBACK(restore), self), GTK_LABEL(gtk_label_new(""))};
    GtkWidget *words = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    GtkWidget *row =
        g_object_new(GTK_TYPE_BOX, "css-classes", (const char *[]){"linked", "roster-line", NULL}, NULL);
    gtk_box_append(GTK_BOX(words),
                   g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                PANGO_ELLIPSIZE_END, "max-width-chars", 10, NULL));
    gtk_box_append(GTK_BOX(words), GTK_WIDGET(line.state));
    gtk_button_set_child(GTK_BUTTON(line.lose), words);
    gtk_button_set_icon_name(GTK_BUTTON(line.restore), "list-add-symbolic");
    sand_widget_set_name(line.restore, restoring);
    gtk_box_append(GTK_BOX(row), line.lose);
    gtk_box_append(GTK_BOX(row), line.restore);
    g_array_append_val(self->lines, line);
    return row;
}

static GtkWidget *make_brigade(SandRosterBoard *self, SandBrigade brigade)
{
    const SandTable *table = sand_focus_table(self->focus);
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2,
                                  "width-request", 190, NULL);
    gtk_box_append(GTK_BOX(box), sand_label_new(sand_brigade_name(table, brigade), "heading"));
    for (int i = 0; i < table->state->n_things; i++)
        if (sand_brigade_has_unit(table, brigade, i))
            gtk_box_append(GTK_BOX(box), make_line(self, i));
    return g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", box, "focusable", FALSE, NULL);
}

static void build(SandRosterBoard *self)
{
    const SandTable *table = sand_focus_table(self->focus);
    g_autoptr(GArray) brigades = sand_list_brigades(table);
    sand_box_clear(self->sides);
    for (int side = 0; side < table->scenario->n_sides; side++) {
        GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
        GtkWidget *army = g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
        for (guint i = 0; i < brigades->len; i++)
            if (g_array_index(brigades, SandBrigade, i).side == side)
                gtk_flow_box_append(GTK_FLOW_BOX(army),
                                    make_brigade(self, g_array_index(brigades, SandBrigade, i)));
        gtk_box_append(GTK_BOX(column),
                       sand_label_new(sand_name(table->scenario->sides[side].name), "title-3"));
        gtk_box_append(GTK_BOX(column), army);
        gtk_box_append(self->sides, column);
    }
}

static void show_line(const SandTable *table, const Line *line)
{
    const SandThing *thing = sand_table_thing(table, line->unit);
    const gboolean is_due = thing->place.presence == SAND_PRESENCE_WAITING;
    g_autofree char *title = sand_thing_title(table, line->unit);
    g_autofree char *stands = sand_stands_text(table, line->unit);
    g_autofree char *condition = sand_condition_text(table, line->unit);
    g_autofree char *name = g_strdup_printf(_("%s: %s"), title, stands);
    g_autofree char *state =
        is_due ? g_strdup_printf(_("Turn %d"), thing->who->arrives) : sand_pips_text(table, line->unit);
    gtk_label_set_text(line->state, state);
    sand_widget_set_style(GTK_WIDGET(line->state), "warning", sand_thing_strength(thing) == SAND_WORN);
    sand_widget_set_style(GTK_WIDGET(line->state), "error", sand_thing_strength(thing) == SAND_SPENT);
    sand_widget_set_name(line->lose, name);
    gtk_widget_set_tooltip_text(line->lose, condition);
    gtk_widget_set_sensitive(line->lose, sand_thing_in_play(thing));
    gtk_widget_set_sensitive(line->restore,
                             sand_table_get(table, line->unit, SAND_STANDS) < thing->who->stands);
}

static void show_gauges(SandRosterBoard *self)
{
    g_auto(SandScoreboard) board = sand_view_scoreboard(sand_focus_viewer(self->focus));
    sand_flow_box_clear(self->gauges);
    for (guint i = 0; i < board.gauges->len; i++) {
        const SandGauge *gauge = &g_array_index(board.gauges, SandGauge, i);
        g_autofree char *words = g_strdup_printf(_("%s: %s"), gauge->title, gauge->figures);
        GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
        GtkWidget *bar = g_object_new(GTK_TYPE_PROGRESS_BAR, "fraction", gauge->share, NULL);
        sand_widget_set_name(bar, words);
        gtk_box_append(GTK_BOX(box), sand_label_new(words, gauge->share < 1 ? NULL : "error"));
        gtk_box_append(GTK_BOX(box), bar);
        gtk_flow_box_append(self->gauges, box);
    }
}

static void refresh(SandRosterBoard *self)
{
    if (!gtk_widget_get_visible(GTK_WIDGET(self)))
        return;
    if (self->lines->len == 0)
        build(self);
    for (guint i = 0; i < self->lines->len; i++)
        show_line(sand_focus_table(self->focus), &g_array_index(self->lines, Line, i));
    show_gauges(self);
}

static void forget_armies(SandRosterBoard *self)
{
    g_array_set_size(self->lines, 0);
}

void sand_roster_board_bind(SandRosterBoard *self, SandFocus *focus)
{
    self->focus = focus;
    g_signal_connect_object(sand_focus_document(focus), "replaced", G_CALLBACK(forget_armies), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(sand_focus_document(focus), "changed", G_CALLBACK(refresh), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect(self, "notify::visible", G_CALLBACK(refresh), NULL);
}

static void finalize(GObject *object)
{
    g_array_unref(SAND_ROSTER_BOARD(object)->lines);
    G_OBJECT_CLASS(sand_roster_board_parent_class)->finalize(object);
}

static void sand_roster_board_class_init(SandRosterBoardClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, "/sandtable/ui/roster-board.ui");
    gtk_widget_class_bind_template_child(widget_class, SandRosterBoard, gauges);
    gtk_widget_class_bind_template_child(widget_class, SandRosterBoard, sides);
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void sand_roster_board_init(SandRosterBoard *self)
{
    self->lines = g_array_new(FALSE, FALSE, sizeof(Line));
    gtk_widget_init_template(GTK_WIDGET(self));
}
