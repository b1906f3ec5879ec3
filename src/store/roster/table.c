/* Tells units from headings, totals and remarks. */
#include "base/text.h"
#include "store/roster/table-private.h"
#include "store/roster/titles.h"

static void clear_heading(SandOpenHeading *heading)
{
    g_free(heading->title);
}

/* The stands that a row gives, where it has nothing else of a unit's but a name; else 0. */
static int bare_figure(const SandTableReader *reader, guint row)
{
    int figure = 0;
    if (sand_roster_cell_at(reader, row, "type")[0] == '\0' &&
        sand_roster_cell_at(reader, row, "quality")[0] == '\0')
        sand_parse_whole(sand_roster_cell_at(reader, row, "strength"), 1, G_MAXINT, &figure, NULL);
    return figure;
}

static gboolean sums_units_above(const SandTableReader *reader, guint first, guint fewest)
{
    int rest = bare_figure(reader, reader->row);
    guint i = reader->roster->len;
    for (; i > first && rest > 0; i--)
        rest -= ((const SandIdentity *)reader->roster->pdata[i - 1])->stands;
    return rest == 0 && reader->roster->len - i >= fewest;
}

/* Where the units are brigades, to be called one is no sign of a heading or a total. */
static gboolean is_called_as_units_are(const SandTableReader *reader, const char *name)
{
    const SandHeader *header = reader->table->header;
    const char *heading =
        sand_sheet_cell(reader->table->sheet, header->row, (guint)sand_header_column(header, "name"));
    return sand_names_a_formation(heading) &&
           (sand_matches("\\b(brigade|bde|reserves?)\\b", name) || sand_matches("^division\\b", heading)) &&
           !sand_names_an_army(name);
}

/* By its word; as a bare figure that is the sum of the units above; or as a formation's name with such a sum.
 */
static gboolean is_total(const SandTableReader *reader, const char *first, guint filled)
{
    const char *name = sand_roster_cell_at(reader, reader->row, "name");
    if (sand_roster_cell_at(reader, reader->row, "type")[0] != '\0' ||
        sand_roster_cell_at(reader, reader->row, "quality")[0] != '\0')
        return FALSE;
    if (sand_names_a_total(name[0] != '\0' ? name : first))
        return TRUE;
    if (filled == 1 && first == sand_roster_cell_at(reader, reader->row, "strength"))
        return first[0] == '=' || sums_units_above(reader, 0, 1);
    return (reader->parent[0] == '\0' || g_str_equal(reader->parent, name)) && sand_names_a_formation(name) &&
           !is_called_as_units_are(reader, name) &&
           sums_units_above(reader, reader->first_of_group,
                            MAX(2, reader->roster->len - reader->first_of_group));
}

static gint64 stands_in(const SandTableReader *reader, guint row)
{
    const gint64 stands = g_ascii_strtoll(sand_roster_cell_at(reader, row, "strength"), NULL, 10);
    return CLAMP(stands, 0, G_MAXINT);
}

static gboolean names_a_body(const char *text)
{
    return sand_names_a_formation(text) || sand_names_an_army(text);
}

/* Whether a row's figure is the sum of the units that are indented under it. */
static gboolean sums_indented_rows(const SandTableReader *reader)
{
    enum { FARTHEST = 500 };
    const SandRosterTable *table = reader->table;
    const int depth = sand_roster_depth_of_name(table, reader->row);
    gint64 rest = bare_figure(reader, reader->row);
    int units = 0;
    if (rest == 0 || depth == SAND_NO_DEPTH)
        return FALSE;
    for (guint row = sand_roster_row_below(table, reader->row);
         row < MIN(table->end, reader->row + FARTHEST) && sand_roster_depth_of_name(table, row) > depth;
         row = sand_roster_row_below(table, row)) {
        const gboolean is_unit = !sand_roster_is_over_an_indent(table, row) &&
                                 !sand_names_a_total(sand_roster_cell_at(reader, row, "name"));
        rest -= is_unit ? stands_in(reader, row) : 0;
        units += is_unit;
    }
    return rest == 0 && units > (names_a_body(sand_roster_cell_at(reader, reader->row, "name")) ? 0 : 1);
}

