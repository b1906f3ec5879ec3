#include "app/designer/figure-pages.h"

#include "app/designer/figure-grids.h"
#include "base/text.h"
#include "rules/amending.h"
#include "rules/figures.h"

enum { COLUMNS = 3 };

typedef struct {
    GtkWidget *row, *entry, *mark, *reset;
    char *words; /* to search in */
} Line;

struct SandFigurePages {
    SandSystem *system;
    int count; /* ours, and then those of added rows; the rest belong to a user's rolls */
    SandFigure *shipped, *figures;
    Line *lines;
    GtkBox *grids, *columns;
    void (*changed)(GObject *owner);
    GObject *owner;
};

/* A figure is shown rounded, so text that still reads as the saved or the shipped figure is that figure. */
static gboolean read_line(SandFigurePages *pages, int figure, GError **error)
{
    const Line *line = &pages->lines[figure];
    const SandFigure shipped = pages->shipped[figure];
    const char *text = gtk_editable_get_text(GTK_EDITABLE(line->entry));
    const double saved = pages->system->defaults[figure].value;
    double value = g_str_equal(text, sand_numeral(saved).text) ? saved : shipped.value;
    const gboolean is_read = g_str_equal(text, sand_numeral(value).text) ||
                             sand_parse_number(text, -G_MAXINT, G_MAXINT, &value, error);
    pages->figures[figure] = value == shipped.value ? shipped : (SandFigure){value, SAND_SOURCE_YOURS};
    const SandSource source = pages->figures[figure].source;
    gtk_label_set_text(GTK_LABEL(line->mark), _(sand_source_choices().items[source].label));
    sand_widget_set_style(line->mark, "house", source == SAND_SOURCE_HOUSE);
    sand_widget_set_style(line->mark, "yours", source == SAND_SOURCE_YOURS);
    sand_widget_set_style(line->entry, "error", !is_read);
    sand_widget_set_style(line->entry, "changed", source == SAND_SOURCE_YOURS);
    gtk_widget_set_sensitive(line->reset, value != shipped.value || !is_read);
    gtk_widget_set_opacity(line->reset, gtk_widget_get_sensitive(line->reset));
    return is_read;
}

gboolean sand_figure_pages_read(SandFigurePages *pages, SandRuleset *rules, GError **error)
{
    gboolean are_read = TRUE;
    for (int i = 0; i < pages->count; i++)
        are_read = read_line(pages, i, are_read ? error : NULL) && are_read;
    if (!are_read || !sand_figures_check(pages->system, pages->figures, error))
        return FALSE;
    for (int i = 0; i < pages->count; i++) {
        const char *id = pages->system->figures.items[i].id;
        /* An added row keeps the figures that it shows, though those that it was copied from should change.
         */
        const gboolean is_own =
            i >= pages->system->ours->figures.count || pages->figures[i].value != pages->shipped[i].value;
        sand_ruleset_set_figure(rules, id, is_own ? pages->figures[i].value : (double)NAN);
    }
    return TRUE;
}

static void reset_line(SandFigurePages *pages, GtkWidget *button)
{
    const int figure = sand_widget_number(button);
    if (gtk_widget_get_sensitive(button))
        gtk_editable_set_text(GTK_EDITABLE(pages->lines[figure].entry),
                              sand_numeral(pages->shipped[figure].value).text);
}

void sand_figure_pages_reset(SandFigurePages *pages)
{
    for (int i = 0; i < pages->count; i++)
        reset_line(pages, pages->lines[i].reset);
}

/* The search reports late, when the player may be typing a figure: a card that is to stay must not be hidden
 * even for a moment, or its entry loses the keyboard. */
GtkWidget *sand_figure_pages_filter(SandFigurePages *pages, const char *words)
{
    g_autoptr(GHashTable) wanted = g_hash_table_new(NULL, NULL);
    GtkWidget *first = NULL;
    for (const Line *line = pages->lines; line < pages->lines + pages->count; line++) {
        const gboolean matches = g_str_match_string(words, line->words, TRUE);
        gtk_widget_set_visible(line->row, matches);
        if (matches)
            g_hash_table_add(wanted, gtk_widget_get_parent(line->row));
        first = first == NULL && matches ? line->entry : first;
    }
    for (const Line *line = pages->lines; line < pages->lines + pages->count; line++) {
        GtkWidget *card = gtk_widget_get_parent(line->row);
        gtk_widget_set_visible(card, g_hash_table_contains(wanted, card));
    }
    return first;
}

