/* Choosing files to open and to write. */
#include "app/file-prompt.h"
#include "app/library.h"
#include "app/window-private.h"
#include "play/spreadsheets.h"
#include "render/paper/printout.h"
#include "render/picture.h"
#include "store/game-file.h"

typedef struct {
    const char *title, *failure; /* untranslated */
    const char *suffix;          /* NULL when opening */
    gboolean (*use)(SandWindow *self, const char *path, GError **error);
} Errand;

gboolean sand_window_export(SandWindow *self, const char *path, GBytes *content, GError **error)
{
    g_autofree char *name = g_filename_display_basename(path);
    if (!sand_export_file(path, content, error))
        return FALSE;
    g_autofree char *done = g_strdup_printf(_("Saved %s"), name);
    sand_window_toast(self, done, FALSE);
    return TRUE;
}

static void finish_errand(SandWindow *self, int response, GtkFileChooserNative *chooser)
{
    G_GNUC_UNUSED g_autoptr(GtkFileChooserNative) owned = chooser;
    const Errand *errand = g_object_get_data(G_OBJECT(chooser), "sand-errand");
    GBytes *content = g_object_get_data(G_OBJECT(chooser), "sand-content");
    g_autoptr(GFile) file =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(chooser)) : NULL;
    g_autoptr(GError) error = NULL;
    if (file == NULL)
        return;
    if (g_file_peek_path(file) == NULL)
        sand_window_complain(self, _(errand->failure), _("Please choose a place on this computer."));
    else if (content != NULL ? !sand_window_export(self, g_file_peek_path(file), content, &error)
                             : !errand->use(self, g_file_peek_path(file), &error))
        sand_window_complain(self, _(errand->failure), error->message);
}

static GObject *start_chooser(SandWindow *self, GtkWindow *parent, const Errand *errand, const char *suffix)
{
    GtkFileChooserNative *native = gtk_file_chooser_native_new(
        _(errand->title), parent,
        suffix != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
    if (suffix != NULL) {
        g_autofree char *name =
            g_strconcat(sand_name(sand_document_table(self->document)->scenario->name), suffix, NULL);
        gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(native), g_strdelimit(name, "/", '-'));
    } else {
        g_autofree char *path = sand_library_folder();
        g_autoptr(GFile) folder = g_file_new_for_path(path);
        gtk_file_chooser_set_current_folder(GTK_FILE_CHOOSER(native), folder, NULL);
    }
    g_object_set_data(G_OBJECT(native), "sand-errand", (gpointer)errand);
    g_signal_connect_object(native, "response", G_CALLBACK(finish_errand), self, G_CONNECT_SWAPPED);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(native), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(native));
    return G_OBJECT(native);
}

static void start_errand(SandWindow *self, const Errand *errand)
{
    start_chooser(self, GTK_WINDOW(self), errand, errand->suffix);
}

static gboolean open_game(SandWindow *self, const char *path, GError **error)
{
    sand_window_open(self, path);
    return TRUE;
}

void sand_window_ask_open(SandWindow *self)
{
    static const Errand OPEN = {N_("Open a Game, a Scenario or a Letter"), N_("The Game Could Not Be Opened"),
                                NULL, open_game};
    start_errand(self, &OPEN);
}

static gboolean save_game(SandWindow *self, const char *path, GError **error)
{
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *full = g_strconcat(path, strchr(name, '.') == NULL ? SAND_GAME_SUFFIX : "", NULL);
    return sand_document_save_as(self->document, full, error);
}

void sand_window_ask_save_as(SandWindow *self)
{
    static const Errand SAVE = {N_("Save the Game As"), N_("The Game Could Not Be Saved There"),
                                SAND_GAME_SUFFIX, save_game};
    start_errand(self, &SAVE);
}

static gboolean save_picture(SandWindow *self, const char *path, GError **error)
{
    const SandTable *table = sand_document_table(self->document);
    const SandSightRules rules = sand_table_sight_rules(table);
    const char *dot = strrchr(path, '.');
    const int format = dot != NULL ? sand_choices_find(sand_picture_formats(), dot + 1, NULL) : SAND_NONE;
    if (format == SAND_NONE)
        return sand_fail(error, SAND_ERROR_INPUT, _("The name must end in .png, .svg or .pdf."));
    g_autoptr(GBytes) picture = sand_picture_make(
        table->map, &rules, table,
        &(SandPictureOptions){(SandPictureFormat)format, sand_document_scale(self->document)}, error);
    return sand_window_export(self, path, picture, error);
}

void sand_window_ask_save_picture(SandWindow *self)
{
    static const Errand PICTURE = {N_("Save a Picture of the Table"), N_("The Picture Could Not Be Saved"),
                                   ".png", save_picture};
    start_errand(self, &PICTURE);
}

static gboolean save_labels(SandWindow *self, const char *path, GError **error)
{
    const SandGame *game = sand_document_game(self->document);
    g_autoptr(SandBooklet) booklet =
        sand_booklet_new(sand_name(game->table.scenario->name), sand_paper_size(sand_usual_paper()),
                         sand_document_scale(self->document));
    g_autoptr(GBytes) pdf =
        sand_write_printout(booklet, SAND_PRINT_LABELS, game, &(SandLabelOptions){0}, error)
            ? sand_booklet_bytes(booklet, error)
            : NULL;
    return sand_window_export(self, path, pdf, error);
}

void sand_window_ask_save_labels(SandWindow *self)
{
    static const Errand LABELS = {N_("Save Labels as PDF"), N_("The Labels Could Not Be Saved"),
                                  " labels.pdf", save_labels};
    start_errand(self, &LABELS);
}

void sand_window_ask_export(SandWindow *self, GtkWindow *parent, const char *suffix, GBytes *content)
{
    static const Errand EXPORT = {N_("Save As"), N_("The File Could Not Be Saved")};
    g_object_set_data_full(start_chooser(self, parent, &EXPORT, suffix), "sand-content", g_bytes_ref(content),
                           (GDestroyNotify)g_bytes_unref);
}

void sand_window_ask_export_log(SandWindow *self)
{
    g_autoptr(GBytes) csv =
        sand_log_csv(sand_document_game(self->document), sand_document_scale(self->document));
    sand_window_ask_export(self, GTK_WINDOW(self), " log.csv", csv);
}

void sand_window_ask_export_roster(SandWindow *self)
{
    g_autoptr(GBytes) csv = sand_roster_csv(sand_document_table(self->document));
    sand_window_ask_export(self, GTK_WINDOW(self), " roster.csv", csv);
}
