/* What a battle takes from the cupboard. */
#pragma once

#include "rules/system.h"
#include "view/paragraphs.h"

typedef struct {
    const char *symbol, *word;
    int count;
} SandMarkerNeed;

/* An array of SandMarkerNeed, for those that the battle can use. */
GArray *sand_list_marker_needs(const SandTable *opening);
/* An array of SandParagraph. */
GArray *sand_view_packing(const SandTable *opening, SandScale scale);
