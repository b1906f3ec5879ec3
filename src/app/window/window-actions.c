/* The window's actions and their keys. */
#include "app/designer/designer.h"
#include "app/designer/tables-window.h"
#include "app/panels/question-grid.h"
#include "app/tools/briefing-window.h"
#include "app/tools/host-window.h"
#include "app/tools/preferences.h"
#include "app/tools/print-window.h"
#include "app/tools/replay-window.h"
#include "app/tools/second-screen.h"
#include "app/window/window-private.h"
#include "model/acting.h"
#include "model/ordering.h"
#include "rules/free-dice.h"
#include "view/orders.h"

#define ZOOM_STEP 1.5

static void submit(SandWindow *self, SandVerb verb)
{
    sand_document_submit(self->document, &(SandCommand){.verb = verb});
}

static void undo(SandWindow *self)
{
    submit(self, SAND_UNDO);
}

static void redo(SandWindow *self)
{
    submit(self, SAND_REDO);
}

/* Puts the cursor where the game master will type next. */
static void answer(SandWindow *self)
{
    if (sand_focus_assessment(self->focus) != NULL)
        sand_roll_panel_start_answering(self->roll_panel);
    else if (sand_table_is_tracked(sand_document_table(self->document)))
        sand_call_out_start(self->call_out);
}

static void call_out(SandWindow *self)
{
    sand_call_out_start(self->call_out);
}

/* At a real table, a question that must be answered first comes to hand in place of a refusal. */
static gboolean take_up_question(SandWindow *self)
{
    const SandTask *task = sand_agenda_umpires_duty(sand_focus_agenda(self->focus));
    if (task == NULL || sand_focus_task_in_hand(self->focus) == task)
        return FALSE;
    sand_focus_engage(self->focus, &task->engagement);
    return TRUE;
}

static void next(SandWindow *self)
{
    if (!sand_table_is_tracked(sand_document_table(self->document))) {
        submit(self, SAND_NEXT);
        return;
    }
    const gboolean keeps_only_losses = gtk_widget_get_visible(GTK_WIDGET(self->roster));
    if (!take_up_question(self) &&
        sand_document_submit(self->document, &(SandCommand){SAND_NEXT, .value = keeps_only_losses}) &&
        keeps_only_losses)
        take_up_question(self);
    answer(self);
}

static void show_print_window(SandWindow *self)
{
    sand_present(sand_print_window_new(GTK_WINDOW(self), self->document));
}

static void show_designer(SandWindow *self)
{
    sand_present(sand_designer_new(GTK_WINDOW(self), NULL));
}

static void throw_dice(SandWindow *self)
{
    const int procedure =
        sand_system_find_procedure(sand_focus_table(self->focus)->system, SAND_FREE_THROW.id, NULL);
    const SandEngagement engagement = sand_engage(procedure, SAND_BATTLE, SAND_NONE);
    sand_focus_engage(self->focus, &engagement);
}

static void set_up_open_table(SandWindow *self)
{
    sand_ask_for_open_table(GTK_WINDOW(self));
}

static void show_tables(SandWindow *self)
{
    sand_present(sand_tables_window_new(GTK_WINDOW(self), self->document));
}

static void show_hosting(SandWindow *self)
{
    if (self->host_window == NULL)
        g_set_weak_pointer(&self->host_window, sand_host_window_new(GTK_WINDOW(self), self->document));
    gtk_window_present(self->host_window);
}

static void show_second_screen(SandWindow *self)
{
    sand_present(sand_second_screen_new(self->document, self->settings));
}

static void show_replay(SandWindow *self)
{
    sand_present(sand_replay_window_new(self->document, 0));
}

static void roll_all(SandWindow *self)
{
    sand_roll_with_questions(GTK_WINDOW(self), self->focus, &(SandSelection){0});
}

static void make_required_moves(SandWindow *self)
{
    sand_acting_make_required_moves(self->focus);
}

