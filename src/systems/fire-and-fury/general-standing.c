/* How a battle stands for a side, in victory conditions, each at its rough chance. */
#include "systems/fire-and-fury/general.h"

#include "rules/score.h"
#include "systems/fire-and-fury/key-positions.h"

/* What the battle itself is worth, once it is over. */
#define VERDICT 1.0
/* By how many stands a side's losses may yet surprise, for each turn that is left. */
#define DOUBT 2.5
/* Of a stand: what disorder takes from each of a unit's stands. */
#define DISORDER 0.1
/* The stands that a command loses in an ordinary turn. */
#define WASTAGE 1.5
/* What a whole army is worth beside the conditions. */
#define ARMY 3.0
/* Troops so many inches from a key position count for half there, for each turn that is left. */
#define AT_HAND 3.0
#define ONE_UNIT 4.0

static double likelihood(double lead, double doubt)
{
    return tanh(lead / doubt);
}

static double fighting_stands(const SandTable *table, int unit)
{
    if (!ff_is_unit(table, unit) || !sand_thing_in_play(sand_table_thing(table, unit)))
        return 0;
    return sand_table_get(table, unit, SAND_STANDS) *
           (1 - DISORDER * sand_table_is(table, unit, FF_DISORDERED));
}

static double standing_by_losses(const SandTable *table, int side, int turns)
{
    const double doubt = DOUBT * sqrt(turns);
    double lead = 0;
    double stands = 0;
    for (int i = 0; i < table->state->n_things; i++) {
        const SandThing *thing = sand_table_thing(table, i);
        if (!ff_is_unit(table, i) || thing->place.presence == SAND_PRESENCE_WAITING)
            continue;
        stands += thing->who->stands;
        lead += (thing->side == side ? -1 : 1) * (thing->who->stands - fighting_stands(table, i));
    }
    double standing = likelihood(lead, doubt) + ARMY * 2 * lead / MAX(1, stands);
    for (int i = 0; i < table->scenario->n_commands; i++) {
        const SandHigherCommand *command = &table->scenario->commands[i];
        const double past =
            sand_table_losses(table, i) + WASTAGE * turns - sand_command_threshold(command, table->state);
        standing += (command->side == side ? -0.5 : 0.5) * likelihood(past, doubt);
    }
    return standing;
}

/* Its owner's chance, from -1 to 1, by the sound troops that either side has near it. */
static double hold_on(const SandTable *table, int key, int turns)
{
    const SandShape *ground = table->map->features[ff_key_feature(table, key)].shape;
    double weights[2] = {0, ONE_UNIT};
    for (int i = 0; i < table->state->n_things; i++)
        if (ff_is_sound(table, i) && sand_table_is_placed(table, i))
            weights[sand_table_side(table, i) == sand_table_get(table, key, FF_OWNER)] +=
                fighting_stands(table, i) *
                exp2(-sand_shape_distance(ground, sand_table_pose(table, i).at) / (AT_HAND * turns));
    return (weights[TRUE] - weights[FALSE]) / (weights[TRUE] + weights[FALSE]);
}

double ff_standing(const SandTable *table, SandOddsBook *book, int side, const SandIntent *intent)
{
    SandScore score;
    sand_table_score(table, &score);
    const int turns = MAX(0, ff_turns_left(table)) + 1;
    double standing = standing_by_losses(table, side, turns);
    if (score.is_final)
        standing += score.winner == SAND_NONE ? 0 : score.winner == side ? VERDICT : -VERDICT;
    for (int key = SAND_NONE; (key = ff_next_key(table, key)) != SAND_NONE;) {
        double weakest = 1;
        for (int part = SAND_NONE; (part = ff_next_part(table, key, part)) != SAND_NONE;)
            weakest = MIN(weakest, hold_on(table, part, turns));
        standing += sand_table_get(table, key, FF_OWNER) == side ? weakest : -weakest;
    }
    return standing;
}
