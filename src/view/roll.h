/* A roll or a choice that is being made ready, as the panel shows it and the screen reader speaks it. */
#pragma once

#include "view/odds.h"
#include "view/viewer.h"

/* A text is NULL where there is nothing to say. */
typedef struct {
    const char *title;
    char *parties, *prompt, *refusal;
    GArray *alternatives; /* of int: the procedures that the same parties might take, this one among them */
    SandEngagement all;   /* with the others that can join in */
    char *join;
    GArray *shots; /* of SandRow: how many stands can take part, and why the others cannot */

    GArray *series;  /* of SandRow: the rolls that the button makes, where they are several */
    GArray *outlook; /* of SandRow */
    char *brief;     /* the odds in a line */

    gboolean has_odds;
    char *heading;     /* of the modifiers */
    SandOddsView odds; /* of the roll that it leads to, if any */

    int dice;
    const char *dice_name, *dice_tip;
    char *dice_hint, *to_throw;
    char *button;
    gboolean can_go, overrules; /* of that button */
    gboolean can_skip, can_throw_anew;
} SandRollView;

/* `task` is the one on the agenda that it would do away with, or NULL. */
SandRollView *sand_view_roll(const SandViewer *viewer, const SandAssessment *assessment,
                             const SandTask *task);
/* The assessment is of the first of the series. */
void sand_roll_view_add_series(SandRollView *view, const SandTable *table, const SandAssessment *assessment,
                               const SandSeries *series);
void sand_roll_view_free(SandRollView *view);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SandRollView, sand_roll_view_free)

/* That task, which may list other actors. */
const SandTask *sand_agenda_task_for(const SandTable *table, const SandAgenda *agenda,
                                     const SandEngagement *held);

enum { SAND_MOST_OFFERED = 64 };
/* The values to list for an input. A set without offers is open to every member. */
int sand_list_offers(const SandAssessment *assessment, int input, SandOffer offers[SAND_MOST_OFFERED]);
