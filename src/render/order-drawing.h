/* An order as a staff officer would pencil it: the route, and the outline of the line to be formed. */
#pragma once

#include "render/pen.h"
#include "view/orders.h"

/* To go under the pieces. One that is not in hand is fainter. */
void sand_draw_order(const SandPen *pen, const SandTable *table, const SandOrderView *view,
                     gboolean is_in_hand);
void sand_label_order(const SandPen *pen, const SandTable *table, const SandOrderView *view);
