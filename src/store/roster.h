/* Reads the roster format of docs/formats.md. */
#pragma once

#include "game/thing.h"

/* An array of SandIdentity, each with an id of its own. `name` is for messages only. */
GPtrArray *sand_roster_read(const char *name, GBytes *bytes, GError **error);
