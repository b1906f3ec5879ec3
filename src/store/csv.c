#include "store/csv.h"

#include "base/error.h"
#include "base/limits.h"

#include <csv.h>

typedef struct {
    GPtrArray *rows;
    GStrvBuilder *cells;
    guint runaway_row; /* the first with a cell that runs over a line end, from 1 */
} Sheet;

/* A spreadsheet that expects another separator starts a new cell after any of these. */
#define SEPARATORS ";|\t\r\n"

/* Apostrophes are looked past, so that one which is the user's own comes back. */
static gboolean looks_like_formula(const char *part)
{
    static const char *const SIGNS[] = {"=", "+", "-", "@", "＝", "＋", "－", "＠"};
    const char *first = part + strspn(part, " '\"");
    for (gsize i = 0; i < G_N_ELEMENTS(SIGNS); i++)
        if (g_str_has_prefix(first, SIGNS[i]))
            return TRUE;
    return FALSE;
}

static gboolean starts_part(const char *cell, const char *at)
{
    return at == cell || strchr(SEPARATORS, at[-1]) != NULL;
}

static char *guard(const char *cell)
{
    if (g_regex_match_simple("^-[0-9]+$", cell, G_REGEX_DOLLAR_ENDONLY, 0))
        return g_strdup(cell);
    GString *text = g_string_new(NULL);
    for (const char *at = cell; *at != '\0'; at++) {
        if (starts_part(cell, at) && looks_like_formula(at + strspn(at, "\t")))
            g_string_append_c(text, '\'');
        g_string_append_c(text, *at);
    }
    return g_string_free(text, FALSE);
}

static char *unguard(const char *cell)
{
    GString *text = g_string_new(NULL);
    for (const char *at = cell; *at != '\0'; at++)
        if (*at != '\'' || !starts_part(cell, at) || !looks_like_formula(at + 1 + strspn(at + 1, "\t")))
            g_string_append_c(text, *at);
    return g_string_free(text, FALSE);
}

/* In one pass, since a cell may be as long as the file. */
static void plain_spaces(char *text)
{
    char *to = text;
    for (const char *from = text; *from != '\0'; from++) {
        const gboolean is_no_break = from[0] == '\xc2' && from[1] == '\xa0';
        from += is_no_break;
        *to++ = (char)(is_no_break ? ' ' : *from);
    }
    *to = '\0';
}

static void add_cell(void *text, size_t length, void *data)
{
    Sheet *sheet = data;
    g_autoptr(GString) cell = g_string_new_len(text, (gssize)length);
    if (sheet->runaway_row == 0 && strchr(cell->str, '\n') != NULL)
        sheet->runaway_row = sheet->rows->len + 1;
    plain_spaces(cell->str);
    g_autofree char *words = unguard(g_strchug(cell->str));
    g_strv_builder_add(sheet->cells, g_strstrip(g_strdelimit(words, "\n\t", ' ')));
}

static void end_row(int terminator G_GNUC_UNUSED, void *data)
{
    Sheet *sheet = data;
    g_ptr_array_add(sheet->rows, g_strv_builder_end(sheet->cells));
}

static int is_padding(unsigned char character)
{
    return character == ' ';
}

static gboolean check_size(const char *text, char delimiter, GError **error)
{
    int cells = 0;
    for (const char *at = text; *at != '\0'; at++)
        cells += *at == delimiter || *at == '\n';
    return cells <= SAND_MAX_CSV_CELLS ||
           sand_fail(error, SAND_ERROR_INPUT, _("there are more cells than the limit of %d"),
                     SAND_MAX_CSV_CELLS);
}

GPtrArray *sand_csv_read(const char *text, char delimiter, GError **error)
{
    if (!check_size(text, delimiter, error))
        return NULL;
    g_autoptr(GPtrArray) rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    g_autoptr(GStrvBuilder) cells = g_strv_builder_new();
    Sheet sheet = {rows, cells, 0};
    /* Strict parsing would refuse 6" gun. Only the end is strict, which is where an unclosed quote shows. */
    struct csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)delimiter);
    /* It would otherwise grow a long cell by 128 bytes at a time. */
    csv_set_blk_size(&parser, strlen(text) + 1);
    csv_set_space_func(&parser, is_padding);
    csv_parse(&parser, text, strlen(text), add_cell, end_row, &sheet);
    csv_set_opts(&parser, CSV_REPALL_NL | CSV_STRICT | CSV_STRICT_FINI);
    const gboolean closed = csv_fini(&parser, add_cell, end_row, &sheet) == 0;
    csv_free(&parser);

    /* A later quote can close the stray one, and then whole rows end up inside a cell. */
    gboolean swallowed = FALSE;
    for (guint i = 0; sheet.runaway_row > 0 && ((GStrv)rows->pdata[sheet.runaway_row - 1])[i] != NULL; i++)
        swallowed = swallowed || strchr(((GStrv)rows->pdata[sheet.runaway_row - 1])[i], delimiter) != NULL;
    if (closed && !swallowed)
        return g_steal_pointer(&rows);
    g_set_error(error, SAND_ERROR, SAND_ERROR_INPUT, _("row %u: a quote is not closed"),
                swallowed ? sheet.runaway_row : rows->len + 1);
    return NULL;
}

void sand_csv_append(GString *csv, const char *cell, gboolean is_last)
{
    g_autofree char *text = guard(cell);
    const gsize start = csv->len;
    g_string_set_size(csv, start + csv_write(NULL, 0, text, strlen(text)));
    csv_write(csv->str + start, csv->len - start, text, strlen(text));
    g_string_append(csv, is_last ? "\r\n" : ",");
}
