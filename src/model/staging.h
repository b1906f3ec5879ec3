/* What the map shows of the game and of what a player has in hand, in the window and on a page alike. */
#pragma once

#include "model/focus.h"
#include "view/scene.h"

enum { SAND_MOST_EYES = 24 };

/* With no terrain, names or ranges, which are for each screen to add. Good until the focus changes. */
SandScene sand_stage_focus(SandFocus *focus);
/* Adds the last fight, and the marks of the digest. */
void sand_stage_news(SandFocus *focus, SandScene *scene);
/* Whether the selection's ranges would help just now, rather than hide the map. */
gboolean sand_stage_wants_ranges(SandFocus *focus);

/* Where the selection looks from. Returns how many. */
int sand_post_eyes(const SandTable *table, const SandSelection *watchers, SandPoint eyes[SAND_MOST_EYES]);
