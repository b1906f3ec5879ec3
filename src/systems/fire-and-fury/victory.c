#include "systems/fire-and-fury/victory.h"

#include "systems/fire-and-fury/key-positions.h"

static int losses_of(const SandTable *table, int side)
{
    int lost = 0;
    for (int i = 0; i < table->state->n_things; i++) {
        const SandThing *thing = sand_table_thing(table, i);
        if (thing->side == side && ff_counts_as_loss(thing))
            lost += thing->who->stands - thing->attributes[SAND_STANDS].whole;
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
    return losses_of(table, side) > losses_of(table, ff_opponent_of(side)) ? FF_GREATER_LOSSES
                                                                           : FF_HEAVY_CASUALTIES;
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
                                  lost > threshold ? N_("Stands lost: {n}, past the threshold of {limit}")
                                                   : SAND_COUNTED("{n} of {limit} stand lost",
                                                                  "{n} of {limit} stands lost"),
                                  command->name, scenario->sides[command->side].name, lost, threshold, TRUE,
                                  lost >= threshold ? ff_opponent_of(command->side) : SAND_NONE});
    }
    const int first = losses_of(table, 0);
    const int second = losses_of(table, 1);
    sand_score_add(score, (SandCondition){"greater-losses", N_("Inflicting greater losses"),
                                          N_("Stands lost: {name} {n}, {other} {limit}"),
                                          scenario->sides[0].name, scenario->sides[1].name, first, second,
                                          FALSE, first == second ? SAND_NONE : first > second});
}

void ff_score(const SandTable *table, SandScore *score)
{
    score->is_final = sand_table_is_over(table);
    score_losses(table, score);
    ff_score_keys(table, score);
    for (int i = 0; i < table->state->n_things; i++) {
        const gboolean captured = sand_table_is(table, i, FF_CAPTURED);
        const int owner = sand_table_get(table, i, FF_OWNER);
        if (sand_table_is(table, i, FF_FORTIFIED))
            sand_score_add(score, (SandCondition){"fortified-house", "{name}",
                                                  captured ? N_("It has been captured") : N_("It holds out"),
                                                  sand_table_thing(table, i)->who->name,
                                                  .side = captured ? ff_opponent_of(owner) : owner});
    }
}
