#include "app/tools/tables-window.h"

#include "base/text.h"
#include "rules/figures.h"
#include "store/own-tables.h"
#include "systems/systems.h"

enum { COLUMNS = 3 };

typedef struct {
    GtkWidget *row, *entry, *mark, *reset;
    char *words; /* to search in */
} Line;

struct _SandTablesWindow {
    AdwWindow parent_instance;
    SandDocument *document;
    const SandSystem *system;
    SandFigure *shipped, *saved, *figures;
    GArray *lines; /* one for each figure */
    GtkDropDown *systems;
    GtkEditable *search;
    GtkBox *columns;
    GtkLabel *trouble;
    GtkWidget *keep, *apply;
};

G_DEFINE_FINAL_TYPE(SandTablesWindow, sand_tables_window, ADW_TYPE_WINDOW)

static Line *line_at(SandTablesWindow *self, int figure)
{
    return &g_array_index(self->lines, Line, figure);
}

/* A figure is shown rounded, so text that still reads as the saved or the shipped figure is that figure. */
static gboolean read_line(SandTablesWindow *self, int figure, GError **error)
{
    const Line *line = line_at(self, figure);
    const SandFigure shipped = self->shipped[figure];
    const char *text = gtk_editable_get_text(GTK_EDITABLE(line->entry));
    const double saved = self->saved[figure].value;
    double value = g_str_equal(text, sand_numeral(saved).text) ? saved : shipped.value;
    const gboolean is_read = g_str_equal(text, sand_numeral(value).text) ||
                             sand_parse_number(text, -G_MAXINT, G_MAXINT, &value, error);
    self->figures[figure] = value == shipped.value ? shipped : (SandFigure){value, SAND_SOURCE_YOURS};
    const SandSource source = self->figures[figure].source;
    gtk_label_set_text(GTK_LABEL(line->mark), _(sand_source_choices().items[source].label));
    sand_widget_set_style(line->mark, "house", source == SAND_SOURCE_HOUSE);
    sand_widget_set_style(line->mark, "yours", source == SAND_SOURCE_YOURS);
    sand_widget_set_style(line->entry, "error", !is_read);
    gtk_widget_set_sensitive(line->reset, source == SAND_SOURCE_YOURS || !is_read);
    gtk_widget_set_opacity(line->reset, gtk_widget_get_sensitive(line->reset));
    return is_read;
}

static void judge(SandTablesWindow *self)
{
    g_autoptr(GError) error = NULL;
    gboolean is_saved = TRUE;
    for (int i = 0; i < self->system->figures.count; i++) {
        read_line(self, i, error == NULL ? &error : NULL);
        is_saved = is_saved && self->figures[i].value == self->saved[i].value;
    }
    /* Turning to another system would lose the changes. */
    gtk_widget_set_sensitive(GTK_WIDGET(self->systems), is_saved);
    if (error == NULL)
        sand_figures_check(self->system, self->figures, &error);
    sand_label_show(self->trouble, error != NULL ? error->message : NULL);
    gtk_widget_set_sensitive(self->keep, error == NULL);
    gtk_widget_set_sensitive(self->apply,
                             error == NULL && self->system == sand_document_table(self->document)->system);
}

static void reset_line(SandTablesWindow *self, GtkWidget *button)
{
    const int figure = sand_widget_number(button);
    GtkEditable *entry = GTK_EDITABLE(line_at(self, figure)->entry);
    if (gtk_widget_get_sensitive(button))
        gtk_editable_set_text(entry, sand_numeral(self->shipped[figure].value).text);
}

static void reset_all(SandTablesWindow *self)
{
    for (int i = 0; i < self->system->figures.count; i++)
        reset_line(self, line_at(self, i)->reset);
}

/* The search reports late, when the player may be typing a figure: a card that is to stay must not be hidden
 * even for a moment, or its entry loses the keyboard. */
static void filter(SandTablesWindow *self)
{
    g_autoptr(GHashTable) wanted = g_hash_table_new(NULL, NULL);
    for (int i = 0; i < (int)self->lines->len; i++) {
        const Line *line = line_at(self, i);
        const gboolean matches = g_str_match_string(gtk_editable_get_text(self->search), line->words, TRUE);
        gtk_widget_set_visible(line->row, matches);
        if (matches)
            g_hash_table_add(wanted, gtk_widget_get_parent(line->row));
    }
    for (int i = 0; i < (int)self->lines->len; i++) {
        GtkWidget *card = gtk_widget_get_parent(line_at(self, i)->row);
        gtk_widget_set_visible(card, g_hash_table_contains(wanted, card));
    }
}

static void go_to_first(SandTablesWindow *self)
{
    filter(self);
    for (int i = 0; i < (int)self->lines->len; i++)
        if (gtk_widget_get_visible(line_at(self, i)->row) && gtk_widget_grab_focus(line_at(self, i)->entry))
            return;
}

static gboolean start_search(GtkWidget *widget, GVariant *arguments, gpointer unused)
{
    return gtk_widget_grab_focus(GTK_WIDGET(SAND_TABLES_WINDOW(widget)->search));
}

