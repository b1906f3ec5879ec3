/* Action points, and what they buy. */
#pragma once

#include "systems/battleground/units.h"

/* Whether there is an action point to spend on a unit, which may be SAND_NONE. */
SandVerdict bg_judge_action(const SandTable *table, int unit);
void bg_spend_action(const SandTable *table, SandDraft *draft, SandRemark remark);
/* Whether a unit may move at all now, by its order or otherwise. */
SandVerdict bg_judge_mover(const SandTable *table, int unit);
/* Whether the player may move it himself, which may take an action point. */
SandVerdict bg_judge_control(const SandTable *table, int unit);
/* Does nothing where he has control already. */
void bg_take_control(const SandTable *table, SandDraft *draft, int unit);
/* Lists the units that an action point would save, before their standing move takes them farther. */
void bg_prompt_rallies(const SandTable *table, SandAgenda *agenda);
void bg_grant_action_points(const SandTable *table, SandDraft *draft);
char *bg_status(const SandTable *table);
SandSentence bg_unspent(const SandTable *table);
