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
    SandDesign *design; /* as accepting would leave it */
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

/* Of the last `count` units, which are the new ones. */
static void show_preview(const Review *review, guint count)
{
    enum { MOST_SHOWN = 8 };
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, _("Units read: %u."), count);
    for (guint i = 0; i < MIN(count, MOST_SHOWN); i++) {
        const SandDesignUnit *unit = sand_design_unit(review->design, review->design->units->len - count + i);
        g_autofree char *summary = sand_design_unit_summary(unit);
        g_string_append_printf(text, "\n%s — %s", sand_design_cell(unit, SAND_COLUMN_NAME), summary);
    }
    sand_label_show(GTK_LABEL(review->preview), text->str);
}

/* What only the rules object to can be mended after importing, so that is a warning. */
static void refresh(Review *review)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) csv = sand_spreadsheet_csv(review->sheet);
    g_clear_pointer(&review->design, sand_design_free);
    review->design = sand_design_copy(review->studio->design);
    g_autoptr(GArray) units = sand_design_read_roster(review->design, _("The cells"), csv, &error);
    sand_label_show(GTK_LABEL(review->preview), NULL);
    if (units != NULL) {
        sand_design_add_units(review->design, units,
                              (int)gtk_drop_down_get_selected(GTK_DROP_DOWN(review->side)),
                              gtk_check_button_get_active(GTK_CHECK_BUTTON(review->replaces)));
        sand_design_tidy(review->design);
        G_GNUC_UNUSED g_autoptr(SandGame) trial = sand_design_game(review->design, TRUE, &error);
        show_preview(review, units->len);
    }
    sand_label_show(GTK_LABEL(review->trouble), error != NULL ? error->message : NULL);
    adw_message_dialog_set_response_enabled(review->dialog, "accept", units != NULL);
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
    SandChoice names[SAND_MAX_SIDES] = {0};
    for (int i = 0; i < design->n_sides; i++)
        names[i].label = design->sides[i].name;
    return sand_menu_new((SandChoices){names, design->n_sides}, 0);
}

static gboolean review_cells(SandStudio *studio, GBytes *bytes, GError **error)
{
    const SandSystem *system = studio->design->system;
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
