/* Turns what a player asks for into wheels and straight legs, and carries them out. */
#pragma once

#include "systems/fire-and-fury/units.h"

void ff_move(const SandTable *table, SandDraft *draft, const SandMove *move, SandRoute *route);
/* The same for a unit that goes in against `quarry`. */
void ff_move_against(const SandTable *table, SandDraft *draft, const SandMove *move, int quarry,
                     SandRoute *route);
