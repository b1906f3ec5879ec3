/* What the window shows in place of a game: the shipped scenarios, and the games played last. */
#pragma once

#include "app/widgets/widgets.h"

#define SAND_TYPE_START_PAGE (sand_start_page_get_type())
G_DECLARE_FINAL_TYPE(SandStartPage, sand_start_page, SAND, START_PAGE, AdwBin)

/* Each time that it comes on show. `can_go_back` is whether a game lies behind it. */
void sand_start_page_refresh(SandStartPage *self, GSettings *settings, gboolean can_go_back);
