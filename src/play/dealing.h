/* What happens to cards outside the rules. */
#pragma once

#include "rules/system.h"

/* The umpire gives a hand so many of a kind. */
void sand_deal_count(const SandTable *table, SandDraft *draft, SandHand hand, int kind, int count);
/* Binds a side to each card in its hands that has no seal yet. */
void sand_deal_seals(SandDraft *draft, int side);
gboolean sand_has_sealed_cards(const SandState *state);
/* Once a correspondence has ended, nobody can open the opponent's cards, so he is dealt others. */
void sand_deal_anew(const SandTable *table, SandDraft *draft, GRand *generator);
