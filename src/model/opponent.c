#include "model/opponent.h"

#include "base/text.h"

#include "model/thought.h"
#include "view/mail-narration.h"
#include "view/narration.h"

/* Rolls that the rules call for are many and hold no surprise, so they go this much faster. */
enum { ROUTINE_HASTE = 3 };

struct _SandOpponent {
    GObject parent_instance;
    SandFocus *focus;
    SandDocument *document;
    GSettings *settings;
    SandControl control;
    SandStyle style;
    SandComputer *computer; /* NULL until it is needed, and whenever its memory is out of date */
    guint seen;             /* the journal's length when it last thought, or 0 */
    GCancellable *thinking; /* or NULL */
    SandCommand step;
    gboolean has_step;
    gboolean is_stopped; /* by the player, until he says otherwise */
    gboolean is_held;    /* by an undo or on opening, until he says so or plays */
    char *excuse;
    guint timer;
};

G_DEFINE_FINAL_TYPE(SandOpponent, sand_opponent, G_TYPE_OBJECT)

SandChoices sand_pace_choices(void)
{
    static const SandChoice PACES[] = {
        {"slow", N_("Slow")}, {"steady", N_("Steady")}, {"brisk", N_("Brisk")}, {"at-once", N_("At once")}};
    return (SandChoices)SAND_CHOICES(PACES);
}

static const struct {
    guint milliseconds; /* for which a step stays on show */
    gboolean waits;     /* after a fight or a roll of his, until the player goes on */
} TEMPOS[] = {{2400, TRUE}, {1000, TRUE}, {300, FALSE}, {0, FALSE}};

static int pace_of(const SandOpponent *self)
{
    g_autofree char *pace = g_settings_get_string(self->settings, "pace");
    return MAX(0, sand_choices_find(sand_pace_choices(), pace, NULL));
}

/* With both sides, it has nobody to wait for. */
static gboolean waits_for_player(const SandOpponent *self)
{
    const gboolean has_both = sand_set_has(self->control.sides, 0) && sand_set_has(self->control.sides, 1);
    SandBulletin *bulletin = sand_focus_bulletin(self->focus);
    const gboolean is_his =
        sand_history_last(sand_document_game(self->document)->history)->motive.words == NULL;
    return TEMPOS[pace_of(self)].waits && !has_both &&
           (is_his ? sand_bulletin_result(bulletin) != NULL : sand_bulletin_shows_fight(bulletin));
}

static guint pause_after(const SandOpponent *self)
{
    const SandEntry *last = sand_history_last(sand_document_game(self->document)->history);
    /* A step that was not seen takes no time, which would tell of it. */
    if (last->source != NULL &&
        last->source != sand_history_last(sand_document_truth(self->document)->history))
        return 0;
    const SandRoll *roll = sand_entry_roll(last);
    const gboolean is_routine = self->step.verb == SAND_PERFORM &&
                                self->step.engagement.target == SAND_NONE && last->motive.words != NULL &&
                                roll != NULL && roll->engagement.target == SAND_NONE;
    const gboolean was_read = roll != NULL && roll->dice.count > 0 &&
                              sand_bulletin_result(sand_focus_bulletin(self->focus)) == NULL;
    return TEMPOS[pace_of(self)].milliseconds / (is_routine || was_read ? ROUTINE_HASTE : 1);
}

static void forget(SandOpponent *self)
{
    g_clear_pointer(&self->computer, sand_computer_free);
    sand_stop_thinking(&self->thinking);
    self->has_step = FALSE;
    self->seen = 0;
}

static gboolean take_step(gpointer data)
{
    SandOpponent *self = data;
    const SandCommand step = self->step;
    const int actor = step.verb == SAND_PERFORM && step.engagement.n_actors > 0 ? step.engagement.actors[0]
                      : step.n_subjects > 0                                     ? step.subjects[0]
                                                                                : SAND_NONE;
    const guint known = sand_document_game(self->document)->history->entries->len;
    self->timer = 0;
    self->has_step = FALSE;
    if (sand_focus_assessment(self->focus) != NULL &&
        sand_engagement_equal(&sand_focus_assessment(self->focus)->engagement, &step.engagement))
        sand_focus_select_one(self->focus, SAND_NONE);
    if (!sand_document_submit(self->document, &step)) {
        forget(self);
        sand_opponent_stop(self);
    } else if (actor != SAND_NONE && sand_table_is_placed(sand_document_table(self->document), actor) &&
               sand_document_game(self->document)->history->entries->len > known) {
        sand_focus_reveal(self->focus, actor);
    }
    return G_SOURCE_REMOVE;
}

static gboolean is_able(SandOpponent *self)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *by_mail = sand_mail_stops_computer(sand_document_game(self->document), self->control);
    if (sand_document_is_hosted(self->document))
        sand_replace_text(&self->excuse,
                          _("While the game is hosted, the computer plays as one of the guests."));
    else if (sand_document_is_umpiring(self->document))
        sand_replace_text(&self->excuse, _("The computer waits while you are umpiring."));
    else
        sand_replace_text(&self->excuse, sand_computer_can_play(sand_document_table(self->document), &error)
                                             ? by_mail
                                             : error->message);
    return self->excuse == NULL;
}

