/* How an expert makes up its mind for a turn. */
#pragma once

#include "play/intent.h"

/* Plays the battle on with the usual intent, with that of the turn before and with variants, on all cores.
 * The dice are its own, and the same on any machine. */
SandIntent sand_tried_intent(const SandTable *table, int side, SandIntent usual, SandIntent last);
