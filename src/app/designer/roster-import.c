/* Has the user match a spreadsheet's columns, with a preview of the units that come of it. */
#include "app/designer/form.h"

#include "app/widgets/dialogs.h"
#include "base/files.h"
#include "base/text.h"
#include "store/column-matching.h"

typedef struct {
    SandStudio *studio;
    SandSpreadsheet *sheet;
    GStrv headings;
    SandDesign *design; /* as things stand; NULL while the cells cannot be read */
    AdwMessageDialog *dialog;
    GtkWidget *side, *replaces, *trouble, *preview;
} Review;

static void free_review(Review *review)
{
    g_clear_pointer(&review->design, sand_design_free);
    sand_spreadsheet_free(review->sheet);
    g_strfreev(review->headings);
    g_object_unref(review->studio);
    g_free(review);
}

static void show_preview(const Review *review, JsonArray *rows)
{
    enum { MOST_SHOWN = 8 };
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, _("Units read: %u."), json_array_get_length(rows));
    for (guint i = 0; i < MIN(json_array_get_length(rows), MOST_SHOWN); i++) {
        g_autofree char *summary = sand_roster_row_summary(json_array_get_object_element(rows, i));
        g_string_append_printf(text, "\n%s — %s",
                               sand_roster_cell(json_array_get_object_element(rows, i), "name"), summary);
    }
    sand_label_show(GTK_LABEL(review->preview), text->str);
}

/* What only the rules object to can be mended after importing, so that is a warning. */
static void refresh(Review *review)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) csv = sand_spreadsheet_csv(review->sheet);
    g_autoptr(JsonArray) rows = sand_roster_rows_read(_("The cells"), csv, &error);
    g_clear_pointer(&review->design, sand_design_free);
    sand_label_show(GTK_LABEL(review->preview), NULL);
    if (rows != NULL) {
        review->design = sand_design_copy(review->studio->design);
        if (gtk_check_button_get_active(GTK_CHECK_BUTTON(review->replaces)))
            json_object_set_array_member(review->design->terms, "roster", json_array_new());
        sand_design_add_units(review->design, rows,
                              (int)gtk_drop_down_get_selected(GTK_DROP_DOWN(review->side)));
        sand_design_tidy(review->design);
        G_GNUC_UNUSED g_autoptr(SandGame) trial = sand_design_game(review->design, TRUE, &error);
        show_preview(review, rows);
    }
    sand_label_show(GTK_LABEL(review->trouble), error != NULL ? error->message : NULL);
    adw_message_dialog_set_response_enabled(review->dialog, "accept", rows != NULL);
}

static void choose_meaning(Review *review, GParamSpec *property, GtkWidget *menu)
{
    const guint chosen = gtk_drop_down_get_selected(GTK_DROP_DOWN(menu));
    sand_replace_text(&review->sheet->meanings[sand_widget_number(menu)],
                      chosen > 0 ? review->headings[chosen - 1] : "");
    refresh(review);
}

static void accept(Review *review)
{
    sand_studio_commit(review->studio, g_steal_pointer(&review->design), TRUE);
}

static void list_columns(Review *review, GtkBox *box)
{
    const int count = (int)g_strv_length(review->headings) + 1;
    g_autofree SandChoice *meanings = g_new(SandChoice, (gsize)count);
    meanings[0] = (SandChoice){"", N_("Leave out")};
    for (int i = 1; i < count; i++)
        meanings[i] = (SandChoice){review->headings[i - 1], review->headings[i - 1]};
    GStrv own = review->sheet->rows->pdata[review->sheet->header];
    for (int i = 0; review->sheet->meanings[i] != NULL; i++) {
        const SandChoices choices = {meanings, count};
        GtkWidget *menu =
            sand_menu_new(choices, sand_choices_find(choices, review->sheet->meanings[i], NULL));
        g_autofree char *label = g_strdup_printf(_("Column %d, “%s”"), i + 1, own[i]);
        sand_widget_set_number(menu, i);
        g_signal_connect_swapped(menu, "notify::selected", G_CALLBACK(choose_meaning), review);
        gtk_box_append(box, sand_labelled_new(label, menu));
    }
}

static GtkWidget *list_sides(const SandDesign *design)
{
    JsonArray *sides = sand_design_list(design, "sides");
    SandChoice names[SAND_MAX_SIDES] = {0};
    for (guint i = 0; i < json_array_get_length(sides); i++)
        names[i].label = sand_roster_cell(json_array_get_object_element(sides, i), "name");
    return sand_menu_new((SandChoices){names, (int)json_array_get_length(sides)}, 0);
}

static gboolean review_cells(SandStudio *studio, GBytes *bytes, GError **error)
{
    const SandSystem *system = sand_design_system(studio->design);
    SandSpreadsheet *sheet = bytes != NULL ? sand_spreadsheet_read(system, bytes, error) : NULL;
    if (sheet == NULL)
        return FALSE;
    GtkBox *box = NULL;
    Review *review = g_new(Review, 1);
    *review =
        (Review){g_object_ref(studio),
                 sheet,
                 sand_roster_headings(system),
                 NULL,
                 sand_review_dialog_new(_("Import a Roster"),
                                        _("Say what each column holds. A name and a strength are needed."),
                                        _("_Import"), &box),
                 list_sides(studio->design),
                 gtk_check_button_new_with_label(_("Replace the units that are here")),
                 sand_label_new("", "refusal"),
                 sand_label_new("", "caption")};
    g_object_set_data_full(G_OBJECT(review->dialog), "sand-review", review, (GDestroyNotify)free_review);
    gtk_box_append(box, review->trouble);
    gtk_box_append(box, review->preview);
    gtk_box_append(box, review->replaces);
    gtk_box_append(box, sand_labelled_new(_("Side, where a row has none"), review->side));
    list_columns(review, box);
    g_signal_connect_swapped(review->side, "notify::selected", G_CALLBACK(refresh), review);
    g_signal_connect_swapped(review->replaces, "toggled", G_CALLBACK(refresh), review);
    g_signal_connect_swapped(review->dialog, "response::accept", G_CALLBACK(accept), review);
    refresh(review);
    gtk_window_present(GTK_WINDOW(review->dialog));
    return TRUE;
}

gboolean sand_review_roster_file(GObject *owner, const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = sand_file_read(path, error);
    return review_cells(SAND_STUDIO(owner), bytes, error);
}

void sand_ask_to_import_roster(SandStudio *studio, GtkWidget *button)
{
    sand_ask_for_file(button, G_OBJECT(studio), _("Import a CSV File"), NULL, sand_review_roster_file);
}

static void take_pasted(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(SandStudio) studio = data;
    g_autoptr(GError) error = NULL;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    g_autoptr(GBytes) bytes = text != NULL ? g_bytes_new(text, strlen(text)) : NULL;
    if (!review_cells(studio, bytes, &error))
        sand_studio_refuse(studio, error != NULL
                                       ? error->message
                                       : _("First copy the cells in your spreadsheet, with their headings."));
}

void sand_paste_roster(SandStudio *studio, GtkWidget *button)
{
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(button), NULL, take_pasted, g_object_ref(studio));
}
