/* What a roll can be expected to give, exactly. The same roll comes up again and again while the computer
 * weighs its moves, so the answers are kept in a book. */
#pragma once

#include "rules/throw.h"

typedef struct {
    double chances[SAND_MAX_RESULTS];
    double mean_result;            /* which for a table of damage is the mean damage */
    double means[SAND_MAX_VALUES]; /* all 0 for a pool with too many throws to try */
} SandForecast;

/* What one unit could do next to another. */
typedef struct {
    guint64 key;         /* of the two as they were when this was reckoned */
    double charge, shot; /* what either would gain */
    double press;        /* the harm that it could soon do in a round */
    double gap, way;     /* inches; the second with its turning, and any shyness */
} SandPairing;

typedef struct SandOddsBook SandOddsBook;

SandOddsBook *sand_odds_book_new(void);
void sand_odds_book_free(SandOddsBook *book);
/* Empties the book if it was written for other figures, or has grown large. */
void sand_odds_book_review(SandOddsBook *book, const SandState *state);

/* Good until the next review. */
const SandForecast *sand_forecast(SandOddsBook *book, const SandAssessment *assessment);
/* Where a pairing with this key is kept, unless another has taken its place. */
SandPairing *sand_odds_book_pairing(SandOddsBook *book, guint64 key);
/* A pairing is as it was first reckoned, whoever has come to stand by since; so another game must not see it.
 */
void sand_odds_book_forget_pairings(SandOddsBook *book);
/* A throw that gives a result, made up for the purpose; NULL for one too rare to have been found. */
const SandDice *sand_forecast_throw(SandOddsBook *book, const SandAssessment *assessment, int result);
