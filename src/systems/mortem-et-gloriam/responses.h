/* What a charged unit does, and the variable move die. */
#pragma once

#include "systems/mortem-et-gloriam/units.h"

enum { MEG_VARIABLE_RESULT_COUNT = 3 };
extern const SandChoice MEG_VARIABLE_RESULTS[MEG_VARIABLE_RESULT_COUNT];

/* Sets the result, and returns the BW that it adds. */
double meg_roll_variable_move(const SandCast *cast);
