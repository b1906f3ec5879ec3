/* One command while it is worked out. Only the files that carry commands out include this. */
#pragma once

#include "play/submit.h"

typedef struct {
    const SandGame *game; /* NULL in a rehearsal, where no refusal stops it */
    const SandCommand *command;
    SandScale scale;
    SandDraft *draft;
    SandTable table;       /* shows the draft */
    SandVerdict overruled; /* the first refusal that it went past, if it has a reason */
    gboolean answered;     /* by the opponent's standing answers */
    GRand *generator;      /* made at the first roll, and used for all of the step's */
    guint settled;         /* 1 more than the events that it had when it last needed no settling */

    /* Each of these is optional. */
    SandRoute *route;                 /* is told how a move was priced */
    const SandAssessment *assessment; /* of the command's procedure, where that has been made already */
    const SandDice *dice;             /* that are supposed for it */
} SandStep;

/* The one executor. */
gboolean sand_execute(SandStep *step, GError **error);
GRand *sand_step_generator(SandStep *step);
/* Fails on a refusal, unless the umpire overrules. */
gboolean sand_step_abide(SandStep *step, SandVerdict verdict, GError **error);
/* In words that tell its author nothing that he may not know. */
char *sand_step_words(const SandStep *step, SandSentence sentence);
/* From the one until the other, the table is without the enemies that a side cannot see. */
void sand_step_lift_unseen(SandStep *step, int side);
void sand_step_put_back_unseen(SandStep *step);
/* Draws the consequences of whatever has been done. */
void sand_step_settle(SandStep *step);

/* The one place that says whether a command is its author's to give. */
gboolean sand_authorise(SandStep *step, GError **error);
gboolean sand_step_may_perform(const SandStep *step, const SandAgenda *agenda,
                               const SandEngagement *engagement);
/* Whether a person would be choosing for the computer. */
gboolean sand_step_is_computers_choice(const SandStep *step, const SandEngagement *engagement);
/* Only an author who sees both hands may go on while the agenda is paused. */
gboolean sand_step_is_held_up(const SandStep *step, const SandAgenda *agenda);
gboolean sand_is_umpires_act(const SandTable *table, const SandCommand *command);

gboolean sand_step_change_stands(SandStep *step, int index, GError **error);
/* The entry that a command names, if it can be corrected. */
const SandEntry *sand_step_corrected_entry(const SandStep *step, GError **error);
gboolean sand_step_correct(SandStep *step, GError **error);
gboolean sand_step_correct_dice(SandStep *step, GError **error);
/* One that comes back brings those who were lost with it. */
void sand_step_set_stands(SandStep *step, int unit, int stands);

gboolean sand_step_give_order(SandStep *step, GError **error);
gboolean sand_step_carry_out(SandStep *step, GError **error);

gboolean sand_step_perform_command(SandStep *step, GError **error);
/* With our dice, and the usual choices where `choices` is NULL. */
gboolean sand_step_perform(SandStep *step, const SandEngagement *engagement, const SandOverrides *choices,
                           GError **error);
/* Goes on until the agenda has no such procedure left, those that the results bring about included. */
gboolean sand_step_perform_agenda(SandStep *step, gboolean only_automatic, GError **error);

gboolean sand_step_roll_all(SandStep *step, GError **error);

/* By mail; in any other game these do nothing. */
gboolean sand_step_awaits_opponent(const SandStep *step, const SandAgenda *agenda);
gboolean sand_step_keep_to_own_side(SandStep *step, GError **error);
gboolean sand_step_use_standing_answers(SandStep *step, GError **error);
