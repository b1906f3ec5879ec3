/* Attack dice against Armour dice, in a fight or a shot. */
#pragma once

#include "systems/seasons-of-war/units.h"

SandVerdict sow_judge_shot(const SandTable *table, int unit, int target, SandSegment *line);
/* Once every unit in it has attacked: the damage, the winner, and who must test. */
void sow_conclude_fight(const SandTable *table, SandDraft *draft);
/* For the next of so many rolls, where they are shared evenly. */
int sow_share_of_rerolls(int left, int rolls);
/* In these two, `rerolls` are the attacker's; when negative, the target's. */
void sow_imagine_attack(const SandTable *table, SandAssessment *attack, int unit, int target,
                        gboolean is_frontal, int rerolls);
double sow_expected_damage(const SandTable *table, SandOddsBook *book, int unit, int target,
                           gboolean is_frontal, int rerolls);
