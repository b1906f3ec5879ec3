/* Going, and moving for cards. */
#pragma once

#include "systems/mortem-et-gloriam/units.h"

/* The nearest that a move comes to an enemy, in inches. */
#define MEG_STAND_OFF 0.25

MegGoing meg_going_at(const SandTable *table, SandPoint point);
/* The worst going of a march. `verdict` refuses it where that is closed to the unit. */
MegGoing meg_going_of(const SandTable *table, const SandMarch *march, SandVerdict *verdict);
/* A SandHaltTest: whether the ground is open to the piece. */
gboolean meg_may_halt(const SandTable *table, int thing, SandPose pose);
/* A whole move in BW, less whatever slows the unit. */
double meg_allowance(const SandTable *table, int unit, MegGoing going);
/* Whether it may take a prompted action in the Movement Phase. */
SandVerdict meg_judge_mover(const SandTable *table, int unit);
/* A move that the rules make, straight ahead or back, as far as there is room for. */
void meg_go_ahead(const SandTable *table, SandDraft *draft, int unit, double inches);
/* A charge that has missed goes straight on for a move, by its worst going. */
void meg_charge_on(const SandTable *table, SandDraft *draft, int unit);
/* Whatever moves takes up its Stakes and Caltrops. */
void meg_strike_camp(SandDraft *draft, int unit);

void meg_move(const SandTable *table, SandDraft *draft, const SandMove *move, SandRoute *route);
char *meg_describe_ground(const SandFigure *figures, SandTerrain kind, SandScale scale);

extern const SandMarching MEG_MARCHING;
