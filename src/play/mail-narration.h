/* What the log says of play by mail. */
#pragma once

#include "game/history.h"
#include "rules/table.h"

/* Adds a headline, and for a letter all that its reader should know of how it was played. */
void sand_tell_postmark(const SandEntry *entry, const SandTable *table, GPtrArray *lines);
/* Whether a player did anything in an entry that his opponent might want to look at twice. */
gboolean sand_entry_is_irregular(const SandEntry *entry, const SandTable *table);
