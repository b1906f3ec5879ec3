/* What the player must not miss, for as long as it holds: that nothing is being saved, or whose move it is by
 * mail. */
#pragma once

#include "app/widgets/widgets.h"

#define SAND_TYPE_NOTICE_BAR (sand_notice_bar_get_type())
G_DECLARE_FINAL_TYPE(SandNoticeBar, sand_notice_bar, SAND, NOTICE_BAR, AdwBin)

void sand_notice_bar_bind(SandNoticeBar *self, SandDocument *document);
