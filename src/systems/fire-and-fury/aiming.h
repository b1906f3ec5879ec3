/* One stand's line of fire: the nearest point of its target that it can hit. */
#pragma once

#include "systems/fire-and-fury/units.h"

enum { FF_FOOTPRINTS_KEPT = 8 };

/* A unit that may be in the line of fire. The circle about it is found when it is first needed. */
typedef struct {
    int thing;
    double radius;
    SandPoint centre;
} FfBystander;

/* What one unit's stands have to know to take aim. */
typedef struct {
    const SandTable *table;
    int firer, target;
    const SandShape *own_walls, *target_walls; /* or NULL */
    SandFootprint stands;                      /* the target's */
    SandReach reach;
    SandSightRules sight;
    SandPoint ahead;
    double arc_cosine;
    int n_bystanders;
    FfBystander bystanders[SAND_MAX_THINGS];
    const FfBystander *kept[FF_FOOTPRINTS_KEPT];
    SandFootprint footprints[FF_FOOTPRINTS_KEPT];
} FfAim;

/* INFINITY in clear weather. */
double ff_fog_range(const SandTable *table);
/* Gives a shot its points for a range, or its refusal. */
void ff_score_shot(const SandTable *table, const SandReach *reach, double range, SandShot *shot);
/* Fills in the members after `reach`, from those up to it. */
void ff_look_out(FfAim *aim);
void ff_take_aim(FfAim *aim, SandPoint muzzle, SandShot *shot);
