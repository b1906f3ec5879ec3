#include "view/paragraphs.h"

static void clear_paragraph(gpointer paragraph)
{
    g_strfreev(((SandParagraph *)paragraph)->cells);
}

GArray *sand_paragraphs_new(void)
{
    GArray *paragraphs = g_array_new(FALSE, FALSE, sizeof(SandParagraph));
    g_array_set_clear_func(paragraphs, clear_paragraph);
    return paragraphs;
}

void sand_add_paragraph(GArray *paragraphs, SandParagraphKind kind, const char *text)
{
    g_array_append_vals(paragraphs, &(SandParagraph){kind, g_strdupv((char *[]){(char *)text, NULL})}, 1);
}

void sand_add_row(GArray *paragraphs, const double *shares, const char *const *cells, gboolean is_header)
{
    SandGrid grid = sand_grid_begin(paragraphs);
    sand_grid_start_row(&grid, is_header ? SAND_PARAGRAPH_HEADER_ROW : SAND_PARAGRAPH_ROW, 0);
    SandParagraph *row = &g_array_index(paragraphs, SandParagraph, grid.first_row);
    row->starts_table = is_header || grid.first_row == 0 || !sand_paragraph_is_row(row - 1);
    for (int i = 0; shares[i] > 0; i++) {
        sand_grid_put(&grid, cells[i]);
        row->shares[i] = shares[i];
    }
}

SandGrid sand_grid_begin(GArray *paragraphs)
{
    return (SandGrid){paragraphs, paragraphs->len};
}

void sand_grid_start_row(SandGrid *grid, SandParagraphKind kind, guint strong)
{
    const SandParagraph row = {kind, g_new0(char *, SAND_MOST_CELLS + 1), .strong = strong,
                               .starts_table = grid->paragraphs->len == grid->first_row};
    g_array_append_val(grid->paragraphs, row);
    grid->cells = 0;
}

void sand_grid_take(SandGrid *grid, char *cell)
{
    g_assert(grid->cells < SAND_MOST_CELLS);
    g_array_index(grid->paragraphs, SandParagraph, grid->paragraphs->len - 1).cells[grid->cells++] = cell;
}

void sand_grid_put(SandGrid *grid, const char *cell)
{
    sand_grid_take(grid, g_strdup(cell));
}

void sand_grid_end(const SandGrid *grid)
{
    enum { LEAST_LETTERS = 3, MOST_LETTERS = 60 };
    double letters[SAND_MOST_CELLS] = {0};
    int columns = 0;
    for (guint row = grid->first_row; row < grid->paragraphs->len; row++) {
        char *const *cells = g_array_index(grid->paragraphs, SandParagraph, row).cells;
        for (int i = 0; cells[i] != NULL; i++) {
            letters[i] = MAX(letters[i], (double)MIN(g_utf8_strlen(cells[i], -1), MOST_LETTERS));
            columns = cells[i][0] != '\0' ? MAX(columns, i + 1) : columns;
        }
    }
    double all = 0;
    for (int i = 0; i < columns; i++)
        all += letters[i] + LEAST_LETTERS;
    for (guint index = grid->first_row; index < grid->paragraphs->len; index++) {
        SandParagraph *row = &g_array_index(grid->paragraphs, SandParagraph, index);
        for (int i = 0; i < columns; i++) {
            row->shares[i] = (letters[i] + LEAST_LETTERS) / all;
            row->cells[i] = row->cells[i] != NULL ? row->cells[i] : g_strdup("");
        }
        for (int i = columns; i < SAND_MOST_CELLS; i++)
            g_clear_pointer(&row->cells[i], g_free);
    }
}
