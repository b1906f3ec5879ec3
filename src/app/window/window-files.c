/* Choosing files to open and to write. */
#include "app/widgets/library.h"
#include "app/window/window-private.h"
#include "render/paper/printout.h"
#include "render/picture.h"
#include "view/spreadsheets.h"

gboolean sand_window_export(SandWindow *self, const char *path, GBytes *content, GError **error)
{
    g_autofree char *news = sand_save_and_say(path, content, error);
    if (news != NULL)
        sand_window_toast(self, news, FALSE);
    return news != NULL;
}

static void ask_to_save(SandWindow *self, const char *title, const char *suffix, SandFileUser use)
{
    g_autofree char *name =
        g_strconcat(sand_name(sand_document_table(self->document)->scenario->name), suffix, NULL);
    sand_ask_for_file(GTK_WIDGET(self), G_OBJECT(self), title, name, use);
}

void sand_window_ask_open(SandWindow *self)
{
    g_autofree char *folder = sand_library_folder();
    sand_ask_for_file_in(folder, GTK_WIDGET(self), G_OBJECT(self), _("Open a Game, a Scenario or a Letter"),
                         NULL, sand_window_take_file);
}

static gboolean save_game(GObject *owner, const char *path, GError **error)
{
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *full = g_strconcat(path, strchr(name, '.') == NULL ? SAND_GAME_SUFFIX : "", NULL);
    return sand_document_save_as(SAND_WINDOW(owner)->document, full, error);
}

void sand_window_ask_save_as(SandWindow *self)
{
    ask_to_save(self, _("Save the Game As"), SAND_GAME_SUFFIX, save_game);
}

static gboolean save_picture(GObject *owner, const char *path, GError **error)
{
    SandWindow *self = SAND_WINDOW(owner);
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
    ask_to_save(self, _("Save a Picture of the Table"), ".png", save_picture);
}

static gboolean save_labels(GObject *owner, const char *path, GError **error)
{
    SandWindow *self = SAND_WINDOW(owner);
    const SandGame *game = sand_document_game(self->document);
    g_autoptr(SandBooklet) booklet =
        sand_booklet_new(sand_name(game->table.scenario->name), sand_paper_size(sand_usual_paper()),
                         sand_document_scale(self->document));
    g_autoptr(GBytes) pdf =
        sand_write_printout(booklet, SAND_PRINT_LABELS, game, &(SandPrintOptions){0}, error)
            ? sand_booklet_bytes(booklet, error)
            : NULL;
    return sand_window_export(self, path, pdf, error);
}

void sand_window_ask_save_labels(SandWindow *self)
{
    ask_to_save(self, _("Save Labels as PDF"), " labels.pdf", save_labels);
}

static gboolean save_log(GObject *owner, const char *path, GError **error)
{
    SandDocument *document = SAND_WINDOW(owner)->document;
    g_autoptr(GBytes) csv = sand_log_csv(sand_document_game(document), sand_document_scale(document));
    return sand_window_export(SAND_WINDOW(owner), path, csv, error);
}

void sand_window_ask_export_log(SandWindow *self)
{
    ask_to_save(self, _("Save As"), " log.csv", save_log);
}

static gboolean save_roster(GObject *owner, const char *path, GError **error)
{
    g_autoptr(GBytes) csv = sand_roster_csv(sand_document_table(SAND_WINDOW(owner)->document));
    return sand_window_export(SAND_WINDOW(owner), path, csv, error);
}

void sand_window_ask_export_roster(SandWindow *self)
{
    ask_to_save(self, _("Save As"), " roster.csv", save_roster);
}
