/* What a maneuver check allows, and how much of it is left. */
#pragma once

#include "systems/fire-and-fury/units.h"

static inline FfAllowance ff_allowance(const SandTable *table, int thing)
{
    return (FfAllowance)sand_table_get(table, thing, FF_ALLOWANCE);
}

void ff_allow(SandDraft *draft, int thing, FfAllowance allowance);
/* Whether it is a unit of the phasing side that has yet to roll for surprise or maneuver. */
gboolean ff_awaits_check(const SandTable *table, int unit);

/* Whether a piece may move at all just now. */
SandVerdict ff_judge_mover(const SandTable *table, int thing);
SandVerdict ff_judge_reforming(const SandTable *table, int unit, FfFormation formation);
double ff_moves_spent(const SandTable *table, int thing);
/* Costs are in inches of open ground. */
double ff_inches_left(const SandTable *table, int thing);
/* Sets what is left of the route, and its verdict and warning where it asks too much. */
void ff_judge_cost(const SandTable *table, SandRoute *route);
void ff_spend_move(const SandTable *table, SandDraft *draft, int thing, double cost, double inches);

/* Whether it has inches left, or a retreat to adjust. */
gboolean ff_has_move_left(const SandTable *table, int thing);
SandSentence ff_describe_allowance(const SandTable *table, int thing);
double ff_about_face_cost(const SandTable *table, int thing);
