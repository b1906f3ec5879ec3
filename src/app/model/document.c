#include "app/model/document.h"

#include "base/files.h"
#include "base/text.h"
#include "play/mail.h"
#include "store/pinned-tapes.h"

struct _SandDocument {
    GObject parent_instance;
    SandGame *game;
    GArray *tapes;
    SandControl control;
    SandScale scale;
    gboolean umpiring;
    SandCommand *refused; /* or NULL */
    char *trouble;        /* or NULL */
};

G_DEFINE_FINAL_TYPE(SandDocument, sand_document, G_TYPE_OBJECT)

static void finalize(GObject *object)
{
    SandDocument *self = SAND_DOCUMENT(object);
    sand_game_free(self->game);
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

static void announce_change(SandDocument *self)
{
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

SandDocument *sand_document_new(SandGame *game)
{
    SandDocument *self = g_object_new(SAND_TYPE_DOCUMENT, NULL);
    self->game = game;
    self->tapes = sand_pinned_tapes_load(game);
    self->control = sand_control_load(game);
    review_storage(self);
    return self;
}

void sand_document_replace(SandDocument *self, SandGame *game)
{
    /* The old game outlives the signals, in case a handler still holds something of it. */
    G_GNUC_UNUSED g_autoptr(SandGame) old = self->game;
    self->game = game;
    self->umpiring = FALSE;
    g_array_unref(self->tapes);
    self->tapes = sand_pinned_tapes_load(game);
    self->control = sand_control_load(game);
    review_storage(self);
    g_signal_emit_by_name(self, "replaced");
    announce_change(self);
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

const SandGame *sand_document_game(SandDocument *self)
{
    return self->game;
}

const SandTable *sand_document_table(SandDocument *self)
{
    return &self->game->table;
}

SandScale sand_document_scale(SandDocument *self)
{
    return self->scale;
}

void sand_document_set_scale(SandDocument *self, SandScale scale)
{
    self->scale = scale;
    announce_change(self);
}

gboolean sand_document_is_umpiring(SandDocument *self)
{
    return self->umpiring;
}

gboolean sand_document_places_by_hand(SandDocument *self)
{
    return self->umpiring || sand_table_is_tracked(&self->game->table);
}

void sand_document_set_umpiring(SandDocument *self, gboolean umpiring)
{
    self->umpiring = umpiring;
    announce_change(self);
}

SandControl sand_document_control(SandDocument *self)
{
    return self->control;
}

void sand_document_set_control(SandDocument *self, SandControl control)
{
    g_autoptr(GError) error = NULL;
    if (!sand_control_save(self->game, control, &error)) {
        refuse(self, error);
        return;
    }
    self->control = control;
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

gboolean sand_document_submit(SandDocument *self, const SandCommand *command)
{
    g_autoptr(GError) error = NULL;
    SandCommand given = *command;
    given.overrule = command->overrule || self->umpiring;
    if (sand_submit(self->game, &given, self->scale, &error)) {
        review_storage(self);
        announce_change(self);
        return TRUE;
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
