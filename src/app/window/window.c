#include "app/canvas/announcer.h"
#include "app/start/recent-games.h"
#include "app/tools/preferences.h"
#include "app/window/window-private.h"
#include "systems/systems.h"

G_DEFINE_FINAL_TYPE(SandWindow, sand_window, ADW_TYPE_APPLICATION_WINDOW)

static void dismiss_toast(SandWindow *self)
{
    g_autoptr(AdwToast) toast = g_steal_pointer(&self->toast);
    if (toast != NULL)
        adw_toast_dismiss(toast);
}

static void forget_toast(SandWindow *self, AdwToast *toast)
{
    if (self->toast == toast)
        g_clear_object(&self->toast);
}

void sand_window_toast(SandWindow *self, const char *text, gboolean can_overrule)
{
    dismiss_toast(self);
    self->toast = adw_toast_new("");
    GtkWidget *label = sand_label_new(text, "heading");
    g_object_set(label, "max-width-chars", 70, "margin-top", 4, "margin-bottom", 4, NULL);
    adw_toast_set_custom_title(self->toast, label);
    adw_toast_set_timeout(self->toast, 8);
    if (can_overrule) {
        adw_toast_set_button_label(self->toast, _("Overrule…"));
        adw_toast_set_action_name(self->toast, "win.overrule");
    }
    g_signal_connect_object(self->toast, "dismissed", G_CALLBACK(forget_toast), self, G_CONNECT_SWAPPED);
    sand_show_toast(self->toasts, g_object_ref(self->toast));
}

gboolean sand_window_shows_table(SandWindow *self)
{
    return gtk_stack_get_visible_child(self->screens) == self->table_screen;
}

void sand_window_show_start_page(SandWindow *self)
{
    if (self->start_page == NULL) {
        self->start_page = g_object_new(SAND_TYPE_START_PAGE, NULL);
        gtk_stack_add_child(self->screens, GTK_WIDGET(self->start_page));
    }
    if (sand_opponent_state(self->opponent) == SAND_OPPONENT_PLAYING)
        sand_opponent_stop(self->opponent);
    gtk_widget_set_visible(GTK_WIDGET(self->start_page), TRUE);
    gtk_stack_set_visible_child(self->screens, GTK_WIDGET(self->start_page));
    /* A screen reader would otherwise still find it. */
    gtk_widget_set_visible(self->table_screen, FALSE);
    gtk_window_set_title(GTK_WINDOW(self), "Sandtable");
    sand_start_page_refresh(self->start_page, self->settings, self->has_game);
    sand_window_enable_actions(self);
}

void sand_window_show_table(SandWindow *self)
{
    self->has_game = TRUE;
    gtk_widget_set_visible(self->table_screen, TRUE);
    gtk_stack_set_visible_child(self->screens, self->table_screen);
    if (self->start_page != NULL)
        gtk_widget_set_visible(GTK_WIDGET(self->start_page), FALSE);
    gtk_window_set_title(GTK_WINDOW(self), sand_name(sand_document_table(self->document)->scenario->name));
    gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(self->canvas));
    sand_window_enable_actions(self);
}

static void show_agenda(SandWindow *self)
{
    gtk_stack_set_visible_child(self->pages, GTK_WIDGET(self->agenda));
}

static void show_verdict(SandWindow *self)
{
    GtkWidget *dialog = adw_message_dialog_new(GTK_WINDOW(self), _("The Battle Is Over"), NULL);
    SandScoreView *score = g_object_new(SAND_TYPE_SCORE_VIEW, "width-request", 400, NULL);
    sand_score_view_bind(score, self->focus);
    adw_message_dialog_set_extra_child(ADW_MESSAGE_DIALOG(dialog), GTK_WIDGET(score));
    adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "close", _("_Back to the Table"));
    adw_message_dialog_set_default_response(ADW_MESSAGE_DIALOG(dialog), "close");
    gtk_stack_set_visible_child(self->pages, GTK_WIDGET(self->score));
    gtk_window_present(GTK_WINDOW(dialog));
}

