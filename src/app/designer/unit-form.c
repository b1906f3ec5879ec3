/* The panel for the armies: whole rosters, and the picked unit. */
#include "app/designer/form.h"

#include "app/tools/print-window.h"
#include "app/widgets/dialogs.h"
#include "base/text.h"
#include "render/paper/labels.h"
#include "store/column-matching.h"
#include "store/roster.h"

static JsonObject *row_at(const SandDesign *design, int row)
{
    return json_array_get_object_element(sand_design_list(design, "roster"), (guint)row);
}

/* Those who name it as their parent follow its new name. */
static void follow_renaming(const SandFormEdit *edit)
{
    JsonObject *renamed = row_at(edit->design, edit->index);
    for (int i = 0; i < (int)json_array_get_length(sand_design_list(edit->design, "roster")); i++) {
        JsonObject *row = row_at(edit->design, i);
        if (sand_roster_cell(row, "parent")[0] != '\0' &&
            g_str_equal(sand_roster_cell(row, "parent"), sand_roster_cell(renamed, "name")) &&
            g_str_equal(sand_roster_cell(row, "side"), sand_roster_cell(renamed, "side")))
            json_object_set_string_member(row, "parent", edit->text);
    }
}

/* Once one of these is the user's, the row is no house figure. */
static gboolean is_rating(const SandFormEdit *edit)
{
    static const char *const COLUMNS[] = {"strength", "quality", "weapon", NULL};
    const SandFields attributes = sand_design_system(edit->design)->attributes;
    const int attribute = sand_fields_find(attributes, edit->key, NULL);
    return g_strv_contains(COLUMNS, edit->key) ||
           (attribute != SAND_NONE && attributes.items[attribute].is_rating);
}

static gboolean edit_cell(SandFormEdit *edit, GError **error)
{
    if (strlen(edit->text) > SAND_MAX_NAME_BYTES * 2)
        return sand_fail(error, SAND_ERROR_INPUT, _("text must be one line of at most %d bytes"),
                         SAND_MAX_NAME_BYTES * 2);
    if (g_str_equal(edit->key, "name") && edit->text[0] == '\0')
        return sand_fail(error, SAND_ERROR_INPUT, _("a unit needs a name"));
    if (g_str_equal(edit->key, "name"))
        follow_renaming(edit);
    JsonObject *row = row_at(edit->design, edit->index);
    if (is_rating(edit) && !g_str_equal(sand_roster_cell(row, edit->key), edit->text) &&
        sand_roster_cell(row, "source")[0] != '\0') {
        json_object_set_string_member(row, "source", "");
        edit->reshapes = TRUE;
    }
    json_object_set_string_member(row, edit->key, edit->text);
    return TRUE;
}

static gboolean edit_setting(SandFormEdit *edit, GError **error)
{
    JsonObject *setting = sand_design_setting(edit->design, (guint)edit->index);
    double facing = 0;
    if (!g_str_equal(edit->key, "facing"))
        sand_form_set_attribute(edit, setting);
    else if (sand_parse_number(edit->text, -360, 360, &facing, error))
        json_object_set_double_member(setting, "facing", facing);
    return *error == NULL;
}

/* A copy of the picked unit, since its ratings are likely to be near. */
static void add_unit(SandStudio *studio, GtkWidget *button)
{
    SandDesign *design = sand_design_copy(studio->design);
    g_autoptr(JsonArray) rows = json_array_new();
    JsonObject *row = json_object_new();
    json_array_add_object_element(rows, row);
    json_object_set_string_member(row, "strength", "4");
    g_autoptr(GList) headings =
        studio->unit != SAND_NONE ? json_object_get_members(row_at(design, studio->unit)) : NULL;
    for (const GList *heading = headings; heading != NULL; heading = heading->next)
        json_object_set_string_member(row, heading->data,
                                      sand_roster_cell(row_at(design, studio->unit), heading->data));
    json_object_set_string_member(row, "name", _("New Unit"));
    json_object_set_string_member(row, "id", "unit");
    json_object_remove_member(row, "source");
    sand_design_add_units(design, rows, 0);
    studio->unit = (int)json_array_get_length(sand_design_list(design, "roster")) - 1;
    sand_studio_commit(studio, design, TRUE);
}

static void remove_unit(SandStudio *studio, GtkWidget *button)
{
    SandDesign *design = sand_design_copy(studio->design);
    json_array_remove_element(sand_design_list(design, "roster"), (guint)studio->unit);
    sand_studio_commit(studio, design, TRUE);
}

static gboolean export(SandStudio *studio, const char *path, GBytes *content, GError **error)
{
    g_autofree char *news = sand_save_and_say(path, content, error);
    if (news != NULL)
        g_signal_emit_by_name(studio, "saved", news);
    return news != NULL;
}

