/* The story of a battle: its turning points, and how each brigade fared. */
#pragma once

#include "view/paragraphs.h"
#include "view/viewer.h"

/* An array of SandParagraph. */
GArray *sand_view_chronicle(const SandGame *game, SandScale scale);
