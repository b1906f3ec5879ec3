/* The selected units, and what can be done with them. */
#pragma once

#include "app/widgets/widgets.h"

#define SAND_TYPE_INSPECTOR (sand_inspector_get_type())
G_DECLARE_FINAL_TYPE(SandInspector, sand_inspector, SAND, INSPECTOR, AdwBin)

void sand_inspector_bind(SandInspector *self, SandFocus *focus);
/* With nothing selected, it has only the battle's own controls, of which there may be none. */
gboolean sand_inspector_is_empty(SandInspector *self);
