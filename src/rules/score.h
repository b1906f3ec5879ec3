/* The victory conditions as they stand: who would win if the battle ended now. */
#pragma once

#include "rules/table.h"

enum { SAND_MAX_CONDITIONS = 96 };

typedef struct {
    const char *id;
    const char *title, *detail; /* untranslated, with blanks {name}, {other}, {place}, {n} and {limit} */
    const char *name, *other;
    int value, limit;
    gboolean is_gauge; /* the value is on its way to the limit */
    int side;          /* that has it, or SAND_NONE */
    const char *place;
} SandCondition;

typedef struct {
    gboolean is_final;
    int count;
    SandCondition conditions[SAND_MAX_CONDITIONS];
    int points[SAND_MAX_SIDES];
    int outright; /* a side that has won whatever the points, or SAND_NONE */
    int winner;   /* or SAND_NONE for a draw */
} SandScore;

void sand_table_score(const SandTable *table, SandScore *score);
void sand_score_add(SandScore *score, SandCondition condition);
/* `sentence` is the condition's title or its detail. */
char *sand_condition_words(const SandCondition *condition, const char *sentence);
