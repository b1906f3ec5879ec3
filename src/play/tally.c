#include "play/tally.h"

enum { MOST_CELLS_A_SIDE = 128 };
/* Of the normal distribution, for 95%. */
#define Z 1.959964
#define TAIL 0.05

static void clear_condition(gpointer data)
{
    g_free(((SandConditionTally *)data)->title);
}

static GArray *new_conditions(void)
{
    GArray *conditions = g_array_new(FALSE, FALSE, sizeof(SandConditionTally));
    g_array_set_clear_func(conditions, clear_condition);
    return conditions;
}

static gsize heat_bytes(const SandHeat *heat)
{
    return (gsize)heat->columns * (gsize)heat->rows * sizeof *heat->counts;
}

SandTally *sand_tally_new(const SandTable *table)
{
    SandTally *tally = g_new0(SandTally, 1);
    const SandPoint size = table->map->table.max;
    const double cell = MAX(size.x, size.y) / MOST_CELLS_A_SIDE;
    tally->heat = (SandHeat){(int)ceil(size.x / cell), (int)ceil(size.y / cell), cell};
    tally->heat.counts = g_malloc0(heat_bytes(&tally->heat));
    tally->conditions = new_conditions();
    for (int side = 0; side < SAND_MAX_SIDES; side++)
        tally->losses[side] = g_array_new(FALSE, TRUE, sizeof(int));
    return tally;
}

SandTally *sand_tally_copy(const SandTally *tally)
{
    SandTally *copy = g_memdup2(tally, sizeof *tally);
    copy->heat.counts = g_memdup2(tally->heat.counts, heat_bytes(&tally->heat));
    copy->conditions = new_conditions();
    for (guint i = 0; i < tally->conditions->len; i++) {
        SandConditionTally condition = g_array_index(tally->conditions, SandConditionTally, i);
        condition.title = g_strdup(condition.title);
        g_array_append_val(copy->conditions, condition);
    }
    for (int side = 0; side < SAND_MAX_SIDES; side++)
        copy->losses[side] = g_array_copy(tally->losses[side]);
    return copy;
}

void sand_tally_free(SandTally *tally)
{
    g_array_unref(tally->conditions);
    for (int side = 0; side < SAND_MAX_SIDES; side++)
        g_array_unref(tally->losses[side]);
    g_free(tally->heat.counts);
    g_free(tally);
}

static int compare_conditions(gconstpointer a, gconstpointer b)
{
    const SandConditionTally *first = a;
    const SandConditionTally *second = b;
    return first->place != second->place ? first->place - second->place : strcmp(first->title, second->title);
}

static void count_condition(SandTally *tally, const SandCondition *condition, int place)
{
    SandConditionTally wanted = {sand_condition_words(condition, condition->title), place};
    guint index = 0;
    while (index < tally->conditions->len &&
           compare_conditions(&g_array_index(tally->conditions, SandConditionTally, index), &wanted) < 0)
        index++;
    if (index < tally->conditions->len &&
        compare_conditions(&g_array_index(tally->conditions, SandConditionTally, index), &wanted) == 0)
        g_free(wanted.title);
    else
        g_array_insert_val(tally->conditions, index, wanted);
    if (condition->side != SAND_NONE)
        g_array_index(tally->conditions, SandConditionTally, index).counts[condition->side]++;
}

static void count_losses(SandTally *tally, const SandTable *table, int side)
{
    guint lost = 0;
    for (int i = 0; i < table->state->n_things; i++) {
        const SandThing *thing = sand_table_thing(table, i);
        if (thing->side == side && sand_system_counts_as_loss(table->system, thing))
            lost += (guint)(thing->who->stands - thing->attributes[SAND_STANDS].whole);
    }
    g_array_set_size(tally->losses[side], MAX(tally->losses[side]->len, lost + 1));
    g_array_index(tally->losses[side], int, lost)++;
}

/* Backward from the end, so that each target is where it was when it was attacked. */
static void count_fighting(SandHeat *heat, const SandGame *game)
{
    const SandState *state = game->table.state;
    g_autofree SandPoint *places = g_new0(SandPoint, (gsize)state->n_things);
    for (int i = 0; i < state->n_things; i++)
        places[i] = state->things[i].place.pose.at;
    for (guint step = game->history->undoable->len; step > 0; step--) {
        const GArray *events = ((const SandEntry *)game->history->undoable->pdata[step - 1])->events;
        for (guint i = events->len; i > 0; i--) {
            const SandEvent *event = &g_array_index(events, SandEvent, i - 1);
            if (event->kind == SAND_EVENT_PLACE)
                places[event->thing] = event->place.was.pose.at;
            if (event->kind != SAND_EVENT_ROLL || event->roll->dice.count == 0 ||
                event->roll->engagement.target == SAND_NONE)
                continue;
            const SandPoint at = places[event->roll->engagement.target];
            heat->counts[(int)CLAMP(at.y / heat->cell, 0, heat->rows - 1) * heat->columns +
                         (int)CLAMP(at.x / heat->cell, 0, heat->columns - 1)]++;
        }
    }
}

void sand_tally_add(SandTally *tally, const SandGame *game, int number)
{
    SandScore score;
    sand_table_score(&game->table, &score);
    int *first = score.winner != SAND_NONE ? &tally->first_wins[score.winner] : &tally->first_draw;
    *first = *first == 0 ? number : MIN(*first, number);
    ++*(score.winner != SAND_NONE ? &tally->wins[score.winner] : &tally->draws);
    tally->games++;
    for (int i = 0; i < score.count; i++)
        count_condition(tally, &score.conditions[i], i);
    for (int side = 0; side < game->table.scenario->n_sides; side++)
        count_losses(tally, &game->table, side);
    count_fighting(&tally->heat, game);
}

SandChance sand_chance_of(int count, int games)
{
    if (games == 0)
        return (SandChance){0, 0, 1};
    const double share = (double)count / games;
    const double stretch = 1 + Z * Z / games;
    const double middle = (share + Z * Z / (2.0 * games)) / stretch;
    const double half = Z * sqrt(share * (1 - share) / games + Z * Z / (4.0 * games * games)) / stretch;
    return (SandChance){share, count == 0 ? 0 : middle - half, count == games ? 1 : middle + half};
}

/* The least loss that at least this share of the games stayed within. */
static int percentile(const SandTally *tally, int side, double share)
{
    const GArray *losses = tally->losses[side];
    int games = 0;
    for (guint lost = 0; lost < losses->len; lost++) {
        games += g_array_index(losses, int, lost);
        if (games > 0 && games >= share * tally->games - SAND_ROUNDING)
            return (int)lost;
    }
    return 0;
}

SandSpread sand_tally_spread(const SandTally *tally, int side)
{
    double sum = 0;
    for (guint lost = 0; lost < tally->losses[side]->len; lost++)
        sum += (double)lost * g_array_index(tally->losses[side], int, lost);
    return (SandSpread){sum / MAX(1, tally->games),        percentile(tally, side, 0),
                        percentile(tally, side, TAIL),     percentile(tally, side, 0.5),
                        percentile(tally, side, 1 - TAIL), percentile(tally, side, 1)};
}
