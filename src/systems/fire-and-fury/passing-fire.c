#include "systems/fire-and-fury/passing-fire.h"

#include "systems/fire-and-fury/gunnery.h"
#include "systems/fire-and-fury/sequence.h"
#include "systems/fire-and-fury/trail.h"

#define SAMPLE_INCHES 1.0

static double points_with(const SandTable *table, const SandAssessment *assessment)
{
    SandAssessment trial;
    sand_assessment_init(&trial, assessment->procedure, NULL);
    trial.engagement = assessment->engagement;
    ff_aim(table, &trial, FF_BEST_SHOT, SAND_MAX_STANDS);
    return ff_points_of(&trial);
}

SandState *ff_catch_in_passing(const SandTable *table, SandAssessment *assessment, int along_input)
{
    const int target = assessment->engagement.target;
    const double length = ff_trail_length(table, target);
    if (ff_phase(table) != FF_DEFENSIVE_FIRE_PHASE || length == 0 ||
        !ff_all_placed(table, &assessment->engagement) || sand_assessment_given(assessment, FF_RANGE))
        return NULL;
    g_autoptr(SandState) state = sand_state_copy(table->state);
    const SandTable view = sand_table_with(table, state);
    const int samples = (int)ceil(MIN(length, SAND_MAX_STANDS) / SAMPLE_INCHES);
    double best = length;
    double most = 0;
    for (int sample = samples; sample >= 0 && !sand_assessment_given(assessment, along_input); sample--) {
        state->things[target].place.pose = ff_trail_pose(table, target, length * sample / samples);
        const double points = points_with(&view, assessment);
        best = points > most ? length * sample / samples : best;
        most = MAX(most, points);
    }
    const double along = sand_assessment_read(assessment, along_input, best, SAND_BY_THING(target));
    if (along >= length - SAND_TOUCH)
        return NULL;
    assessment->ghost = target;
    assessment->ghost_pose = state->things[target].place.pose = ff_trail_pose(table, target, along);
    return g_steal_pointer(&state);
}
