#include "view/playsheet.h"

#include "base/text.h"

static const char *const MARKS[] = {
    [SAND_SOURCE_SHEET] = "", [SAND_SOURCE_HOUSE] = "†", [SAND_SOURCE_YOURS] = "‡"};

typedef struct {
    GArray *paragraphs;
    const SandTable *table;
    SandScale scale;
    gboolean is_house; /* house figures go unmarked */
    guint sources;     /* a bit for each that has been quoted */
} Writer;

static const char *mark_of(Writer *writer, int figure)
{
    const SandSource source = writer->table->state->figures[figure].source;
    writer->sources |= 1U << source;
    return writer->is_house && source == SAND_SOURCE_HOUSE ? "" : MARKS[source];
}

static char *number_text(double value)
{
    static const struct {
        double part;
        const char *sign;
    } FRACTIONS[] = {{0.25, "¼"}, {1.0 / 3, "⅓"}, {0.5, "½"}, {0.75, "¾"}};
    for (gsize i = 0; i < G_N_ELEMENTS(FRACTIONS) && value > 0; i++)
        if (fabs(value - floor(value) - FRACTIONS[i].part) < 0.001)
            return g_strconcat(value > 1 ? sand_numeral(floor(value)).text : "", FRACTIONS[i].sign, NULL);
    return g_strdup(value < 0 ? sand_signed_numeral(value).text : sand_numeral(value).text);
}

static char *value_text(const Writer *writer, const SandQuote *quote)
{
    const double value = sand_table_figure(writer->table, quote->figure);
    switch (quote->style) {
    case SAND_AS_MODIFIER:
        return g_strdup(sand_signed_numeral(value).text);
    case SAND_AS_LENGTH:
        return g_strdup(sand_scale_figure(writer->scale, value).text);
    case SAND_AS_ANGLE:
        return g_strconcat(sand_numeral(value).text, "°", NULL);
    case SAND_AS_NAME:
        return g_strdup(_(quote->names.items[CLAMP((int)value, 0, quote->names.count - 1)].label));
    default:
        return number_text(quote->style == SAND_AS_ONE_LESS ? value - 1 : value);
    }
}

static char *cell_text(Writer *writer, const SandCell *cell)
{
    static const char *const KEYS[SAND_MOST_QUOTES] = {"{a}", "{b}", "{c}", "{d}", "{e}", "{f}"};
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    SandBlank blanks[SAND_MOST_QUOTES];
    for (int i = 0; i < SAND_MOST_QUOTES && cell->quotes[i].style != SAND_UNQUOTED; i++) {
        g_autofree char *value = value_text(writer, &cell->quotes[i]);
        g_ptr_array_add(texts, g_strconcat(value, mark_of(writer, cell->quotes[i].figure), NULL));
        blanks[i] = (SandBlank){KEYS[i], texts->pdata[i]};
    }
    if (cell->words == NULL)
        return g_strdup(texts->len > 0 ? texts->pdata[0] : "");
    return sand_fill_blanks(_(cell->words), blanks, texts->len);
}

static gboolean is_filled(const SandCell *cell)
{
    return cell->words != NULL || cell->quotes[0].style != SAND_UNQUOTED;
}

static void put_cells(Writer *writer, SandGrid *grid, const SandChartRow *row)
{
    for (int i = 0; i < SAND_MOST_COLUMNS; i++)
        sand_grid_take(grid, cell_text(writer, &row->cells[i]));
}

/* The whole totals that lie in a band. */
static char *span_text(Writer *writer, const SandBands *bands, int band)
{
    const int lower = bands->first_figure + MAX(band - 1, 0);
    const int upper = bands->first_figure + MIN(band, bands->count - 1);
    g_autofree char *least = number_text(sand_table_figure(writer->table, lower));
    g_autofree char *most = number_text(sand_table_figure(writer->table, upper) - 1);
    const char *lower_mark = mark_of(writer, lower);
    const char *upper_mark = mark_of(writer, upper);
    const char *mark =
        g_str_equal(lower_mark, MARKS[SAND_SOURCE_YOURS]) || upper_mark[0] == '\0' ? lower_mark : upper_mark;
    if (band == 0)
        return g_strconcat("≤", most, mark, NULL);
    if (band == bands->count)
        return g_strconcat(least, "+", mark, NULL);
    if (g_str_equal(least, most))
        return g_strconcat(least, mark, NULL);
    return g_strconcat(least, sand_table_figure(writer->table, lower) < 0 ? "…" : "–", most, mark, NULL);
}

