/* Units roused in their camp. */
#include "systems/fire-and-fury/allowance.h"
#include "systems/fire-and-fury/charts.h"
#include "systems/fire-and-fury/sequence.h"

enum { SURPRISED, HASTY_ALARM, ALERTED };
enum { FORMED, SHAKEN };

static const SandChoice RESULTS[] = {
    {"surprised", N_("Surprised")}, {"hasty-alarm", N_("Hasty Alarm")}, {"alerted", N_("Alerted")}};

static const SandField VALUES[] = {
    [FORMED] = SAND_FLAG("formed", N_("Forms up")),
    [SHAKEN] = SAND_FLAG("disordered", N_("Troops disordered, or guns silenced")),
};

static void resolve(const SandCast *cast)
{
    const int result = sand_cast_band(cast, &FF_SURPRISE_BANDS, sand_cast_total(cast));
    cast->outcome->result = result;
    cast->outcome->values[FORMED] = result != SURPRISED;
    cast->outcome->values[SHAKEN] = result == HASTY_ALARM;
}

static void survey(const SandTable *table, SandAssessment *assessment)
{
    sand_assessment_refuse(assessment, ff_judge_check(table, assessment->engagement.actors[0]));
}

static void apply(const SandTable *table, const SandAssessment *assessment, const SandOutcome *outcome,
                  SandDraft *draft)
{
    const int unit = assessment->engagement.actors[0];
    const gboolean guns = ff_is_guns(table, unit);
    ff_allow(draft, unit, FF_HOLD);
    if (outcome->values[FORMED] == 0)
        return;
    sand_draft_set(draft, unit, FF_UNFORMED, FALSE);
    sand_draft_set(draft, unit, FF_FORMATION, guns ? FF_LIMBERED : FF_LINE);
    sand_draft_set(draft, unit, guns ? FF_SILENCED : FF_DISORDERED, outcome->values[SHAKEN] != 0);
}

static gboolean suits(const SandTable *table, const SandEngagement *engagement)
{
    return sand_table_is(table, engagement->actors[0], FF_UNFORMED);
}

const SandProcedure FF_SURPRISE = {
    .id = "surprise",
    .label = N_("Surprise"),
    .aim = SAND_AIM_SELF,
    .values = SAND_FIELDS(VALUES),
    .results = SAND_CHOICES(RESULTS),
    .result_figure = FF_SURPRISE_ALERTED,
    .dice = 1,
    .sides = 10,
    .resolve = resolve,
    .suits = suits,
    .survey = survey,
    .apply = apply,
};