/* Below drawing and input, so that the window is never starved. */
static void schedule(SandOpponent *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    if (self->has_step && sand_opponent_state(self) == SAND_OPPONENT_PLAYING && !waits_for_player(self))
        self->timer = g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, pause_after(self), take_step, self, NULL);
    g_signal_emit_by_name(self, "changed");
}

static void think(SandOpponent *self);

static void take_thought(GObject *unused, GAsyncResult *result, gpointer owner)
{
    g_autoptr(SandOpponent) self = owner;
    SandThought *thought = sand_think_finish(result);
    if (thought == NULL)
        return;
    g_clear_object(&self->thinking);
    self->computer = g_steal_pointer(&thought->computer);
    self->has_step = thought->has_step;
    self->step = thought->step;
    think(self);
}

/* It starts to choose at once, so that the window can say whose move it is, and acts after a pause. */
static void think(SandOpponent *self)
{
    const SandHistory *history = sand_document_truth(self->document)->history;
    if (sand_control_is_empty(self->control) || !is_able(self)) {
        forget(self);
    } else if (history->entries->len != self->seen) {
        if (self->has_step || self->thinking != NULL || sand_history_last(history)->kind != SAND_ENTRY_STEP)
            forget(self);
        self->seen = history->entries->len;
        self->thinking = g_cancellable_new();
        if (self->computer == NULL)
            self->computer = sand_computer_new(self->control);
        sand_computer_set_style(self->computer, SAND_ALL_SIDES, self->style);
        sand_think(G_OBJECT(self), g_steal_pointer(&self->computer),
                   sand_game_fork(sand_document_truth(self->document), 0), self->thinking, take_thought);
    }
    sand_bulletin_hold_digest(sand_focus_bulletin(self->focus),
                              sand_opponent_state(self) == SAND_OPPONENT_PLAYING);
    schedule(self);
}

static void follow_game(SandOpponent *self)
{
    const SandHistory *history = sand_document_truth(self->document)->history;
    const SandEntry *last = sand_history_last(history);
    const SandControl control = sand_document_control(self->document);
    self->style = sand_style_load(sand_document_truth(self->document));
    if (!sand_control_equal(&control, &self->control)) {
        forget(self);
        self->control = control;
        self->is_stopped = self->is_held = FALSE;
    } else if (self->seen != 0 && history->entries->len != self->seen) {
        self->is_held = last->kind == SAND_ENTRY_UNDO || last->kind == SAND_ENTRY_REDO;
    }
    think(self);
}

static void sit_down(SandOpponent *self)
{
    forget(self);
    self->control = sand_document_control(self->document);
    self->style = sand_style_load(sand_document_truth(self->document));
    self->is_stopped = FALSE;
    self->is_held = TRUE;
}

SandOpponent *sand_opponent_new(SandFocus *focus, GSettings *settings)
{
    SandOpponent *self = g_object_new(SAND_TYPE_OPPONENT, NULL);
    self->focus = g_object_ref(focus);
    self->document = sand_focus_document(focus);
    self->settings = g_object_ref(settings);
    g_signal_connect_object(self->document, "replaced", G_CALLBACK(sit_down), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->document, "changed", G_CALLBACK(follow_game), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(sand_focus_bulletin(focus), "changed", G_CALLBACK(schedule), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(settings, "changed::pace", G_CALLBACK(schedule), self, G_CONNECT_SWAPPED);
    sit_down(self);
    think(self);
    return self;
}

SandOpponentState sand_opponent_state(SandOpponent *self)
{
    if (sand_control_is_empty(self->control))
        return SAND_OPPONENT_ABSENT;
    /* While it thinks, it is taken to have a step if its side is to act, or if it took the last one. */
    const gboolean is_busy =
        self->thinking != NULL &&
        (sand_set_has(self->control.sides, sand_focus_agenda(self->focus)->side) ||
         sand_history_last(sand_document_game(self->document)->history)->motive.words != NULL);
    if (!self->has_step && !is_busy)
        return self->excuse != NULL ? SAND_OPPONENT_UNABLE : SAND_OPPONENT_WAITING;
    return self->is_stopped || self->is_held ? SAND_OPPONENT_STOPPED : SAND_OPPONENT_PLAYING;
}

char *sand_opponent_status(SandOpponent *self)
{
    const SandOpponentState state = sand_opponent_state(self);
    if (state == SAND_OPPONENT_PLAYING && waits_for_player(self))
        return g_strdup(_("The computer waits until you go on from this result"));
    return state == SAND_OPPONENT_UNABLE
               ? g_strdup(self->excuse)
               : sand_opponent_text(sand_document_table(self->document), self->control, state);
}

void sand_opponent_stop(SandOpponent *self)
{
    self->is_stopped = TRUE;
    think(self);
}

void sand_opponent_go_on(SandOpponent *self)
{
    self->is_stopped = self->is_held = FALSE;
    think(self);
}

static void dispose(GObject *object)
{
    SandOpponent *self = SAND_OPPONENT(object);
    g_clear_handle_id(&self->timer, g_source_remove);
    forget(self);
    g_clear_pointer(&self->excuse, g_free);
    g_clear_object(&self->settings);
    g_clear_object(&self->focus);
    G_OBJECT_CLASS(sand_opponent_parent_class)->dispose(object);
}

static void sand_opponent_class_init(SandOpponentClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    g_signal_new("changed", SAND_TYPE_OPPONENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void sand_opponent_init(SandOpponent *self)
{
}
