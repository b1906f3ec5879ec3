/* Which states a player may put a thing in, what that costs, and what follows from any step. */
#pragma once

#include "systems/fire-and-fury/units.h"

gboolean ff_offers(const SandTable *table, int thing, int attribute, int value);
SandVerdict ff_judge_setting(const SandTable *table, int thing, int attribute, int value);
void ff_follow_setting(const SandTable *table, SandDraft *draft, int thing, int attribute, int was);
void ff_settle(const SandTable *table, SandDraft *draft);