static void add_line(SandFigurePages *pages, GtkBox *card, int figure, const char *heading)
{
    g_autofree char *title = sand_figure_title(pages->system, figure);
    Line line = {.entry =
                     g_object_new(GTK_TYPE_ENTRY, "text", sand_numeral(pages->figures[figure].value).text,
                                  "width-chars", 4, "max-width-chars", 4, "xalign", 1.0, NULL),
                 .mark = g_object_new(GTK_TYPE_LABEL, "width-request", 48, "valign", GTK_ALIGN_CENTER, NULL),
                 .reset = gtk_button_new_from_icon_name("edit-undo-symbolic"),
                 .words = g_strconcat(heading, " ", title, NULL)};
    line.row = sand_labelled_new(title, line.entry);

    gtk_widget_add_css_class(line.mark, "source");
    gtk_widget_add_css_class(line.reset, "flat");
    gtk_widget_set_valign(line.reset, GTK_ALIGN_CENTER);
    gtk_widget_set_tooltip_text(line.reset, _("Put back the shipped figure"));
    sand_widget_set_name(line.reset, _("Put back the shipped figure"));
    sand_widget_set_number(line.reset, figure);
    gtk_box_append(GTK_BOX(line.row), line.mark);
    gtk_box_append(GTK_BOX(line.row), line.reset);
    gtk_box_append(card, line.row);
    g_signal_connect_swapped(line.entry, "changed", G_CALLBACK(pages->changed), pages->owner);
    g_signal_connect_swapped(line.reset, "clicked", G_CALLBACK(reset_line), pages);
    pages->lines[figure] = line;
}

/* A card for each heading, down one column and then the next, as on a reference sheet. */
static void lay_out(SandFigurePages *pages)
{
    g_auto(GStrv) headings = sand_figure_headings(pages->system);
    g_autoptr(GHashTable) cards = g_hash_table_new(g_str_hash, g_str_equal);
    GtkBox *columns[COLUMNS];
    for (int i = 0; i < COLUMNS; i++) {
        columns[i] = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 12));
        gtk_box_append(pages->columns, GTK_WIDGET(columns[i]));
    }
    for (int i = 0; i < pages->count; i++) {
        GtkBox *card = g_hash_table_lookup(cards, headings[i]);
        if (card == NULL) {
            card = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2,
                                "css-classes", (const char *[]){"card", "panel", "figures", NULL}, NULL);
            gtk_box_append(card, sand_label_new(headings[i], "heading"));
            gtk_box_append(columns[i * COLUMNS / pages->count], GTK_WIDGET(card));
            g_hash_table_insert(cards, headings[i], card);
        }
        add_line(pages, card, i, headings[i]);
    }
}

SandFigurePages *sand_figure_pages_new(SandSystem *system, GtkBox *grids, GtkBox *columns,
                                       void (*changed)(GObject *owner), GObject *owner)
{
    const int ours = system->ours->figures.count;
    g_autofree SandFigure *shipped = sand_system_default_figures(system->ours);
    SandFigurePages *pages = g_new(SandFigurePages, 1);
    *pages = (SandFigurePages){system,
                               ours,
                               sand_system_default_figures(system),
                               sand_system_default_figures(system),
                               .grids = grids,
                               columns,
                               changed,
                               owner};
    memcpy(pages->shipped, shipped, (gsize)ours * sizeof *shipped);
    for (int i = 0; i < system->added_rows.count; i++)
        pages->count += sand_pattern_size(system->added_rows.items[i].pattern);
    pages->lines = g_new(Line, (gsize)pages->count);
    lay_out(pages);
    g_autofree GtkEntry **entries = g_new(GtkEntry *, (gsize)pages->count);
    for (int i = 0; i < pages->count; i++) {
        entries[i] = GTK_ENTRY(pages->lines[i].entry);
        read_line(pages, i, NULL);
    }
    sand_fill_figure_grids(grids, system, pages->shipped, entries);
    return pages;
}

void sand_figure_pages_free(SandFigurePages *pages)
{
    for (int i = 0; i < pages->count; i++) {
        g_signal_handlers_disconnect_by_data(pages->lines[i].entry, pages->owner);
        g_free(pages->lines[i].words);
    }
    sand_box_clear(pages->grids);
    sand_box_clear(pages->columns);
    sand_system_release(pages->system);
    g_free(pages->shipped);
    g_free(pages->figures);
    g_free(pages->lines);
    g_free(pages);
}
