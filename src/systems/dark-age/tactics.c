/* The computer's companies: whom to attack, and what a position is worth. */
#include "systems/dark-age/companies.h"
#include "systems/dark-age/sequence.h"

/* A company that still fights is worth 1, less this for each step of its losses. */
#define STEP 0.17
#define DISORDER 0.3
/* Above a novice it knows that disorder soon passes. */
#define PASSING_DISORDER 0.1
#define VICTORY 3.0
/* What an attack is worth in itself to a side that would lose if nothing happened. */
#define NEED 0.3

static double worth(const SandTable *table, SandOddsBook *book, int side, const SandIntent *intent)
{
    SandScore score;
    sand_table_score(table, &score);
    const double care = intent != NULL ? 1 - intent->daring / 4 : 1;
    const double disorder = intent != NULL ? PASSING_DISORDER : DISORDER;
    double sum = score.outright == SAND_NONE ? 0 : score.outright == side ? VICTORY : -VICTORY;
    for (int i = 0; i < table->state->n_things; i++) {
        const double value = 1 - STEP * sand_table_get(table, i, DA_LOSSES) -
                             disorder * sand_table_is(table, i, DA_DISORDERED);
        if (da_is_fighting(table, i))
            sum += sand_table_side(table, i) == side ? care * value : -value;
    }
    return sum;
}

static void propose(const SandCouncil *council)
{
    const SandTable *table = council->table;
    const int company = council->thing;
    if (!da_is_fighting(table, company) || da_judge_action(table, company).reason != NULL)
        return;
    if (sand_table_is(table, company, DA_DISORDERED)) {
        sand_propose_procedure(council, DA_REGROUP, SAND_NONE, NULL,
                               sand_say(N_("It cannot fight while it is in disorder."), SAND_NONE));
        return;
    }
    SandScore score;
    sand_table_score(table, &score);
    const double daring = council->intent != NULL ? council->intent->daring : 0;
    sand_propose_waiting(council)->merit = -NEED * (daring + (score.winner != council->side));
    for (int enemy = 0; enemy < table->state->n_things; enemy++)
        if (sand_table_is_enemy(table, company, enemy))
            sand_propose_procedure(council, DA_LEAD_ATTACK, enemy, NULL,
                                   sand_say(N_("The exchange with {unit} promises best."), enemy));
}

const SandTactics DA_TACTICS = {propose, worth};
