/* Barricades and Obstacles, which stay on the table. */
#pragma once

#include "systems/mortem-et-gloriam/units.h"

/* Of their thin bases, in BW. */
#define MEG_WORKS_DEPTH 0.25

/* The Barricades or Obstacles that a unit was deployed with. */
SandStand meg_works(const SandTable *table, int owner);
/* MEG_BARRICADES, or else MEG_OBSTACLES, where a unit is defending them; otherwise SAND_NONE. */
int meg_works_held(const SandTable *table, int unit);

typedef struct {
    int widths; /* lost from the move */
    int colour; /* of card that it takes, or SAND_NONE */
    SandVerdict verdict;
} MegCrossing;

/* Works that the enemy holds are fought over rather than crossed. */
MegCrossing meg_cross_works(const SandTable *table, const SandMarch *march);
/* After a move from `from`: one that has come up to abandoned works lines them. */
void meg_man_on_arrival(const SandTable *table, SandDraft *draft, int unit, SandPose from, SandRoute *route);
/* A unit that is no longer lining its works has abandoned them. */
void meg_settle_works(const SandTable *table, SandDraft *draft);
/* Inches by which a move that is to line works would go into them. */
double meg_overshoot(const SandTable *table, SandPose from, SandPose to);
