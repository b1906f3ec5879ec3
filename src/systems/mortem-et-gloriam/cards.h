/* Generals' cards, and paying for prompted actions. */
#pragma once

#include "systems/mortem-et-gloriam/units.h"

/* The colour for one of the figures that come in threes, by drill. */
MegColour meg_cost(const SandTable *table, int unit, MegFigure drilled);
SandVerdict meg_judge_card(const SandTable *table, int unit, MegColour colour);
/* Plays the card that is held out, or else the least that will do, if there is one. */
void meg_pay(const SandTable *table, SandDraft *draft, int unit, MegColour colour);

extern const SandDeck MEG_DECK;
