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
    GRand *generator; /* made at the first roll, and used for all of the step's */
} SandStep;

/* Fails on a refusal, unless the umpire overrules. */
gboolean sand_step_abide(SandStep *step, SandVerdict verdict, GError **error);
void sand_step_settle(SandStep *step);

gboolean sand_step_roll(SandStep *step, const SandCommand *command, GError **error);
/* Goes on until the agenda has no such roll left, those that the results bring about included. */
gboolean sand_step_roll_agenda(SandStep *step, gboolean only_automatic, GError **error);
