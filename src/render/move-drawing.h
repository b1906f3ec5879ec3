/* Moves being made, moves that were made, and who has yet to make one. */
#pragma once

#include "render/pen.h"
#include "rules/system.h"

/* The path in the colours of its going, and beside `near`, its cost by terrain, what is left and any refusal.
 */
void sand_draw_route(const SandPen *pen, const SandTable *table, const SandRoute *route, SandBox near);
void sand_draw_trails(const SandPen *pen, const SandTable *table);
/* A rim on each piece that has something to do, and leaders' radii when they matter. To go under the pieces.
 */
void sand_draw_agenda(const SandPen *pen, const SandTable *table, const SandAgenda *agenda,
                      gboolean with_arrows);
