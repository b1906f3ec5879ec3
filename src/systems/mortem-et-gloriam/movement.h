/* Going, and moving for cards. */
#pragma once

#include "systems/mortem-et-gloriam/units.h"

MegGoing meg_going_at(const SandTable *table, SandPoint point);
/* The worst going of a march. `verdict` refuses it where that is closed to the unit. */
MegGoing meg_going_of(const SandTable *table, const SandMarch *march, SandVerdict *verdict);
/* A whole move in BW, less whatever slows the unit. */
double meg_allowance(const SandTable *table, int unit, MegGoing going);
/* Whether it may take a prompted action in the Movement Phase. */
SandVerdict meg_judge_mover(const SandTable *table, int unit);
/* A move that the rules make, straight ahead or back, as far as there is room for. */
void meg_go_ahead(const SandTable *table, SandDraft *draft, int unit, double inches);
/* Whatever moves takes up its Stakes and Caltrops. */
void meg_strike_camp(SandDraft *draft, int unit);

void meg_move(const SandTable *table, SandDraft *draft, const SandMove *move, SandRoute *route);
SandSightRules meg_sight_rules(const SandFigure *figures);
char *meg_describe_ground(const SandFigure *figures, SandTerrain kind, SandScale scale);