static void write_bands(Writer *writer, SandGrid *grid, const SandChart *chart)
{
    int columns = 1;
    while (columns < SAND_MOST_BAND_COLUMNS && chart->bands[columns] != NULL)
        columns++;
    const guint strong = (guint)SAND_BIT(columns + (chart->procedure != NULL)) - 1;
    for (int band = chart->bands[0]->count; band >= 0; band--) {
        sand_grid_start_row(grid, SAND_PARAGRAPH_ROW, strong);
        for (int i = 0; i < columns; i++)
            sand_grid_take(grid, span_text(writer, chart->bands[i], band));
        if (chart->procedure != NULL)
            sand_grid_put(grid,
                          _(chart->procedure->results.items[sand_bands_result(chart->bands[0], band)].label));
        if (band < chart->rows.count)
            put_cells(writer, grid, &chart->rows.items[band]);
    }
}

static void write_grid(Writer *writer, SandGrid *grid, const SandChart *chart)
{
    if (is_filled(&chart->head.cells[0]) || is_filled(&chart->head.cells[1])) {
        sand_grid_start_row(grid, SAND_PARAGRAPH_HEADER_ROW, 0);
        put_cells(writer, grid, &chart->head);
    }
    if (chart->bands[0] != NULL) {
        write_bands(writer, grid, chart);
        return;
    }
    for (const SandChartRow *row = chart->rows.items; row < chart->rows.items + chart->rows.count; row++) {
        sand_grid_start_row(grid, SAND_PARAGRAPH_ROW,
                            row->cells[0].words != NULL &&
                                (is_filled(&row->cells[1]) || is_filled(&row->cells[2])));
        put_cells(writer, grid, row);
    }
}

static void write_ladder(Writer *writer, SandGrid *grid, const SandChart *chart)
{
    const SandBands *bands = chart->bands[0];
    sand_grid_start_row(grid, SAND_PARAGRAPH_HEADER_ROW, 0);
    sand_grid_take(grid, cell_text(writer, &chart->head.cells[0]));
    for (int band = 0; band <= bands->count; band++)
        sand_grid_take(grid,
                       cell_text(writer, &(SandCell){band == 0 ? "<{a}" : NULL,
                                                     {SAND_NUMBER(bands->first_figure + MAX(band - 1, 0))}}));
    sand_grid_start_row(grid, SAND_PARAGRAPH_ROW, 1);
    sand_grid_take(grid, cell_text(writer, &chart->head.cells[1]));
    for (int band = 0; band <= bands->count; band++)
        sand_grid_take(grid, cell_text(writer, &chart->rows.items[band].cells[0]));
}

static double worth_of(const Writer *writer, const SandChartRow *modifier)
{
    return sand_table_figure(writer->table, modifier->cells[0].quotes[0].figure);
}

static char *reasons_worth(Writer *writer, SandChartRows modifiers, double worth)
{
    GString *reasons = g_string_new(NULL);
    for (const SandChartRow *row = modifiers.items; row < modifiers.items + modifiers.count; row++) {
        const SandCell *cell = &row->cells[0];
        const int figure = cell->quotes[0].figure;
        if (worth_of(writer, row) != worth)
            continue;
        g_autofree char *reason = cell->words != NULL
                                      ? cell_text(writer, cell)
                                      : g_strdup(_(writer->table->system->figures.items[figure].label));
        sand_list_append(reasons, " · ", reason);
        g_string_append(reasons, mark_of(writer, figure));
    }
    return g_string_free(reasons, FALSE);
}

/* Those of one worth share a row, from the best down. */
static void write_modifiers(Writer *writer, SandGrid *grid, SandChartRows modifiers)
{
    for (double above = INFINITY;;) {
        double worth = -INFINITY;
        for (int i = 0; i < modifiers.count; i++) {
            const double value = worth_of(writer, &modifiers.items[i]);
            worth = value < above && value != 0 ? MAX(worth, value) : worth;
        }
        if (isinf(worth))
            return;
        sand_grid_start_row(grid, SAND_PARAGRAPH_ROW, 1);
        sand_grid_put(grid, sand_signed_numeral(worth).text);
        sand_grid_take(grid, reasons_worth(writer, modifiers, worth));
        above = worth;
    }
}

static void write_notes(Writer *writer, SandChartRows notes)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < notes.count; i++) {
        g_autofree char *note = cell_text(writer, &notes.items[i].cells[0]);
        sand_list_append(text, " ", note);
    }
    sand_add_paragraph(writer->paragraphs, SAND_PARAGRAPH_TEXT, text->str);
}

static gboolean has_terrain(const SandMap *map, SandTerrain kind)
{
    for (int i = 0; i < map->n_features; i++)
        if (map->features[i].kind == kind)
            return TRUE;
    return FALSE;
}

