/* Who has yet to act, by brigade. */
#pragma once

#include "view/brigades.h"
#include "view/viewer.h"

typedef struct {
    char *title, *detail;
} SandItem;

typedef struct {
    SandBrigade brigade;
    const char *title; /* NULL for tasks that are nobody's, and for a lone one */
    char *detail;
    GArray *tasks;    /* of int: places on the agenda. The heading stands for its leader's own move */
    int waiting;      /* how many of those are awaited */
    gboolean is_open; /* unless the player folds it */
} SandTaskGroup;

typedef struct {
    char *advice;
    char *count;      /* or NULL */
    GArray *tasks;    /* of SandItem: one for each of the agenda's */
    GArray *groups;   /* of SandTaskGroup, with those that are done last */
    GArray *arrivals; /* of SandItem: one for each group that is due by the next turn */
} SandAgendaSheet;

SandAgendaSheet sand_view_agenda(const SandViewer *viewer, const SandAgenda *agenda);
void sand_agenda_sheet_clear(SandAgendaSheet *view);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SandAgendaSheet, sand_agenda_sheet_clear)
