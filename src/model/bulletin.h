/* What has just happened, for as long as the player is looking at it: a result, a digest, or both.
 *
 * Signals:
 *   changed  either has been put away or brought out, but not by a step
 *   visited  he has gone to a line of the digest
 */
#pragma once

#include "model/document.h"
#include "view/digest.h"
#include "view/result-card.h"
#include "view/result.h"

#define SAND_TYPE_BULLETIN (sand_bulletin_get_type())
G_DECLARE_FINAL_TYPE(SandBulletin, sand_bulletin, SAND, BULLETIN, GObject)

/* It is up to date for whatever listens to the document later than itself. */
SandBulletin *sand_bulletin_new(SandDocument *document);

/* The last step, whatever it was. */
const SandResultView *sand_bulletin_last_step(SandBulletin *self);
/* Its card, where it was a lone roll, until he goes on; else NULL. */
const SandResultCardView *sand_bulletin_result(SandBulletin *self);
gboolean sand_bulletin_shows_fight(SandBulletin *self);
void sand_bulletin_go_on(SandBulletin *self);

/* Or NULL. It lasts until the next step. */
const SandDigest *sand_bulletin_digest(SandBulletin *self);
/* There is none while more steps are on their way. */
void sand_bulletin_hold_digest(SandBulletin *self, gboolean is_held);
void sand_bulletin_close_digest(SandBulletin *self);
void sand_bulletin_visit(SandBulletin *self, guint line);
/* Goes round the lines, by a `step` of 1 or -1. FALSE when there are none. */
gboolean sand_bulletin_visit_next(SandBulletin *self, int step);
/* Or NULL. */
const SandNewsLine *sand_bulletin_visited(SandBulletin *self);
