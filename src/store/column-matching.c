#include "store/column-matching.h"

#include "base/text.h"
#include "store/csv.h"

enum { ROWS_TO_SEARCH = 30, MOST_COLUMNS = 100 };

GStrv sand_roster_headings(const SandSystem *system)
{
    g_autoptr(GStrvBuilder) headings = g_strv_builder_new();
    g_strv_builder_add_many(headings, "name", "side", "strength", "type", "quality", "weapon", "parent",
                            "command", "rank", "arrives", "entry", NULL);
    for (const SandField *field = system->attributes.items;
         field < system->attributes.items + system->attributes.count; field++)
        if (field->is_rating && !g_str_equal(field->id, "quality") && !g_str_equal(field->id, "weapon"))
            g_strv_builder_add(headings, field->id);
    g_strv_builder_add_many(headings, "source", "id", NULL);
    return g_strv_builder_end(headings);
}

static const char *meaning_of(const char *cell, GStrv headings)
{
    static const char *const OTHER_NAMES[][2] = {
        {"unit", "name"},       {"unit-name", "name"},     {"regiment", "name"}, {"stands", "strength"},
        {"bases", "strength"},  {"warriors", "strength"},  {"army", "side"},     {"nation", "side"},
        {"brigade", "parent"},  {"commander", "parent"},   {"wing", "command"},  {"arm", "type"},
        {"troop-type", "type"}, {"experience", "quality"}, {"grade", "quality"}, {"weapons", "weapon"},
        {"turn", "arrives"},    {"arrival", "arrives"}};
    g_autofree char *slug = sand_slug(cell);
    for (guint i = 0; cell[0] != '\0' && headings[i] != NULL; i++)
        if (g_str_equal(slug, headings[i]))
            return headings[i];
    for (gsize i = 0; cell[0] != '\0' && i < G_N_ELEMENTS(OTHER_NAMES); i++)
        if (g_str_equal(slug, OTHER_NAMES[i][0]))
            return OTHER_NAMES[i][1];
    return "";
}

/* Headings that we know count for most, and then the number of cells. */
static guint merit_of(GStrv cells, GStrv headings)
{
    guint merit = 0;
    for (guint i = 0; cells[i] != NULL && i < MOST_COLUMNS; i++)
        merit += meaning_of(cells[i], headings)[0] != '\0' ? MOST_COLUMNS : cells[i][0] != '\0';
    return merit;
}

static void guess_meanings(SandSpreadsheet *sheet, GStrv headings)
{
    GStrv cells = sheet->rows->pdata[sheet->header];
    const guint count = MIN(g_strv_length(cells), MOST_COLUMNS);
    sheet->meanings = g_new0(char *, count + 1);
    for (guint i = 0; i < count; i++) {
        const char *meaning = meaning_of(cells[i], headings);
        sheet->meanings[i] =
            g_strdup(g_strv_contains((const char *const *)sheet->meanings, meaning) ? "" : meaning);
    }
}

SandSpreadsheet *sand_spreadsheet_read(const SandSystem *system, GBytes *bytes, GError **error)
{
    g_autofree char *text = sand_decode_text(bytes, error);
    if (text == NULL)
        return NULL;
    g_auto(GStrv) headings = sand_roster_headings(system);
    g_autoptr(SandSpreadsheet) sheet = g_new0(SandSpreadsheet, 1);
    g_autoptr(GError) fault = NULL;
    guint best = 0;
    for (const char *delimiter = "\t,;|"; *delimiter != '\0'; delimiter++) {
        g_autoptr(GPtrArray) rows = sand_csv_read(text, *delimiter, fault == NULL ? &fault : NULL);
        for (guint i = 0; rows != NULL && i < MIN(rows->len, ROWS_TO_SEARCH); i++) {
            if (merit_of(rows->pdata[i], headings) <= best)
                continue;
            best = merit_of(rows->pdata[i], headings);
            g_clear_pointer(&sheet->rows, g_ptr_array_unref);
            *sheet = (SandSpreadsheet){g_ptr_array_ref(rows), i};
        }
    }
    if (best < 2 || (fault != NULL && g_strv_length(sheet->rows->pdata[sheet->header]) < 2)) {
        g_set_error_literal(error, SAND_ERROR, SAND_ERROR_INPUT,
                            fault != NULL ? fault->message
                                          : _("there is no row of headings; copy those too"));
        return NULL;
    }
    guess_meanings(sheet, headings);
    return g_steal_pointer(&sheet);
}

void sand_spreadsheet_free(SandSpreadsheet *sheet)
{
    g_clear_pointer(&sheet->rows, g_ptr_array_unref);
    g_strfreev(sheet->meanings);
    g_free(sheet);
}

GBytes *sand_spreadsheet_csv(const SandSpreadsheet *sheet)
{
    GString *csv = g_string_new(NULL);
    g_assert(sheet->meanings != NULL);
    const guint columns = g_strv_length(sheet->meanings);
    for (guint row = 0; row < sheet->rows->len; row++) {
        const gboolean is_header = g_strv_equal(sheet->rows->pdata[row], sheet->rows->pdata[sheet->header]);
        GStrv cells = is_header ? sheet->meanings : sheet->rows->pdata[row];
        const guint count = row >= sheet->header ? g_strv_length(cells) : 0;
        for (guint i = 0; i < count; i++)
            sand_csv_append(csv, i >= columns || sheet->meanings[i][0] != '\0' ? cells[i] : "", FALSE);
        sand_csv_append(csv, "", TRUE);
    }
    return g_string_free_to_bytes(csv);
}
