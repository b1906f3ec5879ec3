/* Cards that only one side may see. */
#pragma once

#include "rules/table.h"

/* A count of each kind, in attributes that follow one another. */
typedef struct {
    int side;
    int holder; /* a leader, or SAND_BATTLE for the whole side */
    int first;  /* the attribute of the first kind */
    int unseen; /* the attribute that counts them all, in what a seat knows of a hand that it cannot see */
    SandChoices kinds;
} SandHand;
