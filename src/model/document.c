#include "model/document.h"

#include "base/files.h"
#include "base/text.h"
#include "play/knowledge.h"
#include "play/mail.h"
#include "play/screen.h"
#include "store/pinned-tapes.h"

struct _SandDocument {
    GObject parent_instance;
    SandGame *game;
    SandDocument *host; /* of a guest's, which borrows its game; else NULL */
    SandGuestRights rights;
    gboolean is_hosted;
    GArray *tapes;
    SandScreen screen;
    SandViewer viewer;
    SandGame *known[1U << SAND_MAX_SIDES]; /* by the sides whose cards each shows; made when first needed */
    SandSideSight *sights[SAND_MAX_SIDES]; /* likewise */
    SandRaisedCard raised;
    SandCommand *refused; /* or NULL */
    char *trouble;        /* or NULL */
};

G_DEFINE_FINAL_TYPE(SandDocument, sand_document, G_TYPE_OBJECT)

static void free_known(SandGame **known)
{
    for (guint sides = 0; sides < 1U << SAND_MAX_SIDES; sides++)
        g_clear_pointer(&known[sides], sand_game_free);
}

static void finalize(GObject *object)
{
    SandDocument *self = SAND_DOCUMENT(object);
    free_known(self->known);
    for (int side = 0; side < SAND_MAX_SIDES; side++)
        g_clear_pointer(&self->sights[side], sand_side_sight_free);
    if (self->host == NULL)
        sand_game_free(self->game);
    g_clear_object(&self->host);
    g_array_unref(self->tapes);
    g_free(self->refused);
    g_free(self->trouble);
    G_OBJECT_CLASS(sand_document_parent_class)->finalize(object);
}

