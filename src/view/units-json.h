/* Units as `show`, `replay` and `roster` print them in JSON. */
#pragma once

#include "base/json-writer.h"
#include "rules/system.h"

/* NULL for SAND_NONE. */
const char *sand_id_of(const SandTable *table, int thing);
void sand_put_identity(JsonBuilder *out, const SandIdentity *who);
/* Those that the system offers a player. */
void sand_put_attributes(JsonBuilder *out, const char *key, const SandTable *table, int thing);
/* The members of a unit that tell where and how it stands. */
void sand_put_standing(JsonBuilder *out, const SandTable *table, int unit);
void sand_put_unit(JsonBuilder *out, const SandTable *table, int unit);
