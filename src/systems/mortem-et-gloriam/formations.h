/* Cantabrian, African and Orb; dismounting; and where generals may go. */
#pragma once

#include "systems/mortem-et-gloriam/units.h"

gboolean meg_offers(const SandTable *table, int thing, int attribute, int value);
SandVerdict meg_judge_setting(const SandTable *table, int thing, int attribute, int value);
void meg_follow_setting(const SandTable *table, SandDraft *draft, int thing, int attribute, int was);
/* For what takes the place of a move. */
SandVerdict meg_judge_still(const SandTable *table, int unit);
/* Whether a unit is deep enough for an Orb of so many files. */
SandVerdict meg_judge_orb_depth(const SandTable *table, int unit, int files);