static gboolean write_roster(GObject *owner, const char *path, GError **error)
{
    g_autoptr(GBytes) csv = sand_roster_rows_csv(sand_design_list(SAND_STUDIO(owner)->design, "roster"));
    return export(SAND_STUDIO(owner), path, csv, error);
}

static void export_roster(SandStudio *studio, GtkWidget *button)
{
    sand_ask_for_file(button, G_OBJECT(studio), _("Export the Roster"), _("roster.csv"), write_roster);
}

static gboolean write_labels(GObject *owner, const char *path, GError **error)
{
    const SandStudio *studio = SAND_STUDIO(owner);
    g_autoptr(GBytes) csv = sand_roster_rows_csv(sand_design_list(studio->design, "roster"));
    g_autoptr(GPtrArray) roster = sand_roster_read(_("The armies"), csv, error);
    g_autoptr(SandBooklet) booklet = sand_booklet_new(sand_roster_cell(studio->design->terms, "name"),
                                                      sand_paper_size(sand_usual_paper()), SAND_SCALE_15MM);
    const SandLabelOptions options = {0};
    if (roster == NULL ||
        !(studio->problem == NULL
              ? sand_write_cards_and_labels(booklet, &studio->trial->table, roster, &options, error)
              : sand_write_labels(booklet, roster, NULL, &options, error)))
        return FALSE;
    g_autoptr(GBytes) pdf = sand_booklet_bytes(booklet, error);
    return pdf != NULL && sand_spare_imports(path, error) && export(SAND_STUDIO(owner), path, pdf, error);
}

static void print(SandStudio *studio, GtkWidget *button)
{
    g_autoptr(GError) error = NULL;
    SandGame *game = sand_design_game(studio->design, FALSE, &error);
    g_autoptr(SandDocument) document = game != NULL ? sand_document_new(game) : NULL;
    if (document != NULL)
        sand_present(sand_print_window_new(GTK_WINDOW(gtk_widget_get_root(button)), document));
    else
        sand_studio_refuse(studio, error->message);
}

static void save_labels(SandStudio *studio, GtkWidget *button)
{
    sand_ask_for_file(button, G_OBJECT(studio), _("Save Labels as PDF"), _("labels.pdf"), write_labels);
}

static void add_cell_row(const SandForm *form, const char *heading)
{
    const SandFields attributes = sand_design_system(form->studio->design)->attributes;
    const int attribute = sand_fields_find(attributes, heading, NULL);
    g_autofree char *label = g_strdelimit(g_strdup(heading), "-", ' ');
    label[0] = g_ascii_toupper(label[0]);
    GtkWidget *entry = sand_form_text(form, label, heading,
                                      sand_roster_cell(row_at(form->studio->design, form->index), heading));
    g_autoptr(GString) words = g_string_new(NULL);
    for (int i = 0; attribute != SAND_NONE && i < attributes.items[attribute].choices.count; i++)
        sand_list_append(words, ", ", attributes.items[attribute].choices.items[i].id);
    gtk_widget_set_tooltip_text(entry, words->len > 0 ? words->str : NULL);
}

static void add_unit_rows(SandForm form)
{
    g_auto(GStrv) headings = sand_roster_headings(sand_design_system(form.studio->design));
    const int piece = sand_studio_piece(form.studio, form.index);
    sand_form_heading(&form, _("This unit"));
    sand_form_note(&form, _("Drag it on the map to where it starts, or to where it enters if it arrives on a "
                            "later turn. Q and E turn it."));
    for (guint i = 0; headings[i] != NULL; i++)
        if (!g_str_equal(headings[i], "id"))
            add_cell_row(&form, headings[i]);
    form.editor = edit_setting;
    if (piece != SAND_NONE)
        sand_form_number(&form, _("Facing"), "facing",
                         sand_table_pose(&form.studio->trial->table, piece).facing);
    sand_form_attributes(&form, piece);
    sand_form_button(&form, _("Remove the Unit"), remove_unit);
}

void sand_fill_unit_form(GtkBox *box, SandStudio *studio)
{
    const SandForm form = {box, studio, FALSE, edit_cell, studio->unit};
    sand_form_button(&form, _("Add a Unit"), add_unit);
    if (studio->unit != SAND_NONE)
        add_unit_rows(form);
    sand_form_heading(&form, _("Whole rosters"));
    sand_form_button(&form, _("Import a CSV File…"), sand_ask_to_import_roster);
    sand_form_button(&form, _("Paste Cells…"), sand_paste_roster);
    sand_form_button(&form, _("Export as CSV…"), export_roster);
    sand_form_button(&form, _("Save Labels as PDF…"), save_labels);
    sand_form_button(&form, _("Print…"), print);
}
