/* Range, arc and sight, stand by stand: what fire and bombardment have in common. */
#pragma once

#include "systems/fire-and-fury/units.h"

/* In the field a gun loads whatever does most at the range; against a house the player chooses. */
typedef enum { FF_SOLID_SHOT, FF_GRAPESHOT, FF_BEST_SHOT } FfShot;

/* Both procedures begin with these inputs. */
enum { FF_MOST_RANGES = 8 };
enum { FF_POINTS, FF_RANGE, FF_FIRST_OWN_INPUT = FF_RANGE + FF_MOST_RANGES };
#define FF_RANGE_INPUT(firer, id, label)                                                                     \
    [FF_RANGE + (firer)-1] = SAND_RANGED(SAND_FIELD_LENGTH, id, label, 0, 0, 9999)
#define FF_VOLLEY_INPUTS                                                                                     \
    [FF_POINTS] = SAND_RANGED(SAND_FIELD_NUMBER, "points", N_("Fire points"), 6, 0, 999),                    \
    FF_RANGE_INPUT(1, "range", N_("Range")), FF_RANGE_INPUT(2, "range-2", N_("Range of firer 2")),           \
    FF_RANGE_INPUT(3, "range-3", N_("Range of firer 3")),                                                    \
    FF_RANGE_INPUT(4, "range-4", N_("Range of firer 4")),                                                    \
    FF_RANGE_INPUT(5, "range-5", N_("Range of firer 5")),                                                    \
    FF_RANGE_INPUT(6, "range-6", N_("Range of firer 6")),                                                    \
    FF_RANGE_INPUT(7, "range-7", N_("Range of firer 7")),                                                    \
    FF_RANGE_INPUT(8, "range-8", N_("Range of firer 8"))
/* A bit for each of the ranges. */
enum { FF_RANGE_INPUTS = ((1 << FF_MOST_RANGES) - 1) << FF_RANGE };

void ff_reach(const SandTable *table, int thing, SandReach *reach);

/* The longest range at which guns fire grapeshot. */
double ff_grape_range(const SandTable *table);

/* Fills in the shots, the range, the points and the verdict. Returns TRUE when the shots were measured on the
 * table; otherwise each unit's have the range that the player typed, and their lines mean nothing. */
gboolean ff_aim(const SandTable *table, SandAssessment *assessment, FfShot shot, int most_stands);
double ff_typed_range(const SandAssessment *assessment, int firer);
/* Of one stand. */
double ff_best_points(const SandReach *reach);
double ff_points_of(const SandAssessment *assessment);

gboolean ff_fire_is_timely(const SandTable *table, const SandEngagement *engagement);
/* Refuses fire out of its phase, and a second roll at one target. */
void ff_judge_volley(const SandTable *table, SandAssessment *assessment);

/* A test of one shot, which gives the feature or thing that makes it true, or SAND_NONE. */
typedef int (*FfShotTest)(const SandTable *table, const SandAssessment *assessment, const SandShot *shot);
/* What the test gives, when it holds for half or more of the fire points; else SAND_NONE. */
int ff_half_or_more(const SandTable *table, const SandAssessment *assessment, FfShotTest test);

/* The actor that gave most points. */
int ff_chief_firer(const SandAssessment *assessment);
/* Notes who has fired, and leaves the chief firer low on ammunition when `runs_low`. */
void ff_spend_ammunition(const SandTable *table, const SandAssessment *assessment, gboolean runs_low,
                         SandDraft *draft);

/* Adds the modifier for the fire points. */
void ff_climb_ladder(const SandCast *cast, const SandBands *ladder);
