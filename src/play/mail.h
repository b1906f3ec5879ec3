/* Writing and opening the letters of a game that is played by mail. */
#pragma once

#include "play/control.h"
#include "store/game.h"
#include "store/letter.h"

/* Closes the player's moves for good, and gives the letter that carries them. While its answer is awaited,
 * this gives the same letter again, and `answers` is ignored. */
GBytes *sand_mail_send(SandGame *game, guint answers, GError **error);
/* Either all of the letter is in the game, and on its disk, or nothing has changed. */
gboolean sand_mail_receive(SandGame *game, const SandLetter *letter, GError **error);
/* The reader's own copy of the game, in memory, from the first letter. */
SandGame *sand_mail_join(const SandLetter *letter, GError **error);
gboolean sand_mail_is_for(const SandGame *game, const SandLetter *letter);

/* Whether the opponent must decide before play can go on. */
gboolean sand_mail_is_due(const SandGame *game);
/* Whether a standing answer means anything in a rule system. */
gboolean sand_mail_offers(const SandSystem *system, SandStandingAnswer answer);
