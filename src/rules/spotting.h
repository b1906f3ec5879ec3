/* Hidden movement: it records after each step what each side knows of the other. docs/hidden.md has the
 * rules. Wherever there is a draft, `table` shows its state. */
#pragma once

#include "game/known-state.h"
#include "rules/table.h"

/* At the end of the set-up. */
void sand_begin_hidden_movement(const SandTable *table, SandDraft *draft);
/* At the end of a step. It does nothing without hidden movement. */
void sand_look_out(const SandTable *table, SandDraft *draft);

/* Whether a step's events brought an enemy of these sides into sight, or into clearer sight. */
gboolean sand_events_reveal(const GArray *events, const SandTable *table, guint sides);
