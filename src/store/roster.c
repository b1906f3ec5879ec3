#include "store/roster.h"

#include "base/text.h"
#include "store/csv.h"

/* The columns beyond an identity's texts. */
enum { STRENGTH, ARRIVES, SOURCE, OTHER_COLUMNS };
enum { MOST_COLUMNS = 16 };

static const char *const OTHER_HEADINGS[] = {"strength", "arrives", "source"};

typedef struct {
    GPtrArray *rows;
    guint header;
    int columns[MOST_COLUMNS]; /* the other columns, then the texts; SAND_NONE where absent */
} Layout;

static const char *heading_of(int column)
{
    return column < OTHER_COLUMNS ? OTHER_HEADINGS[column]
                                  : sand_identity_texts().items[column - OTHER_COLUMNS].id;
}

static int find_heading(GStrv cells, const char *heading)
{
    for (int i = 0; cells[i] != NULL; i++)
        if (sand_same_words(cells[i], heading))
            return i;
    return SAND_NONE;
}

static gboolean find_header(Layout *layout)
{
    for (layout->header = 0; layout->header < layout->rows->len; layout->header++) {
        GStrv cells = layout->rows->pdata[layout->header];
        if (find_heading(cells, "name") == SAND_NONE ||
            find_heading(cells, OTHER_HEADINGS[STRENGTH]) == SAND_NONE)
            continue;
        for (int column = 0; column < OTHER_COLUMNS + sand_identity_texts().count; column++)
            layout->columns[column] = find_heading(cells, heading_of(column));
        return TRUE;
    }
    return FALSE;
}

/* The delimiter is whichever one yields a header. */
static gboolean find_layout(const char *text, Layout *layout, GError **error)
{
    g_autoptr(GError) first_fault = NULL;
    gboolean is_parted =
        FALSE; /* one delimiter gave half a header, so the faults of the others mean nothing */
    for (const char *delimiter = ",;\t|"; *delimiter != '\0'; delimiter++) {
        layout->rows = sand_csv_read(text, *delimiter, first_fault == NULL ? &first_fault : NULL);
        if (layout->rows != NULL && find_header(layout))
            return TRUE;
        for (guint i = 0; layout->rows != NULL && i < layout->rows->len; i++)
            is_parted = is_parted || find_heading(layout->rows->pdata[i], "name") != SAND_NONE ||
                        find_heading(layout->rows->pdata[i], OTHER_HEADINGS[STRENGTH]) != SAND_NONE;
        g_clear_pointer(&layout->rows, g_ptr_array_unref);
    }
    if (first_fault == NULL || is_parted)
        return sand_fail(error, SAND_ERROR_INPUT, _("no row has the headings “name” and “strength”"));
    g_propagate_error(error, g_steal_pointer(&first_fault));
    return FALSE;
}

static gboolean parse_level(const char *text, int below, int *level)
{
    return g_str_equal(text, "-") ||
           (sand_parse_whole(text, 0, SAND_MAX_STANDS, level, NULL) && *level < below);
}

static gboolean parse_strength(const char *text, SandIdentity *who, GError **error)
{
    g_autoptr(GString) plain = g_string_new(text);
    g_string_replace(plain, " ", "", 0);
    g_string_replace(plain, "–", "-", 0);
    /* Labels print 3/-/1 as 3-/1. */
    if (strstr(plain->str, "/-/") == NULL)
        g_string_replace(plain, "-/", "/-/", 1);
    g_auto(GStrv) parts = g_strsplit(plain->str, "/", -1);
    const guint count = g_strv_length(parts);
    if ((count == 1 || count == 3) && sand_parse_whole(parts[0], 1, SAND_MAX_STANDS, &who->stands, NULL) &&
        (count == 1 || (parse_level(parts[1], who->stands, &who->worn) &&
                        parse_level(parts[2], who->worn > 0 ? who->worn : who->stands, &who->spent))))
        return TRUE;
    return sand_fail(error, SAND_ERROR_INPUT,
                     _("“%s” is neither a count of 1 to %d stands nor falling figures such as 6/4/2; a "
                       "spreadsheet may have turned it into a date"),
                     text, SAND_MAX_STANDS);
}

static gboolean read_cell(int column, const char *cell, SandIdentity *who, GError **error)
{
    if (strlen(cell) > SAND_MAX_NAME_BYTES || !sand_is_plain_text(cell))
        return sand_fail(error, SAND_ERROR_INPUT, _("text must be one line of at most %d bytes"),
                         SAND_MAX_NAME_BYTES);
    if (column == STRENGTH)
        return parse_strength(cell, who, error);
    if (column == ARRIVES)
        return cell[0] == '\0' || sand_parse_whole(cell, 0, SAND_MAX_TURNS, &who->arrives, error);
    if (column == SOURCE) {
        who->house_rated = sand_same_words(cell, "house");
        return TRUE;
    }
    char **text = sand_identity_text(who, column - OTHER_COLUMNS);
    g_free(*text);
    *text = g_utf8_normalize(cell, -1, G_NORMALIZE_NFC);
    return text != &who->name || cell[0] != '\0' ||
           sand_fail(error, SAND_ERROR_INPUT, _("a unit needs a name"));
}

