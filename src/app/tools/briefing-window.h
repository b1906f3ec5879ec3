/* A side's briefing and the rule tables, to read during play. */
#pragma once

#include "app/widgets/widgets.h"

#define SAND_TYPE_BRIEFING_WINDOW (sand_briefing_window_get_type())
G_DECLARE_FINAL_TYPE(SandBriefingWindow, sand_briefing_window, SAND, BRIEFING_WINDOW, AdwWindow)

GtkWindow *sand_briefing_window_new(GtkWindow *parent, SandDocument *document);
