/* Going in: the move that brings a charge into contact. The combat is rolled later, in the charge phase. */
#pragma once

#include "systems/fire-and-fury/units.h"

/* Refuses a combat that no charge has brought about, and shows each attacker's way to the target. */
void ff_survey_combat(const SandTable *table, SandAssessment *assessment);
gboolean ff_combat_is_timely(const SandTable *table, const SandEngagement *engagement);
/* Puts an attacker into contact, where the umpire has allowed a combat at a distance. */
void ff_close_with(const SandTable *table, SandDraft *draft, int attacker, int defender);
/* From where an attacker's last leg began to the defender. */
SandSegment ff_line_of_charge(const SandTable *table, int attacker, int defender);
/* Stops a charge short. */
void ff_check_charge(const SandTable *table, SandDraft *draft, int attacker);
/* Asks for another round between those who are left. */
void ff_fight_on(const SandTable *table, SandDraft *draft, const SandEngagement *engagement);
