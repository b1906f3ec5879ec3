/* One command while it is worked out. Only the files that carry commands out include this. */
#pragma once

#include "play/submit.h"

typedef struct {
    const SandGame *game;
    const SandCommand *command;
    SandScale scale;
    SandDraft *draft;
    SandTable table; /* shows the draft */
    gboolean overruled;
    gboolean answered; /* by the opponent's standing answers */
    GRand *generator;  /* made at the first roll, and used for all of the step's */
} SandStep;

/* Fails on a refusal, unless the umpire overrules. */
gboolean sand_step_abide(SandStep *step, SandVerdict verdict, GError **error);
/* Draws the consequences of whatever has been done. `table` shows the draft. */
void sand_settle(const SandTable *table, SandDraft *draft);

/* The one place that says whether a command is its author's to give. */
gboolean sand_authorise(SandStep *step, GError **error);
gboolean sand_step_may_roll(const SandStep *step, const SandAgenda *agenda, const SandEngagement *roll);
gboolean sand_is_umpires_act(const SandTable *table, const SandCommand *command);

gboolean sand_step_change_stands(SandStep *step, int index, GError **error);
gboolean sand_step_correct(SandStep *step, GError **error);

gboolean sand_step_roll(SandStep *step, const SandCommand *command, GError **error);
/* Goes on until the agenda has no such roll left, those that the results bring about included. */
gboolean sand_step_roll_agenda(SandStep *step, gboolean only_automatic, GError **error);

/* By mail; in any other game these do nothing. */
gboolean sand_step_awaits_opponent(const SandStep *step, const SandAgenda *agenda);
gboolean sand_step_keep_to_own_side(SandStep *step, GError **error);
gboolean sand_step_use_standing_answers(SandStep *step, GError **error);
