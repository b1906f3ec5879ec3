/* The selected units, and what can be done with them. */
#pragma once

#include "app/widgets/widgets.h"

#define SAND_TYPE_INSPECTOR (sand_inspector_get_type())
G_DECLARE_FINAL_TYPE(SandInspector, sand_inspector, SAND, INSPECTOR, AdwBin)

void sand_inspector_bind(SandInspector *self, SandFocus *focus);
