/* A system's charts, filled in with the figures in force. */
#pragma once

#include "rules/system.h"
#include "view/paragraphs.h"

/* An array of SandParagraph. */
GArray *sand_view_playsheet(const SandTable *table, SandScale scale);
/* Adds a table of what each kind of terrain does: all kinds, or those on the map. */
void sand_add_ground(GArray *paragraphs, const SandTable *table, gboolean only_on_map, SandScale scale);
