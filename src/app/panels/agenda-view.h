/* What to do in this phase, who has yet to do it, and who arrives next. */
#pragma once

#include "app/widgets/widgets.h"

#define SAND_TYPE_AGENDA_VIEW (sand_agenda_view_get_type())
G_DECLARE_FINAL_TYPE(SandAgendaView, sand_agenda_view, SAND, AGENDA_VIEW, AdwBin)

void sand_agenda_view_bind(SandAgendaView *self, SandFocus *focus);
