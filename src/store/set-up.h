/* Turns a scenario and its roster into the events that set a game up. They are run once and kept. */
#pragma once

#include "rules/system.h"
#include "store/scenario-file.h"

/* `table` must show the draft's state, which is empty but for its figures. */
gboolean sand_set_up(const SandTable *table, const SandKit *kit, SandDraft *draft, GError **error);
/* Fails with what keeps the armies from a fair game, though they can still be drawn and labelled. */
gboolean sand_check_playable(const SandTable *table, GError **error);
