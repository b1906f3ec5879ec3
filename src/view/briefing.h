/* What a side is told before the battle: its mission, the special rules, its forces and its arrivals. */
#pragma once

#include "rules/system.h"
#include "view/paragraphs.h"

/* An array of SandParagraph, from the opening position, with the score as it is `now`. `command` is one of
 * the side's, or SAND_NONE for all.
 */
GArray *sand_view_briefing(const SandTable *opening, const SandTable *now, int side, int command,
                           SandScale scale);
/* Adds the victory conditions as they stand, and returns the array. */
GArray *sand_add_conditions(GArray *paragraphs, const SandTable *table);
