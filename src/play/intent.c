#include "play/intent.h"

#include "play/computer.h"
#include "play/submit.h"
#include "rules/contact.h"
#include "rules/score.h"
#include "rules/tactics.h"

/* What each adds to its daring, or takes from it; the last two by the end of the battle. */
#define TEMPER 0.4
#define BEHIND 0.4
#define AHEAD 0.2
/* Each turn in which the armies close by less than so many inches makes a side that is not winning bolder. */
#define CLOSING 1.0
#define IMPATIENCE 0.6
#define RASHEST 1.8

/* Where it values positions on a measured table, each side may find it best to leave the attack to the other.
 */
static gboolean can_wait(const SandTable *table)
{
    return table->system->tactics->worth != NULL && !table->system->looks.is_unmeasured;
}

/* Inches from a side's units to their nearest enemies, on average; 0 once any is fighting. */
static double gap_of(const SandTable *table, int side)
{
    double sum = 0;
    int count = 0;
    for (int i = 0; i < table->state->n_things; i++) {
        if (!sand_table_is_unit(table, i) || !sand_table_is_placed(table, i))
            continue;
        if (sand_foe(table, i) != SAND_NONE)
            return 0;
        const int enemy = sand_table_side(table, i) == side ? sand_table_nearest_enemy(table, i) : SAND_NONE;
        sum += enemy != SAND_NONE
                   ? sand_distance(sand_table_centre(table, i), sand_table_centre(table, enemy))
                   : 0;
        count += enemy != SAND_NONE;
    }
    return sum / MAX(1, count);
}

SandIntent sand_usual_intent(const SandTable *table, int side, SandTemper temper, SandIntent last)
{
    static const double LEANINGS[] = {
        [SAND_TEMPER_STEADY] = 0, [SAND_TEMPER_CAUTIOUS] = -TEMPER, [SAND_TEMPER_BOLD] = TEMPER};
    SandScore score;
    sand_table_score(table, &score);
    const double late = MIN(1, (double)table->state->moment.turn / MAX(1, table->scenario->turns));
    SandIntent intent = {.wing = last.wing, .gap = can_wait(table) ? gap_of(table, side) : 0};
    if (score.winner != side && intent.gap > 0 && last.gap > 0)
        intent.impatience =
            MIN(RASHEST, last.impatience + (last.gap - intent.gap < CLOSING ? IMPATIENCE : 0));
    intent.daring = LEANINGS[temper] + late * (score.winner == side ? -AHEAD : BEHIND) + intent.impatience;
    return intent;
}

/* A playout lasts this share of the whole battle, and a few turns at most, so that all of them cost less than
 * ten battles. */
#define HORIZON 0.25
#define DARING_STEP 0.8
/* In victory conditions: what the battle itself is worth, and what a whole army is. */
#define VERDICT 1.0
#define ARMY 8.0
enum { PLAYOUTS = 24, A_ROUND = 2, MOST_CANDIDATES = 6, LONGEST_PLAYOUT = 3, MOST_STEPS = 20000 };

typedef struct {
    const SandTable *table;
    int side;
    SandIntent intent;
    guint64 seed;
    double worth;
} Playout;

static double worth_of(const SandTable *table, int side)
{
    SandScore score;
    sand_table_score(table, &score);
    double worth =
        score.is_final && score.winner != SAND_NONE ? (score.winner == side ? VERDICT : -VERDICT) : 0;
    for (const SandCondition *condition = score.conditions; condition < score.conditions + score.count;
         condition++)
        worth += condition->side == SAND_NONE
                     ? 0
                     : (condition->side == side ? 1 : -1) * (score.is_final ? 1 : HORIZON);
    double lost = 0;
    double stands = 0;
    for (const SandThing *thing = table->state->things; thing < table->state->things + table->state->n_things;
         thing++) {
        if (thing->who->kind != SAND_THING_UNIT)
            continue;
        stands += thing->who->stands;
        lost += (thing->side == side ? 1 : -1) * (thing->who->stands - thing->attributes[SAND_STANDS].whole);
    }
    if (table->system->tactics->worth == NULL || score.is_final)
        return worth - ARMY * 2 * lost / MAX(1, stands);
    SandOddsBook *book = sand_odds_book_new();
    sand_odds_book_review(book, table->state);
    worth += table->system->tactics->worth(table, book, side, NULL) / 2;
    sand_odds_book_free(book);
    return worth;
}

