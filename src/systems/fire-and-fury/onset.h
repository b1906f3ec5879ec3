/* Going in: the move that brings a charge into contact. The combat is rolled later, in the charge phase. */
#pragma once

#include "systems/fire-and-fury/units.h"

/* The procedure by which a charge is fought out. */
int ff_combat_for(const SandTable *table, const SandEngagement *engagement);
/* The attacker of most merit; among equals, the first named. */
int ff_best_attacker(const SandTable *table, const SandEngagement *engagement,
                     double (*merit_of)(const SandTable *table, int unit));
/* Refuses a combat that no charge has brought about, and shows each attacker's way to the target. */
void ff_survey_combat(const SandTable *table, SandAssessment *assessment);
gboolean ff_combat_is_timely(const SandTable *table, const SandEngagement *engagement);
/* Puts an attacker into contact, where the umpire has allowed a combat at a distance. */
void ff_close_with(const SandTable *table, SandDraft *draft, int attacker, int defender);
/* The points that an attacker's middle has passed in this move, and last the defender's front. Returns how
 * many. */
int ff_course_of_charge(const SandTable *table, int attacker, int defender,
                        SandPoint course[SAND_MAX_TRAIL + 1]);
/* Stops a charge short. */
void ff_check_charge(const SandTable *table, SandDraft *draft, int attacker);
/* Asks for another round between those who are left. */
void ff_fight_on(const SandTable *table, SandDraft *draft, const SandEngagement *engagement);
