/* The victory conditions, one by one. */
#pragma once

#include "app/widgets/widgets.h"

#define SAND_TYPE_SCORE_VIEW (sand_score_view_get_type())
G_DECLARE_FINAL_TYPE(SandScoreView, sand_score_view, SAND, SCORE_VIEW, AdwBin)

void sand_score_view_bind(SandScoreView *self, SandFocus *focus);
