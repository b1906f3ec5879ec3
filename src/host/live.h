/* A game that several play at once: who is waited for, when a phase ends, consent, and talk. It knows no
 * HTTP.
 *
 * Signals:
 *   changed  the game, or any of those; once for all that happened in one turn of the main loop
 */
#pragma once

#include "host/seating.h"
#include "model/document.h"

#define SAND_TYPE_LIVE (sand_live_get_type())
G_DECLARE_FINAL_TYPE(SandLive, sand_live, SAND, LIVE, GObject)

typedef struct {
    const SandChair *author;
    gboolean is_for_all; /* rather than for his side */
    gboolean points;
    SandPoint at;
    char *text;
    guint number; /* among those that everyone hears, or that his side does */
} SandMessage;

/* It must go before the document is given another game. */
SandLive *sand_live_new(SandDocument *document, const char *const *seats, GError **error);
/* The host is there to play what no seat holds, as he is where the umpire has a seat. */
void sand_live_attend(SandLive *self);
SandDocument *sand_live_document(SandLive *self);
/* The game as a chair knows it. Its entries have that chair's own numbers. */
const SandGame *sand_live_known(SandLive *self, const SandChair *chair);
SandSeating *sand_live_seating(SandLive *self);
/* After any change to that. */
gboolean sand_live_save_seating(SandLive *self, GError **error);
void sand_live_count_visitor(SandLive *self, SandChair *chair, int change);

/* As the chair's seat. `next` from one of several on a side says that he is ready, and makes no entry until
 * all are; `undo` of a roll fails, and asks the other side. */
gboolean sand_live_submit(SandLive *self, SandChair *chair, const SandCommand *command, guint after,
                          GError **error);
gboolean sand_live_withdraw_readiness(SandLive *self, SandChair *chair, GError **error);
gboolean sand_live_shares_side(SandLive *self, const SandChair *chair);
gboolean sand_live_awaits(SandLive *self, const SandChair *chair);
/* "Waiting for Stone, Humpton", or NULL. */
char *sand_live_waiting_text(SandLive *self, guint sides);
/* Under hidden movement, which of the enemy's players are busy would tell what his pieces are doing. */
gboolean sand_live_shows_chair(SandLive *self, const SandChair *chair, guint sides);

/* Who wishes to take back a roll, if this chair may answer him; else NULL. */
const SandChair *sand_live_petitioner(SandLive *self, const SandChair *judge);
gboolean sand_live_consent(SandLive *self, const SandChair *judge, gboolean agrees, GError **error);

/* Copies the text. */
void sand_live_say(SandLive *self, SandMessage message);
/* An array of pointers to the latest SandMessage that a chair may hear. */
GPtrArray *sand_live_heard_by(SandLive *self, const SandChair *chair);