static void show_game(SandWindow *self)
{
    const SandGame *game = sand_document_game(self->document);
    g_autofree char *file = game->path != NULL ? g_filename_display_basename(game->path) : NULL;
    g_autofree char *saved =
        file != NULL ? g_strdup_printf(_("Saved in %s"), file) : g_strdup(_("Not saved: choose Save As"));

    adw_window_title_set_title(self->title, sand_name(game->table.scenario->name));
    adw_window_title_set_subtitle(self->title, saved);

    g_autofree char *remembered = NULL;
    g_settings_get(self->settings, "last-game", "^ay", &remembered);
    if (game->path != NULL && !g_str_equal(remembered, game->path))
        g_settings_set(self->settings, "last-game", "^ay", game->path);
    if (game->path != NULL)
        sand_note_recent(self->settings, "recent-games", game->path);
    dismiss_toast(self);
    if (!sand_table_is_tracked(&game->table))
        gtk_widget_set_visible(GTK_WIDGET(self->roster), FALSE);
    const gboolean is_over = sand_focus_agenda(self->focus)->is_over;
    if (is_over && !self->was_over)
        show_verdict(self);
    self->was_over = is_over;
}

/* The control that had them may have gone. This waits, since nothing has them while Tab moves them on. */
static gboolean rescue_keys(gpointer window)
{
    SandWindow *self = window;
    GtkWidget *focused = gtk_window_get_focus(window);
    if (gtk_widget_get_mapped(window) && sand_window_shows_table(self) &&
        (focused == NULL || gtk_widget_get_root(focused) == NULL || !gtk_widget_is_sensitive(focused) ||
         !gtk_widget_is_visible(focused)))
        gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
    return G_SOURCE_REMOVE;
}

static void show_focus(SandWindow *self)
{
    GtkWidget *panel = sand_focus_assessment(self->focus) != NULL ? GTK_WIDGET(self->roll_panel)
                                                                  : GTK_WIDGET(self->inspector);
    if (sand_focus_is_measuring(self->focus))
        panel = GTK_WIDGET(self->tape_panel);
    /* Keys go to the map, rather than to whatever GTK would pick when the focused control is hidden. */
    if (panel != gtk_stack_get_visible_child(self->panels) && sand_window_shows_table(self))
        gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
    g_idle_add_full(G_PRIORITY_HIGH, rescue_keys, g_object_ref(self), g_object_unref);
    gtk_stack_set_visible_child(self->panels, panel);
    sand_window_show_panels(self);
    sand_window_enable_actions(self);
}

static void announce_advice(SandWindow *self)
{
    const SandAdviceView *view = sand_advice_view(self->advice);
    g_autofree char *words = view != NULL ? g_strjoin("\n", view->heading, view->grounds, NULL) : NULL;
    if (words != NULL)
        sand_announce(GTK_WIDGET(self->canvas), words);
}

static void show_pointer(SandWindow *self, double x, double y)
{
    const SandScale scale = sand_document_scale(self->document);
    g_autofree char *text = g_strdup_printf(_("x %s  y %s"), sand_scale_measured(scale, x).text,
                                            sand_scale_measured(scale, y).text);
    sand_label_show(self->readout, text);
}

static void take_scale(SandWindow *self)
{
    g_autofree char *id = g_settings_get_string(self->settings, "scale");
    sand_document_set_scale(self->document,
                            (SandScale)MAX(0, sand_choices_find(sand_scale_choices(), id, NULL)));
}

static gboolean remember_size(GtkWindow *window)
{
    int width = 0;
    int height = 0;
    gtk_window_get_default_size(window, &width, &height);
    g_settings_set(SAND_WINDOW(window)->settings, "window", "(iib)", width, height,
                   gtk_window_is_maximized(window));
    const SandPoint map = SAND_MAP_VIEW(SAND_WINDOW(window)->canvas)->viewport.size;
    g_settings_set(SAND_WINDOW(window)->settings, "map-size", "(ii)", (int)map.x, (int)map.y);
    return FALSE;
}

