/* Moves that the rules make for a unit: by its standing order, into contact, and in rout. */
#pragma once

#include "systems/battleground/units.h"

/* Works out how far each unit that stays with the line may go. */
void bg_set_paces(const SandTable *table, SandDraft *draft);
/* Whether a unit has a move to make in this phase without being told. */
gboolean bg_must_maneuver(const SandTable *table, int unit);
/* `berth` may be NULL. */
SandVerdict bg_judge_reach(const SandTable *table, int unit, int target, SandBerth *berth);
/* `berth` is NULL where positions are unknown. */
void bg_engage(const SandTable *table, SandDraft *draft, int unit, int target, SandFace face,
               const SandBerth *berth);
void bg_run_for_home(const SandTable *table, SandDraft *draft, int unit);
/* Whether that run would take it off the table. */
gboolean bg_would_leave(const SandTable *table, int unit);
