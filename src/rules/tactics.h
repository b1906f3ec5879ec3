/* What a rule system tells the computer player: which steps are worth considering, and how good a position
 * is. It is shown the table and the odds, and never the dice. */
#pragma once

#include "rules/forecast.h"
#include "rules/orders.h"
#include "rules/route.h"
#include "rules/style.h"

typedef enum {
    SAND_PROPOSAL_WAIT, /* the piece does nothing more in this phase, unless its turn comes round again */
    SAND_PROPOSAL_MOVE,
    SAND_PROPOSAL_PROCEDURE,
    SAND_PROPOSAL_SET,
    SAND_PROPOSAL_ATTACH,
    SAND_PROPOSAL_ORDER,
} SandProposalKind;

/* An order of the computer's, which has no waypoints. */
typedef struct {
    SandOrderKind kind;
    SandRole role;
    SandPose front;
} SandMission;

typedef struct {
    SandProposalKind kind;
    int thing;
    SandSentence reason; /* one line */
    double merit;        /* added to the worth of the position that it leads to */
    SandMove move;       /* without its things */
    gboolean goes_round; /* by the way round what lies between */
    int n_companions;    /* that make the move with it, as a body */
    int companions[SAND_MAX_ACTORS];
    int attribute, value;
    SandEngagement engagement;
    SandOverrides overrides;
    SandMission mission;
} SandProposal;

/* One piece's turn to be thought about. */
typedef struct {
    const SandTable *table;
    SandOddsBook *book;
    int thing;                /* the battle, for what no piece does */
    int side;                 /* that is thinking */
    int given;                /* how many commands the piece has had in this phase */
    GArray *proposals;        /* of SandProposal; all legal */
    const SandIntent *intent; /* NULL for a novice, who has none */
    const SandTable *known;   /* as `table`, but with no guesses at where unseen enemies are */
    const gboolean *is_held;  /* for each thing: whether the computer plays it */
} SandCouncil;

static inline gboolean sand_council_holds(const SandCouncil *council, int thing)
{
    return council->is_held[thing];
}

/* How good a position is for a side. */
typedef double (*SandWorth)(const SandTable *table, SandOddsBook *book, int side, const SandIntent *intent);

typedef struct {
    /* Adds proposals. One alone is carried out; of several, the one with the best prospects. */
    void (*propose)(const SandCouncil *council);
    SandWorth worth; /* optional where there is never more than one proposal to choose from */
    /* Optional: fills in the choices of a procedure that is no question, and may give a reason. */
    void (*prepare)(const SandTable *table, SandOddsBook *book, SandProposal *proposal);
    /* Optional: proposes an order for the council's thing, where it should have a new one. */
    void (*plan)(const SandCouncil *council);
    gboolean is_rationed;  /* its pieces draw on one stock of cards or points, so the best step comes first */
    gboolean agenda_first; /* the procedures on the agenda come before any proposal */
    SandWorth standing;    /* by which a playout is judged, where there is no `worth` */
} SandTactics;

/* Each of these adds a proposal if the rules allow it, and returns it until the next is added; or NULL. */
SandProposal *sand_propose_waiting(const SandCouncil *council);
/* `target` may be SAND_NONE, and `overrides` NULL. */
SandProposal *sand_propose_procedure(const SandCouncil *council, int procedure, int target,
                                     const SandOverrides *overrides, SandSentence reason);
SandProposal *sand_propose_setting(const SandCouncil *council, int attribute, int value, SandSentence reason);
SandProposal *sand_propose_joining(const SandCouncil *council, int unit, SandSentence reason);
SandProposal *sand_propose_order(const SandCouncil *council, SandMission mission, SandSentence reason);
/* Unless the order that it has is of that role, with its front within `stale` inches. */
void sand_propose_new_order(const SandCouncil *council, SandMission mission, double stale,
                            SandSentence reason);
SandProposal *sand_propose_going_round(const SandCouncil *council, SandPoint to, SandSentence reason);
/* Shortened to cost no more than `budget`, which may be INFINITY, and to end where there is room. A move that
 * names things, the council's first, is made by them as a body. */
SandProposal *sand_propose_move(const SandCouncil *council, SandMove move, double budget,
                                SandSentence reason);

/* The nearest above a piece, or the piece itself, who has an order from a person; or SAND_NONE. */
int sand_persons_order_over(const SandTable *table, int piece);
/* Whether there is one over the council's thing. It then proposes to cancel the computer's own. */
gboolean sand_defers_to_person(const SandCouncil *council);

/* Whether a procedure could be performed now, with nothing more to be given. */
gboolean sand_table_allows(const SandTable *table, const SandEngagement *engagement,
                           const SandOverrides *overrides, SandAssessment *assessment);

static inline SandOverrides sand_override(int input, double value)
{
    return (SandOverrides){1, {{input, value}}};
}
