/* Command cards: drawing them, and playing them in attack and in defence. */
#pragma once

#include "systems/battleground/units.h"

extern const SandDeck BG_DECK;

gboolean bg_holds_cards(const SandTable *table, int side);
/* Offers no card, and those in a unit's hand that serve in attack, or else in defence. */
void bg_offer_cards(const SandTable *table, SandAssessment *assessment, int input, int unit,
                    gboolean attacks);
/* Does nothing for no card. */
void bg_play_card(const SandTable *table, SandDraft *draft, int unit, BgCard card);
/* Lets the side that the listed attacks are against play its cards first. */
void bg_pause_for_defence(const SandTable *table, SandAgenda *agenda);
void bg_close_defence(const SandTable *table, SandDraft *draft, int side);
