/* The log, for people or as JSON. */
#pragma once

#include "base/json-writer.h"
#include "base/scale.h"
#include "store/game.h"

/* From the entry with the index `first`, to the end. */
void sand_cli_print_log(const SandGame *game, guint first, SandScale scale, gboolean as_json);
/* The keys `result`, `total` and `dice`. */
void sand_cli_put_outcome(JsonBuilder *out, const SandProcedure *procedure, const SandRoll *roll);
