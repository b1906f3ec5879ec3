/* What a system's figures may be changed to, and how they are grouped. resources/rules/ says both. */
#pragma once

#include "rules/system.h"

/* Refuses a figure outside its limits, and bands that overlap. A band is kept by where it starts, so none can
 * leave a gap. */
gboolean sand_figures_check(const SandSystem *system, const SandFigure *figures, GError **error);

/* The heading that each figure stands under. */
GStrv sand_figure_headings(const SandSystem *system);
/* Its label, made to stand alone. */
char *sand_figure_title(const SandSystem *system, int figure);

/* An older game's figures, and those that it lacks: ours, or for one that was split off from another, that
 * one's. */
SandFigure *sand_figures_completed(const SandSystem *system, const SandFigure *kept);
/* Brings back the values that we have changed since, where the user has none of his own. */
void sand_figures_restore_former(const SandSystem *ours, SandRuleset *rules);
