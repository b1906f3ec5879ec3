/* The open game. Everything in the window reads it, and changes it only by submitting commands.
 *
 * Signals:
 *   replaced  another game has been installed; "changed" follows
 *   changed   the table, the pinned tapes, the scale, the umpiring, the computer's part or the cards on
 *             show are different
 *   refused   (const char *reason, gboolean can_overrule) a command changed nothing
 */
#pragma once

#include <gio/gio.h>

#include "play/submit.h"
#include "rules/tape.h"
#include "store/letter.h"
#include "view/side-sight.h"
#include "view/viewer.h"

#define SAND_TYPE_DOCUMENT (sand_document_get_type())
G_DECLARE_FINAL_TYPE(SandDocument, sand_document, SAND, DOCUMENT, GObject)

/* Takes the game. */
SandDocument *sand_document_new(SandGame *game);
void sand_document_replace(SandDocument *self, SandGame *game);
/* The open game is untouched when this fails. */
gboolean sand_document_open(SandDocument *self, const char *path, GError **error);
gboolean sand_document_save_as(SandDocument *self, const char *path, GError **error);

typedef struct {
    const SandSeat *seat;
    gboolean (*relay)(gpointer owner, const SandCommand *command, GError **error); /* takes his commands */
    gpointer owner;
} SandGuestRights;

/* The host's game as one seat has it. It must go before that game is replaced, and it takes in what others
 * have done only when it is told to follow. */
SandDocument *sand_document_new_guest(SandDocument *host, SandGuestRights rights);
void sand_document_follow_host(SandDocument *self);
/* NULL but for a guest's. */
const SandSeat *sand_document_seat(SandDocument *self);

/* These five are for whoever hosts it. */
gboolean sand_document_is_hosted(SandDocument *self);
/* `sides_away` has a bit for each side that guests hold all of, whose secrets this screen then keeps. */
void sand_document_set_hosted(SandDocument *self, gboolean is_hosted, guint sides_away);
SandGame *sand_document_truth(SandDocument *self);
const SandGame *sand_document_as_known(SandDocument *self, guint sides);
/* From the command's own seat. A refusal is no signal here. */
gboolean sand_document_commit(SandDocument *self, const SandCommand *command, GError **error);

/* Why the game is not safe on the disk, until a move has been saved again; or NULL. */
const char *sand_document_trouble(SandDocument *self);

/* As sand_mail_send() and sand_mail_receive(). */
GBytes *sand_document_send(SandDocument *self, guint answers, GError **error);
gboolean sand_document_receive(SandDocument *self, const SandLetter *letter, GError **error);

/* These three show only what those at the screen may know, and are good until the game is replaced. */
const SandViewer *sand_document_viewer(SandDocument *self);
const SandGame *sand_document_game(SandDocument *self);
const SandTable *sand_document_table(SandDocument *self);

/* What the whole room may know. */
SandViewer sand_document_audience(SandDocument *self);
/* What the screen's side can see under hidden movement; else NULL. Good until the game changes. */
const SandViewshed *sand_document_side_sight(SandDocument *self);

/* To the side that the viewer says is awaited. */
void sand_document_hand_over(SandDocument *self);
gboolean sand_document_has_open_hands(SandDocument *self);
void sand_document_set_open_hands(SandDocument *self, gboolean are_open);

SandScale sand_document_scale(SandDocument *self);
void sand_document_set_scale(SandDocument *self, SandScale scale);

/* While the player is umpiring, every refusal is overruled, and pieces are placed rather than moved. */
gboolean sand_document_is_umpiring(SandDocument *self);
void sand_document_set_umpiring(SandDocument *self, gboolean umpiring);

/* So they are in tracker mode, too. */
gboolean sand_document_places_by_hand(SandDocument *self);

/* The side that a person plays here; at a shared screen, that whose turn it is. */
int sand_document_own_side(SandDocument *self);
/* What the computer plays. */
SandControl sand_document_control(SandDocument *self);
void sand_document_set_control(SandDocument *self, SandControl control, SandStyle style);

/* The card that goes with each of the screen's commands, until it is played or the phase ends. */
SandRaisedCard sand_document_raised_card(SandDocument *self);
void sand_document_raise_card(SandDocument *self, SandRaisedCard card);

/* One without a seat is the screen's. Emits either "changed" or "refused". */
gboolean sand_document_submit(SandDocument *self, const SandCommand *command);
/* Submits the command that was last refused again, as the umpire. Does nothing once the table has changed. */
void sand_document_overrule(SandDocument *self);

/* An array of SandTape. */
const GArray *sand_document_pinned_tapes(SandDocument *self);
void sand_document_pin_tape(SandDocument *self, const SandTape *tape);
void sand_document_unpin_tape(SandDocument *self, guint index);
