#include "host/live.h"

#include "base/text.h"
#include "host/clash.h"
#include "play/computer.h"
#include "play/knowledge.h"
#include "rules/spotting.h"

enum { MOST_MESSAGES = 200, COMPUTERS_PAUSE_MS = 500 };

struct _SandLive {
    GObject parent_instance;
    SandDocument *document;
    SandSeating *seating;
    SandAgenda agenda;
    gboolean has_agenda;
    const SandChair *petitioner; /* or NULL */
    GPtrArray *messages;
    SandComputer *computer;    /* NULL whenever its memory is out of date */
    gboolean is_computer_done; /* until somebody else acts */
    gboolean must_reopen;
    gboolean is_attended;
    guint entries_seen;
    guint announcer, computers_turn;
};

G_DEFINE_FINAL_TYPE(SandLive, sand_live, G_TYPE_OBJECT)

static SandGame *game_of(const SandLive *self)
{
    return sand_document_truth(self->document);
}

static SandChair *chair_at(const SandLive *self, guint index)
{
    return self->seating->chairs->pdata[index];
}

static const SandAgenda *agenda_of(SandLive *self)
{
    if (!self->has_agenda)
        sand_table_agenda(&game_of(self)->table, SAND_AGENDA_ALL, &self->agenda);
    self->has_agenda = TRUE;
    return &self->agenda;
}

static gboolean announce(gpointer data)
{
    SandLive *self = data;
    self->announcer = 0;
    if (self->must_reopen) {
        g_autofree char *path = g_strdup(game_of(self)->path);
        self->must_reopen = FALSE;
        sand_document_open(self->document, path, NULL);
    }
    g_signal_emit_by_name(self, "changed");
    return G_SOURCE_REMOVE;
}

static void announce_soon(SandLive *self)
{
    if (self->announcer == 0)
        self->announcer = g_idle_add_full(G_PRIORITY_DEFAULT, announce, self, NULL);
}

/* Where another program has written to the file, the next command starts from what it wrote. */
static gboolean commit(SandLive *self, const SandCommand *command, GError **error)
{
    g_autoptr(GError) fault = NULL;
    if (sand_document_commit(self->document, command, &fault))
        return TRUE;
    if (fault->code == SAND_ERROR_CONFLICT) {
        g_autoptr(SandGame) written = sand_game_open(game_of(self)->path, NULL);
        self->must_reopen = written != NULL && sand_game_follows(written, game_of(self));
        announce_soon(self);
    }
    g_propagate_error(error, g_steal_pointer(&fault));
    return FALSE;
}

static const SandTask *first_task_of(SandLive *self, const SandChair *chair, gboolean only_duty)
{
    const SandAgenda *agenda = agenda_of(self);
    for (const SandTask *task = agenda->tasks; task < agenda->tasks + agenda->count; task++)
        if ((!only_duty || task->duty.reason != NULL) &&
            sand_seat_has_task(chair->seat, &game_of(self)->table, agenda, task))
            return task;
    return NULL;
}

/* He may still wish to take that back, or to adjust it. */
static gboolean has_acted(const SandLive *self, const SandChair *chair)
{
    const SandMoment now = game_of(self)->table.state->moment;
    for (const SandEntry *entry = sand_history_last(game_of(self)->history);
         entry != NULL && sand_moment_equal(entry->moment, now); entry = entry->before)
        if (g_strcmp0(entry->seat, chair->seat->name) == 0)
            return TRUE;
    return FALSE;
}

static gboolean is_phasing(SandLive *self, const SandChair *chair)
{
    return sand_chair_is_persons(chair) && sand_seat_is_of(chair->seat, agenda_of(self)->side);
}

static gboolean is_busy(SandLive *self, const SandChair *chair)
{
    return is_phasing(self, chair) && !chair->is_ready &&
           (has_acted(self, chair) || first_task_of(self, chair, FALSE) != NULL);
}

typedef struct {
    int persons, busy;
    const SandChair *ready; /* any that is, or NULL */
} Muster;

