/* What many games add up to. It holds only whole counts, so the order in which games come makes no
 * difference, and its size does not grow with them. */
#pragma once

#include "store/game.h"

typedef struct {
    char *title;                /* translated */
    int place;                  /* in the score's own order */
    int counts[SAND_MAX_SIDES]; /* of the games that ended with each side having it */
} SandConditionTally;

/* How many attacks fell on each square of the table. */
typedef struct {
    int columns, rows;
    double cell; /* inches */
    guint64 *counts;
} SandHeat;

typedef struct {
    int games, draws;
    int wins[SAND_MAX_SIDES];
    /* The lowest number of a game that each side won, and that was drawn; 0 for none. */
    int first_wins[SAND_MAX_SIDES], first_draw;
    GArray *conditions;             /* of SandConditionTally */
    GArray *losses[SAND_MAX_SIDES]; /* of int: how many games cost the side each number of stands */
    SandHeat heat;
} SandTally;

SandTally *sand_tally_new(const SandTable *table);
SandTally *sand_tally_copy(const SandTally *tally);
void sand_tally_free(SandTally *tally);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SandTally, sand_tally_free)

/* A game that has ended, with its number from 1. */
void sand_tally_add(SandTally *tally, const SandGame *game, int number);

typedef struct {
    double share, low, high; /* from 0 to 1 */
} SandChance;

/* With Wilson's 95% interval. */
SandChance sand_chance_of(int count, int games);

typedef struct {
    double mean;
    int least, low, median, high, most; /* `low` and `high` are the 5th and 95th percentiles */
} SandSpread;

SandSpread sand_tally_spread(const SandTally *tally, int side);
