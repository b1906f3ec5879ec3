/* What a rule system tells the computer player: which orders are worth considering, and how good a position
 * is. It is shown the table and the odds, and never the dice. */
#pragma once

#include "rules/forecast.h"
#include "rules/route.h"

typedef enum {
    SAND_ORDER_WAIT, /* the piece does nothing more in this phase, unless its turn comes round again */
    SAND_ORDER_MOVE,
    SAND_ORDER_ROLL,
    SAND_ORDER_SET,
    SAND_ORDER_ATTACH,
} SandOrderKind;

typedef struct {
    SandOrderKind kind;
    int thing;
    SandVerdict reason; /* one line */
    double merit;       /* added to the worth of the position that it leads to */
    SandMove move;      /* without its things */
    int attribute, value;
    SandEngagement engagement;
    SandOverrides overrides;
} SandOrder;

/* One piece's turn to be given an order. */
typedef struct {
    const SandTable *table;
    SandOddsBook *book;
    int thing;      /* the battle, for what no piece does */
    int side;       /* that is thinking */
    int given;      /* how many orders the piece has had in this phase */
    GArray *orders; /* of SandOrder; all legal */
} SandCouncil;

typedef struct {
    /* Adds orders. One alone is carried out; of several, the one with the best prospects. */
    void (*propose)(const SandCouncil *council);
    /* How good a position is for a side. Optional where there is never more than one order to choose from. */
    double (*worth)(const SandTable *table, SandOddsBook *book, int side);
    /* Optional: fills in the choices of a roll that is no question, and may give a reason. */
    void (*prepare)(const SandTable *table, SandOddsBook *book, SandOrder *order);
    gboolean rolls_first; /* the listed rolls of a phase come before its pieces' orders */
} SandTactics;

/* Each of these adds an order if the rules allow it, and returns it until the next is added; or NULL. */
SandOrder *sand_propose_waiting(const SandCouncil *council);
/* `target` may be SAND_NONE, and `overrides` NULL. */
SandOrder *sand_propose_roll(const SandCouncil *council, int procedure, int target,
                             const SandOverrides *overrides, SandVerdict reason);
SandOrder *sand_propose_setting(const SandCouncil *council, int attribute, int value, SandVerdict reason);
SandOrder *sand_propose_joining(const SandCouncil *council, int unit, SandVerdict reason);
/* Shortened to cost no more than `budget`, which may be INFINITY, and to end where there is room. */
SandOrder *sand_propose_move(const SandCouncil *council, SandMove move, double budget, SandVerdict reason);

/* Whether a roll could be made now, with nothing more to be given. */
gboolean sand_table_allows_roll(const SandTable *table, const SandEngagement *engagement,
                                const SandOverrides *overrides, SandAssessment *assessment);

static inline SandOverrides sand_override(int input, double value)
{
    return (SandOverrides){1, {{input, value}}};
}
