/* A drag on a page: a move, an order or the tape. Each request has all of it so far, since the game may go on
 * between two of them. */
#pragma once

#include "host/guest.h"
#include "render/pen.h"

void sand_paint_drag(const SandGuest *guest, const SandGesture *gesture, const SandPen *pen);
void sand_finish_drag(const SandGuest *guest, const SandGesture *gesture);
