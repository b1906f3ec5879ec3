/* The panel for the armies: whole rosters, and the picked unit. */
#include "app/designer/form.h"

#include "app/tools/print-window.h"
#include "app/widgets/dialogs.h"
#include "base/text.h"
#include "render/paper/labels.h"
#include "store/column-matching.h"
#include "store/roster.h"

static gboolean edit_cell(SandFormEdit *edit, GError **error)
{
    if (strlen(edit->text) > SAND_MAX_NAME_BYTES * 2)
        return sand_fail(error, SAND_ERROR_INPUT, _("text must be one line of at most %d bytes"),
                         SAND_MAX_NAME_BYTES * 2);
    if (edit->field == SAND_COLUMN_NAME && edit->text[0] == '\0')
        return sand_fail(error, SAND_ERROR_INPUT, _("a unit needs a name"));
    const SandDesignUnit *unit = sand_design_unit(edit->design, edit->index);
    const char *source = sand_design_cell(unit, SAND_COLUMN_SOURCE);
    sand_design_edit_cell(edit->design, edit->index, edit->field, edit->text);
    edit->reshapes =
        edit->field != SAND_COLUMN_SOURCE && !g_str_equal(source, sand_design_cell(unit, SAND_COLUMN_SOURCE));
    return TRUE;
}

static gboolean edit_facing(SandFormEdit *edit, GError **error)
{
    return sand_parse_number(edit->text, -360, 360, &sand_design_unit(edit->design, edit->index)->pose.facing,
                             error);
}

static gboolean edit_attribute(SandFormEdit *edit, GError **error)
{
    return sand_form_set_attribute(
        edit, SAND_THING_UNIT, sand_design_cell(sand_design_unit(edit->design, edit->index), SAND_COLUMN_ID));
}

/* A copy of the picked unit, since its ratings are likely to be near. */
static void add_unit(SandStudio *studio, GtkWidget *button)
{
    SandDesign *design = sand_design_copy(studio->design);
    sand_design_add_unit(design, studio->unit);
    studio->unit = (int)design->units->len - 1;
    sand_studio_commit(studio, design, TRUE);
}

static void remove_unit(SandStudio *studio, GtkWidget *button)
{
    SandDesign *design = sand_design_copy(studio->design);
    g_array_remove_index(design->units, (guint)studio->unit);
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
    g_autoptr(GBytes) csv = sand_design_roster_csv(SAND_STUDIO(owner)->design);
    return export(SAND_STUDIO(owner), path, csv, error);
}

static void export_roster(SandStudio *studio, GtkWidget *button)
{
    sand_ask_for_file(button, G_OBJECT(studio), _("Export the Roster"), _("roster.csv"), write_roster);
}

static gboolean write_labels(GObject *owner, const char *path, GError **error)
{
    const SandStudio *studio = SAND_STUDIO(owner);
    g_autoptr(GBytes) csv = sand_design_roster_csv(studio->design);
    g_autoptr(GPtrArray) roster = sand_roster_read(_("The armies"), csv, error);
    g_autoptr(SandBooklet) booklet =
        sand_booklet_new(studio->design->name, sand_paper_size(sand_usual_paper()), SAND_SCALE_15MM);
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

static void add_cell_row(SandForm form, const char *heading)
{
    SandDesign *design = form.studio->design;
    const SandFields attributes = design->system->attributes;
    const int attribute = sand_fields_find(attributes, heading, NULL);
    g_autofree char *label = g_strdelimit(g_strdup(heading), "-", ' ');
    label[0] = g_ascii_toupper(label[0]);
    form.field = sand_design_column(design, heading);
    GtkWidget *entry = sand_form_text(&form, label, edit_cell,
                                      sand_design_cell(sand_design_unit(design, form.index), form.field));
    g_autoptr(GString) words = g_string_new(NULL);
    for (int i = 0; attribute != SAND_NONE && i < attributes.items[attribute].choices.count; i++)
        sand_list_append(words, ", ", attributes.items[attribute].choices.items[i].id);
    gtk_widget_set_tooltip_text(entry, words->len > 0 ? words->str : NULL);
}

static void add_unit_rows(SandForm form)
{
    g_auto(GStrv) headings = sand_roster_headings(form.studio->design->system);
    const int piece = sand_studio_piece(form.studio, form.index);
    sand_form_heading(&form, _("This unit"));
    sand_form_note(&form, _("Drag it on the map to where it starts, or to where it enters if it arrives on a "
                            "later turn. Q and E turn it."));
    for (guint i = 0; headings[i] != NULL; i++)
        if (!g_str_equal(headings[i], "id"))
            add_cell_row(form, headings[i]);
    if (piece != SAND_NONE)
        sand_form_number(&form, _("Facing"), edit_facing,
                         sand_table_pose(&form.studio->trial->table, piece).facing);
    sand_form_attributes(form, edit_attribute, piece);
    sand_form_button(&form, _("Remove the Unit"), remove_unit);
}

void sand_fill_unit_form(GtkBox *box, SandStudio *studio)
{
    const SandForm form = {box, studio, FALSE, studio->unit};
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
