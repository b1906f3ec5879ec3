/* Choosing a shipped scenario and its options. */
#include "app/library.h"
#include "app/window-private.h"
#include "store/scenario-file.h"

static const char *id_of(GtkWidget *check)
{
    return g_object_get_data(G_OBJECT(check), "sand-id");
}

/* The box holds a radio button for each scenario, each followed by a box of its options, and last the tick
 * for tracker mode. */
static void start_game(SandWindow *self, const char *response, AdwMessageDialog *dialog)
{
    GtkWidget *chosen = gtk_widget_get_first_child(adw_message_dialog_get_extra_child(dialog));
    while (!GTK_IS_CHECK_BUTTON(chosen) || !gtk_check_button_get_active(GTK_CHECK_BUTTON(chosen)))
        chosen = gtk_widget_get_next_sibling(chosen);
    g_autoptr(GStrvBuilder) ids = g_strv_builder_new();
    for (GtkWidget *option = gtk_widget_get_first_child(gtk_widget_get_next_sibling(chosen)); option != NULL;
         option = gtk_widget_get_next_sibling(option))
        if (gtk_check_button_get_active(GTK_CHECK_BUTTON(option)))
            g_strv_builder_add(ids, id_of(option));
    g_auto(GStrv) options = g_strv_builder_end(ids);

    g_autoptr(GError) error = NULL;
    g_autoptr(SandGame) game =
        sand_game_new(id_of(chosen), &(SandGameSettings){(const char *const *)options}, &error);
    const gboolean tracks = gtk_check_button_get_active(
        GTK_CHECK_BUTTON(gtk_widget_get_last_child(gtk_widget_get_parent(chosen))));
    if (game != NULL && (!tracks || sand_submit_line(game, "track yes", &error)) &&
        sand_library_shelve(game, &error))
        sand_document_replace(self->document, g_steal_pointer(&game));
    else
        sand_window_complain(self, _("The Game Could Not Be Started"), error->message);
}

static GtkCheckButton *add_check(GtkWidget *box, const char *id, const char *label)
{
    GtkWidget *check = gtk_check_button_new();
    gtk_check_button_set_child(GTK_CHECK_BUTTON(check), sand_label_new(label, NULL));
    sand_widget_set_name(check, label);
    g_object_set_data_full(G_OBJECT(check), "sand-id", g_strdup(id), g_free);
    gtk_box_append(GTK_BOX(box), check);
    return GTK_CHECK_BUTTON(check);
}

static GtkWidget *list_scenarios(void)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    g_auto(GStrv) names = sand_scenarios_shipped();
    /* A lone button is a radio button, and cannot be unticked, only if it is in a group. */
    GtkWidget *anchor = g_object_new(GTK_TYPE_CHECK_BUTTON, "visible", FALSE, NULL);
    gtk_box_append(GTK_BOX(box), anchor);
    for (guint i = 0; names[i] != NULL; i++) {
        g_autoptr(SandKit) kit = sand_kit_load(names[i], NULL);
        g_autoptr(SandScenario) scenario = sand_scenario_read(&kit->scenario, NULL, NULL);
        GtkCheckButton *radio = add_check(box, names[i], sand_name(scenario->name));
        gtk_check_button_set_group(radio, GTK_CHECK_BUTTON(anchor));
        gtk_check_button_set_active(radio, i == 0);
        GtkWidget *options =
            g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "margin-start", 24, NULL);
        for (int option = 0; option < scenario->n_options; option++)
            add_check(options, scenario->options[option].id, sand_name(scenario->options[option].label));
        g_object_bind_property(radio, "active", options, "sensitive", G_BINDING_SYNC_CREATE);
        gtk_box_append(GTK_BOX(box), options);
    }
    add_check(box, "tracker", _("Track a game at a real table"));
    return box;
}

/* A check button would take Return for itself. */
static gboolean start_on_return(AdwMessageDialog *dialog, guint key)
{
    if (key != GDK_KEY_Return && key != GDK_KEY_KP_Enter)
        return FALSE;
    adw_message_dialog_response(dialog, "start");
    gtk_window_destroy(GTK_WINDOW(dialog));
    return TRUE;
}

void sand_window_ask_new_game(SandWindow *self)
{
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(
        GTK_WINDOW(self), _("New Game"), _("The game on the table is saved, and can be opened again.")));
    GtkEventController *keys =
        g_object_new(GTK_TYPE_EVENT_CONTROLLER_KEY, "propagation-phase", GTK_PHASE_CAPTURE, NULL);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(start_on_return), dialog);
    adw_message_dialog_set_extra_child(dialog, list_scenarios());
    gtk_widget_add_controller(adw_message_dialog_get_extra_child(dialog), keys);
    adw_message_dialog_add_responses(dialog, "close", _("_Cancel"), "start", _("_Start"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "start", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "start");
    g_signal_connect_object(dialog, "response::start", G_CALLBACK(start_game), self, G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
}
