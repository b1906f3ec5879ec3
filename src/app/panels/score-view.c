#include "app/panels/score-view.h"

#include "render/pen.h"
#include "view/wording.h"

struct _SandScoreView {
    AdwBin parent_instance;
    SandFocus *focus;
    GtkLabel *outcome, *points;
    GtkBox *conditions;
};

G_DEFINE_FINAL_TYPE(SandScoreView, sand_score_view, ADW_TYPE_BIN)

static GtkWidget *make_badge(const SandSide *side)
{
    g_autofree char *markup = g_markup_printf_escaped(
        "<span background='#%06x' color='white' weight='bold' size='smaller'> %s </span>",
        sand_ink_of(side->colour), sand_name(side->name));
    return g_object_new(GTK_TYPE_LABEL, "label", markup, "use-markup", TRUE, "valign", GTK_ALIGN_START, NULL);
}

static GtkWidget *make_row(const SandScenario *scenario, const SandCondition *condition)
{
    g_autofree char *title = sand_condition_words(condition, condition->title);
    g_autofree char *detail = sand_condition_words(condition, condition->detail);
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    GtkWidget *top = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *heading = sand_label_new(title, "heading");
    gtk_widget_set_hexpand(heading, TRUE);
    gtk_box_append(GTK_BOX(top), heading);
    if (condition->side != SAND_NONE)
        gtk_box_append(GTK_BOX(top), make_badge(&scenario->sides[condition->side]));
    gtk_box_append(GTK_BOX(row), top);
    gtk_box_append(GTK_BOX(row), sand_label_new(detail, "dim-label"));
    if (condition->is_gauge) {
        GtkWidget *gauge = g_object_new(GTK_TYPE_PROGRESS_BAR, "fraction",
                                        MIN(1, (double)condition->value / condition->limit), NULL);
        sand_widget_set_name(gauge, title);
        gtk_box_append(GTK_BOX(row), gauge);
    }
    return row;
}

static void refresh(SandScoreView *self)
{
    const SandTable *table = sand_focus_table(self->focus);
    SandScore score;
    sand_table_score(table, &score);
    g_autofree char *outcome = sand_outcome_text(table, &score);
    g_autofree char *points = sand_points_text(table, &score);
    gtk_label_set_text(self->outcome, outcome);
    gtk_label_set_text(self->points, points);
    sand_box_clear(self->conditions);
    for (int i = 0; i < score.count; i++)
        gtk_box_append(self->conditions, make_row(table->scenario, &score.conditions[i]));
}

void sand_score_view_bind(SandScoreView *self, SandFocus *focus)
{
    self->focus = focus;
    g_signal_connect_object(sand_focus_document(focus), "changed", G_CALLBACK(refresh), self,
                            G_CONNECT_SWAPPED);
    refresh(self);
}

static void sand_score_view_class_init(SandScoreViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, "/sandtable/ui/score-view.ui");
    gtk_widget_class_bind_template_child(widget_class, SandScoreView, outcome);
    gtk_widget_class_bind_template_child(widget_class, SandScoreView, points);
    gtk_widget_class_bind_template_child(widget_class, SandScoreView, conditions);
}

static void sand_score_view_init(SandScoreView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
