#include "app/panels/computer-bar.h"

#include "base/text.h"

#include "app/model/thought.h"
#include "view/narration.h"
#include "view/orders.h"
#include "view/result.h"

struct _SandComputerBar {
    AdwBin parent_instance;
    SandFocus *focus;
    SandOpponent *opponent;

    GtkWidget *seat, *advice, *stop, *go_on;
    GtkLabel *status, *reason, *suggestion, *grounds;
    GtkBox *pace_place;
    SandCommand advised;
    GCancellable *thinking; /* or NULL */
};

G_DEFINE_FINAL_TYPE(SandComputerBar, sand_computer_bar, ADW_TYPE_BIN)

static char *status_text(const SandComputerBar *self, const SandTable *table)
{
    g_auto(GStrv) list =
        sand_control_names(table->scenario, sand_document_control(sand_focus_document(self->focus)));
    g_autoptr(GString) shown = g_string_new(NULL);
    for (guint i = 0; list[i] != NULL; i++)
        sand_list_append(shown, ", ", sand_name(list[i]));
    const char *names = shown->str;
    switch (sand_opponent_state(self->opponent)) {
    case SAND_OPPONENT_PLAYING:
        return g_strdup_printf(_("The computer is playing: %s"), names);
    case SAND_OPPONENT_STOPPED:
        return g_strdup_printf(_("The computer is stopped: %s"), names);
    case SAND_OPPONENT_UNABLE:
        return g_strdup(sand_opponent_excuse(self->opponent));
    default:
        return g_strdup_printf(sand_table_is_over(table) ? _("The computer played: %s")
                                                         : _("Your move. The computer has: %s"),
                               names);
    }
}

static void show_seat(SandComputerBar *self)
{
    const SandOpponentState state = sand_opponent_state(self->opponent);
    gtk_widget_set_visible(self->seat, state != SAND_OPPONENT_ABSENT);
    if (state == SAND_OPPONENT_ABSENT)
        return;
    const SandGame *game = sand_document_game(sand_focus_document(self->focus));
    g_autofree char *status = status_text(self, &game->table);
    g_autofree char *reason = sand_last_reason_text(game);
    gtk_label_set_text(self->status, status);
    gtk_label_set_text(self->reason, reason);
    gtk_widget_set_visible(self->go_on, state == SAND_OPPONENT_STOPPED);
    gtk_widget_set_visible(self->stop, state != SAND_OPPONENT_STOPPED);
}

void sand_computer_bar_drop_advice(SandComputerBar *self)
{
    sand_stop_thinking(&self->thinking);
    gtk_widget_set_visible(self->advice, FALSE);
    sand_focus_foresee(self->focus, NULL);
}

static void take_advice(SandComputerBar *self)
{
    SandCommand command = self->advised;
    command.reason = SAND_SILENCE;
    if (command.verb == SAND_PERFORM)
        sand_focus_select_one(self->focus, SAND_NONE);
    sand_document_submit(sand_focus_document(self->focus), &command);
}

/* A roll goes into the player's hand, where he sees its odds; anything else is shown as if it were done. */
static char *show_on_table(SandComputerBar *self, const SandGame *game)
{
    const SandCommand *command = &self->advised;
    if (command->verb == SAND_NEXT)
        return g_strdup(_("Go on to the next phase"));
    if (command->verb == SAND_PERFORM) {
        sand_focus_engage(self->focus, &command->engagement);
        for (int i = 0; i < command->overrides.count; i++)
            sand_focus_override(self->focus, command->overrides.items[i].input,
                                command->overrides.items[i].value);
        return sand_engagement_text(&game->table, &command->engagement);
    }
    SandGame *trial = sand_game_fork(game, 0);
    sand_submit(trial, command, sand_focus_scale(self->focus), NULL);
    g_auto(SandStory) story =
        sand_narrate(sand_history_last(trial->history), &trial->table, sand_focus_scale(self->focus));
    sand_focus_select_one(self->focus, command->subjects[0]);
    sand_focus_foresee(self->focus, trial);
    return g_steal_pointer(&story.headline);
}

static void show_advice(GObject *unused, GAsyncResult *result, gpointer owner)
{
    g_autoptr(SandComputerBar) self = owner;
    const SandThought *thought = sand_think_finish(result);
    if (thought == NULL || !gtk_widget_get_realized(GTK_WIDGET(self)))
        return;
    SandDocument *document = sand_focus_document(self->focus);
    if (!thought->has_step) {
        g_signal_emit_by_name(document, "refused", _("There is nothing to suggest."), FALSE);
        return;
    }
    const SandGame *game = sand_document_game(document);
    const SandSelection *selection = sand_focus_selection(self->focus);
    self->advised = thought->step;
    self->advised.seat = NULL;
    g_autofree char *deed = show_on_table(self, game);
    g_autofree char *suggestion = g_strdup_printf(_("Suggested: %s"), deed);
    g_autofree char *grounds =
        sand_sentence_text(self->advised.reason, &game->table, sand_focus_scale(self->focus));
    gtk_label_set_text(self->suggestion, suggestion);
    gtk_label_set_text(self->grounds, grounds);
    gtk_widget_set_visible(self->advice, TRUE);
    if (selection->count > 0)
        sand_focus_reveal(self->focus, selection->things[0]);
}

