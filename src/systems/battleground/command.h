/* Action points, and the five things that they buy. */
#pragma once

#include "systems/battleground/units.h"

/* Whether a unit may move at all now, by its order or otherwise. */
SandVerdict bg_judge_mover(const SandTable *table, int unit);
/* Whether the player may move it himself, which may take an action point. */
SandVerdict bg_judge_control(const SandTable *table, int unit);
/* Does nothing where he has control already. */
void bg_take_control(const SandTable *table, SandDraft *draft, int unit);
void bg_grant_action_points(const SandTable *table, SandDraft *draft);
char *bg_status(const SandTable *table);
void bg_hands(const SandTable *table, GArray *hands);
SandRemark bg_discreet(SandRemark remark);