static void add_line(SandTablesWindow *self, GtkBox *card, int figure, const char *heading)
{
    g_autofree char *title = sand_figure_title(self->system, figure);
    Line line = {.entry = g_object_new(GTK_TYPE_ENTRY, "text", sand_numeral(self->figures[figure].value).text,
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
    g_signal_connect_swapped(line.entry, "changed", G_CALLBACK(judge), self);
    g_signal_connect_swapped(line.reset, "clicked", G_CALLBACK(reset_line), self);
    g_array_append_val(self->lines, line);
}

/* A card for each heading, down one column and then the next, as on a reference sheet. */
static void lay_out(SandTablesWindow *self)
{
    g_auto(GStrv) headings = sand_figure_headings(self->system);
    g_autoptr(GHashTable) cards = g_hash_table_new(g_str_hash, g_str_equal);
    GtkBox *columns[COLUMNS];
    sand_box_clear(self->columns);
    g_array_set_size(self->lines, 0);
    for (int i = 0; i < COLUMNS; i++) {
        columns[i] = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 12));
        gtk_box_append(self->columns, GTK_WIDGET(columns[i]));
    }
    for (int i = 0; i < self->system->figures.count; i++) {
        GtkBox *card = g_hash_table_lookup(cards, headings[i]);
        if (card == NULL) {
            card = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2,
                                "css-classes", (const char *[]){"card", "panel", "figures", NULL}, NULL);
            gtk_box_append(card, sand_label_new(headings[i], "heading"));
            gtk_box_append(columns[i * COLUMNS / self->system->figures.count], GTK_WIDGET(card));
            g_hash_table_insert(cards, headings[i], card);
        }
        add_line(self, card, i, headings[i]);
    }
}

static void show_system(SandTablesWindow *self)
{
    g_autoptr(GError) error = NULL;
    self->system = sand_system_at(gtk_drop_down_get_selected(self->systems));
    g_free(self->shipped);
    g_free(self->saved);
    g_free(self->figures);
    self->shipped = sand_system_default_figures(self->system);
    self->figures = sand_own_tables_load(self->system, &error);
    if (self->figures == NULL)
        self->figures = sand_system_default_figures(self->system);
    self->saved = g_memdup2(self->figures, (gsize)self->system->figures.count * sizeof *self->figures);
    lay_out(self);
    filter(self);
    judge(self);
    sand_label_show(self->trouble, error != NULL ? error->message : NULL);
}

static void save(SandTablesWindow *self, GtkWidget *button)
{
    g_autoptr(GError) error = NULL;
    if (!sand_own_tables_save(self->system, self->figures, &error)) {
        sand_label_show(self->trouble, error->message);
        return;
    }
    if (button == self->apply)
        sand_document_submit(self->document, &(SandCommand){.verb = SAND_TABLES});
    gtk_window_close(GTK_WINDOW(self));
}

GtkWindow *sand_tables_window_new(GtkWindow *parent, SandDocument *document)
{
    SandTablesWindow *self = g_object_new(SAND_TYPE_TABLES_WINDOW, "transient-for", parent, NULL);
    g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
    guint own = 0;
    self->document = g_object_ref(document);
    for (guint i = 0; sand_system_at(i) != NULL; i++) {
        gtk_string_list_append(names, _(sand_system_at(i)->name));
        own = sand_system_at(i) == sand_document_table(document)->system ? i : own;
    }
    gtk_drop_down_set_model(self->systems, G_LIST_MODEL(names));
    gtk_drop_down_set_selected(self->systems, own);
    g_signal_connect_swapped(self->systems, "notify::selected", G_CALLBACK(show_system), self);
    show_system(self);
    gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(self->search));
    return GTK_WINDOW(self);
}

static void clear_line(Line *line)
{
    g_free(line->words);
}

static void finalize(GObject *object)
{
    SandTablesWindow *self = SAND_TABLES_WINDOW(object);
    g_object_unref(self->document);
    g_array_unref(self->lines);
    g_free(self->shipped);
    g_free(self->saved);
    g_free(self->figures);
    G_OBJECT_CLASS(sand_tables_window_parent_class)->finalize(object);
}

static void sand_tables_window_class_init(SandTablesWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget_class, "/sandtable/ui/tables-window.ui");
    gtk_widget_class_bind_template_child(widget_class, SandTablesWindow, systems);
    gtk_widget_class_bind_template_child(widget_class, SandTablesWindow, search);
    gtk_widget_class_bind_template_child(widget_class, SandTablesWindow, columns);
    gtk_widget_class_bind_template_child(widget_class, SandTablesWindow, trouble);
    gtk_widget_class_bind_template_child(widget_class, SandTablesWindow, keep);
    gtk_widget_class_bind_template_child(widget_class, SandTablesWindow, apply);
    gtk_widget_class_bind_template_callback(widget_class, filter);
    gtk_widget_class_bind_template_callback(widget_class, go_to_first);
    gtk_widget_class_bind_template_callback(widget_class, reset_all);
    gtk_widget_class_bind_template_callback(widget_class, save);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_f, GDK_CONTROL_MASK, start_search, NULL);
}

static void sand_tables_window_init(SandTablesWindow *self)
{
    self->lines = g_array_new(FALSE, FALSE, sizeof(Line));
    g_array_set_clear_func(self->lines, (GDestroyNotify)clear_line);
    gtk_widget_init_template(GTK_WIDGET(self));
    sand_widget_set_name(GTK_WIDGET(self->systems), _("Rules"));
}
