/* Entering and leaving large buildings. */
#pragma once

#include "systems/fire-and-fury/units.h"

/* The unit that garrisons a building, or SAND_NONE. It may have no stands left. */
int ff_garrison_of(const SandTable *table, int post);
/* Whether a building is open to a unit, wherever that is. */
SandVerdict ff_judge_post(const SandTable *table, int unit, int post);
/* Whether there is a building at hand that a unit could hold. */
SandVerdict ff_judge_garrison(const SandTable *table, int unit);
/* Keeps the formation, the post and the position telling one story, whichever of them was changed. */
void ff_settle_garrison(const SandTable *table, SandDraft *draft, int unit);
/* Forms a garrison up with its back to the wall that is nearest to a point. */
void ff_step_outside(const SandTable *table, SandDraft *draft, int unit, SandPoint toward);
/* In the building that it stood beside, in the formation that it had. */
void ff_form_garrison(const SandTable *table, SandDraft *draft, int unit, FfFormation was);
