/* A brigade is the units that answer directly to one leader. Those with no leader make one for their side. */
#pragma once

#include "rules/system.h"

typedef struct {
    int leader; /* or SAND_NONE */
    int side;
} SandBrigade;

static inline gboolean sand_brigade_equal(SandBrigade a, SandBrigade b)
{
    return a.leader == b.leader && a.side == b.side;
}

/* A leader is in his own, unless he has no units. */
SandBrigade sand_brigade_of(const SandTable *table, int piece);
const char *sand_brigade_name(const SandTable *table, SandBrigade brigade);
/* An array of SandBrigade: all that have units, in the roster's order. */
GArray *sand_list_brigades(const SandTable *table);
gboolean sand_brigade_has_unit(const SandTable *table, SandBrigade brigade, int thing);
