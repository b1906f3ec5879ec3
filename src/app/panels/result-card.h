/* A roll that has just been made, large: its dice, its outcome, what it did and why. */
#pragma once

#include "app/widgets/widgets.h"

#define SAND_TYPE_RESULT_CARD (sand_result_card_get_type())
G_DECLARE_FINAL_TYPE(SandResultCard, sand_result_card, SAND, RESULT_CARD, AdwBin)

void sand_result_card_bind(SandResultCard *self, SandFocus *focus);
