/* The numbers of the rules, whose values are in resources/rules/dark-age.json.
 * The rows, columns and bands of a printed table are read as runs, so their order matters. */
#pragma once

#include "base/field.h"

typedef enum {
    /* The lowest total for each result of a move, and the choices that each result gives */
    DA_ROLL_PARTIAL,
    DA_ROLL_FULL,
    DA_CHOICES_MISS,
    DA_CHOICES_PARTIAL,
    DA_CHOICES_FULL,
    DA_ROLL_WAR,
    DA_ROLL_STRONG,

    /* Numbers: the least ratio for each step, and what it adds to both Harm and Armor */
    DA_RATIO_1,
    DA_RATIO_2,
    DA_RATIO_3,
    DA_NUMBERS_1,
    DA_NUMBERS_2,
    DA_NUMBERS_3,

    /* The other considerations */
    DA_HARM_MOUNTED,
    DA_HARM_EXPERT,
    DA_POSITION_1,
    DA_POSITION_2,
    DA_POSITION_3,
    DA_HARM_HARD,
    DA_HARM_GUARDED,
    DA_HARM_OWN,
    DA_HARM_ARMOR,

    /* Counting the fallen, in hundredths of the company */
    DA_FALLEN_SOME,
    DA_FALLEN_MANY,

    /* Reading the map */
    DA_MAP_LINING,
    DA_MAP_DEEP_DITCH,
    DA_MAP_DRIVEN,
    DA_MAP_SLOPE_WIDTH,
    DA_MAP_WOODS_DEPTH,
    DA_DEPLOYMENT_DEPTH,

    DA_FIGURE_COUNT,
} DaFigure;

extern const SandChoice DA_FIGURES[DA_FIGURE_COUNT];

/* For a position of strength 1 to 3. */
static inline int da_position_figure(int strength)
{
    return DA_POSITION_1 + strength - 1;
}
