#include "app/panels/correction.h"

#include "app/widgets/dialogs.h"

#include "view/narration.h"

static void apply(SandDocument *document, const char *response, AdwMessageDialog *dialog)
{
    const int number = sand_widget_number(GTK_WIDGET(dialog));
    GtkWidget *scroller = adw_message_dialog_get_extra_child(dialog);
    GtkWidget *rows =
        gtk_viewport_get_child(GTK_VIEWPORT(gtk_scrolled_window_get_child(GTK_SCROLLED_WINDOW(scroller))));
    for (GtkWidget *row = gtk_widget_get_first_child(rows); row != NULL;
         row = gtk_widget_get_next_sibling(row)) {
        const int unit = sand_widget_number(row);
        const int lost = gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(gtk_widget_get_last_child(row)));
        if (lost != sand_history_loss(sand_document_game(document)->history, number, unit) &&
            !sand_document_submit(document, &(SandCommand){.verb = SAND_CORRECT,
                                                           .n_subjects = 1,
                                                           .subjects = {unit},
                                                           .entry = number,
                                                           .value = lost}))
            return;
    }
}

static gboolean takes_part(const SandEntry *entry, int thing)
{
    for (guint i = 0; i < entry->events->len; i++) {
        const SandEvent *event = &g_array_index(entry->events, SandEvent, i);
        if (event->kind == SAND_EVENT_ROLL ? event->roll->engagement.target == thing ||
                                                 sand_engagement_has(&event->roll->engagement, thing)
                                           : event->kind == SAND_EVENT_ATTRIBUTE && event->thing == thing &&
                                                 event->attribute.index == SAND_STANDS)
            return TRUE;
    }
    return FALSE;
}

static GtkWidget *make_row(const SandGame *game, int number, int thing)
{
    g_autofree char *title = sand_thing_title(&game->table, thing);
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
    GtkWidget *name = sand_label_new(title, NULL);
    GtkWidget *lost =
        gtk_spin_button_new_with_range(0, sand_table_thing(&game->table, thing)->who->stands, 1);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(lost), sand_history_loss(game->history, number, thing));
    gtk_widget_set_hexpand(name, TRUE);
    sand_widget_set_name(lost, title);
    sand_widget_set_number(row, thing);
    gtk_box_append(GTK_BOX(row), name);
    gtk_box_append(GTK_BOX(row), lost);
    return row;
}

void sand_ask_correction(GtkWindow *parent, SandDocument *document, int number)
{
    const SandGame *game = sand_document_game(document);
    const SandEntry *entry = game->history->entries->pdata[number - 1];
    if (!sand_entry_is_correctable(entry))
        return;
    GtkWidget *rows = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    for (int i = 0; i < game->table.state->n_things; i++)
        if (takes_part(entry, i))
            gtk_box_append(GTK_BOX(rows), make_row(game, number, i));

    g_auto(SandStory) story = sand_narrate(entry, &game->table, sand_document_scale(document));
    g_autofree char *body =
        g_strdup_printf(_("%s\n\nHow many stands should each have lost? All that came after stays as it is."),
                        story.headline);
    AdwMessageDialog *dialog = sand_question_new(
        parent, _("Correct the Losses"), body, _("C_orrect"),
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", rows, "hscrollbar-policy", GTK_POLICY_NEVER,
                     "propagate-natural-height", TRUE, "max-content-height", 320, NULL));
    sand_widget_set_number(GTK_WIDGET(dialog), number);
    g_signal_connect_object(dialog, "response::accept", G_CALLBACK(apply), document, G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
}
