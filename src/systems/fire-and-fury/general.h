/* The computer as a general: what the files of its tactics share. They are rules of thumb, but for attacks,
 * which go by the exact odds. */
#pragma once

#include "rules/tactics.h"
#include "systems/fire-and-fury/units.h"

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

void ff_advise_troops(const SandCouncil *council, const FfOutlook *outlook);
void ff_advise_guns(const SandCouncil *council, const FfOutlook *outlook);
void ff_advise_leader(const SandCouncil *council);
