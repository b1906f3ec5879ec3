#include "app/designer/figure-grids.h"

#include "base/text.h"
#include "rules/figures.h"

enum { WORDS_CHARS = 26, MODIFIERS_ABREAST = 3 };

typedef struct {
    const SandSystem *system;
    const SandFigure *shipped;
    GtkEntry *const *entries;
    GtkGrid *grid;
} Layer;

static GtkWidget *words_new(const char *text, const char *style)
{
    GtkWidget *label = sand_label_new(text, style);
    g_object_set(label, "wrap", g_utf8_strlen(text, -1) > WORDS_CHARS, "max-width-chars", WORDS_CHARS, NULL);
    if (gtk_label_get_wrap(GTK_LABEL(label)))
        gtk_label_set_width_chars(GTK_LABEL(label), WORDS_CHARS);
    return label;
}

static double number_in(const GValue *text)
{
    double value = 0;
    sand_parse_number(g_value_get_string(text), -G_MAXINT, G_MAXINT, &value, NULL);
    return value;
}

static gboolean show_one_less(GBinding *binding, const GValue *from, GValue *to, gpointer unused)
{
    g_value_set_string(to, sand_numeral(number_in(from) - 1).text);
    return TRUE;
}

static gboolean show_named(GBinding *binding, const GValue *from, GValue *to, gpointer unused)
{
    g_value_set_uint(to, (guint)MAX(number_in(from), 0));
    return TRUE;
}

static gboolean take_named(GBinding *binding, const GValue *from, GValue *to, gpointer unused)
{
    g_value_set_string(to, sand_numeral(g_value_get_uint(from)).text);
    return TRUE;
}

static GtkWidget *control_new(const SandQuote *quote, GtkEntry *own)
{
    GtkWidget *control = NULL;
    if (quote->style == SAND_AS_ONE_LESS) {
        control = gtk_label_new(NULL);
        g_object_bind_property_full(own, "text", control, "label", G_BINDING_SYNC_CREATE, show_one_less, NULL,
                                    NULL, NULL);
    } else if (quote->style == SAND_AS_NAME) {
        control = sand_menu_new(quote->names, 0);
        g_object_bind_property_full(own, "text", control, "selected",
                                    G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL, show_named, take_named,
                                    NULL, NULL);
    } else {
        control = g_object_new(GTK_TYPE_ENTRY, "buffer", gtk_entry_get_buffer(own), "width-chars", 4,
                               "max-width-chars", 4, "xalign", 1.0, NULL);
        g_object_bind_property(own, "css-classes", control, "css-classes", G_BINDING_SYNC_CREATE);
    }
    return control;
}

static void add_quote(const Layer *layer, GtkBox *cell, const SandQuote *quote)
{
    g_autofree char *title = sand_figure_title(layer->system, quote->figure);
    GtkWidget *control = control_new(quote, layer->entries[quote->figure]);
    g_object_set(control, "valign", GTK_ALIGN_CENTER, "tooltip-text", title, NULL);
    sand_widget_set_name(control, title);
    gtk_box_append(cell, control);
    g_autofree char *after =
        g_strconcat(quote->style == SAND_AS_LENGTH  ? "″"
                    : quote->style == SAND_AS_ANGLE ? "°"
                                                    : "",
                    layer->shipped[quote->figure].source == SAND_SOURCE_HOUSE ? "†" : "", NULL);
    if (after[0] != '\0')
        gtk_box_append(cell, gtk_label_new(after));
}

/* The parts between its blanks are words, and each blank is a letter. */
static void put_cell(const Layer *layer, const SandCell *cell, int column, int row, const char *style)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 3));
    g_auto(GStrv) parts =
        g_regex_split_simple("\\{([a-f])\\}", cell->words != NULL ? _(cell->words) : "{a}", 0, 0);
    for (guint i = 0; parts[i] != NULL; i++)
        if (i % 2 == 0 && g_strstrip(parts[i])[0] != '\0')
            gtk_box_append(box, words_new(parts[i], style));
        else if (i % 2 == 1 && cell->quotes[parts[i][0] - 'a'].style != SAND_UNQUOTED)
            add_quote(layer, box, &cell->quotes[parts[i][0] - 'a']);
    gtk_grid_attach(layer->grid, GTK_WIDGET(box), column, row, 1, 1);
}

