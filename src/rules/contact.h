/* Who is fighting whom. It is kept as state, so that it holds where positions are unknown.
 *
 * A unit's foe is the enemy that its front is against. It is also engaged with any whose foe it is. */
#pragma once

#include "rules/drill.h"
#include "rules/turns.h"

/* The attributes of a system that uses this file begin with these. */
enum { SAND_FOE = SAND_AFTER_TURN_ATTRIBUTES, SAND_FOE_FACE, SAND_CHARGED, SAND_AFTER_CONTACT_ATTRIBUTES };

extern const SandChoice SAND_FACES[4];

#define SAND_CONTACT_ATTRIBUTES                                                                              \
    SAND_TURN_ATTRIBUTES, [SAND_FOE] = SAND_THING("foe", NULL),                                              \
                          [SAND_FOE_FACE] = SAND_CHOICE("foe-face", NULL, SAND_FACES, SAND_FRONT),           \
                          [SAND_CHARGED] = SAND_FLAG("charged", NULL)

static inline int sand_foe(const SandTable *table, int unit)
{
    return sand_table_get(table, unit, SAND_FOE);
}

static inline gboolean sand_are_engaged(const SandTable *table, int a, int b)
{
    return sand_foe(table, a) == b || sand_foe(table, b) == a;
}

/* The face of `target` that `unit` has its front against, or SAND_NONE. */
static inline int sand_face_attacked(const SandTable *table, int unit, int target)
{
    return sand_foe(table, unit) == target ? sand_table_get(table, unit, SAND_FOE_FACE) : SAND_NONE;
}

int sand_count_enemies(const SandTable *table, int unit);
/* Its foe, or else any enemy that it is engaged with, or SAND_NONE. */
int sand_opponent(const SandTable *table, int unit);
gboolean sand_are_placed(const SandTable *table, int a, int b);

/* Where a unit would stand to fight an enemy. */
typedef struct {
    SandFace face;
    SandMarch march; /* its inches are the gap between the two, or its travel less one free `step` if that is
                        more */
} SandBerth;

/* Square against the face that the unit is off, with their corners a whole number of `step`s apart. */
SandVerdict sand_find_berth(const SandTable *table, int unit, int target, double step, SandBerth *berth);
SandVerdict sand_find_berth_at(const SandTable *table, int unit, int target, SandFace face, double step,
                               SandBerth *berth);
/* Shows the berth on the map. */
void sand_assessment_show_berth(SandAssessment *assessment, const SandBerth *berth);
/* `pose` is NULL where the unit is not to be moved. */
void sand_make_contact(const SandTable *table, SandDraft *draft, int unit, int target, SandFace face,
                       const SandPose *pose);
void sand_break_contact(const SandTable *table, SandDraft *draft, int unit);
/* For `settle`: follows losses, and what the umpire has moved. A leader falls with his unit. */
void sand_settle_contacts(const SandTable *table, SandDraft *draft);
/* All the units that a side has had, or only those that it has lost. */
int sand_count_units(const SandTable *table, int side, gboolean only_lost);
