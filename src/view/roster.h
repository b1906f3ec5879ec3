/* A unit's line in a printed roster. */
#pragma once

#include "rules/system.h"

/* A box to tick for each stand, with a letter where the unit becomes worn and where it becomes spent. */
char *sand_loss_track(const SandTable *table, int index);
char *sand_rating_text(const SandTable *table, int thing);
/* How to read them. */
const char *sand_loss_track_key(const SandTable *table);
