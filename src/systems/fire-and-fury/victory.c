#include "systems/fire-and-fury/victory.h"

/* The rules are for two armies. */
static int opponent_of(int side)
{
    return side == 0 ? 1 : 0;
}

static int losses_of(const SandTable *table, int side)
{
    int lost = 0;
    for (int i = 0; i < table->state->n_things; i++) {
        const SandThing *thing = sand_table_thing(table, i);
        if (thing->side == side && ff_counts_as_loss(thing))
            lost += thing->who->stands - thing->attributes[SAND_STANDS];
    }
    return lost;
}

FfCasualties ff_casualties_of(const SandTable *table, int unit)
{
    const int command = sand_scenario_command_of(table->scenario, sand_table_thing(table, unit));
    const int side = sand_table_thing(table, unit)->side;
    if (command == SAND_NONE || sand_table_losses(table, command) <
                                    sand_command_threshold(&table->scenario->commands[command], table->state))
        return FF_LIGHT_CASUALTIES;
    return losses_of(table, side) > losses_of(table, opponent_of(side)) ? FF_GREATER_LOSSES
                                                                        : FF_HEAVY_CASUALTIES;
}

static gboolean occupies(const SandTable *table, int unit, const SandShape *ground)
{
    if (!ff_is_unit(table, unit) || !sand_table_is_placed(table, unit) ||
        ff_formation(table, unit) == FF_BROKEN)
        return FALSE;
    SandFootprint footprint;
    sand_table_footprint(table, unit, &footprint);
    for (int i = 0; i < footprint.count; i++)
        if (sand_shape_holds(ground, footprint.stands[i].centre))
            return TRUE;
    return FALSE;
}

/* All the key ground is one position. Gives its owner, or SAND_NONE where there is none, and an enemy who is
 * on it: SAND_BATTLE where the game master has only said that there is one. */
static int survey_key_position(const SandTable *table, int *intruder)
{
    int owner = SAND_NONE;
    *intruder = SAND_NONE;
    for (int i = 0; i < table->state->n_things; i++) {
        const int feature =
            sand_table_is(table, i, FF_KEY_POSITION) ? sand_table_feature_of(table, i) : SAND_NONE;
        if (feature == SAND_NONE)
            continue;
        owner = sand_table_get(table, i, FF_OWNER);
        /* The game master's word holds to the end of the player turn, even if tracker mode does not. */
        const gboolean is_told =
            sand_table_is_tracked(table) || sand_table_is(table, SAND_BATTLE, FF_KEY_ASKED);
        if (is_told && ff_key_is_said_occupied(table, owner))
            *intruder = SAND_BATTLE;
        for (int unit = 0; unit < table->state->n_things && *intruder == SAND_NONE && !is_told; unit++)
            if (sand_table_thing(table, unit)->side != owner &&
                occupies(table, unit, table->map->features[feature].shape))
                *intruder = unit;
    }
    return owner;
}

void ff_review_key_position(const SandTable *table, SandDraft *draft)
{
    int intruder = SAND_NONE;
    const int owner = survey_key_position(table, &intruder);
    if (intruder != SAND_NONE)
        sand_draft_set(draft, SAND_BATTLE, FF_KEY_LOST_BY, owner);
    else if (owner != SAND_NONE && sand_table_get(table, SAND_BATTLE, FF_KEY_LOST_BY) == owner)
        sand_draft_set(draft, SAND_BATTLE, FF_KEY_LOST_BY, opponent_of(owner));
}

static void score_losses(const SandTable *table, SandScore *score)
{
    const SandScenario *scenario = table->scenario;
    for (int i = 0; i < scenario->n_commands; i++) {
        const SandHigherCommand *command = &scenario->commands[i];
        const int lost = sand_table_losses(table, i);
        const int threshold = sand_command_threshold(command, table->state);
        sand_score_add(score, (SandCondition){
                                  "heavy-casualties", N_("Inflicting heavy casualties on the {other} {name}"),
                                  SAND_COUNTED("{n} of {limit} stand lost", "{n} of {limit} stands lost"),
                                  command->name, scenario->sides[command->side].name, lost, threshold, TRUE,
                                  lost >= threshold ? opponent_of(command->side) : SAND_NONE});
    }
    const int first = losses_of(table, 0);
    const int second = losses_of(table, 1);
    sand_score_add(score, (SandCondition){"greater-losses", N_("Inflicting greater losses"),
                                          N_("Stands lost: {name} {n}, {other} {limit}"),
                                          scenario->sides[0].name, scenario->sides[1].name, first, second,
                                          FALSE, first == second ? SAND_NONE : first > second});
}

static gboolean is_encamped(const SandTable *table)
{
    for (int i = 0; i < table->state->n_things; i++) {
        const int feature =
            sand_table_is(table, i, FF_KEY_POSITION) ? sand_table_feature_of(table, i) : SAND_NONE;
        if (feature != SAND_NONE && table->map->features[feature].kind != SAND_TERRAIN_CAMP)
            return FALSE;
    }
    return TRUE;
}

static void score_key_position(const SandTable *table, SandScore *score)
{
    int intruder = SAND_NONE;
    const int owner = survey_key_position(table, &intruder);
    const int loser = sand_table_get(table, SAND_BATTLE, FF_KEY_LOST_BY);
    if (owner == SAND_NONE)
        return;
    static const char *const DETAILS[2][2] = {
        {N_("No enemy is there, and nobody has lost that ground"),
         N_("No enemy is there; the {other} side lost that ground last")},
        {N_("{name} is there"), N_("{name} is there; the {other} side lost that ground last")},
    };
    const char *name = intruder > SAND_BATTLE ? sand_table_thing(table, intruder)->who->name : _("The enemy");
    sand_score_add(score, (SandCondition){"key-position",
                                          is_encamped(table) ? N_("The camps") : N_("The key position"),
                                          DETAILS[intruder != SAND_NONE][loser != SAND_NONE], name,
                                          loser != SAND_NONE && loser < table->scenario->n_sides
                                              ? table->scenario->sides[loser].name
                                              : NULL,
                                          .side = intruder != SAND_NONE ? opponent_of(owner) : owner});
}

void ff_score(const SandTable *table, SandScore *score)
{
    score->is_final = sand_table_is_over(table);
    score_losses(table, score);
    score_key_position(table, score);
    for (int i = 0; i < table->state->n_things; i++) {
        const gboolean captured = sand_table_is(table, i, FF_CAPTURED);
        const int owner = sand_table_get(table, i, FF_OWNER);
        if (sand_table_is(table, i, FF_FORTIFIED))
            sand_score_add(score, (SandCondition){"fortified-house", "{name}",
                                                  captured ? N_("It has been captured") : N_("It holds out"),
                                                  sand_table_thing(table, i)->who->name,
                                                  .side = captured ? opponent_of(owner) : owner});
    }
}
