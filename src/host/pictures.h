/* The map for a page, by the painter that the window has: tiles of the ground, and a clear sheet of all that
 * is on it. What is slow is done on a thread, and `done` takes the result with g_task_propagate_pointer():
 * GBytes. */
#pragma once

#include "host/guest.h"

enum { SAND_TILE_PIXELS = 512, SAND_FINEST_TILES = 8 };

typedef struct {
    int level; /* it has 2 to this power pixels to an inch */
    int column, row;
} SandTileName;

gboolean sand_tile_is_on_table(SandTileName name, const SandMap *map);
/* A JPEG. The language must outlive it. */
void sand_make_tile(const SandTable *table, SandTileName name, const SandLanguage *language,
                    GAsyncReadyCallback done, gpointer data);
/* A PNG of the gesture's view: of a drag or the tape where it is one, and otherwise of the table. Returns the
 * part of the table that it covers. */
SandBox sand_make_overlay(const SandGuest *guest, const SandGesture *gesture, GAsyncReadyCallback done,
                          gpointer data);