static void restore_size(SandWindow *self)
{
    int width = 0;
    int height = 0;
    gboolean maximized = FALSE;
    g_settings_get(self->settings, "window", "(iib)", &width, &height, &maximized);
    gtk_window_set_default_size(GTK_WINDOW(self), width, height);
    if (maximized)
        gtk_window_maximize(GTK_WINDOW(self));
}

static void begin_terrain(SandWindow *self)
{
    int width = 0;
    int height = 0;
    g_settings_get(self->settings, "map-size", "(ii)", &width, &height);
    if (width > 0 && height > 0)
        sand_map_view_expect(SAND_MAP_VIEW(self->canvas), (SandPoint){width, height});
}

static void bind_panels(SandWindow *self, gboolean shows_table)
{
    sand_computer_bar_bind(self->computer_bar, self->focus, self->opponent, self->advice, self->settings);
    sand_guide_bind(self->guide, self->focus, self->opponent, self->settings);
    sand_canvas_bind(self->canvas, self->focus, self->settings);
    sand_map_view_keep_aside(SAND_MAP_VIEW(self->canvas), SAND_PANEL_PIXELS);
    if (shows_table)
        begin_terrain(self);
    sand_army_list_bind(self->armies, self->focus);
    sand_log_view_bind(self->log, self->focus);
    sand_inspector_bind(self->inspector, self->focus);
    sand_roll_panel_bind(self->roll_panel, self->focus);
    sand_tape_panel_bind(self->tape_panel, self->focus);
    sand_last_step_bind(self->last_step, self->focus);
    sand_hand_bar_bind(self->hand_bar, self->focus);
    sand_news_panel_bind(self->news, self->focus);
    sand_result_card_bind(self->result_card, self->focus);
    sand_roster_board_bind(self->roster, self->focus);
    sand_window_set_stage(self);
    sand_notice_bar_bind(self->notices, self->document);
    sand_turn_bar_bind(self->turn_bar, self->focus);
    sand_call_out_bind(self->call_out, self->focus);
    sand_agenda_view_bind(self->agenda, self->focus);
    sand_score_view_bind(self->score, self->focus);
}

