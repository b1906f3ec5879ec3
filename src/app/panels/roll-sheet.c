#include "app/panels/roll-sheet.h"

static GtkWidget *make_figured_row(const SandRow *row)
{
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    GtkWidget *number =
        g_object_new(GTK_TYPE_LABEL, "label", row->figure, "width-chars",
                     row->kind == SAND_ROW_CHANCE ? 6 : 3, "xalign", 1.0, "valign", GTK_ALIGN_START, NULL);
    GtkWidget *words = sand_label_new(row->text, NULL);
    gtk_widget_add_css_class(line, "reason");
    gtk_widget_add_css_class(number, "figure");
    gtk_widget_set_hexpand(words, TRUE);
    gtk_box_append(GTK_BOX(line), number);
    gtk_box_append(GTK_BOX(line), words);
    if (row->source != SAND_SOURCE_SHEET)
        gtk_box_append(GTK_BOX(line), sand_source_badge_new(row->source));
    if (row->kind == SAND_ROW_CHANCE) {
        GtkWidget *bar =
            g_object_new(GTK_TYPE_PROGRESS_BAR, "fraction", row->chance, "valign", GTK_ALIGN_CENTER, NULL);
        sand_widget_set_name(bar, row->text);
        gtk_box_append(GTK_BOX(line), bar);
    }
    sand_widget_set_style(line, "net", row->kind == SAND_ROW_SUM);
    sand_widget_set_style(line, "caption", row->kind == SAND_ROW_NOTE);
    sand_widget_set_style(line, "dim-label", row->is_faint);
    sand_widget_set_style(line, "overruled", row->is_given);
    return line;
}

void sand_lay_rows(GtkBox *box, SandFocus *focus, const GArray *rows, const char *style)
{
    sand_box_clear(box);
    for (guint i = 0; i < rows->len; i++) {
        const SandRow *row = &g_array_index(rows, SandRow, i);
        GtkWidget *line = row->figure != NULL
                              ? make_figured_row(row)
                              : sand_label_new(row->text, row->kind == SAND_ROW_HEADING ? "party" : style);
        if (row->cause.thing != SAND_NONE || row->cause.feature != SAND_NONE)
            sand_widget_light_on_hover(line, focus, row->cause);
        gtk_box_append(box, line);
    }
    gtk_widget_set_visible(GTK_WIDGET(box), rows->len > 0);
}