static Muster muster_side(SandLive *self)
{
    Muster muster = {0};
    for (guint i = 0; i < self->seating->chairs->len; i++) {
        const SandChair *chair = chair_at(self, i);
        muster.persons += is_phasing(self, chair);
        muster.busy += is_busy(self, chair);
        muster.ready = is_phasing(self, chair) && chair->is_ready ? chair : muster.ready;
    }
    return muster;
}

gboolean sand_live_awaits(SandLive *self, const SandChair *chair)
{
    const SandTable *table = &game_of(self)->table;
    const SandAgenda *agenda = agenda_of(self);
    if (!sand_chair_is_persons(chair) || agenda->is_over)
        return FALSE;
    if (agenda->count > 0 && (agenda->is_paused || sand_state_decision(table->state) != NULL))
        return sand_seat_has_task(chair->seat, table, agenda, agenda->tasks);
    const Muster muster = muster_side(self);
    return first_task_of(self, chair, TRUE) != NULL || is_busy(self, chair) ||
           (is_phasing(self, chair) && muster.busy == 0 && muster.ready == NULL);
}

static SandControl computers_pieces(const SandLive *self)
{
    SandControl all = sand_document_control(self->document);
    for (guint i = 0; i < self->seating->chairs->len; i++) {
        const SandChair *chair = chair_at(self, i);
        if (!chair->is_open || !chair->is_computer)
            continue;
        all.sides |= chair->seat->pieces.sides;
        all.commands |= chair->seat->pieces.commands;
        for (int k = 0; k < chair->seat->pieces.n_leaders && all.n_leaders < SAND_MOST_LEADERS_HELD; k++)
            all.leaders[all.n_leaders++] = chair->seat->pieces.leaders[k];
    }
    return all;
}

static gboolean is_seated(const SandLive *self, int piece)
{
    const SandTable *table = &game_of(self)->table;
    for (guint i = 0; i < self->seating->chairs->len; i++)
        if (chair_at(self, i)->is_open && sand_control_has(chair_at(self, i)->seat->pieces, table, piece))
            return TRUE;
    return sand_control_has(computers_pieces(self), table, piece);
}

/* What no seat holds is his, and he ends the phase himself while any of it has yet to act. */
static gboolean awaits_host(SandLive *self)
{
    const SandAgenda *agenda = agenda_of(self);
    for (const SandTask *task = agenda->tasks; task < agenda->tasks + agenda->count && self->is_attended;
         task++) {
        const int actor = task->engagement.n_actors > 0 ? task->engagement.actors[0] : SAND_BATTLE;
        if (sand_table_side(&game_of(self)->table, actor) == agenda->side && !is_seated(self, actor))
            return TRUE;
    }
    return FALSE;
}

void sand_live_attend(SandLive *self)
{
    self->is_attended = TRUE;
}

gboolean sand_live_shows_chair(SandLive *self, const SandChair *chair, guint sides)
{
    return !sand_table_is(&game_of(self)->table, SAND_BATTLE, SAND_HIDDEN) ||
           (chair->seat->sides & sides) != 0;
}

char *sand_live_waiting_text(SandLive *self, guint sides)
{
    const SandTable *table = &game_of(self)->table;
    g_autoptr(GString) names = g_string_new(NULL);
    guint unnamed = 0;
    for (guint i = 0; i < self->seating->chairs->len; i++) {
        const SandChair *chair = chair_at(self, i);
        if (!sand_live_awaits(self, chair))
            continue;
        g_autofree char *title = sand_chair_title(chair, table);
        if (sand_live_shows_chair(self, chair, sides))
            sand_list_append(names, " · ", title);
        else
            unnamed |= chair->seat->sides;
    }
    for (int side = 0; side < table->scenario->n_sides; side++)
        if (sand_set_has(unnamed, side))
            sand_list_append(names, " · ", sand_name(table->scenario->sides[side].name));
    if (awaits_host(self) &&
        (!sand_table_is(table, SAND_BATTLE, SAND_HIDDEN) || sand_set_has(sides, agenda_of(self)->side)))
        sand_list_append(names, " · ", _("Umpire"));
    return names->len > 0 ? g_strdup_printf(_("Waiting for %s"), names->str) : NULL;
}

