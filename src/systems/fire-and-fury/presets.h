/* What the designer offers for a scenario of these rules. */
#pragma once

#include "rules/system.h"

const char *ff_preset_label(const SandTable *table, int thing, int attribute);
void ff_list_words(const SandSystem *system, const char *heading, gboolean is_leader, GArray *words);
