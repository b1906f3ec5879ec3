/* What is said of play by mail. */
#pragma once

#include "play/mail.h"

/* Adds a headline, and for a letter all that its reader should know of how it was played. */
void sand_tell_postmark(const SandEntry *entry, const SandTable *table, GPtrArray *lines);
/* Whether a player did anything in an entry that his opponent might want to look at twice. */
gboolean sand_entry_is_irregular(const SandEntry *entry, const SandTable *table);

/* Whose move it is, in a sentence or two. */
char *sand_mail_status(const SandGame *game);
/* Why the computer cannot go on with these pieces in a game by mail; or NULL. */
char *sand_mail_stops_computer(const SandGame *game, SandControl control);
