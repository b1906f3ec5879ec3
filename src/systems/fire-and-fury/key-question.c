/* On a real table, who holds each key position is asked at the end of each player turn. */
#include "systems/fire-and-fury/key-positions.h"
#include "systems/fire-and-fury/sequence.h"

enum { OCCUPIED, POSITION };

static const SandField INPUTS[] = {
    [OCCUPIED] = SAND_FLAG("occupied", N_("Enemy troops are in the key position")),
    [POSITION] = SAND_RANGED(SAND_FIELD_THING, "position", N_("Key position"), SAND_NONE, 0, 0),
};
static const SandChoice RESULTS[] = {{"held", N_("Held by its owner")},
                                     {"occupied", N_("Occupied by the enemy")}};

static void resolve(const SandCast *cast)
{
    cast->outcome->result = sand_cast_flag(cast, OCCUPIED);
}

static SandSentence name_the_place(const SandTable *table, int key)
{
    const int first = ff_next_part(table, key, SAND_NONE);
    const int second = ff_next_part(table, key, first);
    if (second == SAND_NONE)
        return sand_say(N_("Has the {side} side got troops into {unit}?"), first);
    return ff_next_part(table, key, second) == SAND_NONE
               ? sand_say_at(N_("Has the {side} side got troops into {unit} or {feature}?"), first,
                             sand_table_feature_of(table, second))
               : sand_say(
                     N_("Has the {side} side got troops into {unit}, or any other part of the key position?"),
                     first);
}

static void survey(const SandTable *table, SandAssessment *assessment)
{
    const int usual =
        ff_unasked_key(table) != SAND_NONE ? ff_unasked_key(table) : ff_next_key(table, SAND_NONE);
    const int named = (int)sand_assessment_read(assessment, POSITION, usual, SAND_NO_CAUSE);
    const int key = ff_key_of(table, named);
    if (key == SAND_NONE) {
        sand_assessment_refuse(assessment, sand_refuse(N_("That is no key position."), SAND_NONE));
        return;
    }
    sand_assessment_read(assessment, OCCUPIED, ff_key_is_said_occupied(table, key), SAND_NO_CAUSE);
    assessment->prompt = name_the_place(table, key);
    assessment->prompt.side = ff_opponent_of(sand_table_get(table, key, FF_OWNER));
    sand_assessment_ask(assessment, OCCUPIED, SAND_INPUT_ASSUMED);
}

static void apply(const SandTable *table, const SandAssessment *assessment, const SandOutcome *outcome,
                  SandDraft *draft)
{
    const int key = ff_key_of(table, (int)assessment->inputs[POSITION]);
    if (key == SAND_NONE)
        return;
    sand_draft_set(draft, ff_key_record(table, key), FF_KEY_OCCUPIED, outcome->result);
    sand_draft_set(draft, ff_key_record(table, key), FF_KEY_ASKED, TRUE);
}

static gboolean suits(const SandTable *table, const SandEngagement *engagement)
{
    return sand_table_is_tracked(table) && ff_next_key(table, SAND_NONE) != SAND_NONE;
}

const SandProcedure FF_KEY_QUESTION = {
    .id = "key-position",
    .label = N_("Key position"),
    .aim = SAND_AIM_BATTLE,
    .inputs = SAND_FIELDS(INPUTS),
    .results = SAND_CHOICES(RESULTS),
    .result_figure = FF_MANEUVER_KEY_LOST,
    .table_only = 1U << POSITION,
    .prominent = 1U << OCCUPIED,
    .sides = 10,
    .resolve = resolve,
    .suits = suits,
    .survey = survey,
    .apply = apply,
};
