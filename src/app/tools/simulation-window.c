#include "app/tools/simulation-window.h"

#include "app/canvas/map-view.h"
#include "app/tools/replay-window.h"
#include "app/tools/tally-view.h"
#include "app/widgets/library.h"
#include "app/widgets/widgets.h"
#include "base/text.h"
#include "play/simulation.h"

enum { REFRESH_MILLISECONDS = 500, TRIAL_MILLISECONDS = 20 };

struct _SandSimulationWindow {
    AdwWindow parent_instance;
    SandDocument *document;
    SandSimulation *simulation; /* the last one; or NULL */
    SandTally *tally;
    SandSimulationTerms terms;
    gint64 began;
    guint timer;
    SandSimulation *trial; /* one game, which is timed for the estimate; NULL once it is over */
    gint64 trial_began;
    double trial_seconds;
    guint trial_timer;
    GtkWidget *settings, *run, *cancel, *keeping;
    GtkBox *players, *results;
    GtkSpinButton *games, *seed, *number;
    GtkCheckButton *from_start;
    GtkProgressBar *progress;
    GtkLabel *estimate, *trouble, *caveat, *kept;
    SandMapView *view;
};

G_DEFINE_FINAL_TYPE(SandSimulationWindow, sand_simulation_window, ADW_TYPE_WINDOW)

static void show_progress(SandSimulationWindow *self, gboolean is_running)
{
    const int done = self->tally->games;
    const double seconds = (double)(g_get_monotonic_time() - self->began) / G_USEC_PER_SEC;
    g_autofree char *text =
        is_running && done > 0
            ? g_strdup_printf(sand_ngettext("%d of %d game; about %.0f s to go",
                                            "%d of %d games; about %.0f s to go", self->terms.games),
                              done, self->terms.games, seconds * (self->terms.games - done) / done)
            : g_strdup_printf(sand_ngettext("%d of %d game", "%d of %d games", self->terms.games), done,
                              self->terms.games);
    gtk_progress_bar_set_text(self->progress, text);
    gtk_progress_bar_set_fraction(self->progress, (double)done / self->terms.games);
    gtk_widget_set_visible(GTK_WIDGET(self->progress), TRUE);
    gtk_widget_set_visible(self->run, !is_running);
    gtk_widget_set_visible(self->cancel, is_running);
    gtk_widget_set_sensitive(self->settings, !is_running);
    gtk_widget_set_visible(self->keeping, !is_running && done > 0);
    gtk_spin_button_set_range(self->number, 1, MAX(1, done));
}

/* The game in hand, until there is a simulation to show. */
static void show_table(SandSimulationWindow *self)
{
    SandScene scene = sand_scene_to_watch(sand_document_table(self->document));
    if (self->tally != NULL) {
        scene = sand_scene_of(sand_simulation_table(self->simulation),
                              SAND_SHOW_TERRAIN | SAND_SHOW_DAMAGE | SAND_SHOW_PIECES);
        scene.heat = &self->tally->heat;
    }
    sand_map_view_show(self->view, &scene, sand_document_scale(self->document));
}

static gboolean refresh(gpointer data)
{
    SandSimulationWindow *self = data;
    const gboolean is_running = sand_simulation_is_running(self->simulation);
    G_GNUC_UNUSED g_autoptr(SandTally) old = self->tally;
    self->tally = sand_simulation_tally(self->simulation);
    show_progress(self, is_running);
    if (old == NULL || old->games != self->tally->games)
        sand_tally_view_fill(self->results, sand_simulation_table(self->simulation)->scenario, self->tally);
    show_table(self);
    if (is_running)
        return G_SOURCE_CONTINUE;
    g_autoptr(GError) error = NULL;
    if (!sand_simulation_wait(self->simulation, &error))
        sand_label_show(self->trouble, error->message);
    self->timer = 0;
    return G_SOURCE_REMOVE;
}

static SandSimulationTerms terms_asked(SandSimulationWindow *self)
{
    SandSimulationTerms terms = self->terms;
    terms.games = gtk_spin_button_get_value_as_int(self->games);
    terms.seed = (guint64)gtk_spin_button_get_value(self->seed);
    terms.from_start = gtk_check_button_get_active(self->from_start);
    return terms;
}

