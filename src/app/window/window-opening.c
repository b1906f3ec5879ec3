/* Opening whatever file the player gives: a game, a scenario, a letter, or a game that is damaged. */
#include "app/designer/designer.h"
#include "app/widgets/library.h"
#include "app/window/window-private.h"
#include "base/files.h"
#include "store/recovery.h"
#include "view/narration.h"

static void go_on_with(SandWindow *self, const char *response, GObject *dialog)
{
    SandGame *game = g_object_steal_data(dialog, "sand-game");
    /* If it cannot be saved, the lasting warning says so. */
    sand_library_shelve(game, NULL);
    sand_document_replace(self->document, game);
}

static gboolean offer_recovery(SandWindow *self, const char *path, const GError *damage)
{
    SandGame *game = sand_game_recover(path, NULL);
    if (game == NULL)
        return FALSE;
    g_autofree char *reach = sand_reach_text(game->history, &game->table);
    g_autofree char *body = g_strdup_printf(
        _("%s\n\nThe file is left as it is. Its last good state can be saved as a new game. %s"),
        damage->message, reach);
    AdwMessageDialog *dialog =
        sand_question_new(GTK_WINDOW(self), _("The Game Is Damaged"), body, _("_Recover"), NULL);
    g_object_set_data_full(G_OBJECT(dialog), "sand-game", game, (GDestroyNotify)sand_game_free);
    g_signal_connect_object(dialog, "response::accept", G_CALLBACK(go_on_with), self, G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
    return TRUE;
}

void sand_window_open(SandWindow *self, const char *path)
{
    g_autoptr(GError) error = NULL;
    /* It keeps its work, and would hide the game. */
    GtkWindow *front = gtk_application_get_active_window(gtk_window_get_application(GTK_WINDOW(self)));
    if (SAND_IS_DESIGNER(front))
        gtk_window_close(front);
    if (sand_letter_sniff(path))
        sand_window_open_letter(self, path);
    else if (sand_file_has_suffix(path, ".json"))
        sand_window_ask_new_game(self, path, &error);
    else
        sand_document_open(self->document, path, &error);
    if (error != NULL &&
        !(g_error_matches(error, SAND_ERROR, SAND_ERROR_DAMAGED) && offer_recovery(self, path, error)))
        sand_complain(GTK_WINDOW(self), _("The Game Could Not Be Opened"), error->message);
}

gboolean sand_window_take_file(GObject *window, const char *path, GError **error)
{
    SandWindow *self = SAND_WINDOW(window);
    if (!sand_designer_imports(path)) {
        sand_window_open(self, path);
        return TRUE;
    }
    GtkWindow *designer = sand_designer_new(GTK_WINDOW(self), NULL);
    sand_present(designer);
    return sand_designer_take_file(G_OBJECT(designer), path, error);
}