/* A bit for each side that has no piece left for the host. */
static guint sides_away(const SandLive *self)
{
    const SandTable *table = &game_of(self)->table;
    guint sides = SAND_ALL_SIDES;
    for (int i = 0; i < table->state->n_things; i++)
        if (sand_thing_is_piece(sand_table_thing(table, i)) && !is_seated(self, i))
            sides &= ~(1U << (guint)sand_table_side(table, i));
    return sides;
}

static gboolean has_computer_on(const SandLive *self, int side)
{
    return sand_set_has(sand_control_sides(computers_pieces(self), &game_of(self)->table), side);
}

/* In the name of one who is ready, or of the computer where the side has no person. */
static gboolean end_phase_if_due(SandLive *self, const SandChair *last, const char *request, GError **error)
{
    const SandAgenda *agenda = agenda_of(self);
    const Muster muster = muster_side(self);
    const SandChair *author = last != NULL ? last : muster.ready;
    const gboolean has_computer = has_computer_on(self, agenda->side);
    if (agenda->is_over || agenda->is_paused || sand_agenda_duty(agenda) != NULL || muster.busy > 0 ||
        awaits_host(self) || (has_computer && !self->is_computer_done) ||
        (author == NULL && (muster.persons > 0 || !has_computer)))
        return TRUE;
    const guint side = 1U << (guint)agenda->side;
    g_autofree char *name = g_strdup(author != NULL ? author->seat->name : "computer");
    const SandSeat whole = {SAND_SEAT_PLAYER, name, {side}, side, author == NULL};
    return commit(self, &(SandCommand){SAND_NEXT, .seat = &whole, .request = request}, error);
}

static gboolean take_computers_turn(gpointer data)
{
    SandLive *self = data;
    const SandTable *table = &game_of(self)->table;
    const SandControl pieces = computers_pieces(self);
    SandCommand command;
    self->computers_turn = 0;
    if (self->computer == NULL)
        self->computer = sand_computer_new(pieces);
    if (sand_control_is_empty(pieces) || !sand_computer_can_play(table, NULL) ||
        !sand_computer_choose(self->computer, table, &command) || !commit(self, &command, NULL)) {
        self->is_computer_done = TRUE;
        if (muster_side(self).ready != NULL || !sand_control_is_empty(pieces))
            end_phase_if_due(self, NULL, NULL, NULL);
    }
    return G_SOURCE_REMOVE;
}

static void look_again_soon(SandLive *self)
{
    self->is_computer_done = FALSE;
    if (self->computers_turn == 0)
        self->computers_turn = g_timeout_add(COMPUTERS_PAUSE_MS, take_computers_turn, self);
    announce_soon(self);
}

static void follow_game(SandLive *self)
{
    const SandGame *game = game_of(self);
    const SandEntry *last = sand_history_last(game->history);
    const gboolean has_stepped = game->history->entries->len != self->entries_seen;
    const gboolean is_new_phase = !sand_moment_equal(self->seating->ready_in, game->table.state->moment);
    gboolean has_unreadied = FALSE;
    self->has_agenda = FALSE;
    self->petitioner = has_stepped ? NULL : self->petitioner;
    self->entries_seen = game->history->entries->len;
    self->seating->ready_in = game->table.state->moment;
    if (!has_stepped || last->kind != SAND_ENTRY_STEP)
        g_clear_pointer(&self->computer, sand_computer_free);
    for (guint i = 0; i < self->seating->chairs->len; i++) {
        SandChair *chair = chair_at(self, i);
        if (chair->is_ready &&
            (is_new_phase || (has_stepped && g_strcmp0(last->seat, chair->seat->name) == 0))) {
            chair->is_ready = FALSE;
            has_unreadied = TRUE;
        }
    }
    if (has_unreadied)
        sand_seating_save(self->seating, game, NULL);
    look_again_soon(self);
}

