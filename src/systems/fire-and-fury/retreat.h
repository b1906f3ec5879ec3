/* Moves that a result forces. Each is proposed by carrying it out, and can be adjusted until the phase ends.
 */
#pragma once

#include "systems/fire-and-fury/combat.h"

/* `victors` is NULL where it recoils from whatever is near. A unit with no position only changes state. */
void ff_retreat(const SandTable *table, SandDraft *draft, int unit, const FfParty *victors,
                FfRetreat retreat);
/* Steps back from an enemy where there is a way, which is no retreat and costs it nothing. */
void ff_draw_back(const SandTable *table, SandDraft *draft, int unit, int enemy, double inches);
void ff_adjust_retreat(const SandTable *table, SandDraft *draft, const SandMove *move, SandRoute *route);
