/* Where the game stands, and who has yet to act. */
#pragma once

#include "view/viewer.h"

typedef struct {
    char *moment;
    char *status; /* the weather, or what the side to act has to spend; and the hands */
    char *points;
    char *hand_over;    /* the button that shows the cards of the side to act, or NULL */
    char *forgone;      /* by ending the phase now, or NULL */
    gboolean has_rolls; /* for rolling for all */

    gboolean is_done; /* nothing much is left but to end the phase */
} SandTurnView;

SandTurnView sand_view_turn(const SandViewer *viewer, const SandAgenda *agenda);
void sand_turn_view_clear(SandTurnView *view);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SandTurnView, sand_turn_view_clear)

typedef struct {
    char *title, *detail;
} SandItem;

typedef struct {
    char *advice;
    char *count;      /* or NULL */
    GArray *tasks;    /* of SandItem: one for each of the agenda's */
    GArray *arrivals; /* of SandItem: one for each group that is due by the next turn */
} SandAgendaSheet;

SandAgendaSheet sand_view_agenda(const SandViewer *viewer, const SandAgenda *agenda);
void sand_agenda_sheet_clear(SandAgendaSheet *view);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SandAgendaSheet, sand_agenda_sheet_clear)
