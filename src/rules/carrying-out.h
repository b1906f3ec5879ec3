/* Moving pieces by their orders. It rolls nothing, and does nothing that the rules would warn of. */
#pragma once

#include "rules/route.h"

/* A piece that stopped short for something other than the end of its move. */
typedef struct {
    int piece;
    SandSentence why;
    gboolean is_choice; /* it waits for its player to decide */
} SandHalt;

typedef enum {
    SAND_LEFT_OUT,
    SAND_CALLED,
    SAND_CALLED_BY_NAME, /* it goes on, even where it could attack instead */
} SandCall;

/* `calls` has one for each thing. `table` must show the draft's state. Appends to an array of SandHalt. */
void sand_carry_out(const SandTable *table, SandDraft *draft, const SandCall *calls, GArray *halts);
/* Takes a piece toward a point by the way round what lies between, as far as it may. */
void sand_go_round(const SandTable *table, SandDraft *draft, int piece, SandPoint to, SandRoute *route);
