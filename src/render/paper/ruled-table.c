#include "render/paper/ruled-table.h"

#include "render/paper/booklet.h"

#define PADDING 2.0
enum { LONGEST_FIGURE = 9, HEADER_INK = 0xd9d4c7, SHADE_INK = 0xf3f1ea };

/* What a column would like, from least to most. */
typedef struct {
    double word, body, head;
} Needs;

SandLettering sand_table_type(const char *font, double size, double width)
{
    return (SandLettering){font, size, SAND_BLACK, .wrap = width, .ragged = TRUE, .leading = 0.84};
}

static SandLettering cell_style(const SandParagraph *row, int cell, double type, double width)
{
    const gboolean is_strong = row->kind == SAND_PARAGRAPH_HEADER_ROW || sand_set_has(row->strong, cell);
    return sand_table_type(is_strong ? SAND_BOLD : SAND_SANS, type, width);
}

static double width_of(const SandLettering *style, const char *text)
{
    return text[0] != '\0' ? sand_lettering_size(style, text).x + 2 * PADDING + 0.1 : 0;
}

static void add_needs(Needs *needs, const SandParagraph *row, int cell, double type)
{
    const SandLettering style = cell_style(row, cell, type, 0);
    const double whole = width_of(&style, row->cells[cell]);
    g_autofree char *words = g_strdelimit(g_strdup(row->cells[cell]), " ", '\n');
    needs->word = MAX(needs->word, strchr(words, '\n') != NULL ? width_of(&style, words) : whole);
    needs->body = MAX(needs->body, row->kind == SAND_PARAGRAPH_HEADER_ROW ? needs->word : whole);
    needs->head = MAX(needs->head, whole);
}

/* No column is wider than `cap`, unless a word is. Returns their sum. */
static double cap_columns(SandTableColumns *columns, const Needs *needs, gboolean spares_heads, double cap)
{
    double sum = 0;
    for (int i = 0; i < columns->count; i++) {
        columns->widths[i] = MAX(needs[i].word, MIN(spares_heads ? needs[i].head : needs[i].body, cap));
        sum += columns->widths[i];
    }
    return sum;
}

static gboolean is_figure(const char *cell)
{
    return g_utf8_strlen(cell, -1) <= LONGEST_FIGURE && !g_unichar_isalpha(g_utf8_get_char(cell));
}

SandTableColumns sand_fit_columns(const SandParagraph *first, const SandParagraph *end, double type,
                                  double width)
{
    SandTableColumns columns = {type, (int)g_strv_length(first->cells), .centred = G_MAXUINT};
    Needs needs[SAND_MOST_CELLS] = {0};
    for (const SandParagraph *row = first;
         row < end && sand_paragraph_is_row(row) && (row == first || !row->starts_table); row++)
        for (int i = 0; i < columns.count; i++) {
            add_needs(&needs[i], row, i, type);
            if (row->kind == SAND_PARAGRAPH_ROW && !is_figure(row->cells[i]))
                columns.centred &= ~(guint)SAND_BIT(i);
        }
    double sum = cap_columns(&columns, needs, TRUE, INFINITY);
    for (int cap = (int)width; sum > width && cap > 0; cap--)
        sum = cap_columns(&columns, needs, FALSE, cap);
    columns.breaks_words = sum > width;
    for (int i = 0; i < columns.count; i++)
        columns.widths[i] *= width / sum;
    return columns;
}

static SandLettering style_in(const SandParagraph *row, const SandTableColumns *columns, int cell)
{
    SandLettering style = cell_style(row, cell, columns->type, MAX(columns->widths[cell] - 2 * PADDING, 1));
    style.ragged = !sand_set_has(columns->centred, cell);
    return style;
}

double sand_row_height(const SandParagraph *row, const SandTableColumns *columns)
{
    double height = 0;
    for (int i = 0; i < columns->count; i++) {
        const SandLettering style = style_in(row, columns, i);
        height =
            row->cells[i][0] != '\0' ? MAX(height, sand_lettering_size(&style, row->cells[i]).y) : height;
    }
    return height;
}

void sand_draw_row(cairo_t *cr, const SandParagraph *row, const SandTableColumns *columns, SandPoint corner,
                   double height, gboolean is_shaded)
{
    const SandInk paper = is_shaded ? SHADE_INK : SAND_WHITE;
    for (int i = 0; i < columns->count; corner.x += columns->widths[i++]) {
        const SandBox box = {corner, {corner.x + columns->widths[i], corner.y + height}};
        const SandLettering style = style_in(row, columns, i);
        sand_trace_box(cr, box);
        sand_fill(cr, row->kind == SAND_PARAGRAPH_HEADER_ROW ? HEADER_INK : paper, 1);
        sand_stroke(cr, SAND_GREY, 1, 0.25);
        if (style.ragged)
            sand_letter_from(cr, &style, row->cells[i],
                             (SandPoint){corner.x + PADDING, sand_box_centre(box).y});
        else
            sand_letter(cr, &style, row->cells[i], sand_box_centre(box));
    }
}
