/* Tactics that serve every system whose units fight edge to edge. The system says what a unit is worth and
 * what it can do to another; the rest follows. */
#pragma once

#include "rules/contact.h"
#include "rules/tactics.h"

/* How much each thing counts in the worth of a position. */
typedef struct {
    double care, fight; /* its own units, and the fights that are under way */
    /* Of a charge that could be made next turn, how much is reckoned to come true; and the same of a shot. */
    double own_threat, enemy_threat, own_shot, enemy_shot;
    double urge; /* of a unit's value, what an inch nearer to its work is worth */
    double line; /* and what a friend on its flank is */
} SandWeights;

typedef struct {
    /* What is left of a unit, in whatever wins the battle. The next two are in the same coin. */
    double (*value)(const SandTable *table, int unit);
    /* What a unit would gain by a round against a face of an enemy, less what it would lose. */
    double (*melee)(const SandTable *table, SandOddsBook *book, int unit, int enemy, SandFace face);
    /* What its shooting would take from an enemy that is in range and arc. */
    double (*shot)(const SandTable *table, SandOddsBook *book, int unit, int enemy);
    double (*charge_reach)(const SandTable *table, int unit); /* inches; 0 for one that cannot */
    double (*range)(const SandTable *table, int unit);
    /* A charge that needs a move first counts for this much of one that does not, and for less with distance.
     */
    double later;
    SandWeights weights; /* above a novice; fitted by playing against one */
} SandDuelling;

double sand_duelling_worth(const SandDuelling *rules, const SandTable *table, SandOddsBook *book, int side,
                           const SandIntent *intent);
/* Proposes a procedure against each enemy within `reach`. */
void sand_propose_attacks(const SandCouncil *council, int procedure, double reach, const char *reason);
/* Proposes moves of up to `inches`: at the nearer enemies, round their flanks, and away. */
void sand_propose_maneuvers(const SandCouncil *council, double inches);
/* Proposes that a leader ride to the middle of the units that he is over, or else of his side. */
void sand_propose_post(const SandCouncil *council);
