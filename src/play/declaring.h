/* What the computer says of its plans. */
#pragma once

#include "rules/table.h"

/* The plan behind an order that the computer has given a piece, once the troops that go by it are in action
 * and it can be read from the table; until then, silence. */
SandSentence sand_plan_in_plain_sight(const SandTable *table, int holder);
