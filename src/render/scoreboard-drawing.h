/* The scoreboard, in type as large as its room allows. Nothing in it is ever cut off. */
#pragma once

#include "render/pen.h"
#include "view/scoreboard.h"

void sand_draw_scoreboard(cairo_t *cr, SandPoint size, const SandScoreboard *board,
                          const SandScenario *scenario);
