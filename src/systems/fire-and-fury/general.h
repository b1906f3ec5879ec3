/* The computer as a general: what the files of its tactics share. They are rules of thumb, but for attacks,
 * which go by the exact odds. */
#pragma once

#include "rules/tactics.h"
#include "systems/fire-and-fury/units.h"

/* An enemy nearer than this must be reckoned with. */
#define FF_ALERT 17.0
/* A unit stays within this of the middle of its brigade. */
#define FF_COHESION 7.0
/* And one nearer than this must not be behind it. */
#define FF_AT_HAND 9.0
#define FF_LIKELY_MARCH 8.0

/* How things look from where a unit stands. Distances are rough, and quick to find. */
typedef struct {
    SandPose pose;
    double inches; /* that it can still move in good order */
    int enemy;     /* the nearest in the field, or SAND_NONE */
    double gap;    /* to that one, or INFINITY */
    double odds;   /* its side's strength near by, to the enemy's */
    int key;       /* the nearest feature of the key position, or SAND_NONE */
    SandPoint key_point;
    gboolean holds_key; /* its side has that ground to defend, rather than to take */
    int fort;           /* the garrison of the house that it is to reduce, or SAND_NONE */
} FfOutlook;

static inline int ff_turns_left(const SandTable *table)
{
    return table->scenario->turns - table->state->moment.turn;
}

/* The map feature of a thing that is part of a key position, or SAND_NONE. */
static inline int ff_key_feature(const SandTable *table, int thing)
{
    return sand_table_is(table, thing, FF_KEY_POSITION) ? sand_table_feature_of(table, thing) : SAND_NONE;
}

void ff_look_about(const SandTable *table, int unit, FfOutlook *outlook);
/* The point of a unit that is nearest to `from`. */
SandPoint ff_nearest_point(const SandTable *table, int unit, SandPoint from);
/* Troops that can still be asked to fight. */
gboolean ff_is_sound(const SandTable *table, int unit);
/* The middle of the sound troops that have the same superior. FALSE when the unit is alone. */
gboolean ff_find_brigade(const SandTable *table, int unit, SandPoint *middle);
gboolean ff_is_covered(const SandTable *table, int unit);
/* How far its weapons are worth firing in this weather. */
double ff_useful_range(const SandTable *table, int unit);

/* Each of these returns whether it has made a proposal. */
gboolean ff_propose_facing(const SandCouncil *council, const FfOutlook *outlook, SandPoint toward,
                           SandSentence reason);
/* By road where that is quicker, and round whatever is in the way. */
gboolean ff_propose_march(const SandCouncil *council, const FfOutlook *outlook, SandPoint goal, double inches,
                          SandSentence reason);
/* To a fence, a sunken road or a wood within `inches`, and no nearer to `threat` than `least`. */
gboolean ff_propose_cover(const SandCouncil *council, const FfOutlook *outlook, SandPoint threat,
                          double inches, double least);
gboolean ff_propose_charge(const SandCouncil *council, const FfOutlook *outlook);
gboolean ff_propose_storming(const SandCouncil *council, const FfOutlook *outlook);

gboolean ff_pull_back(const SandCouncil *council, const FfOutlook *outlook, SandSentence reason);
gboolean ff_deploy(const SandCouncil *council, SandSentence reason);
/* With cold steel, or else with a volley first. */
gboolean ff_propose_onset(const SandCouncil *council, const FfOutlook *outlook, int target,
                          gboolean cold_steel);

/* What draws a unit on, in stands. */
typedef struct {
    SandPoint goal;
    double urge;             /* for each inch nearer to it */
    double leeway;           /* within which it is as good as there */
    const SandShape *ground; /* that it gains by standing on, or NULL */
    double prize;
    SandSentence reason;
} FfAim;

/* So many on a key position are more than one turn can drive off. */
enum { FF_ENOUGH_HOLDERS = 3 };

/* Of sound troops. */
int ff_count_holders(const SandTable *table, int side, int feature);
double ff_standing(const SandTable *table, SandOddsBook *book, int side, const SandIntent *intent);
void ff_plan(const SandCouncil *council);
/* The order that a unit goes by, or would be given, with its own place in the line as the front. */
SandMission ff_mission_of(const SandCouncil *council);
void ff_maneuver(const SandCouncil *council, const FfOutlook *outlook, const FfAim *aim);

void ff_follow_plan(const SandCouncil *council, const FfOutlook *outlook);
void ff_march_with_brigade(const SandCouncil *council, const FfOutlook *outlook, SandPoint goal,
                           SandSentence reason);

void ff_advise_troops(const SandCouncil *council, const FfOutlook *outlook);
void ff_advise_guns(const SandCouncil *council, const FfOutlook *outlook);
void ff_advise_leader(const SandCouncil *council);
