/* What a step came to, for the panel, the second screen and the screen reader. */
#pragma once

#include "view/viewer.h"

typedef struct {
    char *headline;
    char *upshot;         /* a line each, with what the players must do to their figures first */
    char *details;        /* the same, and then the dice and modifiers */
    const SandRoll *roll; /* where it had just one; else NULL */

} SandResultView;

SandResultView sand_view_result(const SandViewer *viewer, const SandEntry *entry);
void sand_result_view_clear(SandResultView *view);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SandResultView, sand_result_view_clear)

/* The latest step that stands and has a roll or a loss; or "". */
char *sand_last_result_text(const SandViewer *viewer);
/* Who made the last step and why, if it was the computer's; else "". */
char *sand_last_reason_text(const SandGame *game);
