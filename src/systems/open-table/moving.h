/* Any piece may go anywhere. Where he has given move rates, a move is priced by them, and one that breaks
 * them says so. */
#pragma once

#include "systems/open-table/pieces.h"

void ot_move(const SandTable *table, SandDraft *draft, const SandMove *move, SandRoute *route);
SandSentence ot_describe_allowance(const SandTable *table, int thing);
double ot_inches_moved(const SandTable *table, int thing);
