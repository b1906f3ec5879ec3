/* What the whole room wants to know: whose turn it is, the last result, and how near each command is to
 * breaking. */
#pragma once

#include "view/viewer.h"

typedef struct {
    char *title, *figures; /* "British Right Division", "3 of 12" */
    double share;          /* of the way to its threshold */
    int side;              /* whose losses they are, or SAND_NONE */
} SandGauge;

typedef struct {
    int side;     /* that is to act, or SAND_NONE once it is over */
    char *acting; /* "British · Maneuver", or the verdict */
    char *when;   /* the turn, the clock and the weather */
    char *points;
    char *result;   /* its first line is its headline */
    GArray *gauges; /* of SandGauge */
} SandScoreboard;

SandScoreboard sand_view_scoreboard(const SandViewer *viewer);
void sand_scoreboard_clear(SandScoreboard *board);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SandScoreboard, sand_scoreboard_clear)
/* All of it, a line each. */
char *sand_scoreboard_text(const SandScoreboard *board);
