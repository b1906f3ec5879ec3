/* A roll that has just been made, as it is shown beside the fight. */
#pragma once

#include "view/odds.h"
#include "view/viewer.h"

typedef struct {
    const SandRoll *roll;
    char *title;
    char *outcome;
    char *suffered;    /* a line for each unit that it harmed, the worst first */
    char *story;       /* all that came of it, as the log has it */
    GArray *modifiers; /* of SandRow */
    char *asides;      /* its total, and who made it, how and why */
    SandDice dice;     /* of that roll, or of the series that it began */
} SandResultCardView;

/* NULL unless the last entry is a step with just one throw of the dice, which several units may share. */
SandResultCardView *sand_view_result_card(const SandViewer *viewer);
void sand_result_card_view_free(SandResultCardView *view);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SandResultCardView, sand_result_card_view_free)
