/* The computer's quick sums: what fire and charges between units are likely to cost, in stands. They are
 * rough, so that it can weigh many places for each unit. */
#pragma once

#include "rules/tactics.h"
#include "systems/fire-and-fury/units.h"

enum { FF_MOST_BODIES = 48, FF_MOST_EDGE = 12 };

/* A unit, as the sums see it. */
typedef struct {
    int thing, stands;
    SandPose pose;
    SandStand block;
    double price;        /* of one of its stands, to the side that is thinking */
    int rating;          /* its own modifiers in a charge combat */
    int ground;          /* and those that it adds as the defender */
    gboolean is_exposed; /* so that a flank is no worse than its front */
    gboolean is_guns, is_garrison, is_busy;
    double close_points, far_points, close_range, far_range;
    int toughness;      /* the least that makes fire at it telling */
    double reach;       /* of a charge in its next turn */
    double keenness;    /* the chance that it will be able to make one */
    int target;         /* the body of the other side that it has under fire, or SAND_NONE */
    double under_fire;  /* the points that are aimed at it */
    double best_charge; /* that it has open to it, other than at the unit that is being thought about */
} FfBody;

/* What is near one unit. */
typedef struct {
    const SandTable *table;
    FfBody own;
    int n_friends, n_enemies;
    FfBody friends[FF_MOST_BODIES], enemies[FF_MOST_BODIES];
    double harm[2 * FF_MOST_EDGE + 1]; /* to the enemy in a charge combat, by one's edge in modifiers */
} FfField;

void ff_survey_field(const SandCouncil *council, FfField *field);
/* The same body somewhere else. */
FfBody ff_body_at(const FfBody *body, SandPose pose);
double ff_gap_to(const FfBody *from, const FfBody *to);
/* How far off its front the other lies, in degrees to the right. */
double ff_bearing_to(const FfBody *from, const FfBody *to);
double ff_points_within(const FfBody *firer, double gap);
/* 0 out of range or arc. */
double ff_points_at(const FfBody *firer, const FfBody *target);
/* What a volley is likely to be worth. */
double ff_reckon_volley(const FfField *field, double points, const FfBody *target, double range);
/* What a charge is likely to gain, with `help` more stands beside it. */
double ff_reckon_charge(const FfField *field, const FfBody *attacker, const FfBody *defender, int help);
/* Whether a body stands across the line between two others. */
gboolean ff_stands_between(const FfBody *body, const FfBody *a, const FfBody *b);
gboolean ff_is_screened(const FfField *field, const FfBody *a, const FfBody *b);
