/* Moves that a result forces: closing to contact, giving ground and running. */
#pragma once

#include "systems/fire-and-fury/units.h"

typedef enum {
    FF_STAND_FAST,
    FF_GIVE_GROUND,
    FF_BEYOND_CLOSE_RANGE,
    FF_ROUT, /* a full move, broken */
} FfRetreat;

extern const SandChoice FF_RETREATS[FF_ROUT + 1];

gboolean ff_in_contact(const SandTable *table, int a, int b);

/* The shortest line from a unit to an enemy, or to the walls that it holds. FALSE when either is not placed.
 */
gboolean ff_approach(const SandTable *table, int attacker, int defender, SandSegment *approach);
/* Shows an attacker's way to the target, and refuses the combat if it cannot get there within one move. */
void ff_add_approach(const SandTable *table, SandAssessment *assessment, int attacker);
/* Asks for another round between those who are left. */
void ff_fight_on(const SandTable *table, SandDraft *draft, const SandEngagement *engagement);

/* These do nothing to the position of a unit that has none. `table` shows the draft's state. */
void ff_close_with(const SandTable *table, SandDraft *draft, int attacker, int defender);
void ff_retreat(const SandTable *table, SandDraft *draft, int unit, int enemy, FfRetreat retreat);