static char *duration_text(double seconds)
{
    const int minutes = (int)round(seconds / 60);
    const int hours = (int)round(seconds / 3600);
    const int few = 5 * (int)ceil(seconds / 5);
    if (minutes >= 120)
        return g_strdup_printf(
            sand_ngettext("This will take about %d hour.", "This will take about %d hours.", hours), hours);
    return minutes >= 2 ? g_strdup_printf(sand_ngettext("This will take about %d minute.",
                                                        "This will take about %d minutes.", minutes),
                                          minutes)
                        : g_strdup_printf(sand_ngettext("This will take about %d second.",
                                                        "This will take about %d seconds.", few),
                                          few);
}

static void show_estimate(SandSimulationWindow *self)
{
    if (self->trial_seconds == 0)
        return;
    const SandSimulationTerms terms = terms_asked(self);
    g_autofree char *text = duration_text(
        self->trial_seconds * sand_simulation_effort(sand_document_table(self->document), &terms));
    sand_label_show(self->estimate, text);
}

static gboolean time_trial(gpointer data)
{
    SandSimulationWindow *self = data;
    if (sand_simulation_is_running(self->trial))
        return G_SOURCE_CONTINUE;
    self->trial_seconds = (double)(g_get_monotonic_time() - self->trial_began) / G_USEC_PER_SEC;
    g_clear_pointer(&self->trial, sand_simulation_free);
    self->trial_timer = 0;
    show_estimate(self);
    return G_SOURCE_REMOVE;
}

static void begin_trial(SandSimulationWindow *self)
{
    const SandSimulationTerms terms = {
        .games = 1, .threads = 1, .from_start = gtk_check_button_get_active(self->from_start)};
    g_clear_handle_id(&self->trial_timer, g_source_remove);
    g_clear_pointer(&self->trial, sand_simulation_free);
    self->trial = sand_simulation_new(sand_document_game(self->document), &terms, NULL);
    self->trial_began = g_get_monotonic_time();
    if (self->trial != NULL)
        self->trial_timer = g_timeout_add(TRIAL_MILLISECONDS, time_trial, self);
}

static void run(SandSimulationWindow *self)
{
    g_autoptr(GError) error = NULL;
    gtk_spin_button_update(self->games);
    gtk_spin_button_update(self->seed);
    const SandSimulationTerms terms = terms_asked(self);
    SandSimulation *simulation = sand_simulation_new(sand_document_game(self->document), &terms, &error);
    sand_label_show(self->trouble, error != NULL ? error->message : "");
    if (simulation == NULL)
        return;
    g_clear_pointer(&self->simulation, sand_simulation_free);
    g_clear_pointer(&self->tally, sand_tally_free);
    self->simulation = simulation;
    self->terms = terms;
    self->began = g_get_monotonic_time();
    sand_label_show(self->caveat, sand_simulation_caveat(&terms));
    sand_label_show(self->kept, "");
    if (refresh(self))
        self->timer = g_timeout_add(REFRESH_MILLISECONDS, refresh, self);
}

static void cancel(SandSimulationWindow *self)
{
    sand_simulation_cancel(self->simulation);
}

static void keep(SandSimulationWindow *self)
{
    g_autoptr(GError) error = NULL;
    gtk_spin_button_update(self->number);
    g_autoptr(SandGame) game =
        sand_simulation_keep(self->simulation, gtk_spin_button_get_value_as_int(self->number), &error);
    if (game == NULL || !sand_library_shelve(game, &error)) {
        sand_label_show(self->trouble, error->message);
        return;
    }
    g_autofree char *name = g_filename_display_basename(game->path);
    g_autofree char *saved = g_strdup_printf(_("Saved in %s"), name);
    sand_label_show(self->kept, saved);
    g_autoptr(SandDocument) document = sand_document_new(g_steal_pointer(&game));
    sand_document_set_scale(document, sand_document_scale(self->document));
    GtkWindow *replay = sand_replay_window_new(document, 0);
    gtk_window_set_transient_for(replay, GTK_WINDOW(self));
    gtk_window_set_destroy_with_parent(replay, TRUE);
    gtk_window_present(replay);
}