void sand_add_ground(GArray *paragraphs, const SandTable *table, gboolean only_on_map, SandScale scale)
{
    char *effects[SAND_TERRAIN_COUNT];
    for (SandTerrain kind = 0; kind < SAND_TERRAIN_COUNT; kind++)
        effects[kind] = kind != SAND_TERRAIN_MARKER && (!only_on_map || has_terrain(table->map, kind))
                            ? sand_table_describe_ground(table, kind, scale)
                            : NULL;
    SandGrid grid = sand_grid_begin(paragraphs);
    for (int first = 0; first < SAND_TERRAIN_COUNT; first++) {
        char *effect = g_steal_pointer(&effects[first]);
        if (effect == NULL)
            continue;
        GString *kinds = g_string_new(_(sand_terrain_choices().items[first].label));
        for (int other = first + 1; other < SAND_TERRAIN_COUNT; other++)
            if (g_strcmp0(effects[other], effect) == 0) {
                sand_list_append(kinds, " · ", _(sand_terrain_choices().items[other].label));
                g_clear_pointer(&effects[other], g_free);
            }
        sand_grid_start_row(&grid, SAND_PARAGRAPH_ROW, 0);
        sand_grid_take(&grid, g_string_free(kinds, FALSE));
        sand_grid_take(&grid, effect);
    }
    sand_grid_end(&grid);
}

static void write_chart(Writer *writer, const SandChart *chart)
{
    SandGrid grid = sand_grid_begin(writer->paragraphs);
    switch (chart->shape) {
    case SAND_NOTES:
        write_notes(writer, chart->rows);
        return;
    case SAND_GROUND:
        sand_add_ground(writer->paragraphs, writer->table, FALSE, writer->scale);
        return;
    case SAND_GRID:
        write_grid(writer, &grid, chart);
        break;
    case SAND_LADDER:
        write_ladder(writer, &grid, chart);
        break;
    case SAND_MODIFIERS:
        write_modifiers(writer, &grid, chart->rows);
        break;
    case SAND_LIST:
        for (int i = 0; i < chart->choices.count; i++) {
            sand_grid_start_row(&grid, SAND_PARAGRAPH_ROW, 0);
            sand_grid_put(&grid, _(chart->choices.items[i].label));
        }
        break;
    }
    sand_grid_end(&grid);
}

static gboolean are_house(const Writer *writer, const SandChart *first, const SandChart *end)
{
    g_autoptr(GArray) scratch = sand_paragraphs_new();
    Writer trial = {scratch, writer->table, writer->scale};
    for (const SandChart *chart = first; chart < end; chart++)
        write_chart(&trial, chart);
    return sand_set_has(trial.sources, SAND_SOURCE_HOUSE) && !sand_set_has(trial.sources, SAND_SOURCE_SHEET);
}

/* Where all the figures under a title, or under the head of a grid, are house ones, that is marked in their
 * place. */
static void write_section(Writer writer, const SandChart *first, const SandChart *end)
{
    const gboolean is_house = are_house(&writer, first, end);
    g_autofree char *title = g_strconcat(_(first->title), is_house ? " †" : "", NULL);
    sand_add_paragraph(writer.paragraphs, SAND_PARAGRAPH_HEADING, title);
    for (const SandChart *chart = first; chart < end; chart++) {
        const guint head = writer.paragraphs->len;
        const gboolean marks_head =
            !is_house && chart->head.cells[0].words != NULL && are_house(&writer, chart, chart + 1);
        writer.is_house = is_house || marks_head;
        write_chart(&writer, chart);
        if (marks_head) {
            GStrv cells = g_array_index(writer.paragraphs, SandParagraph, head).cells;
            g_autofree char *plain = cells[0];
            cells[0] = g_strconcat(plain, "†", NULL);
        }
    }
}

GArray *sand_view_playsheet(const SandTable *table, SandScale scale)
{
    const Writer writer = {sand_paragraphs_new(), table, scale};
    const SandCharts *charts = table->system->charts;
    const SandChart *end = charts->items + charts->count;
    sand_add_paragraph(writer.paragraphs, SAND_PARAGRAPH_CHAPTER, _(table->system->name));
    sand_add_paragraph(writer.paragraphs, SAND_PARAGRAPH_TEXT,
                       _("† House figures, not on the rule sheet. ‡ Your own."));
    for (const SandChart *first = charts->items, *next = first; first < end; first = next) {
        for (next = first + 1; next < end && next->title == NULL;)
            next++;
        write_section(writer, first, next);
    }
    return writer.paragraphs;
}