/* Whether a row names a formation, with the sum of the units from there to some other heading. */
static gboolean is_heading_with_sum(const SandTableReader *reader)
{
    enum { FARTHEST = 500 };
    gint64 rest = bare_figure(reader, reader->row);
    int units = 0;
    const char *title = sand_roster_cell_at(reader, reader->row, "name");
    if (rest == 0 || !names_a_body(title) || is_called_as_units_are(reader, title))
        return FALSE;
    for (guint row = reader->row + 1; row < MIN(reader->table->end, reader->row + FARTHEST) && rest >= 0;
         row++) {
        const char *name = sand_roster_cell_at(reader, row, "name");
        const gboolean is_unit = name[0] != '\0' && !names_a_body(name) && !sand_names_a_total(name);
        if (!is_unit && rest == 0)
            break;
        rest -= is_unit ? stands_in(reader, row) : 0;
        units += is_unit;
    }
    return rest == 0 && units > 1;
}

/* How many cells the next row that has a strength fills; 0 where there is none. */
static guint next_units_cells(const SandTableReader *reader)
{
    enum { FARTHEST = 20 };
    for (guint row = reader->row + 1; row < MIN(reader->table->end, reader->row + FARTHEST); row++)
        if (sand_roster_cell_at(reader, row, "strength")[0] != '\0')
            return sand_roster_count_filled(reader->table, row, &(const char *){NULL});
    return 0;
}

static gboolean is_over_a_formation(const SandTableReader *reader)
{
    const char *below = "";
    return reader->row + 1 < reader->table->end &&
           sand_roster_count_filled(reader->table, reader->row + 1, &below) == 1 &&
           sand_names_a_formation(below);
}

/* Without other signs, it is the outermost of headings that are indented one under another. */
static gboolean heads_a_side(const SandTableReader *reader, const char *text, const char *title)
{
    const SandRosterTable *table = reader->table;
    const int depth = sand_roster_depth_of_row(table, reader->row);
    if (sand_names_a_formation(title))
        return FALSE;
    if (sand_header_column(table->header, "side") != SAND_NONE)
        return text == sand_roster_cell_at(reader, reader->row, "side");
    if (sand_names_an_army(title))
        return TRUE;
    if (reader->side_depth != SAND_NO_DEPTH && depth > reader->side_depth)
        return FALSE;
    const gboolean is_outermost = sand_roster_last_heading(reader) == NULL ||
                                  depth <= g_array_index(reader->headings, SandOpenHeading, 0).depth;
    return is_outermost &&
           (is_over_a_formation(reader) ||
            (table->side[0] == '\0' && sand_roster_is_over_an_indent(table, reader->row) &&
             (depth == reader->side_depth ||
              sand_roster_is_over_an_indent(table, sand_roster_row_below(table, reader->row)))));
}

static void take_heading(SandTableReader *reader, const char *text)
{
    g_autofree char *title =
        g_strchomp(g_strndup(text, strlen(text) - (g_str_has_suffix(text, ":") ? 1 : 0)));
    reader->first_of_group = reader->roster->len;
    if (!heads_a_side(reader, text, title)) {
        sand_roster_open_heading(reader, title);
        return;
    }
    sand_roster_leave_side(reader);
    sand_replace_text(&reader->side, title);
    reader->side_depth = sand_roster_depth_of_row(reader->table, reader->row);
    sand_roster_note(reader, _("“{text}” in {place} is taken for the side of the units below it."), title);
}

static gboolean is_fit_for_a_name(const char *text)
{
    return strlen(text) <= SAND_MAX_NAME_BYTES && sand_is_plain_text(text);
}

/* A name by itself may be a unit whose strength was forgotten, so it needs some other sign to be a heading or
 * a remark. */
