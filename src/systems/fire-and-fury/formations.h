/* How units are drawn up. */
#pragma once

#include "systems/fire-and-fury/units.h"

SandLook ff_look(const SandTable *table, int thing);
/* Whether stands are behind the front rank to give it weight in a charge. */
gboolean ff_has_second_rank(const SandTable *table, int unit);
