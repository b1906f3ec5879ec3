/* Moving, and the ground. */
#pragma once

#include "systems/seasons-of-war/units.h"

extern const int SOW_CHARGE_REMARKS[]; /* for each SandFace */

/* A unit's whole move over the ground of a march, in inches; `bonus` is added before rough ground takes its
 * share. */
double sow_move_over(const SandTable *table, const SandMarch *march, double bonus);
/* Inches of open ground. */
double sow_move_left(const SandTable *table, int thing);
SandVerdict sow_judge_ground(const SandTable *table, const SandMarch *march);
/* Where a charge would end. */
SandVerdict sow_find_berth(const SandTable *table, int unit, int target, SandBerth *berth);
/* `pose` is NULL where positions are unknown. */
void sow_charge_home(const SandTable *table, SandDraft *draft, int unit, int target, SandFace face,
                     const SandPose *pose);
/* A whole move toward an enemy, and into a fight with him if it reaches. */
void sow_rush_at(const SandTable *table, SandDraft *draft, int unit, int enemy);
/* Straight ahead, as far as there is room for. */
void sow_go_ahead(const SandTable *table, SandDraft *draft, int unit, double inches);
/* So far after an enemy, turning to follow him. */
void sow_go_after(const SandTable *table, SandDraft *draft, int unit, int enemy, double inches);
void sow_go_toward(const SandTable *table, SandDraft *draft, int unit, int enemy);

void sow_move(const SandTable *table, SandDraft *draft, const SandMove *move, SandRoute *route);
char *sow_describe_ground(const SandFigure *figures, SandTerrain kind, SandScale scale);

extern const SandMarching SOW_UNDER_ORDERS;
