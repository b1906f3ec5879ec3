/* A row that is a unit. */
#include "base/text.h"
#include "store/roster/strength.h"
#include "store/roster/table-private.h"

/* Its three figures may have a column each. */
static char *strength_of(const SandTableReader *reader, const char *cell, const SandIdentity *who)
{
    const char *worn = sand_roster_cell_at(reader, reader->row, "worn");
    const char *spent = sand_roster_cell_at(reader, reader->row, "spent");
    if (cell[0] == '\0' && sand_same_words(who->type, "leader"))
        return g_strdup("1");
    if (reader->table->is_exact || !sand_matches("^\\d+$", cell) ||
        (!g_ascii_isdigit(worn[0]) && !g_ascii_isdigit(spent[0])))
        return g_strdup(cell);
    return g_strdup_printf("%s/%.9s/%.9s", cell, g_ascii_isdigit(worn[0]) ? worn : "-",
                           g_ascii_isdigit(spent[0]) ? spent : "-");
}

static gboolean read_cell(const SandTableReader *reader, const char *meaning, SandIdentity *who, char **text,
                          GError **error)
{
    const char *cell = sand_roster_cell_at(reader, reader->row, meaning);
    gboolean was_date = FALSE;
    if (strlen(cell) > SAND_MAX_NAME_BYTES || !sand_is_plain_text(cell))
        return sand_fail(error, SAND_ERROR_INPUT, _("text must be one line of at most %d bytes"),
                         SAND_MAX_NAME_BYTES);
    /* In a text file a name may begin as a formula does. */
    if (reader->table->sheet->name[0] != '\0' && !sand_check_formula(cell, error))
        return FALSE;
    if (text != NULL) {
        g_free(*text);
        *text = g_utf8_normalize(cell, -1, G_NORMALIZE_NFC);
        return text != &who->name || cell[0] != '\0' ||
               sand_fail(error, SAND_ERROR_INPUT, _("a unit needs a name"));
    }
    if (g_str_equal(meaning, "arrives"))
        return cell[0] == '\0' || sand_parse_whole(cell, 0, SAND_MAX_TURNS, &who->arrives, error);
    g_autofree char *strength = strength_of(reader, cell, who);
    if (!sand_parse_strength(strength, who, &was_date, error))
        return FALSE;
    g_autofree char *figures = was_date ? sand_identity_strength(who) : NULL;
    if (was_date)
        sand_roster_note(
            reader,
            _("In {place}, a spreadsheet had turned the strength into a date. It was read as {text}."),
            figures);
    return TRUE;
}

static gboolean is_ours(const char *meaning)
{
    static const char *const OTHERS[] = {"", "strength", "worn", "spent", "arrives", "source", NULL};
    return meaning != NULL && (g_strv_contains(OTHERS, meaning) ||
                               sand_choices_find(sand_identity_texts(), meaning, NULL) != SAND_NONE);
}

/* Only the rule system knows what to make of these. */
static GStrv other_columns(const SandTableReader *reader)
{
    const SandHeader *header = reader->table->header;
    g_autoptr(GStrvBuilder) columns = g_strv_builder_new();
    for (guint i = 0; i < header->meanings->len; i++) {
        const char *meaning = header->meanings->pdata[i];
        const char *written = sand_sheet_cell(reader->table->sheet, header->row, header->first + i);
        const char *heading = meaning == NULL || sand_same_words(meaning, written) ? written : meaning;
        const char *cell = sand_sheet_cell(reader->table->sheet, reader->row, header->first + i);
        if (!is_ours(meaning) && heading[0] != '\0' && cell[0] != '\0')
            g_strv_builder_add_many(columns, heading, cell, NULL);
    }
    return g_strv_builder_end(columns);
}

gboolean sand_roster_check_width(const SandTableReader *reader, GError **error)
{
    const SandRosterTable *table = reader->table;
    for (guint i = table->header->first + table->header->meanings->len;
         table->is_last && i < sand_sheet_width(table->sheet, reader->row); i++) {
        const char *cell = sand_sheet_cell(table->sheet, reader->row, i);
        if (cell[0] != '\0' && table->sheet->name[0] == '\0')
            return sand_fail(
                error, SAND_ERROR_INPUT,
                _("row %u has more cells than the header; put quotes around a name that holds a comma"),
                reader->row + 1);
        if (cell[0] != '\0')
            sand_roster_note(reader, _("Left out: “{text}” in {place}, which has no heading."), cell);
    }
    return TRUE;
}

gboolean sand_roster_read_unit(SandTableReader *reader, GError **error)
{
    const SandChoices texts = sand_identity_texts();
    g_autoptr(SandIdentity) who = sand_identity_new(SAND_THING_UNIT);
    if (reader->roster->len == SAND_MAX_THINGS)
        return sand_fail(error, SAND_ERROR_INPUT, _("there are more units than the limit of %d"),
                         SAND_MAX_THINGS);
    if (!sand_roster_check_width(reader, error))
        return FALSE;
    for (int i = 0; i < texts.count + 2; i++) {
        const char *meaning = i < texts.count ? texts.items[i].id : i == texts.count ? "strength" : "arrives";
        if (!read_cell(reader, meaning, who, i < texts.count ? sand_identity_text(who, i) : NULL, error)) {
            g_autofree char *place = sand_roster_place_of(reader);
            g_prefix_error(error, _("%s, column “%s”: "), place, meaning);
            return FALSE;
        }
    }
    who->kind = sand_same_words(who->type, "leader") ? SAND_THING_LEADER : SAND_THING_UNIT;
    who->house_rated = sand_same_words(sand_roster_cell_at(reader, reader->row, "source"), "house");
    who->columns = other_columns(reader);
    if (!reader->table->is_exact)
        sand_roster_inherit(reader, who);
    if (sand_sheet_hides(reader->table->sheet, reader->row))
        sand_roster_note(reader, _("“{text}” in {place} is hidden, and is read all the same."), who->name);
    const SandLineage lineage = sand_roster_lineage_of(reader);
    g_array_append_val(reader->lineages, lineage);
    if (who->kind == SAND_THING_LEADER && !reader->table->is_exact &&
        sand_roster_is_over_an_indent(reader->table, reader->row))
        sand_roster_open_heading(reader, who->name);
    g_ptr_array_add(reader->roster, g_steal_pointer(&who));
    return TRUE;
}
