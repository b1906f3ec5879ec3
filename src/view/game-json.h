/* A game as `show` prints it in JSON, and as a host serves it. */
#pragma once

#include "base/json-writer.h"
#include "play/seat.h"

/* The members of an object that is open. `game` is as the seat knows it. */
void sand_put_game(JsonBuilder *out, const SandGame *game, const SandSeat *seat);
void sand_put_score(JsonBuilder *out, const char *key, const SandTable *table);