static void order(SandWindow *self)
{
    sand_ordering_take_up(self->focus);
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

static void carry_out(SandWindow *self)
{
    g_autoptr(GError) error = NULL;
    if (!sand_advice_carry_out(self->advice, &error))
        sand_window_toast(self, error->message, FALSE);
}

/* The button appears over the map, where a click may be on its way. */
static void overrule(SandWindow *self)
{
    AdwMessageDialog *dialog = sand_question_new(
        GTK_WINDOW(self), _("Overrule the Rules?"),
        _("The step that was refused is made all the same, and the log marks it as the umpire's."),
        _("_Overrule"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "accept", ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_default_response(dialog, adw_message_dialog_get_close_response(dialog));
    g_signal_connect_object(dialog, "response::accept", G_CALLBACK(sand_document_overrule), self->document,
                            G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void roll(SandWindow *self)
{
    sand_roll_panel_roll(self->roll_panel);
}

/* While the computer plays, a roll that is in hand is its own. */
static void proceed(SandWindow *self)
{
    if (sand_focus_assessment(self->focus) != NULL &&
        sand_opponent_state(self->opponent) != SAND_OPPONENT_PLAYING)
        g_action_group_activate_action(G_ACTION_GROUP(self), "roll", NULL);
    else
        sand_focus_go_on(self->focus);
}

static void show_briefing(SandWindow *self)
{
    sand_present(sand_briefing_window_new(GTK_WINDOW(self), self->document));
}

static void type_dice(SandWindow *self)
{
    sand_roll_panel_start_typing(self->roll_panel);
}

static void back_out(SandWindow *self)
{
    if (sand_window_shows_table(self)) {
        sand_advice_drop(self->advice);
        sand_focus_back_out(self->focus);
    }
    if (self->has_game)
        sand_window_show_table(self);
}

static void pin_tape(SandWindow *self)
{
    SandTape tape = *sand_focus_tape(self->focus);
    /* A leg that has only just been begun has no length yet. */
    if (tape.count >= 2 &&
        sand_distance(tape.ends[tape.count - 1].at, tape.ends[tape.count - 2].at) < SAND_TOUCH)
        tape.count--;
    if (tape.count < 2)
        return;
    sand_document_pin_tape(self->document, &tape);
    sand_focus_set_tape(self->focus, &(SandTape){0});
}

static void zoom_in(SandWindow *self)
{
    sand_map_view_zoom(SAND_MAP_VIEW(self->canvas), ZOOM_STEP);
}

static void zoom_out(SandWindow *self)
{
    sand_map_view_zoom(SAND_MAP_VIEW(self->canvas), 1 / ZOOM_STEP);
}

static void fit(SandWindow *self)
{
    sand_map_view_fit(SAND_MAP_VIEW(self->canvas), TRUE);
}

static void close_up(SandWindow *self)
{
    sand_canvas_close_up(self->canvas);
}

static void find(SandWindow *self)
{
    gtk_widget_set_visible(self->sidebar, TRUE);
    gtk_stack_set_visible_child(self->pages, GTK_WIDGET(self->armies));
    sand_army_list_start_search(self->armies);
}

static void focus_map(SandWindow *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

static void hand_over(SandWindow *self)
{
    sand_document_hand_over(self->document);
}

static void quit(SandWindow *self)
{
    gtk_window_close(GTK_WINDOW(self));
}

static void show_preferences(SandWindow *self)
{
    sand_present(sand_preferences_new(GTK_WINDOW(self), self->settings));
}

static void start_scenario(SandWindow *self, GVariant *id)
{
    if (sand_scenario_is_shipped(g_variant_get_string(id, NULL)))
        sand_window_ask_new_game(self, g_variant_get_string(id, NULL), NULL);
}

static void open_file(SandWindow *self, GVariant *path)
{
    sand_window_open(self, g_variant_get_bytestring(path));
}

static const struct {
    const char *name;
    void (*run)(SandWindow *self); /* NULL for an action that holds a state */
    const char *keys;
    gboolean needs_no_table; /* it works on the start page too */
} ACTIONS[] = {
    {"new", sand_window_show_start_page, "<Control>n", TRUE},
    {"open", sand_window_ask_open, "<Control>o", TRUE},
    {"save-as", sand_window_ask_save_as, "<Control><Shift>s|<Control>s"},
    {"save-picture", sand_window_ask_save_picture, NULL},
    {"save-labels", sand_window_ask_save_labels, "<Control>l"},
    {"print", show_print_window, "<Control>p"},
    {"export-log", sand_window_ask_export_log, NULL},
    {"export-roster", sand_window_ask_export_roster, NULL},
    {"computer", sand_window_ask_computer, "<Control>g"},
    {"toggle-computer", sand_window_toggle_computer, "<Control>period"},
    {"suggest", sand_window_suggest, "s"},
    {"simulate", sand_window_simulate, "F5"},
    {"hand-over", hand_over, "h"},
    {"host", show_hosting, "<Control><Shift>h"},
    {"mail", sand_window_ask_mail, NULL},
    {"send", sand_window_ask_send, "<Control>m"},
    {"open-letter", sand_window_ask_letter, NULL, TRUE},
    {"watch-letter", sand_window_watch_letter, NULL},
    {"designer", show_designer, "<Control>d", TRUE},
    {"open-table", set_up_open_table, NULL, TRUE},
    {"tables", show_tables, "<Control>t"},
    {"second-screen", show_second_screen, "F7"},
    {"replay", show_replay, "F9"},
    {"answer", answer, NULL},
    {"call-out", call_out, "c|<Control>k"},
    {"quit", quit, "<Control>q|<Control>w", TRUE},
    {"preferences", show_preferences, "<Control>comma", TRUE},
    {"help", sand_window_show_help, "F1", TRUE},
    {"shortcuts", sand_window_show_shortcuts, "<Control>question", TRUE},
    {"about", sand_window_show_about, NULL, TRUE},
    {"undo", undo, "<Control>z"},
    {"redo", redo, "<Control><Shift>z|<Control>y"},
    {"next", next, "<Control>Return"},
    {"roll-all", roll_all, "<Control>r"},
    {"required-moves", make_required_moves, "<Alt>m"},
    {"order", order, "o"},
    {"carry-out", carry_out, "<Control>e"},
    {"overrule", overrule, NULL},
    {"roll", roll, NULL},
    {"proceed", proceed, NULL},
    {"briefing", show_briefing, "F2"},
    {"sidebar", NULL, "<Control>b"},
    {"throw", throw_dice, "<Shift>d"},
    {"type-dice", type_dice, "d"},
    {"back-out", back_out, "Escape", TRUE},
    {"pin-tape", pin_tape, "p"},
    {"zoom-in", zoom_in, "plus|equal|KP_Add"},
    {"zoom-out", zoom_out, "minus|KP_Subtract"},
    {"fit", fit, "0|KP_0"},
    {"close-up", close_up, "z"},
    {"find", find, "<Control>f"},
    {"focus-map", focus_map, NULL},
    {"measure", NULL, "t"},
    {"umpire", NULL, "u"},
    {"open-hands", NULL, NULL},
    {"trust", NULL, NULL},
    {"losses-only", NULL, "F3"},
    {"show-grid", NULL, "g"},
    {"show-ranges", NULL, "r"},
    {"show-sight", NULL, "v"},
    {"show-names", NULL, "n"},
};

static void show_state(SandWindow *self, const char *name, gboolean is_on)
{
    g_simple_action_set_state(G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), name)),
                              g_variant_new_boolean(is_on));
}

static gboolean is_possible(SandWindow *self, const char *name)
{
    const SandHistory *history = sand_document_game(self->document)->history;
    const SandOpponentState computer = sand_opponent_state(self->opponent);
    const gboolean measuring = sand_focus_is_measuring(self->focus);
    static const char *const STEPS[] = {"undo",      "redo",           "next",     "suggest",
                                        "carry-out", "required-moves", "roll-all", NULL};
    if (sand_viewer_is_covered(sand_document_viewer(self->document)) && g_strv_contains(STEPS, name))
        return FALSE;
    if (g_str_equal(name, "undo") || g_str_equal(name, "redo"))
        return sand_history_allows(history, g_str_equal(name, "undo") ? SAND_ENTRY_UNDO : SAND_ENTRY_REDO,
                                   NULL);
    if (g_str_equal(name, "roll") || g_str_equal(name, "type-dice"))
        return sand_focus_assessment(self->focus) != NULL && !measuring;
    if (g_str_equal(name, "next") || g_str_equal(name, "suggest") || g_str_equal(name, "carry-out") ||
        g_str_equal(name, "required-moves"))
        return computer != SAND_OPPONENT_PLAYING;
    if (g_str_equal(name, "roll-all"))
        return computer != SAND_OPPONENT_PLAYING && sand_agenda_has_rolls(sand_focus_agenda(self->focus));
    if (g_str_equal(name, "toggle-computer"))
        return computer == SAND_OPPONENT_PLAYING || computer == SAND_OPPONENT_STOPPED;
    if (g_str_equal(name, "call-out") || g_str_equal(name, "losses-only"))
        return sand_table_is_tracked(sand_document_table(self->document));
    if (g_str_equal(name, "hand-over"))
        return sand_document_viewer(self->document)->awaited != NULL;
    if (g_str_equal(name, "open-hands"))
        return sand_document_table(self->document)->system->deck != NULL && !history->post.is_on &&
               computer == SAND_OPPONENT_ABSENT;
    if (g_str_equal(name, "trust"))
        return sand_document_places_by_hand(self->document);
    if (g_str_equal(name, "send"))
        return history->post.is_on;
    return measuring || !g_str_equal(name, "pin-tape");
}

void sand_window_enable_actions(SandWindow *self)
{
    for (gsize i = 0; i < G_N_ELEMENTS(ACTIONS); i++) {
        GAction *action = g_action_map_lookup_action(G_ACTION_MAP(self), ACTIONS[i].name);
        if (G_IS_SIMPLE_ACTION(action))
            g_simple_action_set_enabled(G_SIMPLE_ACTION(action),
                                        ACTIONS[i].needs_no_table || (sand_window_shows_table(self) &&
                                                                      is_possible(self, ACTIONS[i].name)));
    }
    const SandTable *table = sand_document_table(self->document);
    show_state(self, "umpire", sand_document_is_umpiring(self->document));
    show_state(self, "tracker", sand_table_is_tracked(table));
    show_state(self, "losses-only", gtk_widget_get_visible(GTK_WIDGET(self->roster)));
    show_state(self, "trust", sand_table_is(table, SAND_BATTLE, SAND_TRUSTS_SEATS));
    show_state(self, "open-hands", sand_document_has_open_hands(self->document));
    show_state(self, "measure", sand_focus_is_measuring(self->focus));
}

static void set_measuring(SandWindow *self, GVariant *state)
{
    sand_focus_set_measuring(self->focus, g_variant_get_boolean(state));
}

static void set_umpiring(SandWindow *self, GVariant *state)
{
    sand_document_set_umpiring(self->document, g_variant_get_boolean(state));
}

static void set_open_hands(SandWindow *self, GVariant *state)
{
    sand_document_set_open_hands(self->document, g_variant_get_boolean(state));
}

static void stop_tracking(SandWindow *self, const char *response)
{
    if (!g_str_equal(response, "close"))
        sand_document_submit(self->document,
                             &(SandCommand){SAND_TRACK, .value = g_str_equal(response, "accept")
                                                                     ? SAND_STOP_TRACKING_UNSURE
                                                                     : SAND_STOP_TRACKING});
}

static void set_tracking(SandWindow *self, GVariant *state)
{
    if (g_variant_get_boolean(state)) {
        sand_document_submit(self->document, &(SandCommand){SAND_TRACK, .value = SAND_START_TRACKING});
        return;
    }
    AdwMessageDialog *dialog =
        sand_question_new(GTK_WINDOW(self), _("Are the Faded Pieces Where They Belong?"),
                          _("They are drawn where they were last known to be. One that is kept unknown "
                            "cannot move or be measured to until the umpire has placed it."),
                          _("_Keep Them Unknown"), NULL);
    adw_message_dialog_add_response(dialog, "true", _("_Take Them as True"));
    g_signal_connect_object(dialog, "response", G_CALLBACK(stop_tracking), self, G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void set_trust(SandWindow *self, GVariant *state)
{
    sand_document_submit(self->document,
                         &(SandCommand){.verb = SAND_TRUST, .value = g_variant_get_boolean(state)});
}

static void set_losses_only(SandWindow *self, GVariant *state)
{
    gtk_widget_set_visible(GTK_WIDGET(self->roster), g_variant_get_boolean(state));
    sand_focus_select_one(self->focus, SAND_NONE);
}

static void add_toggle(SandWindow *self, const char *name, void (*set)(SandWindow *self, GVariant *state))
{
    g_autoptr(GSimpleAction) toggle = g_simple_action_new_stateful(name, NULL, g_variant_new_boolean(FALSE));
    g_signal_connect_swapped(toggle, "change-state", G_CALLBACK(set), self);
    g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(toggle));
}

static void add_stateful_actions(SandWindow *self)
{
    static const char *const SETTINGS[] = {"show-grid",  "show-ranges", "show-sight",
                                           "show-names", "show-fog",    "scale"};
    for (gsize i = 0; i < G_N_ELEMENTS(SETTINGS); i++) {
        g_autoptr(GAction) action = g_settings_create_action(self->settings, SETTINGS[i]);
        g_action_map_add_action(G_ACTION_MAP(self), action);
    }
    g_autoptr(GPropertyAction) sidebar = g_property_action_new("sidebar", self->sidebar, "visible");
    g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(sidebar));
    add_toggle(self, "measure", set_measuring);
    add_toggle(self, "umpire", set_umpiring);
    add_toggle(self, "tracker", set_tracking);
    add_toggle(self, "losses-only", set_losses_only);
    add_toggle(self, "trust", set_trust);
    add_toggle(self, "open-hands", set_open_hands);
}

static void add_action(SandWindow *self, const char *name, const GVariantType *parameter, GCallback run)
{
    g_autoptr(GSimpleAction) action = g_simple_action_new(name, parameter);
    g_signal_connect_swapped(action, "activate", run, self);
    g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
}

void sand_window_add_actions(SandWindow *self)
{
    /* Keys reach the window last, so a text box keeps its own letters and its own undo. */
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
    add_stateful_actions(self);
    add_action(self, "start", G_VARIANT_TYPE_STRING, G_CALLBACK(start_scenario));
    add_action(self, "open-file", G_VARIANT_TYPE_BYTESTRING, G_CALLBACK(open_file));
    for (gsize i = 0; i < G_N_ELEMENTS(ACTIONS); i++) {
        if (ACTIONS[i].run != NULL)
            add_action(self, ACTIONS[i].name, NULL, G_CALLBACK(ACTIONS[i].run));
        if (ACTIONS[i].keys == NULL)
            continue;
        g_autofree char *name = g_strconcat("win.", ACTIONS[i].name, NULL);
        g_auto(GStrv) triggers = g_strsplit(ACTIONS[i].keys, "|", -1);
        for (guint key = g_strv_length(triggers); key > 0; key--)
            gtk_shortcut_controller_add_shortcut(
                GTK_SHORTCUT_CONTROLLER(keys),
                gtk_shortcut_new(gtk_shortcut_trigger_parse_string(triggers[key - 1]),
                                 gtk_named_action_new(name)));
    }
}