/* Only the rule system knows which of the other columns are ratings. */
static GStrv other_columns(const Layout *layout, GStrv cells)
{
    GStrv headings = layout->rows->pdata[layout->header];
    g_autoptr(GStrvBuilder) columns = g_strv_builder_new();
    for (int i = 0; headings[i] != NULL && cells[i] != NULL; i++) {
        gboolean is_ours = FALSE;
        for (int column = 0; column < OTHER_COLUMNS + sand_identity_texts().count; column++)
            is_ours = is_ours || layout->columns[column] == i;
        if (!is_ours && cells[i][0] != '\0')
            g_strv_builder_add_many(columns, headings[i], cells[i], NULL);
    }
    return g_strv_builder_end(columns);
}

static SandIdentity *read_row(const Layout *layout, guint row, GError **error)
{
    GStrv cells = layout->rows->pdata[row];
    const int count = (int)g_strv_length(cells);
    for (int i = (int)g_strv_length(layout->rows->pdata[layout->header]); i < count; i++) {
        if (cells[i][0] != '\0') {
            g_set_error(
                error, SAND_ERROR, SAND_ERROR_INPUT,
                _("row %u has more cells than the header; put quotes around a name that holds a comma"),
                row + 1);
            return NULL;
        }
    }
    g_autoptr(SandIdentity) who = sand_identity_new(SAND_THING_UNIT);
    for (int column = 0; column < OTHER_COLUMNS + sand_identity_texts().count; column++) {
        const int cell = layout->columns[column];
        if (!read_cell(column, cell != SAND_NONE && cell < count ? cells[cell] : "", who, error)) {
            g_prefix_error(error, _("row %u, column “%s”: "), row + 1, heading_of(column));
            return NULL;
        }
    }
    if (sand_same_words(who->type, "leader"))
        who->kind = SAND_THING_LEADER;
    who->columns = other_columns(layout, cells);
    return g_steal_pointer(&who);
}

static gboolean is_blank(GStrv cells)
{
    for (guint i = 0; cells[i] != NULL; i++)
        if (cells[i][0] != '\0')
            return FALSE;
    return TRUE;
}

static gboolean name_is_shared(const GPtrArray *roster, const SandIdentity *who)
{
    for (guint i = 0; i < roster->len; i++)
        if (roster->pdata[i] != who && g_str_equal(((const SandIdentity *)roster->pdata[i])->name, who->name))
            return TRUE;
    return FALSE;
}

/* From the name; with the parent's where names are shared; with a number where that is still not enough. */
static gboolean give_ids(GPtrArray *roster, GError **error)
{
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < roster->len; i++) {
        SandIdentity *who = roster->pdata[i];
        if (who->id[0] != '\0' && !g_hash_table_add(taken, who->id))
            return sand_fail(error, SAND_ERROR_INPUT, _("two units have the id “%s”"), who->id);
    }
    for (guint i = 0; i < roster->len; i++) {
        SandIdentity *who = roster->pdata[i];
        if (who->id[0] != '\0')
            continue;
        g_autofree char *words =
            g_strconcat(name_is_shared(roster, who) ? who->parent : "", " ", who->name, NULL);
        g_autofree char *stem = sand_slug(words);
        for (int number = 1; number == 1 || g_hash_table_contains(taken, who->id); number++) {
            g_free(who->id);
            who->id = number == 1 ? g_strdup(stem) : g_strdup_printf("%s-%d", stem, number);
        }
        g_hash_table_add(taken, who->id);
    }
    return TRUE;
}

static gboolean read_units(const Layout *layout, GPtrArray *roster, GError **error)
{
    for (guint row = layout->header + 1; row < layout->rows->len; row++) {
        if (is_blank(layout->rows->pdata[row]) ||
            g_strv_equal(layout->rows->pdata[row], layout->rows->pdata[layout->header]))
            continue;
        if (roster->len == SAND_MAX_THINGS)
            return sand_fail(error, SAND_ERROR_INPUT, _("there are more units than the limit of %d"),
                             SAND_MAX_THINGS);
        SandIdentity *who = read_row(layout, row, error);
        if (who == NULL)
            return FALSE;
        g_ptr_array_add(roster, who);
    }
    return roster->len > 0 || sand_fail(error, SAND_ERROR_INPUT, _("there are no units below the header"));
}

GPtrArray *sand_roster_read(const char *name, GBytes *bytes, GError **error)
{
    g_autofree char *text = sand_decode_text(bytes, error);
    g_autoptr(GPtrArray) roster = g_ptr_array_new_with_free_func((GDestroyNotify)sand_identity_free);
    Layout layout = {0};
    const gboolean whole = text != NULL && find_layout(text, &layout, error) &&
                           read_units(&layout, roster, error) && give_ids(roster, error);
    g_clear_pointer(&layout.rows, g_ptr_array_unref);
    if (whole)
        return g_steal_pointer(&roster);
    g_autofree char *shown = g_filename_display_name(name);
    g_prefix_error(error, "%s: ", shown);
    return NULL;
}
