#include "app/file-prompt.h"

#include "base/error.h"

typedef struct {
    GObject *owner;
    SandFileUser use;
} Errand;

static void finish(GtkNativeDialog *chooser, int response, Errand *errand)
{
    g_autoptr(GFile) file =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(chooser)) : NULL;
    g_autoptr(GError) error = NULL;
    if (file != NULL &&
        (g_file_peek_path(file) == NULL || !errand->use(errand->owner, g_file_peek_path(file), &error))) {
        GtkWidget *dialog = adw_message_dialog_new(
            gtk_native_dialog_get_transient_for(chooser), _("That File Could Not Be Used"),
            error != NULL ? error->message : _("Please choose a place on this computer."));
        adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "close", _("_Close"));
        gtk_window_present(GTK_WINDOW(dialog));
    }
    g_object_unref(errand->owner);
    g_free(errand);
    g_object_unref(chooser);
}

void sand_ask_for_file(GtkWidget *near, GObject *owner, const char *title, const char *suggestion,
                       SandFileUser use)
{
    GtkFileChooserNative *chooser = gtk_file_chooser_native_new(
        title, GTK_WINDOW(gtk_widget_get_root(near)),
        suggestion != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
    g_autofree char *name = g_strdup(suggestion);
    if (name != NULL)
        gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(chooser), g_strdelimit(name, "/", '-'));
    const Errand errand = {g_object_ref(owner), use};
    g_signal_connect(chooser, "response", G_CALLBACK(finish), g_memdup2(&errand, sizeof errand));
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

AdwMessageDialog *sand_review_dialog_new(const char *heading, const char *body, const char *verb,
                                         GtkBox **box)
{
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(
        gtk_application_get_active_window(GTK_APPLICATION(g_application_get_default())), heading, body));
    *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 6));
    adw_message_dialog_set_extra_child(
        dialog, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", *box, "hscrollbar-policy", GTK_POLICY_NEVER,
                             "min-content-height", 400, "width-request", 460, NULL));
    adw_message_dialog_add_responses(dialog, "close", _("_Cancel"), "accept", verb, NULL);
    adw_message_dialog_set_response_appearance(dialog, "accept", ADW_RESPONSE_SUGGESTED);
    return dialog;
}
