/* What an owner of the rule book may add to our tables. */
#pragma once

#include "rules/rows.h"

enum { FF_WEAPON_ROWS, FF_GRADE_ROWS, FF_TROOP_ROWS, FF_BAND_ROWS, FF_RUNG_ROWS, FF_ROW_KIND_COUNT };

extern const SandAddedKind FF_ROW_KINDS[FF_ROW_KIND_COUNT];
