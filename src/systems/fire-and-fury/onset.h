/* Going in: the move that brings a charge into contact. The combat is rolled later, in the charge phase. */
#pragma once

#include "systems/fire-and-fury/units.h"

/* The points that the middle of an attacker's front has passed in this move, up to its enemy. Returns how
 * many. */
int ff_course_of_charge(const SandTable *table, int attacker, int defender,
                        SandPoint course[SAND_MAX_TRAIL + 1]);
/* Stops a charge short. */
void ff_check_charge(const SandTable *table, SandDraft *draft, int attacker);
