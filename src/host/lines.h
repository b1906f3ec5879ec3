/* Commands that are sent as lines of `play`, each under an id. */
#pragma once

#include "host/live.h"
#include "host/request.h"

/* What a seat is told of an entry, counted from 1. */
char *sand_entry_text_for(SandLive *live, const SandChair *chair, guint number);
/* Gives the number of the last entry, and what to say. One that is in the journal already is answered as it
 * was then, and does nothing. */
gboolean sand_take_line(SandLive *live, SandChair *chair, const SandLineRequest *request, guint *entry,
                        char **text, GError **error);
