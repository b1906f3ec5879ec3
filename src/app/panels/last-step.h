/* The last step in small print, unless a card or the digest tells of it. */
#pragma once

#include "app/widgets/widgets.h"

#define SAND_TYPE_LAST_STEP (sand_last_step_get_type())
G_DECLARE_FINAL_TYPE(SandLastStep, sand_last_step, SAND, LAST_STEP, AdwBin)

void sand_last_step_bind(SandLastStep *self, SandFocus *focus);
