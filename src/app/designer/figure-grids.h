/* A system's charts, with a box to type in wherever they quote a figure. */
#pragma once

#include "app/widgets/widgets.h"

/* Each box shares its text and its style with the figure's own, among `entries`. */
void sand_fill_figure_grids(GtkBox *box, const SandSystem *system, const SandFigure *shipped,
                            GtkEntry *const *entries);
