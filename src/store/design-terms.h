/* The part of a design's file that gives its terms: clock, options, sides, commands and deployment. */
#pragma once

#include "store/design.h"

/* `terms` are those that were read from the same file. */
void sand_design_read_terms(SandDesign *design, SandJson *json, const SandScenario *terms);
void sand_design_write_terms(const SandDesign *design, JsonObject *root);

/* What the designer does not edit is kept as text. */
const char *sand_design_json_text(const SandDesign *design, JsonNode *node);
JsonObject *sand_design_unread_object(const char *unread);
