/* How units are drawn up, which states each may be put in, and what follows from that. */
#pragma once

#include "systems/fire-and-fury/units.h"

SandLook ff_look(const SandTable *table, int thing);
gboolean ff_offers(const SandTable *table, int thing, int attribute, int value);
SandVerdict ff_judge_setting(const SandTable *table, int thing, int attribute, int value);
void ff_settle(const SandTable *table, SandDraft *draft);

/* Whether stands are behind the front rank to give it weight in a charge. */
gboolean ff_has_second_rank(const SandTable *table, int unit);
/* The unit that garrisons a building, or SAND_NONE. It may have no stands left. */
int ff_garrison_of(const SandTable *table, int post);