SandWindow *sand_window_new(GtkApplication *application, GSettings *settings, SandGame *game)
{
    sand_follow_style(settings);
    SandWindow *self = g_object_new(SAND_TYPE_WINDOW, "application", application, NULL);
    self->settings = g_object_ref(settings);
    self->document = sand_document_new(
        game != NULL
            ? game
            : sand_game_new(sand_first_scenario(), &(SandGameSettings){.keeps_shipped_tables = TRUE}, NULL));
    take_scale(self);
    self->focus = sand_focus_new(self->document);
    self->opponent = sand_opponent_new(self->focus, settings);
    self->advice = sand_advice_new(self->focus);
    bind_panels(self, game != NULL);
    sand_window_add_actions(self);
    sand_take_dropped_files(GTK_WINDOW(self), sand_window_take_file);
    self->was_over = sand_focus_agenda(self->focus)->is_over;

    g_signal_connect_object(self->document, "replaced", G_CALLBACK(sand_window_show_table), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->document, "replaced", G_CALLBACK(show_agenda), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->document, "changed", G_CALLBACK(show_game), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->document, "changed", G_CALLBACK(sand_window_show_panels), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->document, "refused", G_CALLBACK(sand_window_toast), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->focus, "changed", G_CALLBACK(show_focus), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->opponent, "changed", G_CALLBACK(sand_window_enable_actions), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->advice, "changed", G_CALLBACK(announce_advice), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->canvas, "hovered", G_CALLBACK(show_pointer), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(settings, "changed::scale", G_CALLBACK(take_scale), self, G_CONNECT_SWAPPED);
    g_signal_connect(self, "close-request", G_CALLBACK(remember_size), NULL);
    g_signal_connect_object(self, "unrealize", G_CALLBACK(sand_opponent_stop), self->opponent,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self, "unrealize", G_CALLBACK(sand_advice_drop), self->advice, G_CONNECT_SWAPPED);
    restore_size(self);
    show_game(self);
    show_focus(self);
    if (game != NULL)
        sand_window_show_table(self);
    else
        sand_window_show_start_page(self);
    return self;
}

/* The panels borrow the focus and the document, so those go last. */
static void finalize(GObject *object)
{
    SandWindow *self = SAND_WINDOW(object);
    g_clear_weak_pointer(&self->host_window);
    g_clear_object(&self->toast);
    g_clear_object(&self->advice);
    g_clear_object(&self->opponent);
    g_clear_object(&self->focus);
    g_clear_object(&self->document);
    g_clear_object(&self->settings);
    G_OBJECT_CLASS(sand_window_parent_class)->finalize(object);
}

static void sand_window_class_init(SandWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    const GType parts[] = {SAND_TYPE_CANVAS,       SAND_TYPE_ARMY_LIST,    SAND_TYPE_LOG_VIEW,
                           SAND_TYPE_INSPECTOR,    SAND_TYPE_ROLL_PANEL,   SAND_TYPE_TAPE_PANEL,
                           SAND_TYPE_LAST_STEP,    SAND_TYPE_TURN_BAR,     SAND_TYPE_AGENDA_VIEW,
                           SAND_TYPE_SCORE_VIEW,   SAND_TYPE_CALL_OUT,     SAND_TYPE_NOTICE_BAR,
                           SAND_TYPE_COMPUTER_BAR, SAND_TYPE_GUIDE,        SAND_TYPE_NEWS_PANEL,
                           SAND_TYPE_RESULT_CARD,  SAND_TYPE_ROSTER_BOARD, SAND_TYPE_HAND_BAR};
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        g_type_ensure(parts[i]);
    gtk_widget_class_set_template_from_resource(widget_class, "/sandtable/ui/window.ui");
    gtk_widget_class_bind_template_child(widget_class, SandWindow, title);
    gtk_widget_class_bind_template_child(widget_class, SandWindow, toasts);
    gtk_widget_class_bind_template_child(widget_class, SandWindow, turn_bar);
    gtk_widget_class_bind_template_child(widget_class, SandWindow, notices);
    gtk_widget_class_bind_template_child(widget_class, SandWindow, computer_bar);
    gtk_widget_class_bind_template_child(widget_class, SandWindow, call_out);
    gtk_widget_class_bind_template_child(widget_class, SandWindow, agenda);
    gtk_widget_class_bind_template_child(widget_class, SandWindow, score);
    gtk_widget_class_bind_template_child(widget_class, SandWindow, readout);

    gtk_widget_class_bind_template_child(widget_class, SandWindow, pages);
    gtk_widget_class_bind_template_child(widget_class, SandWindow, panels);
    gtk_widget_class_bind_template_child(widget_class, SandWindow, canvas);
    gtk_widget_class_bind_template_child(widget_class, SandWindow, armies);
    gtk_widget_class_bind_template_child(widget_class, SandWindow, log);
    gtk_widget_class_bind_template_child(widget_class, SandWindow, inspector);
    gtk_widget_class_bind_template_child(widget_class, SandWindow, roll_panel);
    gtk_widget_class_bind_template_child(widget_class, SandWindow, tape_panel);
    gtk_widget_class_bind_template_child(widget_class, SandWindow, last_step);
    gtk_widget_class_bind_template_child(widget_class, SandWindow, hand_bar);
    gtk_widget_class_bind_template_child(widget_class, SandWindow, screens);
    gtk_widget_class_bind_template_child(widget_class, SandWindow, table_screen);
    gtk_widget_class_bind_template_child(widget_class, SandWindow, guide);
    gtk_widget_class_bind_template_child(widget_class, SandWindow, news);
    gtk_widget_class_bind_template_child(widget_class, SandWindow, result_card);
    gtk_widget_class_bind_template_child(widget_class, SandWindow, sidebar);
    gtk_widget_class_bind_template_child(widget_class, SandWindow, stage);
    gtk_widget_class_bind_template_child(widget_class, SandWindow, roster);
    gtk_widget_class_bind_template_child(widget_class, SandWindow, floating);
}

static void sand_window_init(SandWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
