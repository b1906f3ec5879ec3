/* The dice of a procedure: throwing them, reading real ones, and the exact odds. */
#pragma once

#include "rules/procedure.h"

/* How many dice are thrown first. */
int sand_assessment_dice(const SandAssessment *assessment, const SandFigure *figures);
/* A whole throw, with every die at its first face. */
SandDice sand_assessment_lowest_throw(const SandAssessment *assessment, const SandFigure *figures);
/* Dice that have `fallen` already, which may be NULL, keep their faces as far as they are of the kinds
 * needed. */
SandDice sand_assessment_throw(const SandAssessment *assessment, const SandFigure *figures,
                               const SandDice *fallen, GRand *generator);
gboolean sand_assessment_read_dice(const SandAssessment *assessment, const SandFigure *figures,
                                   const char *text, SandDice *dice, GError **error);
/* "4d6 white + 4d8 black": the dice that are thrown first. */
char *sand_assessment_dice_text(const SandAssessment *assessment, const SandFigure *figures);

typedef struct {
    double chances[SAND_MAX_RESULTS];
    double least[SAND_MAX_RESULTS][SAND_MAX_VALUES]; /* of each value, over the throws that give a result */
    double means[SAND_MAX_VALUES];                   /* only where every throw has been tried */
    gboolean certain[SAND_MAX_VALUES]; /* the same on every throw, and so known before the roll */
    SandOutcome lowest;                /* the outcome of the lowest throw; every throw has its modifiers */
} SandOdds;

/* Exact: by trying every throw, unless the procedure works out its own chances. */
void sand_assessment_odds(const SandAssessment *assessment, const SandFigure *figures, SandOdds *odds);

/* Always by trying every throw, which is what a procedure's own chances are tested against. */
void sand_assessment_enumerate(const SandAssessment *assessment, const SandFigure *figures, SandOdds *odds);

/* The results of a roll whose point is an amount of damage; the last stands for that much or more. */
enum { SAND_DAMAGE_STEPS = 13 };
extern const SandChoice SAND_DAMAGE_RESULTS[SAND_DAMAGE_STEPS];
/* The chance of `successes` in `trials`. */
double sand_binomial(int trials, int successes, double chance);
