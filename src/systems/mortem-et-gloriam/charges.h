/* Declaring charges, forced charges, and reaching the enemy. */
#pragma once

#include "systems/mortem-et-gloriam/units.h"

/* Whether its formation and its mounts let a unit charge, countercharge or intercept. */
SandVerdict meg_judge_charger(const SandTable *table, int unit);
/* Whether it can reach an enemy as they stand. */
SandVerdict meg_judge_reach(const SandTable *table, int unit, int target, SandBerth *berth);
/* The enemy that a unit must charge unless it is held, or SAND_NONE. */
int meg_forced_target(const SandTable *table, int unit);
/* Whether a charge could be declared now, cards included. */
gboolean meg_could_charge(const SandTable *table, int unit, int target);
gboolean meg_is_charging(const SandTable *table, int unit, int target);
/* Ends a charge that has been declared and has not gone in, if the unit has one. */
void meg_call_off_charge(const SandTable *table, SandDraft *draft, int unit, SandEnding why);
/* For `settle`: follows losses into every fight and charge. */
void meg_settle_fights(const SandTable *table, SandDraft *draft);
/* `pose` is NULL where positions are unknown. */
void meg_make_contact(const SandTable *table, SandDraft *draft, int unit, int target, SandFace face,
                      const SandPose *pose);
