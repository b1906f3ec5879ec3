/* On a real table, who holds the key position is asked at the end of each player turn. */
#include "systems/fire-and-fury/units.h"

enum { OCCUPIED };

static const SandField INPUTS[] = {[OCCUPIED] =
                                       SAND_FLAG("occupied", N_("Enemy troops are in the key position"))};
static const SandChoice RESULTS[] = {{"held", N_("Held by its owner")},
                                     {"occupied", N_("Occupied by the enemy")}};

static void resolve(const SandCast *cast)
{
    cast->outcome->result = sand_cast_flag(cast, OCCUPIED);
}

gboolean ff_key_is_said_occupied(const SandTable *table, int owner)
{
    return sand_table_is(table, SAND_BATTLE, FF_KEY_ASKED)
               ? sand_table_is(table, SAND_BATTLE, FF_KEY_OCCUPIED)
               : sand_table_get(table, SAND_BATTLE, FF_KEY_LOST_BY) == owner;
}

static int key_owner(const SandTable *table)
{
    for (int i = 0; i < table->state->n_things; i++)
        if (sand_table_is(table, i, FF_KEY_POSITION))
            return sand_table_get(table, i, FF_OWNER);
    return SAND_NONE;
}

static void survey(const SandTable *table, SandAssessment *assessment)
{
    sand_assessment_read(assessment, OCCUPIED, ff_key_is_said_occupied(table, key_owner(table)),
                         SAND_NO_CAUSE);
    sand_assessment_ask(assessment, OCCUPIED, SAND_INPUT_ASSUMED);
}

static void apply(const SandTable *table, const SandAssessment *assessment, const SandOutcome *outcome,
                  SandDraft *draft)
{
    sand_draft_set(draft, SAND_BATTLE, FF_KEY_OCCUPIED, outcome->result);
    sand_draft_set(draft, SAND_BATTLE, FF_KEY_ASKED, TRUE);
}

static gboolean suits(const SandTable *table, const SandEngagement *engagement)
{
    return sand_table_is_tracked(table) && key_owner(table) != SAND_NONE;
}

const SandProcedure FF_KEY_QUESTION = {
    .id = "key-position",
    .label = N_("Key position"),
    .aim = SAND_AIM_BATTLE,
    .inputs = SAND_FIELDS(INPUTS),
    .results = SAND_CHOICES(RESULTS),
    .result_figure = FF_MANEUVER_KEY_LOST,
    .prominent = 1U << OCCUPIED,
    .sides = 10,
    .resolve = resolve,
    .suits = suits,
    .survey = survey,
    .apply = apply,
};