static gboolean take_lone_cell(SandTableReader *reader, const char *text)
{
    const guint next = next_units_cells(reader);
    const gboolean is_apart =
        sand_roster_count_filled(reader->table, reader->row - 1, &(const char *){NULL}) == 0;
    const gboolean indents = text == sand_roster_cell_at(reader, reader->row, "name") &&
                             sand_roster_is_over_an_indent(reader->table, reader->row);
    const gboolean is_remark = sand_reads_as_a_remark(text) && !names_a_body(text) && !indents;
    const gboolean is_heading = next > 0 && (indents || g_str_has_suffix(text, ":") || names_a_body(text) ||
                                             is_over_a_formation(reader) ||
                                             (next > 2 && reader->row == reader->table->header->row + 1));
    if (text == sand_roster_cell_at(reader, reader->row, "strength") ||
        (text == sand_roster_cell_at(reader, reader->row, "name") && !is_apart && !is_heading && !is_remark))
        return FALSE;
    if (next == 0 || is_remark || !is_fit_for_a_name(text))
        sand_roster_note(reader, _("Left out: “{text}” in {place}, which is no unit."), text);
    else
        take_heading(reader, text);
    return TRUE;
}

/* A column such as Brigade in which no name comes twice running has had its cells merged. Under our own
 * heading an empty cell is meant. */
static gboolean has_merged_parents(const SandTableReader *reader)
{
    const SandHeader *header = reader->table->header;
    const int column = sand_header_column(header, "parent");
    if (column == SAND_NONE ||
        !sand_names_a_formation(sand_sheet_cell(reader->table->sheet, header->row, (guint)column)))
        return FALSE;
    for (guint row = header->row + 2; row < reader->table->end; row++) {
        const char *cell = sand_sheet_cell(reader->table->sheet, row, (guint)column);
        if (cell[0] != '\0' &&
            g_str_equal(cell, sand_sheet_cell(reader->table->sheet, row - 1, (guint)column)))
            return FALSE;
    }
    return TRUE;
}

static gboolean read_row(SandTableReader *reader, GError **error)
{
    const SandRosterTable *table = reader->table;
    const char *first = "";
    const guint filled = sand_roster_count_filled(table, reader->row, &first);
    if (filled == 0)
        return sand_roster_check_width(reader, error);
    if (table->is_exact)
        return sand_roster_read_unit(reader, error);
    if (is_total(reader, first, filled)) {
        sand_roster_note(reader, _("Left out: {place}, which is a total."), "");
        reader->first_of_group = reader->roster->len;
        return TRUE;
    }
    if ((is_heading_with_sum(reader) || sums_indented_rows(reader)) &&
        is_fit_for_a_name(sand_roster_cell_at(reader, reader->row, "name"))) {
        take_heading(reader, sand_roster_cell_at(reader, reader->row, "name"));
        return TRUE;
    }
    if (filled == 1 && reader->row > table->header->row + 1 && sand_heads_notes(first)) {
        sand_roster_note(reader, _("Left out: “{text}” in {place}, and the rest of that table."), first);
        reader->row = table->end;
        return TRUE;
    }
    if (filled == 1 && take_lone_cell(reader, first))
        return TRUE;
    const guint before = reader->roster->len;
    const gboolean has_parent = sand_roster_cell_at(reader, reader->row, "parent")[0] != '\0';
    if (!sand_roster_read_unit(reader, error))
        return FALSE;
    if (reader->repeats_parent && !has_parent &&
        sand_roster_cell_at(reader, reader->row - 1, "parent")[0] != '\0')
        sand_roster_note(reader,
                         _("“{text}” is taken for the parent from {place} on, where the cell is empty."),
                         ((const SandIdentity *)reader->roster->pdata[before])->parent);
    return TRUE;
}

gboolean sand_read_roster_table(const SandRosterTable *table, GPtrArray *roster, GArray *lineages,
                                GPtrArray *notes, GError **error)
{
    g_autoptr(GArray) headings = g_array_new(FALSE, FALSE, sizeof(SandOpenHeading));
    SandTableReader reader = {table,
                              roster,
                              notes,
                              g_strdup(table->side),
                              g_strdup(table->parent),
                              .first_of_group = roster->len,
                              lineages,
                              headings,
                              SAND_NO_DEPTH,
                              "",
                              ""};
    g_array_set_clear_func(headings, (GDestroyNotify)clear_heading);
    gboolean is_read = TRUE;
    reader.repeats_parent = has_merged_parents(&reader);
    for (reader.row = table->header->row + 1 + (table->header->has_second_row ? 1 : 0);
         reader.row < table->end && is_read; reader.row++)
        is_read = read_row(&reader, error);
    g_free(reader.side);
    g_free(reader.parent);
    return is_read;
}
