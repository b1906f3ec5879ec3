/* Who may attack whom, what the table makes of an attack, and what comes of it. */
#pragma once

#include "systems/battleground/units.h"

/* The nearest enemy that a unit can see, or can shoot at; or SAND_NONE. */
int bg_nearest_seen(const SandTable *table, int unit, gboolean to_shoot);
/* Gives each unit the enemy that it will attack unless the player chooses another. */
void bg_choose_defenders(const SandTable *table, SandDraft *draft);
/* The routing enemy that a unit has a free attack on, or SAND_NONE. */
int bg_free_target(const SandTable *table, int unit);
/* Whether a unit has yet to attack in this combat phase, and has someone to. */
gboolean bg_is_to_attack(const SandTable *table, int unit);
void bg_reach(const SandTable *table, int thing, SandReach *reach);
/* Whether a unit may take an enemy as its defender. */
SandVerdict bg_judge_choice(const SandTable *table, int unit, int target);
/* Lets the side that is attacked say whom a unit with several enemies strikes. Returns whether it has one. */
gboolean bg_pause_for_targets(const SandTable *table, SandAgenda *agenda);
