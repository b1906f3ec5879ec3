/* The figures that the user has changed, kept with his settings. */
#pragma once

#include "rules/system.h"

/* The shipped figures with those changes: an array of system->figures.count. */
SandFigure *sand_own_tables_load(const SandSystem *system, GError **error);
/* Keeps those whose source is the user. Refuses tables that are not sound. */
gboolean sand_own_tables_save(const SandSystem *system, const SandFigure *figures, GError **error);
