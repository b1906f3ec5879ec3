/* An order while the player lays it out on the map. */
#pragma once

#include "model/focus.h"
#include "render/pen.h"
#include "view/orders.h"

/* The piece of the selection that can be given an order now, or SAND_NONE. Of a brigade, it is the leader. */
int sand_ordering_piece(SandFocus *focus);
/* Begins a march, or goes on to the next kind of order. */
void sand_ordering_take_up(SandFocus *focus);
void sand_ordering_cancel_order(SandFocus *focus);

typedef struct SandOrdering SandOrdering;

SandOrdering *sand_ordering_new(SandFocus *focus);
void sand_ordering_free(SandOrdering *ordering);

void sand_ordering_add_waypoint(SandOrdering *ordering, SandPoint at);
/* Fixes one end of the line. Without one, the point that is followed is the middle of the front. */
void sand_ordering_anchor(SandOrdering *ordering, SandPoint at);
void sand_ordering_let_go(SandOrdering *ordering);
/* With `reversed`, the line faces the other way. */
void sand_ordering_follow(SandOrdering *ordering, SandPoint at, gboolean reversed);
/* Once a point has been followed. */
const SandOrderView *sand_ordering_view(SandOrdering *ordering);
void sand_ordering_paint(SandOrdering *ordering, const SandPen *pen);
SandCommand sand_ordering_command(const SandOrdering *ordering);
