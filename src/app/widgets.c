#include "app/widgets.h"

#include "base/text.h"

GtkWidget *sand_label_new(const char *text, const char *style)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                    PANGO_WRAP_WORD_CHAR, NULL);
    if (style != NULL)
        gtk_widget_add_css_class(label, style);
    return label;
}

GtkWidget *sand_source_badge_new(SandSource source)
{
    const gboolean is_own = source == SAND_SOURCE_YOURS;
    GtkWidget *badge = g_object_new(GTK_TYPE_LABEL, "label", is_own ? _("yours") : _("house rule"), "valign",
                                    GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(badge, "house");
    gtk_widget_set_tooltip_text(
        badge, is_own ? _("A figure that you have changed")
                      : _("A house figure: our own, because the rule sheet does not print it"));
    return badge;
}

GtkWidget *sand_button_new(const char *label, int number, GCallback clicked, gpointer data)
{
    GtkWidget *button = gtk_button_new_with_label(label);
    gtk_widget_set_focus_on_click(button, FALSE);
    sand_widget_set_number(button, number);
    g_signal_connect_swapped(button, "clicked", clicked, data);
    return button;
}

static int read_number(GtkSpinButton *spin, double *value)
{
    if (!sand_parse_number(gtk_editable_get_text(GTK_EDITABLE(spin)), -G_MAXDOUBLE, G_MAXDOUBLE, value, NULL))
        *value = gtk_spin_button_get_value(spin);
    return TRUE;
}

void sand_spin_take_any_notation(GtkSpinButton *spin)
{
    gtk_spin_button_set_numeric(spin, FALSE);
    g_signal_connect(spin, "input", G_CALLBACK(read_number), NULL);
}

void sand_widget_set_number(GtkWidget *widget, int number)
{
    g_object_set_data_full(G_OBJECT(widget), "sand-number", g_memdup2(&number, sizeof number), g_free);
}

int sand_widget_number(GtkWidget *widget)
{
    return *(const int *)g_object_get_data(G_OBJECT(widget), "sand-number");
}

void sand_widget_set_style(GtkWidget *widget, const char *style, gboolean applies)
{
    if (applies)
        gtk_widget_add_css_class(widget, style);
    else
        gtk_widget_remove_css_class(widget, style);
}

void sand_widget_set_name(GtkWidget *widget, const char *name)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void light(SandFocus *focus, double x, double y, GtkEventController *motion)
{
    sand_focus_light(focus, *(const SandCause *)g_object_get_data(G_OBJECT(motion), "sand-cause"));
}

static void dim(SandFocus *focus)
{
    const SandCause lit = sand_focus_lit(focus);
    if (lit.thing != SAND_NONE || lit.feature != SAND_NONE)
        sand_focus_light(focus, SAND_NO_CAUSE);
}

void sand_widget_light_on_hover(GtkWidget *widget, SandFocus *focus, SandCause cause)
{
    if (cause.thing == SAND_NONE && cause.feature == SAND_NONE)
        return;
    GtkEventController *motion = gtk_event_controller_motion_new();
    g_object_set_data_full(G_OBJECT(motion), "sand-cause", g_memdup2(&cause, sizeof cause), g_free);
    g_signal_connect_object(motion, "enter", G_CALLBACK(light), focus, G_CONNECT_SWAPPED);
    g_signal_connect_object(motion, "leave", G_CALLBACK(dim), focus, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(widget, motion);
    gtk_widget_add_css_class(widget, "pointable");
}

/* GTK 4.8 keeps the old size of a widget that is changed while it is hidden, so these two show it first. */
void sand_box_clear(GtkBox *box)
{
    gtk_widget_set_visible(GTK_WIDGET(box), TRUE);
    for (GtkWidget *child = NULL; (child = gtk_widget_get_first_child(GTK_WIDGET(box))) != NULL;)
        gtk_box_remove(box, child);
}

void sand_label_show(GtkLabel *label, const char *text)
{
    gtk_widget_set_visible(GTK_WIDGET(label), text != NULL && text[0] != '\0');
    gtk_label_set_text(label, text != NULL ? text : "");
}

SandPaper sand_usual_paper(void)
{
    return g_str_equal(gtk_paper_size_get_default(), GTK_PAPER_NAME_LETTER) ? SAND_PAPER_LETTER
                                                                            : SAND_PAPER_A4;
}

GtkWidget *sand_labelled_new(const char *label, GtkWidget *control)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *words = sand_label_new(label, NULL);
    gtk_widget_set_hexpand(words, TRUE);
    gtk_widget_set_valign(control, GTK_ALIGN_CENTER);
    sand_widget_set_name(control, label);
    gtk_box_append(GTK_BOX(row), words);
    gtk_box_append(GTK_BOX(row), control);
    return row;
}

GtkWidget *sand_menu_new(SandChoices choices, int chosen)
{
    GtkStringList *labels = gtk_string_list_new(NULL);
    for (int i = 0; i < choices.count; i++)
        gtk_string_list_append(labels, _(choices.items[i].label));
    GtkWidget *menu = gtk_drop_down_new(G_LIST_MODEL(labels), NULL);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(menu), (guint)MAX(chosen, 0));
    return menu;
}
