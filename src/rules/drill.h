/* Moving units as rigid blocks. This finds where each goes and what is in its way; a system prices it. */
#pragma once

#include "rules/blocks.h"
#include "rules/route.h"

typedef enum {
    SAND_GAIT_AHEAD,
    SAND_GAIT_WHEEL,
    SAND_GAIT_SIDEWAYS,
    SAND_GAIT_BACKWARD,
    SAND_GAIT_ABOUT
} SandGait;

/* One leg of one piece's move. */
typedef struct {
    int thing;
    SandPose from, to;
    SandGait gait;
    SandSegment way; /* of its centre */
    double inches;   /* that its farther front corner goes; 0 in facing about */
} SandMarch;

/* Around the fronts of all the units of a move, in the frame of its first piece. */
SandBox sand_move_front(const SandTable *table, const SandMove *move);
/* The front corner of the whole body, on the side that it turns to. */
SandPoint sand_wheel_pivot(const SandTable *table, const SandMove *move, double degrees);
/* Its rear rank becomes the front, on the same ground. */
SandPose sand_faced_about(const SandTable *table, int thing);

SandMarch sand_march(const SandTable *table, int thing, SandPose to);
/* From any pose, without a wheel. A halt is from a pose to itself. */
SandMarch sand_march_straight(const SandTable *table, int thing, SandPose from, SandPose to);
/* A feature of a kind that the block stands in or passes over, or SAND_NONE. */
int sand_march_meets(const SandTable *table, const SandMarch *march, SandTerrain kind);
/* The road that its centre keeps to all the way, or SAND_NONE. No road leads through a house. */
int sand_march_road(const SandTable *table, const SandMarch *march);
/* A house, or deep water, a cliff or a high wall that no road takes it over; or SAND_NONE. */
int sand_march_barred_by(const SandTable *table, const SandMarch *march);
/* A SandHaltTest that keeps a piece off all of those. */
gboolean sand_is_firm_ground(const SandTable *table, int thing, SandPose pose);
/* Whether all of a piece would be on the table. */
gboolean sand_is_on_table_at(const SandTable *table, int thing, SandPose pose);
/* An enemy unit that any of the block passes over, or SAND_NONE. */
int sand_march_enemy(const SandTable *table, const SandMarch *march);
/* Refuses a leader whose way to a unit leads through an enemy. `host` may be SAND_NONE. */
SandVerdict sand_judge_joining(const SandTable *table, int leader, int host);
/* Adds the leg to the route, which has `left` inches to spend, and refuses one that is too long. */
void sand_march_spend(const SandMarch *march, SandRoute *route, double left, const char *going, int feature);

typedef struct {
    /* Judges a leg and charges for it, before the piece is moved. */
    void (*price)(const SandTable *table, SandDraft *draft, const SandMarch *march, SandRoute *route);
    gboolean passes_through; /* other units stop it only from ending on them */
    double stand_off;        /* the nearest that it may come to an enemy */
    gboolean may_overlap;    /* other units, and the edge of the table */
} SandDrill;

/* As SandRules.move. */
void sand_drill(const SandTable *table, SandDraft *draft, const SandMove *move, SandRoute *route,
                const SandDrill *drill);
/* Makes as much of a move as is allowed, and returns the inches that it cost. */
double sand_drill_as_far_as_allowed(const SandTable *table, SandDraft *draft, SandMove move,
                                    const SandDrill *drill);
/* The same toward a point, going round what is in the way where that gets it nearer. */
double sand_drill_toward(const SandTable *table, SandDraft *draft, int thing, SandPoint goal, double most,
                         const SandDrill *drill);
