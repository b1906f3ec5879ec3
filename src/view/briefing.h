/* What a side or a player is told before the battle: its mission, the special rules, its forces and its
 * arrivals. */
#pragma once

#include "play/division.h"
#include "view/paragraphs.h"

/* Each gives an array of SandParagraph, from the opening position. A side's has the score as it is `now`. */
GArray *sand_view_briefing(const SandTable *opening, const SandTable *now, int side, SandScale scale);
GArray *sand_view_players_briefing(const SandTable *opening, const SandDivision *division, int player,
                                   SandScale scale);
/* Adds the victory conditions as they stand, and returns the array. */
GArray *sand_add_conditions(GArray *paragraphs, const SandTable *table);
/* The same for whoever holds some pieces. `is_his` has a flag for each thing. */
GArray *sand_view_briefing_for(const SandTable *opening, const gboolean *is_his, const char *who,
                               SandScale scale);
/* Such flags. Free them with g_free(). */
gboolean *sand_pieces_of_player(const SandTable *opening, const SandDivision *division, int player);

/* Says that a scenario carries rules or tables; "" where `rules` is NULL. */
char *sand_own_rules_notice(const SandSystem *system, const SandRuleset *rules);
