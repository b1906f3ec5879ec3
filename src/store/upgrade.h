/* All that is known of older formats. The loaders know only the present one. */
#pragma once

#include "base/json-reader.h"
#include "rules/system.h"

/* For an event of a version 1 or 2 journal: the list of events that say the same now, or NULL where it stands
 * as it is. Those journals gave only the part of a value that changed, so `table` shows the state before it.
 */
JsonNode *sand_upgrade_event(SandJson *json, JsonNode *event, const SandTable *table);
void sand_upgrade_scenario(SandJson *json);
