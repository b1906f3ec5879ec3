/* Morale, and running away. */
#pragma once

#include "systems/seasons-of-war/units.h"

enum { SOW_RUN_RESULT_COUNT = 8 };

extern const SandChoice SOW_RUN_RESULTS[SOW_RUN_RESULT_COUNT];

void sow_running_dice(const SandCast *cast, SandDice *dice);
void sow_resolve_run(const SandCast *cast);
/* The part of a procedure that rolls a retreat or a chase, whose total is in inches. Its first input is
 * whether the unit is mounted. */
#define SOW_RUNNING_ROLL                                                                                     \
    .results = SAND_CHOICES(SOW_RUN_RESULTS), .result_figure = SOW_RETREAT_INCHES, .pool = sow_running_dice, \
    .resolve = sow_resolve_run

extern const SandField SOW_RUN_INPUTS[1];
void sow_survey_run(const SandTable *table, SandAssessment *assessment);
