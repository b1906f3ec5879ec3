/* The cells and indents of a table, and notes on them. */
#include "base/text.h"
#include "store/roster/table-private.h"

/* A name may be set in by a column that has no heading. */
static int name_column(const SandRosterTable *table, guint row)
{
    const SandHeader *header = table->header;
    const int usual = sand_header_column(header, "name");
    for (guint column = (guint)usual; !table->is_exact && column < header->first + header->meanings->len;
         column++) {
        if (column > (guint)usual && (header->meanings->pdata[column - header->first] != NULL ||
                                      sand_sheet_cell(table->sheet, header->row, column)[0] != '\0'))
            break;
        if (sand_sheet_cell(table->sheet, row, column)[0] != '\0')
            return (int)column;
    }
    return usual;
}

const char *sand_roster_cell_in(const SandTableReader *reader, guint row, int column)
{
    static const char *const DITTOS[] = {"\"", "''", "”", "〃", "ditto", "do.", NULL};
    const SandRosterTable *table = reader->table;
    while (column != SAND_NONE && !table->is_exact && row > table->header->row + 1 &&
           g_strv_contains(DITTOS, sand_sheet_cell(table->sheet, row, (guint)column)))
        row--;
    return column != SAND_NONE ? sand_sheet_cell(table->sheet, row, (guint)column) : "";
}

const char *sand_roster_cell_at(const SandTableReader *reader, guint row, const char *meaning)
{
    return sand_roster_cell_in(reader, row,
                               g_str_equal(meaning, "name")
                                   ? name_column(reader->table, row)
                                   : sand_header_column(reader->table->header, meaning));
}

char *sand_roster_place_of(const SandTableReader *reader)
{
    const char *sheet = reader->table->sheet->name;
    return sheet[0] != '\0' ? g_strdup_printf(_("sheet “%s”, row %u"), sheet, reader->row + 1)
                            : g_strdup_printf(_("row %u"), reader->row + 1);
}

void sand_roster_note(const SandTableReader *reader, const char *sentence, const char *text)
{
    g_autofree char *place = sand_roster_place_of(reader);
    g_autofree char *brief = g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), SAND_MAX_NAME_BYTES));
    if (reader->notes->len < SAND_MAX_THINGS)
        g_ptr_array_add(
            reader->notes,
            sand_fill_blanks(sentence, (const SandBlank[]){{"{place}", place}, {"{text}", brief}}, 2));
}

guint sand_roster_count_filled(const SandRosterTable *table, guint row, const char **first)
{
    guint count = 0;
    for (guint i = table->header->meanings->len; i-- > 0;) {
        const char *cell = sand_sheet_cell(table->sheet, row, table->header->first + i);
        *first = cell[0] != '\0' ? cell : *first;
        count += cell[0] != '\0';
    }
    return count;
}

static int depth_at(const SandRosterTable *table, guint row, guint column)
{
    return sand_sheet_cell(table->sheet, row, column)[0] != '\0'
               ? (int)(column * (SAND_MAX_INDENT + 1) + sand_sheet_indent(table->sheet, row, column))
               : SAND_NO_DEPTH;
}

int sand_roster_depth_of_name(const SandRosterTable *table, guint row)
{
    return depth_at(table, row, (guint)name_column(table, row));
}

int sand_roster_depth_of_row(const SandRosterTable *table, guint row)
{
    int depth = sand_roster_depth_of_name(table, row);
    for (guint i = 0; depth == SAND_NO_DEPTH && i < table->header->meanings->len; i++)
        depth = depth_at(table, row, table->header->first + i);
    return depth;
}

guint sand_roster_row_below(const SandRosterTable *table, guint row)
{
    return row + (sand_roster_count_filled(table, row + 1, &(const char *){NULL}) == 0 ? 2 : 1);
}

gboolean sand_roster_is_over_an_indent(const SandRosterTable *table, guint row)
{
    const guint below = sand_roster_row_below(table, row);
    return below < table->end &&
           sand_roster_depth_of_name(table, below) > sand_roster_depth_of_row(table, row);
}
