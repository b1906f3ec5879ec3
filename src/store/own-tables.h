/* The changes that the user has made to a system's tables, kept with his settings. */
#pragma once

#include "rules/amending.h"

/* Empty where he has made none. */
SandRuleset *sand_own_rules_load(const SandSystem *ours, GError **error);
/* Refuses rules that are not sound. */
gboolean sand_own_rules_save(const SandSystem *system, const SandRuleset *rules, GError **error);

/* An array of system->figures.count: his figures, or else the shipped ones, for a system that may have been
 * amended. */
SandFigure *sand_own_tables_load(const SandSystem *system, GError **error);
