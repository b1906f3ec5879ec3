/* Two boxes in which the game master names who acts, and against whom. */
#pragma once

#include "app/widgets/widgets.h"

#define SAND_TYPE_CALL_OUT (sand_call_out_get_type())
G_DECLARE_FINAL_TYPE(SandCallOut, sand_call_out, SAND, CALL_OUT, AdwBin)

void sand_call_out_bind(SandCallOut *self, SandFocus *focus);
void sand_call_out_start(SandCallOut *self);
