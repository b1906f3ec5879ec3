/* Rolling for several units at a real table, after one look at what the table cannot tell. */
#pragma once

#include "app/widgets/widgets.h"

/* For the units in `named`, or for all when that is empty. Rolls that ask nothing are made at once. */
void sand_roll_with_questions(GtkWindow *parent, SandFocus *focus, const SandSelection *named);
