/* The list of rule systems. */
#pragma once

#include "rules/system.h"

const SandSystem *sand_system_find(const char *id, GError **error);
/* In the order in which they are offered; NULL after the last. */
const SandSystem *sand_system_at(guint index);
/* The same as an array of SandChoice. */
GArray *sand_system_choices(void);
/* The one whose sight rules hold on a map that names none. */
const SandSystem *sand_system_default(void);
/* The shipped scenario that is offered first. */
const char *sand_first_scenario(void);
/* The one that has no rules but the user's. */
const SandSystem *sand_system_open(void);
