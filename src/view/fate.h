/* What became of one thing between two states of a table. */
#pragma once

#include "rules/system.h"

typedef struct {
    int harm;   /* for ranking: about 10 to a stand, and 0 for none */
    char *text; /* "Loses 2, leaving 4 of 6 stands · Disordered"; or "" */
} SandFate;

/* `driven` is the inches that the dice have sent it back. A change of formation counts only with those. */
SandFate sand_fate_of(const SandTable *before, const SandTable *after, int thing, double driven,
                      SandScale scale);
/* Whether more of an attribute is worse: a marker, damage, or the like. */
gboolean sand_records_harm(const SandField *field);
/* From middle to middle; 0 unless it is on the map in both. */
double sand_distance_moved(const SandTable *before, const SandTable *after, int thing);
/* Since the start, by those that the rules count. */
int sand_side_losses(const SandTable *table, int side);
