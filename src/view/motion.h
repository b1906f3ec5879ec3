/* One step as it is acted out: first the shots, and then the pieces on their way. */
#pragma once

#include "game/history.h"
#include "rules/table.h"

typedef struct {
    SandState *state;
    SandTable table;      /* shows that state, with the pieces where they have got to */
    GArray *legs;         /* private */
    gboolean *is_moving;  /* for each thing */
    GArray *shots;        /* of SandSegment */
    double shot_progress; /* from 0 to 1 */
} SandMotion;

/* `table` is as the entry left it. NULL where there is nothing to see. */
SandMotion *sand_motion_new(const SandTable *table, const SandEntry *entry);
void sand_motion_free(SandMotion *motion);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SandMotion, sand_motion_free)
/* From 0 to 1. */
void sand_motion_seek(SandMotion *motion, double share);
