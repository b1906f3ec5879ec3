/* What the table cannot tell of the rolls on the agenda, as one grid for the game master to confirm. */
#pragma once

#include "play/command.h"
#include "view/viewer.h"

typedef struct {
    SandEngagement engagement;
    char *title;
    guint64 asked;                   /* a bit for each input */
    double usual[SAND_MAX_INPUTS];   /* as the table assumes them */
    double answers[SAND_MAX_INPUTS]; /* to begin with, as they were in its last such roll */
    char dice[SAND_DICE_BYTES];      /* real ones, or "" */
} SandQuestionRow;

/* An array of SandQuestionRow, for the rolls that ask anything. Given `things`, it is for all of their rolls.
 */
GArray *sand_list_questions(const SandViewer *viewer, const SandAgenda *agenda, const int *things, int count);
/* An array of SandPlannedRoll. */
GArray *sand_plan_answers(const GArray *rows);
