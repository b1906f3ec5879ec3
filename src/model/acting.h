/* What the player does with the selection, whether by a button, a menu or a key. */
#pragma once

#include "model/focus.h"
#include "view/actions.h"
#include "view/unit.h"

/* Those of the selection, or of the battle when there is none. */
GArray *sand_acting_list(SandFocus *focus);
void sand_acting_take(SandFocus *focus, SandActionKind kind, int number);
void sand_acting_submit(SandFocus *focus, SandVerb verb);
void sand_acting_attach(SandFocus *focus, int host);
/* For all of the selection that are offered that value. */
void sand_acting_set(SandFocus *focus, int attribute, int value);

/* Each goes round, by a `step` of 1 or -1, and gives FALSE when there is none: the tasks of the agenda, and
 * the enemies that the selection can act against, the nearest first. */
gboolean sand_acting_next_task(SandFocus *focus, int step);
gboolean sand_acting_next_target(SandFocus *focus, int step);
/* Selects its piece or makes its procedure ready, and brings it into view. */
void sand_acting_take_up(SandFocus *focus, const SandTask *task);
gboolean sand_acting_is_in_hand(SandFocus *focus, const SandTask *task);
/* Those enemies, with any that the rules would refuse last. */
SandSelection sand_acting_targets(SandFocus *focus);
/* A leader, and those who answer to him directly. */
void sand_acting_select_brigade(SandFocus *focus, int leader);
/* The first that the phase cannot end without, or NULL. */
const SandTask *sand_acting_required_move(SandFocus *focus);
void sand_acting_make_required_moves(SandFocus *focus);

/* The piece, or else the building at a point; or SAND_NONE. */
int sand_thing_under(const SandTable *table, int piece, SandPoint point);
/* A plain click on that. With his own units in hand, it aims at an enemy; a second one picks him up instead.
 */
void sand_acting_click(SandFocus *focus, int thing);
