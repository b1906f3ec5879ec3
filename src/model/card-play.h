/* Playing a card by a click: on the roll in hand, or held out to pay for what comes next. */
#pragma once

#include "model/focus.h"
#include "view/hands.h"

typedef struct {
    gboolean can_play, is_held_out;
    const char *use; /* what a click would do */
} SandCardUse;

/* Of one card of an open hand. */
SandCardUse sand_card_use(SandFocus *focus, const SandHandView *hand, guint place);
/* A second time puts it back. */
void sand_card_play(SandFocus *focus, const SandHandView *hand, guint place);
