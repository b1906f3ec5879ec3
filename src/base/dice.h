/* Dice, rolled by us or typed from the real table. */
#pragma once

#include "base/limits.h"

#include <glib.h>

typedef struct {
    int count;
    int faces[SAND_MAX_DICE]; /* each from 1 */
} SandDice;

/* The generator for the `nth` entry of a seeded game's journal. */
GRand *sand_dice_generator(guint64 seed, guint nth);

SandDice sand_dice_roll(GRand *generator, int count, int sides);

/* Reads "7,3" or "7 3". A ten-sided die typed as 0 is 10. */
gboolean sand_dice_parse(const char *text, int count, int sides, SandDice *dice, GError **error);

SandDice sand_dice_lowest(int count);
/* Steps through every possible throw, starting from the lowest; FALSE after the last. */
gboolean sand_dice_advance(SandDice *dice, int sides);
