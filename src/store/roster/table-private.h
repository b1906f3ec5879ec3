/* What the parts of the reader of a table share. */
#pragma once

#include "store/roster/table.h"

enum { SAND_NO_DEPTH = -1 };

/* A row that is the parent of those below it. */
typedef struct {
    char *title;
    int depth;
    int tiers;        /* how many headings follow straight on it, as a brigade's does on a division's */
    gboolean indents; /* its units stand deeper than it does */
} SandOpenHeading;

typedef struct {
    const SandRosterTable *table;
    GPtrArray *roster, *notes;
    char *side, *parent; /* that the rows above have given */
    gboolean repeats_parent, has_repeated_side;
    guint row;
    guint first_of_group; /* the first unit after the last heading or total */
    GArray *lineages;
    GArray *headings;            /* those that are open, the outermost first */
    int side_depth;              /* of the heading that gave the side */
    const char *above, *command; /* the last cells of those columns */
} SandTableReader;

/* table-cells.c */

/* Ditto marks stand for the cell above. */
const char *sand_roster_cell_in(const SandTableReader *reader, guint row, int column);
const char *sand_roster_cell_at(const SandTableReader *reader, guint row, const char *meaning);
char *sand_roster_place_of(const SandTableReader *reader);
void sand_roster_note(const SandTableReader *reader, const char *sentence, const char *text);
/* How many cells of a row are filled, and the first of them. */
guint sand_roster_count_filled(const SandRosterTable *table, guint row, const char **first);
int sand_roster_depth_of_name(const SandRosterTable *table, guint row);
/* Of its name, or else of its first cell. */
int sand_roster_depth_of_row(const SandRosterTable *table, guint row);
/* Past a blank one, if there is one. */
guint sand_roster_row_below(const SandRosterTable *table, guint row);
gboolean sand_roster_is_over_an_indent(const SandRosterTable *table, guint row);

/* table-outline.c */

/* Or NULL. */
const SandOpenHeading *sand_roster_last_heading(const SandTableReader *reader);
void sand_roster_open_heading(SandTableReader *reader, const char *title);
void sand_roster_leave_side(SandTableReader *reader);
SandLineage sand_roster_lineage_of(const SandTableReader *reader);
void sand_roster_inherit(SandTableReader *reader, SandIdentity *who);

/* table-unit.c */

/* In a text file that is the sign of a name with the delimiter in it. In a workbook it is only a remark. */
gboolean sand_roster_check_width(const SandTableReader *reader, GError **error);
gboolean sand_roster_read_unit(SandTableReader *reader, GError **error);
