/* Moves that a result forces. Each is proposed by carrying it out, and can be adjusted until the phase ends.
 */
#pragma once

#include "systems/fire-and-fury/units.h"

/* `enemy` is what it recoils from, or SAND_NONE for whatever is near. A unit with no position only changes
 * state. */
void ff_retreat(const SandTable *table, SandDraft *draft, int unit, int enemy, FfRetreat retreat);
void ff_adjust_retreat(const SandTable *table, SandDraft *draft, const SandMove *move, SandRoute *route);
/* Whether it has run as far as the edge that its command flees to. */
gboolean ff_is_at_home_edge(const SandTable *table, int unit);
