/* Beginning and ending play by mail, and writing and opening letters. */

#include "app/tools/replay-window.h"
#include "app/widgets/library.h"
#include "app/window/window-private.h"
#include "play/mail.h"

static const SandPost *post_of(SandWindow *self)
{
    return &sand_document_game(self->document)->history->post;
}

static void change_mail(SandWindow *self, const char *response)
{
    const int side = g_ascii_isdigit(response[0]) ? g_ascii_digit_value(response[0]) : SAND_NONE;
    if (!g_str_equal(response, "close"))
        sand_document_submit(self->document, &(SandCommand){.verb = SAND_MAIL, .value = side});
}

void sand_window_ask_mail(SandWindow *self)
{
    const SandScenario *scenario = sand_document_table(self->document)->scenario;
    const gboolean is_on = post_of(self)->is_on;
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(
        GTK_WINDOW(self), is_on ? _("Stop Playing by Mail?") : _("Which Side Do You Play?"),
        is_on ? _("Both sides will be played here, and no more letters of this game can be opened.")
              : _("You play until your opponent must decide, and then send your moves as one small file. The "
                  "first one carries the whole game.\n\nUndone rolls, typed dice and overrulings show to you "
                  "both. Nothing can stop a player from trying again with a copy of the game.")));
    adw_message_dialog_add_response(dialog, "close", _("_Cancel"));
    for (int side = 0; side < 2 && !is_on; side++) {
        g_autofree char *label = sand_without_mnemonic(sand_name(scenario->sides[side].name));
        adw_message_dialog_add_response(dialog, side == 0 ? "0" : "1", label);
    }
    if (is_on) {
        adw_message_dialog_add_response(dialog, "stop", _("_Stop"));
        adw_message_dialog_set_response_appearance(dialog, "stop", ADW_RESPONSE_DESTRUCTIVE);
    }
    g_signal_connect_object(dialog, "response", G_CALLBACK(change_mail), self, G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
}

static gboolean write_letter(GObject *owner, const char *path, GError **error)
{
    SandWindow *self = SAND_WINDOW(owner);
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *full = g_strconcat(path, strchr(name, '.') == NULL ? SAND_LETTER_SUFFIX : "", NULL);
    g_autoptr(GBytes) letter = sand_document_send(self->document, self->answers, error);
    return sand_window_export(self, full, letter, error);
}

static void ask_for_letter_file(SandWindow *self)
{
    const SandPost *post = post_of(self);
    g_autofree char *name =
        g_strdup_printf(_("%s, letter %u%s"), sand_name(sand_document_table(self->document)->scenario->name),
                        post->letters->len + !sand_post_is_waiting(post), SAND_LETTER_SUFFIX);
    sand_ask_for_file(GTK_WIDGET(self), G_OBJECT(self), _("Save the Letter"), name, write_letter);
}

static void take_answer(SandWindow *self, GtkCheckButton *tick)
{
    self->answers = (guint)sand_set_with(self->answers, sand_widget_number(GTK_WIDGET(tick)),
                                         gtk_check_button_get_active(tick));
}

static GtkWidget *list_answers(SandWindow *self)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    gtk_box_append(GTK_BOX(box), sand_label_new(_("Standing answers, to save letters"), "section"));
    for (int i = 0; i < sand_standing_answers().count; i++) {
        if (!sand_mail_offers(sand_document_table(self->document)->system, (SandStandingAnswer)i))
            continue;
        GtkCheckButton *tick =
            sand_add_tick(GTK_BOX(box), _(sand_standing_answers().items[i].label), i, NULL);
        gtk_check_button_set_active(tick, sand_set_has(self->answers, i));
        g_signal_connect_object(tick, "toggled", G_CALLBACK(take_answer), self, G_CONNECT_SWAPPED);
    }
    return box;
}

void sand_window_ask_send(SandWindow *self)
{
    self->answers = post_of(self)->own_answers;
    if (sand_post_is_waiting(post_of(self))) {
        ask_for_letter_file(self);
        return;
    }
    const gboolean is_early =
        !sand_mail_is_due(sand_document_game(self->document)) && !sand_focus_agenda(self->focus)->is_over;
    AdwMessageDialog *dialog = sand_question_new(
        GTK_WINDOW(self), is_early ? _("It Is Still Your Move") : _("Send Your Moves"),
        is_early ? _("Your opponent can answer only with notes and standing answers, and you must wait for "
                     "that answer. What is sent cannot be undone.")
                 : _("They are saved as a file, for you to send as you like. What is sent cannot be undone."),
        _("_Write the Letter…"), list_answers(self));
    if (is_early)
        adw_message_dialog_set_response_appearance(dialog, "accept", ADW_RESPONSE_DEFAULT);
    g_signal_connect_object(dialog, "response::accept", G_CALLBACK(ask_for_letter_file), self,
                            G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
}

void sand_window_watch_letter(SandWindow *self)
{
    const SandPost *post = post_of(self);
    GtkWindow *window =
        sand_replay_window_new(self->document, post->letters->len - (guint)sand_post_is_waiting(post));
    gtk_window_set_transient_for(window, GTK_WINDOW(self));
    gtk_window_set_destroy_with_parent(window, TRUE);
    sand_present(window);
}

/* The game that a letter belongs to is the open one, or one in the library, or else new. */
static gboolean take_in(SandWindow *self, const SandLetter *letter, GError **error)
{
    if (sand_mail_is_for(sand_document_game(self->document), letter))
        return sand_document_receive(self->document, letter, error);
    g_autoptr(SandGame) game = sand_library_find(letter);
    if (game != NULL && !sand_mail_receive(game, letter, error))
        return FALSE;
    if (game == NULL && letter->number > 1 && post_of(self)->is_on)
        return sand_document_receive(self->document, letter, error);
    if (game == NULL && ((game = sand_mail_join(letter, error)) == NULL || !sand_library_shelve(game, error)))
        return FALSE;
    sand_document_replace(self->document, g_steal_pointer(&game));
    return TRUE;
}

void sand_window_open_letter(SandWindow *self, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(SandLetter) letter = sand_letter_load(path, &error);
    if (letter == NULL || !take_in(self, letter, &error)) {
        sand_complain(GTK_WINDOW(self), _("The Letter Was Refused"), error->message);
        return;
    }
    sand_window_show_table(self);
    sand_window_watch_letter(self);
}

static gboolean open_letter(GObject *owner, const char *path, GError **error)
{
    sand_window_open_letter(SAND_WINDOW(owner), path);
    return TRUE;
}

void sand_window_ask_letter(SandWindow *self)
{
    sand_ask_for_file(GTK_WIDGET(self), G_OBJECT(self), _("Open a Letter"), NULL, open_letter);
}