SandLive *sand_live_new(SandDocument *document, const char *const *seats, GError **error)
{
    const SandGame *game = sand_document_truth(document);
    if (game->file == NULL || game->history->post.is_on) {
        g_set_error_literal(error, SAND_ERROR, SAND_ERROR_INPUT,
                            game->file == NULL ? _("This game is not being saved.")
                                               : _("A game that is being played by mail cannot be hosted."));
        return NULL;
    }
    g_autoptr(SandSeating) seating = sand_seating_load(game);
    if (!sand_seating_open(seating, &game->table, seats, error) ||
        (seating->is_new && sand_table_is(&game->table, SAND_BATTLE, SAND_TRUSTS_SEATS) &&
         !sand_document_commit(document, &(SandCommand){SAND_TRUST}, error)) ||
        !sand_seating_save(seating, game, error))
        return NULL;
    SandLive *self = g_object_new(SAND_TYPE_LIVE, NULL);
    self->document = g_object_ref(document);
    self->seating = g_steal_pointer(&seating);
    self->entries_seen = game->history->entries->len;
    for (guint i = 0; i < self->seating->chairs->len; i++)
        self->is_attended =
            self->is_attended || (chair_at(self, i)->is_open && sand_seat_is_umpire(chair_at(self, i)->seat));
    g_signal_connect_object(document, "changed", G_CALLBACK(follow_game), self, G_CONNECT_SWAPPED);
    sand_document_set_hosted(document, TRUE, sides_away(self));
    return self;
}

SandDocument *sand_live_document(SandLive *self)
{
    return self->document;
}

const SandGame *sand_live_known(SandLive *self, const SandChair *chair)
{
    return sand_document_as_known(self->document, chair->seat->sides);
}

SandSeating *sand_live_seating(SandLive *self)
{
    return self->seating;
}

gboolean sand_live_save_seating(SandLive *self, GError **error)
{
    sand_document_set_hosted(self->document, TRUE, sides_away(self));
    g_clear_pointer(&self->computer, sand_computer_free);
    announce_soon(self);
    if (self->computers_turn == 0)
        self->computers_turn = g_timeout_add(COMPUTERS_PAUSE_MS, take_computers_turn, self);
    return sand_seating_save(self->seating, game_of(self), error);
}

void sand_live_count_visitor(SandLive *self, SandChair *chair, int change)
{
    chair->visitors += change;
    announce_soon(self);
}

gboolean sand_live_shares_side(SandLive *self, const SandChair *chair)
{
    return is_phasing(self, chair) &&
           (muster_side(self).persons > 1 || !sand_set_has(chair->seat->pieces.sides, agenda_of(self)->side));
}

static gboolean declare_ready(SandLive *self, SandChair *chair, const char *request, GError **error)
{
    const SandTask *duty = first_task_of(self, chair, TRUE);
    if (duty != NULL) {
        g_autofree char *why =
            sand_verdict_text(&duty->duty, &game_of(self)->table, sand_document_scale(self->document));
        return sand_fail(error, SAND_ERROR_REFUSED, "%s", why);
    }
    const guint entries = self->entries_seen;
    chair->is_ready = TRUE;
    const gboolean holds = end_phase_if_due(self, chair, request, error) &&
                           (entries != self->entries_seen || sand_live_save_seating(self, error));
    chair->is_ready = chair->is_ready && holds;
    return holds;
}

gboolean sand_live_withdraw_readiness(SandLive *self, SandChair *chair, GError **error)
{
    chair->is_ready = FALSE;
    return sand_live_save_seating(self, error);
}

static gboolean is_opponent(const SandChair *chair, const SandChair *other)
{
    return sand_chair_is_persons(other) && (other->seat->sides & chair->seat->sides) == 0;
}

static gboolean needs_consent(const SandLive *self, const SandChair *chair)
{
    const SandEntry *step = sand_history_standing(game_of(self)->history);
    if (step == NULL || g_strcmp0(step->seat, chair->seat->name) != 0 || sand_entry_count_throws(step) == 0 ||
        sand_entry_shows_secret(step) ||
        sand_events_reveal(step->events, &game_of(self)->table, chair->seat->sides) ||
        chair->seat->kind != SAND_SEAT_PLAYER)
        return FALSE;
    for (guint i = 0; i < self->seating->chairs->len; i++)
        if (is_opponent(chair, chair_at(self, i)))
            return TRUE;
    return FALSE;
}

