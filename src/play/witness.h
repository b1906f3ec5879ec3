/* The part of play/knowledge.h that is for hidden movement. */
#pragma once

#include "store/game.h"

/* Rewrites a copy of the next true entry as these sides witness it. FALSE where they notice nothing at all.
 */
gboolean sand_witness(SandGame *known, SandEntry *entry, guint sides);
