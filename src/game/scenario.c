#include "game/scenario.h"

#include "base/text.h"

void sand_scenario_free(SandScenario *scenario)
{
    g_clear_pointer(&scenario->rules, sand_ruleset_unref);
    for (int i = 0; i < scenario->n_sides; i++) {
        g_free(scenario->sides[i].name);
        g_free(scenario->sides[i].flag);
        g_free(scenario->sides[i].briefing);
        g_clear_pointer(&scenario->sides[i].zone, sand_shape_free);
    }
    for (int i = 0; i < scenario->n_commands; i++) {
        g_free(scenario->commands[i].name);
        g_strfreev(scenario->commands[i].raised_by);
    }
    for (int i = 0; i < scenario->n_options; i++) {
        g_free(scenario->options[i].id);
        g_free(scenario->options[i].label);
    }
    g_free(scenario->commands);
    g_free(scenario->options);
    g_free(scenario->name);
    g_free(scenario->system);
    g_free(scenario->summary);
    g_free(scenario);
}

int sand_scenario_find_side(const SandScenario *scenario, const char *name)
{
    for (int i = 0; i < scenario->n_sides; i++)
        if (sand_same_words(scenario->sides[i].name, name))
            return i;
    return SAND_NONE;
}

int sand_scenario_command_of(const SandScenario *scenario, const SandThing *thing)
{
    for (int i = 0; i < scenario->n_commands; i++)
        if (scenario->commands[i].side == thing->side &&
            g_str_equal(scenario->commands[i].name, thing->who->command))
            return i;
    return SAND_NONE;
}

char *sand_scenario_clock(const SandScenario *scenario, int turn)
{
    if (scenario->minutes_per_turn == 0)
        return g_strdup("");
    const int minutes = scenario->start + (turn - 1) * scenario->minutes_per_turn;
    return g_strdup_printf("%d:%02d", minutes / 60 % 24, minutes % 60);
}

int sand_command_threshold(const SandHigherCommand *command, const SandState *state)
{
    for (guint i = 0; command->raised_by[i] != NULL; i++) {
        const int unit = sand_state_find(state, command->raised_by[i]);
        if (unit != SAND_NONE && state->things[unit].place.presence != SAND_PRESENCE_WAITING)
            return command->raised_threshold;
    }
    return command->threshold;
}