/* A novice, who is cheapest, stands in for the enemy. */
static void play_out(gpointer data, gpointer unused)
{
    Playout *playout = data;
    const int turn = playout->table->state->moment.turn;
    const int last = turn + MIN(LONGEST_PLAYOUT, (int)ceil(HORIZON * playout->table->scenario->turns));
    g_autoptr(SandGame) game = sand_game_imagine(playout->table, playout->seed);
    g_autoptr(SandComputer) computer =
        sand_computer_new((SandControl){(1U << (guint)game->table.scenario->n_sides) - 1});
    sand_computer_set_style(computer, ~(1U << (guint)playout->side), (SandStyle){SAND_NOVICE});
    sand_computer_hold_to(computer, playout->side, playout->intent);
    SandCommand command;
    gboolean goes_on = sand_submit_new_deal(game, NULL);
    for (int step = 0; goes_on && step < MOST_STEPS && game->table.state->moment.turn < last; step++)
        goes_on = sand_computer_choose(computer, &game->table, &command) &&
                  sand_submit(game, &command, SAND_SCALE_15MM, NULL);
    playout->worth = worth_of(&game->table, playout->side);
}

typedef struct {
    SandIntent intent;
    gboolean is_dropped;
    double gain, squares; /* over the usual intent with the same dice, summed */
} Candidate;

/* Gives each that is left A_ROUND more playouts, and returns how many that took. */
static int try_round(const SandTable *table, int side, Candidate *candidates, int count, int round)
{
    Playout playouts[MOST_CANDIDATES][A_ROUND];
    GThreadPool *pool = g_thread_pool_new(play_out, NULL, (int)g_get_num_processors(), FALSE, NULL);
    int played = 0;
    for (int i = 0; i < count; i++)
        for (int j = 0; j < A_ROUND && !candidates[i].is_dropped; j++, played++) {
            const int seed = table->state->moment.turn * PLAYOUTS + round * A_ROUND + j;
            playouts[i][j] = (Playout){table, side, candidates[i].intent, (guint64)seed};
            g_thread_pool_push(pool, &playouts[i][j], NULL);
        }
    g_thread_pool_free(pool, FALSE, TRUE);
    for (int i = 1; i < count; i++)
        for (int j = 0; j < A_ROUND && !candidates[i].is_dropped; j++) {
            const double gain = playouts[i][j].worth - playouts[0][j].worth;
            candidates[i].gain += gain;
            candidates[i].squares += gain * gain;
        }
    return played;
}

/* Drops the worse half of the usual intent's rivals, but never the last. */
static void drop_worse(Candidate *candidates, int count)
{
    int left = 0;
    for (int i = 1; i < count; i++)
        left += !candidates[i].is_dropped;
    for (int dropped = 0; dropped < left / 2; dropped++) {
        Candidate *worst = NULL;
        for (Candidate *rival = candidates + 1; rival < candidates + count; rival++)
            worst = !rival->is_dropped && (worst == NULL || rival->gain <= worst->gain) ? rival : worst;
        if (worst != NULL)
            worst->is_dropped = TRUE;
    }
}

/* Where nothing is measured there are no wings. */
static int list_candidates(const SandTable *table, SandIntent usual, Candidate *candidates)
{
    for (int i = 0; i < MOST_CANDIDATES; i++)
        candidates[i] = (Candidate){usual};
    candidates[1].intent.daring -= DARING_STEP;
    candidates[2].intent.daring += DARING_STEP;
    candidates[3].intent.wing = usual.wing != 0 ? 0 : -1;
    candidates[4].intent.wing = usual.wing != 0 ? -usual.wing : 1;
    candidates[5].intent.waits = TRUE;
    return MOST_CANDIDATES - (table->system->looks.is_unmeasured ? 3 : !can_wait(table));
}

SandIntent sand_tried_intent(const SandTable *table, int side, SandIntent usual)
{
    Candidate candidates[MOST_CANDIDATES];
    const int count = list_candidates(table, usual, candidates);
    int rounds = 0;
    for (int played = 0; played + 2 * A_ROUND <= PLAYOUTS; drop_worse(candidates, count))
        played += try_round(table, side, candidates, count, rounds++);
    /* A rival must gain more than its luck would explain. */
    for (const Candidate *rival = candidates + 1; rival < candidates + count; rival++)
        if (!rival->is_dropped &&
            rival->gain > sqrt(MAX(0, rival->squares - rival->gain * rival->gain / (rounds * A_ROUND))) / 2)
            return rival->intent;
    return usual;
}
