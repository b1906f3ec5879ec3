/* Movement categories, and what terrain and maneuvers do to them. */
#pragma once

#include "systems/battleground/units.h"

typedef struct {
    double left;   /* inches, before this leg */
    int worst;     /* the worst going of its whole move, in categories */
    int maneuvers; /* a set of BgManeuver */
    int category;
    const char *going; /* of this leg; untranslated */
    int feature;
    SandVerdict verdict;
} BgGoing;

/* How a unit stands for movement once it has added a leg to its move. */
BgGoing bg_weigh_leg(const SandTable *table, const SandMarch *march, BgManeuver maneuver);
/* The same on open ground, going straight ahead. */
BgGoing bg_going_ahead(const SandTable *table, int unit);
/* Judges a leg by the ground alone, and adds it to the unit's move. */
void bg_spend_leg(const SandTable *table, SandDraft *draft, const SandMarch *march, BgManeuver maneuver,
                  SandRoute *route);
/* A SandHaltTest: whether the ground is open to the unit. */
gboolean bg_may_halt(const SandTable *table, int unit, SandPose pose);
/* The cliff or high wall that a line crosses, or SAND_NONE. */
int bg_find_rampart(const SandTable *table, SandSegment line);

/* For a unit that moves by its standing order. */
extern const SandDrill BG_STANDING_DRILL;

void bg_move(const SandTable *table, SandDraft *draft, const SandMove *move, SandRoute *route);
gboolean bg_wades(const SandTable *table, int unit, SandTerrain kind);
char *bg_describe_ground(const SandFigure *figures, SandTerrain kind, SandScale scale);
