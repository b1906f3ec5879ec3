/* The digest: a line for each piece of news, which leads to its place. */
#pragma once

#include "app/widgets/widgets.h"

#define SAND_TYPE_NEWS_PANEL (sand_news_panel_get_type())
G_DECLARE_FINAL_TYPE(SandNewsPanel, sand_news_panel, SAND, NEWS_PANEL, AdwBin)

void sand_news_panel_bind(SandNewsPanel *self, SandFocus *focus);