static void put_cells(const Layer *layer, const SandChartRow *cells, int first_column, int row,
                      const char *style)
{
    for (int i = 0; i < SAND_MOST_COLUMNS; i++)
        if (cells->cells[i].words != NULL || cells->cells[i].quotes[0].style != SAND_UNQUOTED)
            put_cell(layer, &cells->cells[i], first_column + i, row, style);
}

static SandCell start_of(const SandBands *bands, int band)
{
    return band == 0 ? (SandCell){N_("less")}
                     : (SandCell){"{a}+", {SAND_NUMBER(bands->first_figure + band - 1)}};
}

static void lay_bands(const Layer *layer, const SandChart *chart)
{
    for (int band = chart->bands[0]->count, row = 1; band >= 0; band--, row++) {
        int column = 0;
        for (; column < SAND_MOST_BAND_COLUMNS && chart->bands[column] != NULL; column++) {
            const SandCell start = start_of(chart->bands[column], band);
            put_cell(layer, &start, column, row, NULL);
        }
        if (chart->procedure != NULL)
            put_cell(
                layer,
                &(SandCell){chart->procedure->results.items[sand_bands_result(chart->bands[0], band)].label},
                column++, row, "heading");
        if (band < chart->rows.count)
            put_cells(layer, &chart->rows.items[band], column, row, NULL);
    }
}

static void lay_ladder(const Layer *layer, const SandChart *chart)
{
    for (int row = 0; row < 2; row++)
        put_cell(layer, &chart->head.cells[row], 0, row, "note");
    for (int band = 0; band <= chart->bands[0]->count; band++) {
        const SandCell start = start_of(chart->bands[0], band);
        put_cell(layer, &start, band + 1, 0, NULL);
        put_cell(layer, &chart->rows.items[band].cells[0], band + 1, 1, NULL);
    }
}

static void lay_modifiers(const Layer *layer, SandChartRows modifiers)
{
    for (int i = 0; i < modifiers.count; i++) {
        const SandCell *cell = &modifiers.items[i].cells[0];
        g_autofree char *title = sand_figure_title(layer->system, cell->quotes[0].figure);
        const int column = 2 * (i % MODIFIERS_ABREAST);
        put_cell(layer, &(SandCell)SAND_ALONE(cell->quotes[0]), column, i / MODIFIERS_ABREAST, NULL);
        gtk_grid_attach(layer->grid, words_new(title, NULL), column + 1, i / MODIFIERS_ABREAST, 1, 1);
    }
}

static void lay_chart(Layer layer, GtkBox *card, const SandChart *chart)
{
    layer.grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 16, "row-spacing", 3, NULL);
    gtk_box_append(card, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", layer.grid, "vscrollbar-policy",
                                      GTK_POLICY_NEVER, NULL));
    if (chart->shape == SAND_GRID)
        put_cells(&layer, &chart->head, 0, 0, "note");
    if (chart->shape == SAND_LADDER)
        lay_ladder(&layer, chart);
    else if (chart->shape == SAND_MODIFIERS)
        lay_modifiers(&layer, chart->rows);
    else if (chart->bands[0] != NULL)
        lay_bands(&layer, chart);
    else
        for (int row = 0; row < chart->rows.count; row++)
            put_cells(&layer, &chart->rows.items[row], 0, row + 1, NULL);
}

static void lay_charts(const Layer *layer, GtkBox *box, const SandChart *charts, int count)
{
    GtkBox *card = NULL;
    const char *title = NULL;
    for (const SandChart *chart = charts; chart < charts + count; chart++) {
        title = chart->title != NULL ? chart->title : title;
        card = chart->title != NULL ? NULL : card;
        if (chart->own_roll != NULL || chart->shape > SAND_MODIFIERS)
            continue;
        if (card == NULL) {
            card = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 10,
                                "css-classes", (const char *[]){"card", "panel", "figures", NULL}, NULL);
            gtk_box_append(card, sand_label_new(title != NULL ? _(title) : "", "heading"));
            gtk_box_append(box, GTK_WIDGET(card));
        }
        lay_chart(*layer, card, chart);
    }
}

void sand_fill_figure_grids(GtkBox *box, const SandSystem *system, const SandFigure *shipped,
                            GtkEntry *const *entries)
{
    const Layer layer = {system, shipped, entries};
    const int ours = system->ours->charts->count;
    if (system->rules.is_open)
        return;
    gtk_box_append(
        box, sand_label_new(_("† marks a house figure. Figures that stand in no grid are under All Figures."),
                            "note"));
    lay_charts(&layer, box, system->charts->items + ours, system->charts->count - ours);
    lay_charts(&layer, box, system->charts->items, ours);
}
