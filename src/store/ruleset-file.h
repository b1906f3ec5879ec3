/* A user's rules as JSON: within a scenario, or as a file of their own. */
#pragma once

#include "base/json-reader.h"
#include "game/ruleset.h"

enum { SAND_USUAL_OWN_COUNTER = 20, SAND_LARGEST_OWN_COUNTER = 99, SAND_WIDEST_OWN_GAP = 12 };

/* Never NULL. It judges the form and the sizes; sand_system_amend() judges the sense. */
SandRuleset *sand_ruleset_read(SandJson *json, JsonNode *object);
/* An object, to which a file's own members may be added. */
JsonNode *sand_ruleset_json(const SandRuleset *rules);

/* A file to share. `system` is given the id of the system that they are for. */
SandRuleset *sand_ruleset_read_file(const char *name, GBytes *bytes, char **system, GError **error);
GBytes *sand_ruleset_file_bytes(const SandRuleset *rules, const char *system);

/* The rules for the open table that the manual builds. */
SandRuleset *sand_ruleset_example(void);

SandChoices sand_own_lapses(void);
