/* The table to look at: it can be slid about, but nothing on it can be touched. */
#pragma once

#include "app/widgets/widgets.h"
#include "play/tally.h"

#define SAND_TYPE_TABLE_VIEW (sand_table_view_get_type())
G_DECLARE_FINAL_TYPE(SandTableView, sand_table_view, SAND, TABLE_VIEW, GtkDrawingArea)

/* The table is borrowed until another is shown. */
void sand_table_view_show(SandTableView *self, const SandTable *table, SandScale scale);
/* Marks what a step did, until the table is shown anew. */
void sand_table_view_mark(SandTableView *self, const SandEntry *step);
/* Borrowed, and shown under the pieces until the table is shown anew. */
void sand_table_view_show_heat(SandTableView *self, const SandHeat *heat);
/* Shows the map at true size, with a bar to check that by, given the pixels in a real inch. 0 fits it all in.
 */
void sand_table_view_set_true_scale(SandTableView *self, double pixels_per_inch);
