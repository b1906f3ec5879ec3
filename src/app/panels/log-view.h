/* The journal in words, newest first, and a line for notes. */
#pragma once

#include "app/widgets/widgets.h"

#define SAND_TYPE_LOG_VIEW (sand_log_view_get_type())
G_DECLARE_FINAL_TYPE(SandLogView, sand_log_view, SAND, LOG_VIEW, AdwBin)

void sand_log_view_bind(SandLogView *self, SandFocus *focus);