static void take_player(SandSimulationWindow *self, GParamSpec *property, GtkDropDown *menu)
{
    self->terms.players[sand_widget_number(GTK_WIDGET(menu))] = (SandPlayer)gtk_drop_down_get_selected(menu);
    show_estimate(self);
}

GtkWindow *sand_simulation_window_new(SandDocument *document)
{
    SandSimulationWindow *self = g_object_new(SAND_TYPE_SIMULATION_WINDOW, NULL);
    const SandTable *table = sand_document_table(document);
    self->document = g_object_ref(document);
    for (int side = 0; side < table->scenario->n_sides; side++) {
        GtkWidget *menu = sand_menu_new(sand_player_choices(), SAND_PLAYER_REGULAR);
        sand_widget_set_number(menu, side);
        g_signal_connect_swapped(menu, "notify::selected", G_CALLBACK(take_player), self);
        gtk_box_append(self->players, sand_labelled_new(sand_name(table->scenario->sides[side].name), menu));
    }
    show_table(self);
    begin_trial(self);
    g_signal_connect_object(self->games, "value-changed", G_CALLBACK(show_estimate), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->from_start, "toggled", G_CALLBACK(begin_trial), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "changed", G_CALLBACK(show_table), self, G_CONNECT_SWAPPED);
    /* Its settings are for this game's sides. */
    g_signal_connect_object(document, "replaced", G_CALLBACK(gtk_window_destroy), self, G_CONNECT_SWAPPED);
    return GTK_WINDOW(self);
}

static void dispose(GObject *object)
{
    SandSimulationWindow *self = SAND_SIMULATION_WINDOW(object);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_handle_id(&self->trial_timer, g_source_remove);
    G_OBJECT_CLASS(sand_simulation_window_parent_class)->dispose(object);
    g_clear_pointer(&self->trial, sand_simulation_free);
    g_clear_pointer(&self->simulation, sand_simulation_free);
    g_clear_pointer(&self->tally, sand_tally_free);
    g_clear_object(&self->document);
}

static void sand_simulation_window_class_init(SandSimulationWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    g_type_ensure(SAND_TYPE_MAP_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class, "/sandtable/ui/simulation-window.ui");
    gtk_widget_class_bind_template_child(widget_class, SandSimulationWindow, settings);
    gtk_widget_class_bind_template_child(widget_class, SandSimulationWindow, run);
    gtk_widget_class_bind_template_child(widget_class, SandSimulationWindow, cancel);
    gtk_widget_class_bind_template_child(widget_class, SandSimulationWindow, keeping);
    gtk_widget_class_bind_template_child(widget_class, SandSimulationWindow, players);
    gtk_widget_class_bind_template_child(widget_class, SandSimulationWindow, results);
    gtk_widget_class_bind_template_child(widget_class, SandSimulationWindow, games);
    gtk_widget_class_bind_template_child(widget_class, SandSimulationWindow, seed);
    gtk_widget_class_bind_template_child(widget_class, SandSimulationWindow, number);
    gtk_widget_class_bind_template_child(widget_class, SandSimulationWindow, from_start);
    gtk_widget_class_bind_template_child(widget_class, SandSimulationWindow, progress);
    gtk_widget_class_bind_template_child(widget_class, SandSimulationWindow, estimate);
    gtk_widget_class_bind_template_child(widget_class, SandSimulationWindow, trouble);
    gtk_widget_class_bind_template_child(widget_class, SandSimulationWindow, caveat);
    gtk_widget_class_bind_template_child(widget_class, SandSimulationWindow, kept);
    gtk_widget_class_bind_template_child(widget_class, SandSimulationWindow, view);
    gtk_widget_class_bind_template_callback(widget_class, run);
    gtk_widget_class_bind_template_callback(widget_class, cancel);
    gtk_widget_class_bind_template_callback(widget_class, keep);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void sand_simulation_window_init(SandSimulationWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