gboolean sand_computer_bar_suggest(SandComputerBar *self, GError **error)
{
    const SandGame *game = sand_document_game(sand_focus_document(self->focus));
    const SandSelection *selection = sand_focus_selection(self->focus);
    sand_computer_bar_drop_advice(self);
    if (!sand_computer_can_play(&game->table, error))
        return FALSE;
    self->thinking = g_cancellable_new();
    sand_think(G_OBJECT(self),
               sand_adviser_new(&game->table, NULL, selection->count > 0 ? selection->things[0] : SAND_NONE),
               sand_game_fork(game, 0), self->thinking, show_advice);
    return TRUE;
}

static int count_movers(const SandGame *game, const SandGame *trial)
{
    int count = 0;
    for (int i = 0; i < game->table.state->n_things; i++)
        count += sand_table_get(&game->table, i, SAND_ATTACHED) == SAND_NONE &&
                 !sand_pose_equal(sand_table_pose(&game->table, i), sand_table_pose(&trial->table, i));
    return count;
}

gboolean sand_computer_bar_carry_out(SandComputerBar *self, GError **error)
{
    if (gtk_widget_get_visible(self->advice) && self->advised.verb == SAND_CARRY_OUT) {
        take_advice(self);
        return TRUE;
    }
    sand_computer_bar_drop_advice(self);
    SandDocument *document = sand_focus_document(self->focus);
    g_autoptr(SandGame) trial = sand_document_fork(document);
    if (!sand_control_save(trial, sand_document_control(document), error))
        return FALSE;
    g_autoptr(GArray) halts = g_array_new(FALSE, FALSE, sizeof(SandHalt));
    if (!sand_submit(trial, &(SandCommand){SAND_CARRY_OUT, .halts = halts}, sand_focus_scale(self->focus),
                     error))
        return FALSE;
    const int movers = count_movers(sand_document_game(document), trial);
    g_autofree char *heading = g_strdup_printf(
        sand_ngettext("By the orders, %d piece would move", "By the orders, %d pieces would move", movers),
        movers);
    g_autofree char *stops = sand_halts_text(&trial->table, sand_focus_scale(self->focus), halts);
    g_autofree char *prices = sand_list_results(sand_history_last(trial->history), &trial->table);
    g_autofree char *grounds = g_strstrip(g_strjoin("\n", prices, stops, NULL));
    self->advised = (SandCommand){SAND_CARRY_OUT};
    gtk_label_set_text(self->suggestion, heading);
    gtk_label_set_text(self->grounds, grounds);
    gtk_widget_set_visible(self->advice, TRUE);
    sand_focus_select_one(self->focus, SAND_NONE);
    sand_focus_foresee(self->focus, g_steal_pointer(&trial));
    return TRUE;
}

void sand_computer_bar_bind(SandComputerBar *self, SandFocus *focus, SandOpponent *opponent,
                            GSettings *settings)
{
    self->focus = focus;
    self->opponent = opponent;
    GtkWidget *menu = sand_setting_menu_new(settings, "pace", sand_pace_choices());
    sand_widget_set_name(menu, _("The computer's pace"));
    gtk_widget_set_tooltip_text(menu, _("How long each of the computer's steps is shown"));
    gtk_box_append(self->pace_place, menu);

    g_signal_connect_object(opponent, "changed", G_CALLBACK(show_seat), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(sand_focus_document(focus), "changed", G_CALLBACK(sand_computer_bar_drop_advice),
                            self, G_CONNECT_SWAPPED);
    show_seat(self);
}

static void dispose(GObject *object)
{
    sand_stop_thinking(&SAND_COMPUTER_BAR(object)->thinking);
    G_OBJECT_CLASS(sand_computer_bar_parent_class)->dispose(object);
}

static void sand_computer_bar_class_init(SandComputerBarClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, "/sandtable/ui/computer-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, SandComputerBar, seat);
    gtk_widget_class_bind_template_child(widget_class, SandComputerBar, advice);
    gtk_widget_class_bind_template_child(widget_class, SandComputerBar, stop);
    gtk_widget_class_bind_template_child(widget_class, SandComputerBar, go_on);
    gtk_widget_class_bind_template_child(widget_class, SandComputerBar, status);
    gtk_widget_class_bind_template_child(widget_class, SandComputerBar, reason);
    gtk_widget_class_bind_template_child(widget_class, SandComputerBar, suggestion);
    gtk_widget_class_bind_template_child(widget_class, SandComputerBar, grounds);
    gtk_widget_class_bind_template_child(widget_class, SandComputerBar, pace_place);
    gtk_widget_class_bind_template_callback(widget_class, take_advice);
    gtk_widget_class_bind_template_callback(widget_class, sand_computer_bar_drop_advice);
}

static void sand_computer_bar_init(SandComputerBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
