/* What many games add up to, in words and bars. */
#pragma once

#include "app/widgets/widgets.h"
#include "play/tally.h"

/* Fills a box anew. */
void sand_tally_view_fill(GtkBox *box, const SandScenario *scenario, const SandTally *tally);
