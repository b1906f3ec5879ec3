#include "app/panels/correction.h"

#include "app/widgets/dialogs.h"

#include "view/narration.h"

static gboolean correct_loss(SandDocument *document, int number, int unit, GtkSpinButton *spin)
{
    const int lost = gtk_spin_button_get_value_as_int(spin);
    return lost == sand_history_loss(sand_document_game(document)->history, number, unit) ||
           sand_document_submit(document, &(SandCommand){.verb = SAND_CORRECT,
                                                         .n_subjects = 1,
                                                         .subjects = {unit},
                                                         .entry = number,
                                                         .value = lost});
}

static gboolean correct_markers(SandDocument *document, int unit, GtkFlowBox *ticks)
{
    GtkFlowBoxChild *child = NULL;
    for (int i = 0; (child = gtk_flow_box_get_child_at_index(ticks, i)) != NULL; i++) {
        GtkWidget *tick = gtk_flow_box_child_get_child(child);
        const SandCommand command = {SAND_SET,
                                     TRUE,
                                     1,
                                     {unit},
                                     .attribute = sand_widget_number(tick),
                                     .value = gtk_check_button_get_active(GTK_CHECK_BUTTON(tick))};
        if (command.value != sand_table_is(sand_document_table(document), unit, command.attribute) &&
            !sand_document_submit(document, &command))
            return FALSE;
    }
    return TRUE;
}

/* The right dice settle the losses and the markers too. */
static void apply(SandDocument *document, const char *response, GObject *dialog)
{
    SandCommand command = {SAND_CORRECT, .entry = sand_widget_number(GTK_WIDGET(dialog))};
    GtkEditable *dice = g_object_get_data(dialog, "sand-dice");
    g_strlcpy(command.dice, dice != NULL ? gtk_editable_get_text(dice) : "", sizeof command.dice);
    if (g_strstrip(command.dice)[0] != '\0') {
        sand_document_submit(document, &command);
        return;
    }
    for (GtkWidget *row = gtk_widget_get_first_child(g_object_get_data(dialog, "sand-rows")); row != NULL;
         row = gtk_widget_get_next_sibling(row))
        if (!correct_markers(document, sand_widget_number(row),
                             GTK_FLOW_BOX(gtk_widget_get_last_child(row))) ||
            !correct_loss(document, command.entry, sand_widget_number(row),
                          GTK_SPIN_BUTTON(gtk_widget_get_last_child(gtk_widget_get_first_child(row)))))
            return;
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

static GtkWidget *make_ticks(const SandTable *table, int thing)
{
    GtkWidget *ticks = g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    for (int i = 0; i < table->system->attributes.count; i++) {
        const SandField *field = &table->system->attributes.items[i];
        if (field->marker == NULL || field->type != SAND_FIELD_FLAG ||
            !sand_table_offers_any(table, thing, i))
            continue;
        GtkWidget *tick = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _(field->label), "active",
                                       sand_table_is(table, thing, i), NULL);
        sand_widget_set_number(tick, i);
        gtk_flow_box_append(GTK_FLOW_BOX(ticks), tick);
        gtk_widget_set_focusable(gtk_widget_get_parent(tick), FALSE);
    }
    return ticks;
}

static GtkWidget *make_row(const SandGame *game, int number, int thing)
{
    g_autofree char *title = sand_thing_title(&game->table, thing);
    g_autofree char *label = g_strdup_printf(_("%s should have lost"), title);
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *lost =
        gtk_spin_button_new_with_range(0, sand_table_thing(&game->table, thing)->who->stands, 1);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(lost), sand_history_loss(game->history, number, thing));
    sand_widget_set_number(row, thing);
    gtk_box_append(GTK_BOX(row), sand_labelled_new(label, lost));
    gtk_box_append(GTK_BOX(row), make_ticks(&game->table, thing));
    return row;
}

static void follow_dice(GtkEditable *dice, GtkWidget *rows)
{
    gtk_widget_set_sensitive(rows, gtk_editable_get_text(dice)[0] == '\0');
}

void sand_ask_correction(GtkWindow *parent, SandDocument *document, int number)
{
    const SandGame *game = sand_document_game(document);
    const SandEntry *entry = game->history->entries->pdata[number - 1];
    if (!sand_entry_is_correctable(entry))
        return;
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 12);
    GtkWidget *rows = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    GtkWidget *dice = sand_entry_lone_throw(entry) != NULL
                          ? g_object_new(GTK_TYPE_ENTRY, "width-chars", 8, "activates-default", TRUE, NULL)
                          : NULL;
    if (dice != NULL) {
        gtk_box_append(GTK_BOX(content), sand_labelled_new(_("The dice should have been"), dice));
        g_signal_connect_object(dice, "changed", G_CALLBACK(follow_dice), rows, 0);
    }
    gtk_box_append(GTK_BOX(content), rows);
    for (int i = 0; i < game->table.state->n_things; i++)
        if (takes_part(entry, i))
            gtk_box_append(GTK_BOX(rows), make_row(game, number, i));

    g_autoptr(SandReplay) journal = sand_replay_new_journal(game);
    g_auto(SandStory) story = sand_narrate_step(journal, (guint)number - 1, sand_document_scale(document));
    g_autofree char *body = g_strdup_printf(_("%s\n\nAll that came after stays as it is."), story.headline);
    AdwMessageDialog *dialog =
        sand_question_new(parent, _("Correct This Step"), body, _("C_orrect"),
                          g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", content, "hscrollbar-policy",
                                       GTK_POLICY_NEVER, "width-request", 420, "propagate-natural-height",
                                       TRUE, "max-content-height", 360, NULL));
    sand_widget_set_number(GTK_WIDGET(dialog), number);
    g_object_set_data(G_OBJECT(dialog), "sand-dice", dice);
    g_object_set_data(G_OBJECT(dialog), "sand-rows", rows);
    g_signal_connect_object(dialog, "response::accept", G_CALLBACK(apply), document, G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
}
