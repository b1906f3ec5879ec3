/* Files of bases: which faces which, and which stand side by side. */
#pragma once

#include "systems/mortem-et-gloriam/units.h"

/* Files are counted from the unit's own left. */
typedef struct {
    int unit; /* or SAND_NONE */
    int file;
} MegFile;

#define MEG_NO_FILE ((MegFile){SAND_NONE, 0})

SandPose meg_file_front(const SandTable *table, MegFile file);
int meg_file_ranks(const SandTable *table, MegFile file);
/* The enemy file that its front is against. */
MegFile meg_file_ahead(const SandTable *table, MegFile file);
/* The side of that file that it is against. */
SandFace meg_face_ahead(const SandTable *table, MegFile file, int enemy);
/* The friendly file in line with it, to its left for -1 and its right for 1. */
MegFile meg_file_beside(const SandTable *table, MegFile file, int way);
/* Files beside it that have no enemy of their own. */
int meg_count_support(const SandTable *table, MegFile file);
/* Whether it is fighting, or supports a file that is. */
gboolean meg_file_is_busy(const SandTable *table, MegFile file);
/* Whether two friends are edge to edge, with their fronts in line. */
gboolean meg_are_abreast(const SandTable *table, int unit, int other);
/* Marks the units that are in one line with `unit`, in an array with a place for every thing. */
void meg_find_block(const SandTable *table, int unit, gboolean *is_in);