gboolean sand_live_submit(SandLive *self, SandChair *chair, const SandCommand *command, guint after,
                          GError **error)
{
    SandCommand given = *command;
    given.seat = chair->seat;
    if (chair->is_computer)
        return sand_fail(error, SAND_ERROR_FORBIDDEN, _("The host has given this seat to the computer."));
    if (command->verb == SAND_MAIL || command->verb == SAND_TABLES)
        return sand_fail(error, SAND_ERROR_FORBIDDEN, _("Only the host may do that."));
    if (chair->seat->kind != SAND_SEAT_SPECTATOR &&
        !sand_check_for_clash(sand_live_known(self, chair), &given, after, error))
        return FALSE;
    if (given.verb == SAND_NEXT && !given.value && !given.overrule && !agenda_of(self)->is_over &&
        sand_live_shares_side(self, chair))
        return declare_ready(self, chair, given.request, error);
    if (given.verb != SAND_UNDO || !needs_consent(self, chair))
        return commit(self, &given, error);
    self->petitioner = chair;
    announce_soon(self);
    return sand_fail(error, SAND_ERROR_FORBIDDEN,
                     _("Taking back a roll needs the other side's consent. They have been asked."));
}

const SandChair *sand_live_petitioner(SandLive *self, const SandChair *judge)
{
    return self->petitioner != NULL && is_opponent(self->petitioner, judge) ? self->petitioner : NULL;
}

gboolean sand_live_consent(SandLive *self, const SandChair *judge, gboolean agrees, GError **error)
{
    const SandChair *petitioner = sand_live_petitioner(self, judge);
    if (petitioner == NULL)
        return sand_fail(error, SAND_ERROR_REFUSED, _("Nobody has asked for your consent."));
    self->petitioner = NULL;
    announce_soon(self);
    return !agrees || commit(self, &(SandCommand){SAND_UNDO, .seat = petitioner->seat}, error);
}

static gboolean hears(const SandChair *chair, const SandMessage *message)
{
    return message->is_for_all || chair->seat->sides == message->author->seat->sides;
}

static gboolean has_same_hearers(const SandMessage *one, const SandMessage *other)
{
    return one->is_for_all == other->is_for_all && (one->is_for_all || hears(one->author, other));
}

/* Each circle has its own count and its own limit, so that one side cannot tell that the other is talking. */
void sand_live_say(SandLive *self, SandMessage message)
{
    guint oldest = 0;
    guint kept = 0;
    message.text = g_strdup(message.text);
    for (guint i = 0; i < self->messages->len; i++) {
        const SandMessage *earlier = self->messages->pdata[i];
        if (!has_same_hearers(earlier, &message))
            continue;
        oldest = kept++ == 0 ? i : oldest;
        message.number = earlier->number + 1;
    }
    if (kept == MOST_MESSAGES)
        g_ptr_array_remove_index(self->messages, oldest);
    g_ptr_array_add(self->messages, g_memdup2(&message, sizeof message));
    announce_soon(self);
}

GPtrArray *sand_live_heard_by(SandLive *self, const SandChair *chair)
{
    GPtrArray *heard = g_ptr_array_new();
    for (guint i = 0; i < self->messages->len; i++)
        if (hears(chair, self->messages->pdata[i]))
            g_ptr_array_add(heard, self->messages->pdata[i]);
    return heard;
}

static void free_message(gpointer message)
{
    g_free(((SandMessage *)message)->text);
    g_free(message);
}

static void finalize(GObject *object)
{
    SandLive *self = SAND_LIVE(object);
    g_clear_handle_id(&self->announcer, g_source_remove);
    g_clear_handle_id(&self->computers_turn, g_source_remove);
    g_clear_pointer(&self->computer, sand_computer_free);
    g_ptr_array_unref(self->messages);
    sand_seating_free(self->seating);
    sand_document_set_hosted(self->document, FALSE, 0);
    g_object_unref(self->document);
    G_OBJECT_CLASS(sand_live_parent_class)->finalize(object);
}

static void sand_live_class_init(SandLiveClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_signal_new("changed", SAND_TYPE_LIVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void sand_live_init(SandLive *self)
{
    self->messages = g_ptr_array_new_with_free_func(free_message);
}
