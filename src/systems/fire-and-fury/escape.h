/* The way that a retreat takes. This only looks: retreat.c moves the unit and tells why. */
#pragma once

#include "systems/fire-and-fury/combat.h"

enum { FF_MOST_DANGERS = 64, FF_MOST_BENDS = 8 };

typedef enum {
    FF_GOAL_INCHES,    /* so far from where it was */
    FF_GOAL_SAFETY,    /* beyond every enemy's close range */
    FF_GOAL_RESPITE,   /* beyond that of the enemies that caused it */
    FF_GOAL_FULL_MOVE, /* or its own table edge */
} FfGoal;

typedef struct {
    int enemy;
    SandStand block;
    gboolean is_cause;
    double gap; /* before the retreat */
} FfDanger;

typedef struct {
    const SandTable *table;
    int unit;
    int post; /* the building that it leaves, or SAND_NONE */
    FfGoal goal;
    double inches;
    double away;    /* the heading straight from the enemy */
    double bound;   /* the same, bent toward its own edge */
    SandStand body; /* where it starts */
    gboolean turns; /* it faces the way that it runs, rather than backing off */
    int n_dangers;
    FfDanger dangers[FF_MOST_DANGERS];
} FfFlight;

typedef enum {
    FF_BAR_NONE,
    FF_BAR_ENEMY,
    FF_BAR_FEATURE,
    FF_BAR_EDGE,
    FF_BAR_FRIEND,
    FF_BAR_RANGE
} FfBarKind;

/* What keeps it from going on, or from stopping. */
typedef struct {
    FfBarKind kind;
    int culprit; /* a thing or a feature */
} FfBar;

typedef struct {
    int count;                      /* 0 where there is no way */
    SandPoint bends[FF_MOST_BENDS]; /* of its middle, the end included */
    double facing, inches;
    double overrun; /* how far past its goal it went to find room */
    FfBar crowd;    /* what made it */
    FfBar bar;      /* why there is no way */
} FfWay;

/* `block` is the ground that it stood on, and `causes` may be empty. The caller sets the goal. */
void ff_flight_init(FfFlight *flight, const SandTable *table, int unit, const SandStand *block,
                    const FfParty *causes);

/* Whether a block has reached the edge that a unit's command flees to. */
gboolean ff_block_is_home(const SandTable *table, int unit, const SandStand *block);
/* What stops a block from going straight to a point. */
FfBar ff_flight_bar(const FfFlight *flight, SandStand block, SandPoint to);
/* What stops it from halting. */
FfBar ff_flight_crowd(const FfFlight *flight, const SandStand *block);

/* Inches: a broken move, and for a rout what it may add to find room. */
double ff_longest_flight(const FfFlight *flight);
/* The share of a move that a line takes. */
double ff_moves_along(const FfFlight *flight, SandSegment line);
gboolean ff_has_respite(const FfFlight *flight, const SandStand *block);
gboolean ff_has_reached_goal(const FfFlight *flight, const SandStand *block, double moves);

/* Straight, and bent toward its own edge as far as that is open. */
FfWay ff_direct_way(const FfFlight *flight);
/* The shortest that never turns more than `widest` degrees from straight away. */
FfWay ff_shortest_way(const FfFlight *flight, double widest);
