/* What befalls a leader who has been put at risk. */
#include "systems/fire-and-fury/charts.h"
#include "systems/fire-and-fury/units.h"

static void resolve(const SandCast *cast)
{
    cast->outcome->result = sand_cast_band(cast, &FF_LEADER_BANDS, sand_cast_total(cast));
}

static void survey(const SandTable *table, SandAssessment *assessment)
{
    if (sand_state_decision(table->state) == NULL)
        sand_assessment_refuse(
            assessment, sand_refuse(N_("Nothing has put {unit} at risk."), assessment->engagement.actors[0]));
}

static void apply(const SandTable *table, const SandAssessment *assessment, const SandOutcome *outcome,
                  SandDraft *draft)
{
    const int leader = assessment->engagement.actors[0];
    if (outcome->result != FF_UNHURT)
        sand_draft_set(draft, leader, FF_HURT_SERVED, FALSE);
    /* A general's stand stays for the man who will replace him; a brave colonel has no successor. */
    if (outcome->result == FF_FALLEN && ff_arm(table, leader) == FF_COLONEL)
        ff_lose(draft, leader, 1);
    else
        sand_draft_set(draft, leader, FF_HURT, MAX(outcome->result, sand_table_get(table, leader, FF_HURT)));
}

static gboolean suits(const SandTable *table, const SandEngagement *engagement)
{
    return ff_is_leader(table, engagement->actors[0]);
}

const SandProcedure FF_FALLEN_LEADER = {
    .id = "fallen-leader",
    .label = N_("Fallen leader"),
    .aim = SAND_AIM_SELF,
    .results = SAND_CHOICES(FF_HURTS),
    .result_figure = FF_LEADER_FALLEN,
    .dice = 1,
    .sides = 10,
    .resolve = resolve,
    .suits = suits,
    .survey = survey,
    .apply = apply,
};