static void sand_document_class_init(SandDocumentClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_signal_new("replaced", SAND_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("changed", SAND_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("refused", SAND_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                 G_TYPE_STRING, G_TYPE_BOOLEAN);
}

static void sand_document_init(SandDocument *self)
{
}

const SandGame *sand_document_as_known(SandDocument *self, guint sides)
{
    if (sides == SAND_ALL_SIDES)
        return self->game;
    if (self->known[sides] == NULL)
        self->known[sides] = sand_game_as_known(self->game, sides);
    sand_game_catch_up(self->known[sides], sides);
    return self->known[sides];
}

static void follow_screen(SandDocument *self)
{
    if (self->host != NULL) {
        const guint sides = self->rights.seat->sides;
        self->screen.computer = self->host->screen.computer;
        self->viewer =
            (SandViewer){sand_document_as_known(self->host, sides), sides, self->host->viewer.scale};
        return;
    }
    sand_screen_follow(&self->screen, self->game);
    self->viewer = (SandViewer){
        sand_document_as_known(self, self->screen.sides), self->screen.sides, self->viewer.scale,
        self->screen.is_umpiring,
        self->screen.awaited != SAND_NONE ? &self->game->table.scenario->sides[self->screen.awaited] : NULL};
}

static void announce_change(SandDocument *self)
{
    follow_screen(self);
    g_clear_pointer(&self->refused, g_free);
    g_signal_emit_by_name(self, "changed");
}

/* After a game is installed, or something has been saved in it. */
static void review_storage(SandDocument *self)
{
    const SandGame *game = self->game;
    g_autoptr(GError) fault = game->backup_fault != NULL ? g_error_copy(game->backup_fault) : NULL;
    if (game->file == NULL)
        g_set_error_literal(&fault, SAND_ERROR, SAND_ERROR_STORAGE, _("This game is not being saved."));
    else if (fault == NULL && !sand_game_file_check_writable(game->file, &fault))
        sand_name_file(&fault, game->path);
    sand_replace_text(&self->trouble, fault != NULL ? fault->message : NULL);
}

static void refuse(SandDocument *self, const GError *error)
{
    if (error->code == SAND_ERROR_STORAGE || error->code == SAND_ERROR_DAMAGED) {
        sand_replace_text(&self->trouble, error->message);
        g_signal_emit_by_name(self, "refused", _("That could not be saved, so it was not done."), FALSE);
    } else {
        g_signal_emit_by_name(self, "refused", error->message, error->code == SAND_ERROR_REFUSED);
    }
}

const char *sand_document_trouble(SandDocument *self)
{
    return self->trouble;
}

static void install(SandDocument *self, SandGame *game)
{
    self->game = game;
    self->raised.is_raised = FALSE;
    self->tapes = sand_pinned_tapes_load(game);
    self->screen = (SandScreen){sand_control_load(game), .seated = SAND_NONE, .away = self->screen.away};
    follow_screen(self);
    review_storage(self);
}

SandDocument *sand_document_new(SandGame *game)
{
    SandDocument *self = g_object_new(SAND_TYPE_DOCUMENT, NULL);
    install(self, game);
    return self;
}

SandDocument *sand_document_new_guest(SandDocument *host, SandGuestRights rights)
{
    SandDocument *self = g_object_new(SAND_TYPE_DOCUMENT, NULL);
    self->host = g_object_ref(host);
    self->game = host->game;
    self->rights = rights;
    self->tapes = g_array_new(FALSE, FALSE, sizeof(SandTape));
    follow_screen(self);
    return self;
}

void sand_document_follow_host(SandDocument *self)
{
    announce_change(self);
}

const SandSeat *sand_document_seat(SandDocument *self)
{
    return self->rights.seat;
}

gboolean sand_document_is_hosted(SandDocument *self)
{
    return self->is_hosted;
}

void sand_document_set_hosted(SandDocument *self, gboolean is_hosted, guint sides_away)
{
    if (is_hosted == self->is_hosted && sides_away == self->screen.away)
        return;
    self->is_hosted = is_hosted;
    self->screen.away = sides_away;
    announce_change(self);
}

SandGame *sand_document_truth(SandDocument *self)
{
    return self->game;
}

void sand_document_replace(SandDocument *self, SandGame *game)
{
    /* The old game outlives the signals, in case a handler still holds something of it. */
    G_GNUC_UNUSED g_autoptr(SandGame) old = self->game;
    SandGame *known[G_N_ELEMENTS(self->known)];
    for (gsize i = 0; i < G_N_ELEMENTS(known); i++)
        known[i] = g_steal_pointer(&self->known[i]);
    g_array_unref(self->tapes);
    install(self, game);
    g_signal_emit_by_name(self, "replaced");
    announce_change(self);
    free_known(known);
}

gboolean sand_document_open(SandDocument *self, const char *path, GError **error)
{
    SandGame *game = sand_game_open(path, error);
    if (game != NULL)
        sand_document_replace(self, game);
    return game != NULL;
}

gboolean sand_document_save_as(SandDocument *self, const char *path, GError **error)
{
    if (!sand_game_save_as(self->game, path, error))
        return FALSE;
    review_storage(self);
    announce_change(self);
    return TRUE;
}

GBytes *sand_document_send(SandDocument *self, guint answers, GError **error)
{
    GBytes *letter = sand_mail_send(self->game, answers, error);
    if (letter != NULL)
        review_storage(self);
    announce_change(self);
    return letter;
}

gboolean sand_document_receive(SandDocument *self, const SandLetter *letter, GError **error)
{
    if (!sand_mail_receive(self->game, letter, error))
        return FALSE;
    review_storage(self);
    announce_change(self);
    return TRUE;
}

const SandViewer *sand_document_viewer(SandDocument *self)
{
    return &self->viewer;
}

const SandGame *sand_document_game(SandDocument *self)
{
    return self->viewer.game;
}

const SandTable *sand_document_table(SandDocument *self)
{
    return &self->viewer.game->table;
}

const SandViewshed *sand_document_side_sight(SandDocument *self)
{
    if (sand_set_size(self->viewer.sides) != 1)
        return NULL;
    SandSideSight **sight =
        &(self->host != NULL ? self->host : self)->sights[g_bit_nth_lsf(self->viewer.sides, -1)];
    *sight = *sight != NULL ? *sight : sand_side_sight_new();
    return sand_side_sight_of(*sight, sand_document_table(self));
}

SandViewer sand_document_audience(SandDocument *self)
{
    return (SandViewer){sand_document_as_known(self, 0), 0, self->viewer.scale};
}

void sand_document_hand_over(SandDocument *self)
{
    self->screen.seated = self->screen.awaited;
    self->raised.is_raised = FALSE;
    announce_change(self);
}

gboolean sand_document_has_open_hands(SandDocument *self)
{
    return self->screen.has_open_hands;
}

void sand_document_set_open_hands(SandDocument *self, gboolean are_open)
{
    self->screen.has_open_hands = are_open;
    announce_change(self);
}

SandScale sand_document_scale(SandDocument *self)
{
    return self->viewer.scale;
}

void sand_document_set_scale(SandDocument *self, SandScale scale)
{
    self->viewer.scale = scale;
    announce_change(self);
}

gboolean sand_document_is_umpiring(SandDocument *self)
{
    return self->screen.is_umpiring;
}

gboolean sand_document_places_by_hand(SandDocument *self)
{
    return sand_viewer_places_by_hand(&self->viewer);
}

void sand_document_set_umpiring(SandDocument *self, gboolean umpiring)
{
    self->screen.is_umpiring = umpiring;
    announce_change(self);
}

SandControl sand_document_control(SandDocument *self)
{
    return self->screen.computer;
}

int sand_document_own_side(SandDocument *self)
{
    const guint computers = self->screen.computer.sides;
    if (self->host != NULL && sand_set_size(self->viewer.sides) == 1)
        return g_bit_nth_lsf(self->viewer.sides, -1);
    if (self->game->history->post.is_on)
        return self->game->history->post.side;
    if (sand_set_has(computers, 0) != sand_set_has(computers, 1))
        return sand_set_has(computers, 0) ? 1 : 0;
    return self->game->table.state->moment.side;
}

void sand_document_set_control(SandDocument *self, SandControl control, SandStyle style)
{
    g_autoptr(GError) error = NULL;
    if (!sand_control_save(self->game, control, &error) || !sand_style_save(self->game, style, &error)) {
        refuse(self, error);
        return;
    }
    self->screen.computer = control;
    announce_change(self);
}

/* A file that has been put back to an earlier state must not take the moves in this window with it. */
static gboolean catch_up(SandDocument *self, const GError *conflict)
{
    g_autoptr(SandGame) game = sand_game_open(self->game->path, NULL);
    if (game == NULL || !sand_game_follows(game, self->game)) {
        sand_replace_text(&self->trouble, conflict->message);
        return FALSE;
    }
    sand_document_replace(self, g_steal_pointer(&game));
    return TRUE;
}

SandRaisedCard sand_document_raised_card(SandDocument *self)
{
    return self->raised;
}

void sand_document_raise_card(SandDocument *self, SandRaisedCard card)
{
    self->raised = card;
    announce_change(self);
}

static int count_like_raised(const SandDocument *self)
{
    const SandTable *table = &self->game->table;
    return self->raised.is_raised
               ? sand_hand_count(table, sand_leaders_hand(table, self->raised.holder), self->raised.kind)
               : 0;
}

/* Whoever listens here speaks the user's language, whatever the author of the command does. */
gboolean sand_document_commit(SandDocument *self, const SandCommand *command, GError **error)
{
    if (!sand_submit(self->game, command, self->viewer.scale, error))
        return FALSE;
    const SandLanguage *authors = sand_speak(NULL);
    review_storage(self);
    announce_change(self);
    sand_speak(authors);
    return TRUE;
}

gboolean sand_document_submit(SandDocument *self, const SandCommand *command)
{
    if (command->seat == NULL && sand_viewer_is_covered(&self->viewer)) {
        g_signal_emit_by_name(self, "refused",
                              _("The table is covered. Hand it over, and press Show the Table."), FALSE);
        return FALSE;
    }
    const int held = count_like_raised(self);
    const SandMoment moment = self->game->table.state->moment;
    g_autoptr(GError) error = NULL;
    const SandSeat screen = {SAND_SEAT_UMPIRE, .sides = self->screen.sides};
    SandCommand given = *command;
    given.seat = command->seat != NULL ? command->seat : &screen;
    given.overrule = command->overrule || self->screen.is_umpiring;
    if (command->seat == NULL)
        given.card = self->raised;
    if (self->host != NULL ? self->rights.relay(self->rights.owner, &given, &error)
                           : sand_submit(self->game, &given, self->viewer.scale, &error)) {
        self->raised.is_raised = held > 0 && count_like_raised(self) == held &&
                                 sand_moment_equal(moment, self->game->table.state->moment);
        if (self->host == NULL)
            review_storage(self);
        announce_change(self);
        return TRUE;
    }
    if (self->host != NULL) {
        g_signal_emit_by_name(self, "refused", error->message, FALSE);
        return FALSE;
    }
    const gboolean can_overrule = g_error_matches(error, SAND_ERROR, SAND_ERROR_REFUSED);
    g_free(self->refused);
    self->refused = can_overrule ? g_memdup2(command, sizeof *command) : NULL;

    if (g_error_matches(error, SAND_ERROR, SAND_ERROR_CONFLICT) && catch_up(self, error))
        g_signal_emit_by_name(
            self, "refused",
            _("Another program had played on in this game. The table now shows its moves; please try again."),
            FALSE);
    else
        refuse(self, error);
    return FALSE;
}

void sand_document_overrule(SandDocument *self)
{
    g_autofree SandCommand *command = g_steal_pointer(&self->refused);
    if (command == NULL)
        return;
    command->overrule = TRUE;
    command->seat = NULL;
    sand_document_submit(self, command);
}

const GArray *sand_document_pinned_tapes(SandDocument *self)
{
    return self->tapes;
}

static void install_tapes(SandDocument *self, GArray *tapes)
{
    g_autoptr(GError) error = NULL;
    if (!sand_pinned_tapes_save(self->game, tapes, &error)) {
        refuse(self, error);
        return;
    }
    g_array_unref(self->tapes);
    self->tapes = g_array_ref(tapes);
    announce_change(self);
}

void sand_document_pin_tape(SandDocument *self, const SandTape *tape)
{
    g_autoptr(GArray) tapes = g_array_copy(self->tapes);
    if (tapes->len == SAND_MAX_PINNED_TAPES)
        g_signal_emit_by_name(self, "refused", _("No more tapes can be pinned; remove one first."), FALSE);
    else
        install_tapes(self, g_array_append_vals(tapes, tape, 1));
}

void sand_document_unpin_tape(SandDocument *self, guint index)
{
    g_autoptr(GArray) tapes = g_array_copy(self->tapes);
    install_tapes(self, g_array_remove_index(tapes, index));
}
