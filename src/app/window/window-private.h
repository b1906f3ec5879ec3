/* What the files of the window share. */
#pragma once

#include "app/canvas/canvas.h"
#include "app/panels/agenda-view.h"
#include "app/panels/army-list.h"
#include "app/panels/call-out.h"
#include "app/panels/computer-bar.h"
#include "app/panels/guide.h"
#include "app/panels/hand-bar.h"
#include "app/panels/inspector.h"
#include "app/panels/last-step.h"
#include "app/panels/log-view.h"
#include "app/panels/news-panel.h"
#include "app/panels/notice-bar.h"
#include "app/panels/result-card.h"
#include "app/panels/roll-panel.h"
#include "app/panels/roster-board.h"
#include "app/panels/score-view.h"
#include "app/panels/tape-panel.h"
#include "app/panels/turn-bar.h"
#include "app/start/start-page.h"
#include "app/widgets/dialogs.h"
#include "app/window/window.h"

/* The width of the panel that floats over the map. */
enum { SAND_PANEL_PIXELS = 340 };

struct _SandWindow {
    AdwApplicationWindow parent_instance;
    GSettings *settings;
    SandDocument *document;
    SandFocus *focus;
    SandOpponent *opponent;
    SandAdvice *advice;
    AdwToast *toast; /* the one showing, or NULL */

    gboolean has_game; /* until then the document holds one that nobody sees */

    GtkWindow *host_window; /* NULL until it is wanted */
    GtkStack *screens;
    GtkWidget *table_screen;
    SandStartPage *start_page; /* NULL until it is first wanted */
    SandGuide *guide;
    AdwWindowTitle *title;
    AdwToastOverlay *toasts;
    GtkLabel *readout;
    gboolean was_over;
    guint answers;       /* the standing answers for the letter that is being written */
    SandControl control; /* as ticked in the dialog that is open */
    SandStyle style;
    SandNoticeBar *notices;
    SandComputerBar *computer_bar;
    SandTurnBar *turn_bar;
    SandCallOut *call_out;
    SandAgendaView *agenda;
    SandScoreView *score;
    GtkStack *pages, *panels;
    SandCanvas *canvas;
    SandArmyList *armies;
    SandLogView *log;
    SandInspector *inspector;
    SandRollPanel *roll_panel;
    SandTapePanel *tape_panel;
    SandLastStep *last_step;
    SandHandBar *hand_bar;
    SandNewsPanel *news;
    SandRosterBoard *roster;
    SandResultCard *result_card;
    GtkWidget *sidebar, *floating;
    GtkOverlay *stage; /* the map, and what floats over it */
    gboolean has_panel_at_left;
};

void sand_window_toast(SandWindow *self, const char *text, gboolean can_overrule);

/* Keeps the panel and the result card clear of what they tell of. */
void sand_window_set_stage(SandWindow *self);
void sand_window_show_panels(SandWindow *self);

void sand_window_add_actions(SandWindow *self);
void sand_window_enable_actions(SandWindow *self);

void sand_window_show_start_page(SandWindow *self);
void sand_window_show_table(SandWindow *self);
gboolean sand_window_shows_table(SandWindow *self);
/* `id` names a shipped scenario. */
/* Of a shipped scenario, or a scenario file. */
void sand_window_ask_new_game(SandWindow *self, const char *id, GError **error);
/* Opens a file, or hands one that a scenario is made from to the designer. */
gboolean sand_window_take_file(GObject *window, const char *path, GError **error);
void sand_window_show_help(SandWindow *self);
void sand_window_show_shortcuts(SandWindow *self);
void sand_window_show_about(SandWindow *self);
void sand_window_ask_open(SandWindow *self);
void sand_window_ask_save_as(SandWindow *self);
void sand_window_ask_save_picture(SandWindow *self);
void sand_window_ask_save_labels(SandWindow *self);
void sand_window_ask_export_log(SandWindow *self);
void sand_window_ask_export_roster(SandWindow *self);
/* Writes a file, and says so. */
gboolean sand_window_export(SandWindow *self, const char *path, GBytes *content, GError **error);

void sand_window_ask_mail(SandWindow *self);
void sand_window_ask_send(SandWindow *self);
void sand_window_ask_letter(SandWindow *self);
void sand_window_open_letter(SandWindow *self, const char *path);
/* The last one that came. */
void sand_window_watch_letter(SandWindow *self);

void sand_window_ask_computer(SandWindow *self);
/* Menus that set the window's `style`. */
GtkWidget *sand_window_offer_styles(SandWindow *self);
void sand_window_toggle_computer(SandWindow *self);
void sand_window_suggest(SandWindow *self);
void sand_window_simulate(SandWindow *self);
