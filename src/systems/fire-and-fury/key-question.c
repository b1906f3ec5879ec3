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

/* A key position may be several features. This is the first after `thing`, or SAND_NONE. */
static int next_key(const SandTable *table, int thing)
{
    for (int i = thing + 1; i < table->state->n_things; i++)
        if (sand_table_is(table, i, FF_KEY_POSITION))
            return i;
    return SAND_NONE;
}

static int key_owner(const SandTable *table)
{
    const int key = next_key(table, SAND_NONE);
    return key != SAND_NONE ? sand_table_get(table, key, FF_OWNER) : SAND_NONE;
}

static SandVerdict name_the_place(const SandTable *table)
{
    const int first = next_key(table, SAND_NONE);
    const int second = next_key(table, first);
    if (second == SAND_NONE)
        return sand_say(N_("Has the other side got troops into {unit}?"), first);
    return next_key(table, second) == SAND_NONE
               ? sand_refuse_at(N_("Has the other side got troops into {unit} or {feature}?"), first,
                                sand_table_feature_of(table, second))
               : sand_say(
                     N_("Has the other side got troops into {unit}, or any other part of the key position?"),
                     first);
}

static void survey(const SandTable *table, SandAssessment *assessment)
{
    sand_assessment_read(assessment, OCCUPIED, ff_key_is_said_occupied(table, key_owner(table)),
                         SAND_NO_CAUSE);
    assessment->prompt = name_the_place(table);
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
