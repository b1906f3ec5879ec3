/* Which side and which formations a unit is under, by the rows above it. */
#include "base/text.h"
#include "store/roster/table-private.h"
#include "store/roster/titles.h"

enum { MOST_HEADINGS = 16 };

static int count_tiers(const SandRosterTable *table, guint row)
{
    int tiers = 0;
    for (row = sand_roster_row_below(table, row);
         tiers < SAND_LINEAGE_LEVELS && row < table->end &&
         sand_roster_count_filled(table, row, &(const char *){NULL}) == 1;
         row = sand_roster_row_below(table, row))
        tiers++;
    return tiers;
}

const SandOpenHeading *sand_roster_last_heading(const SandTableReader *reader)
{
    return reader->headings->len > 0
               ? &g_array_index(reader->headings, SandOpenHeading, reader->headings->len - 1)
               : NULL;
}

static void close_heading(SandTableReader *reader)
{
    g_array_set_size(reader->headings, reader->headings->len - 1);
    sand_replace_text(&reader->parent, sand_roster_last_heading(reader) != NULL
                                           ? sand_roster_last_heading(reader)->title
                                           : reader->table->parent);
}

/* A unit that stands further out than those before it is not under their heading. */
static void close_headings_beside(SandTableReader *reader)
{
    while (sand_roster_last_heading(reader) != NULL && sand_roster_last_heading(reader)->indents &&
           sand_roster_depth_of_row(reader->table, reader->row) <= sand_roster_last_heading(reader)->depth)
        close_heading(reader);
}

static gboolean encloses(const SandOpenHeading *outer, const SandOpenHeading *inner)
{
    return outer->depth < inner->depth ||
           (outer->depth == inner->depth && !outer->indents && outer->tiers > inner->tiers);
}

void sand_roster_open_heading(SandTableReader *reader, const char *title)
{
    const SandRosterTable *table = reader->table;
    const SandOpenHeading heading = {g_strdup(title), sand_roster_depth_of_row(table, reader->row),
                                     count_tiers(table, reader->row),
                                     sand_roster_is_over_an_indent(table, reader->row)};
    while (sand_roster_last_heading(reader) != NULL &&
           (!encloses(sand_roster_last_heading(reader), &heading) || reader->headings->len == MOST_HEADINGS))
        close_heading(reader);
    g_array_append_val(reader->headings, heading);
    sand_replace_text(&reader->parent, title);
    sand_roster_note(reader, _("“{text}” in {place} is taken for the parent of the units below it."), title);
}

void sand_roster_leave_side(SandTableReader *reader)
{
    g_array_set_size(reader->headings, 0);
    sand_replace_text(&reader->parent, "");
    reader->above = reader->command = "";
}

/* Their cells may be filled only where they change. */
static void follow_larger_formations(SandTableReader *reader)
{
    const SandRosterTable *table = reader->table;
    const char *cell = sand_roster_cell_in(reader, reader->row, table->header->above);
    const char *above = strnlen(cell, SAND_MAX_NAME_BYTES) < SAND_MAX_NAME_BYTES ? cell : "";
    const char *command = sand_roster_cell_at(reader, reader->row, "command");
    if (above[0] != '\0' && !g_str_equal(above, reader->above) && reader->repeats_parent &&
        sand_roster_last_heading(reader) == NULL)
        sand_replace_text(&reader->parent, "");
    reader->above = above[0] != '\0' ? above : reader->above;
    reader->command = command[0] != '\0' ? command : reader->command;
}

static void add_level(SandLineage *lineage, const char *title)
{
    for (int i = 0; i < SAND_LINEAGE_LEVELS && title[0] != '\0'; i++)
        if (lineage->above[i] == NULL) {
            lineage->above[i] = g_strdup(title);
            return;
        }
}

SandLineage sand_roster_lineage_of(const SandTableReader *reader)
{
    const SandRosterTable *table = reader->table;
    const int column = sand_header_column(table->header, "parent");
    const char *sort =
        column != SAND_NONE ? sand_sheet_cell(table->sheet, table->header->row, (guint)column) : "";
    const gboolean has_cell = sand_roster_cell_at(reader, reader->row, "parent")[0] != '\0';
    const gboolean is_from_heading = !has_cell && sand_roster_last_heading(reader) != NULL &&
                                     g_str_equal(sand_roster_last_heading(reader)->title, reader->parent);
    SandLineage lineage = {table->is_exact || (has_cell && !sand_names_a_formation(sort)),
                           sand_names_a_formation(sort) ? g_strdup(sort) : NULL};
    add_level(&lineage, reader->above);
    for (guint i = reader->headings->len - (is_from_heading ? 1 : 0); i-- > 0;)
        add_level(&lineage, g_array_index(reader->headings, SandOpenHeading, i).title);
    add_level(&lineage, has_cell || !g_str_equal(table->parent, reader->parent) ? table->parent : "");
    add_level(&lineage, table->above);
    add_level(&lineage, reader->command);
    return lineage;
}

void sand_roster_inherit(SandTableReader *reader, SandIdentity *who)
{
    close_headings_beside(reader);
    if (who->side[0] == '\0' && reader->side[0] != '\0' && !reader->has_repeated_side &&
        !g_str_equal(reader->side, reader->table->side) &&
        sand_header_column(reader->table->header, "side") != SAND_NONE) {
        sand_roster_note(reader, _("From {place} on, an empty side repeats the one above."), "");
        reader->has_repeated_side = TRUE;
    }
    if (who->side[0] != '\0' && reader->side[0] != '\0' && !sand_same_words(who->side, reader->side)) {
        reader->above = reader->command = "";
        if (reader->repeats_parent)
            sand_roster_leave_side(reader);
    }
    follow_larger_formations(reader);
    if (who->side[0] != '\0')
        sand_replace_text(&reader->side, who->side);
    else
        sand_replace_text(&who->side, reader->side);
    if (who->parent[0] == '\0')
        sand_replace_text(&who->parent, g_str_equal(who->name, reader->parent) ? "" : reader->parent);
    else if (reader->repeats_parent)
        sand_replace_text(&reader->parent, who->parent);
}
