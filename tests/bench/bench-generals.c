/* Plays a level against scripted simple plans at Germantown, and watches its troops for two faults. Prints a
 * line of JSON for each script and side. Usage: bench_generals LEVEL GAMES SEED */
#include "support.h"

#include "play/computer.h"
#include "rules/blocks.h"
#include "rules/score.h"
#include "systems/fire-and-fury/halting.h"

#define NEAR 8.0
#define FAR 24.0
#define IDLE_INCHES 2.0
enum { IDLE_TURNS = 4, AMERICAN = 1, MOST_REPEATS = 6 };

typedef enum { SIT_STILL, CHARGE_EVERYTHING, ONE_FLANK, GUNS_ONLY, RECKLESS, NOVICE, SCRIPT_COUNT } Script;

static const char *const SCRIPTS[] = {"sit still", "charge everything",  "all on one flank",
                                      "guns only", "a reckless regular", "novice"};

typedef struct {
    SandSkill level;
    Script script;
    int side; /* of the level */
    SandGame *game;
    int wins, near, backs, idlers;
} Trial;

static gboolean is_scripted(const SandTable *table, Script script, const SandCommand *command)
{
    const gboolean charges =
        command->verb == SAND_PERFORM && command->engagement.procedure == FF_ONSET_PROCEDURE;
    if (script == SIT_STILL)
        return !charges && command->verb != SAND_MOVE && command->verb != SAND_ATTACH;
    return (script != GUNS_ONLY && script != CHARGE_EVERYTHING) ||
           (!charges && (command->verb != SAND_MOVE || ff_is_guns(table, command->subjects[0])));
}

/* Every leader is sent down the west side of the table, and from there to the camps. */
static void order_to_the_flank(SandGame *game, int side)
{
    const SandTable *table = &game->table;
    const gboolean is_late = 2 * table->state->moment.turn > table->scenario->turns;
    for (int i = 0; i < table->state->n_things; i++)
        if (sand_table_side(table, i) == side && sand_table_is_leader(table, i))
            sand_submit(game,
                        &(SandCommand){SAND_GIVE_ORDER, .n_subjects = 1, .subjects = {i},
                                       .order = {SAND_ORDER_ATTACK, {1, {{{10, is_late ? 80 : 55}, NAN}}}}},
                        SAND_SCALE_15MM, NULL);
}

static gboolean charge(SandGame *game, int unit, int enemy)
{
    return sand_submit(
        game, &(SandCommand){SAND_PERFORM, .engagement = sand_engage(FF_ONSET_PROCEDURE, unit, enemy)},
        SAND_SCALE_15MM, NULL);
}

/* The next unit charges the nearest enemy, or else makes for him. FALSE once all have had their turn. */
static gboolean rush_next(SandGame *game, int side, int *unit)
{
    const SandTable *table = &game->table;
    while (++*unit < table->state->n_things) {
        const int enemy = sand_table_side(table, *unit) == side && ff_is_troops(table, *unit) &&
                                  sand_table_is_placed(table, *unit) &&
                                  ff_formation(table, *unit) != FF_GARRISON
                              ? sand_table_nearest_enemy(table, *unit)
                              : SAND_NONE;
        if (enemy == SAND_NONE)
            continue;
        if (!charge(game, *unit, enemy))
            sand_submit(game,
                        &(SandCommand){SAND_MOVE, .n_subjects = 1, .subjects = {*unit}, .goes_round = TRUE,
                                       .move = {SAND_SLIDE, .to = sand_table_centre(table, enemy)}},
                        SAND_SCALE_15MM, NULL);
        return TRUE;
    }
    return FALSE;
}

static void watch(Trial *trial, const SandTable *table, SandPoint *places, int *idle)
{
    for (int i = 0; i < table->state->n_things; i++) {
        if (sand_table_side(table, i) != trial->side || !ff_is_troops(table, i) ||
            !sand_table_is_placed(table, i) || sand_table_is(table, i, FF_UNFORMED) ||
            ff_formation(table, i) == FF_BROKEN || ff_formation(table, i) == FF_GARRISON)
            continue;
        const int enemy = sand_table_nearest_enemy(table, i);
        const double gap = enemy != SAND_NONE ? sand_table_distance(table, i, enemy, FAR) : INFINITY;
        const SandStand block = sand_block(table, i);
        trial->near += gap <= NEAR;
        trial->backs +=
            gap <= NEAR && sand_block_face_toward(&block, sand_table_centre(table, enemy)) == SAND_REAR;
        const int holder = sand_order_holder(table, i);
        const gboolean is_idle =
            trial->side == AMERICAN && gap > FAR && sand_distance(places[i], block.centre) < IDLE_INCHES &&
            ff_tether_of(table, i) == SAND_NONE &&
            sand_thing_strength(sand_table_thing(table, i)) != SAND_SPENT &&
            (holder == SAND_NONE || sand_table_order(table, holder).role != SAND_ROLE_RESERVE);
        idle[i] = is_idle ? idle[i] + 1 : 0;
        trial->idlers += idle[i] == IDLE_TURNS;
        places[i] = block.centre;
    }
}

static void play_trial(gpointer data, gpointer unused)
{
    Trial *trial = data;
    const int other = 1 - trial->side;
    g_autoptr(SandGame) game = trial->game;
    const SandTable *table = &game->table;
    g_autofree SandPoint *places = g_new0(SandPoint, (gsize)table->state->n_things);
    g_autofree int *idle = g_new0(int, (gsize)table->state->n_things);
    g_autoptr(SandComputer) computer = sand_computer_new((SandControl){3});
    const gboolean is_steered = trial->script == RECKLESS || trial->script == ONE_FLANK;
    sand_computer_set_style(computer, 1U << (guint)trial->side, (SandStyle){trial->level});
    sand_computer_set_style(computer, 1U << (guint)other,
                            (SandStyle){is_steered ? SAND_REGULAR : SAND_NOVICE});
    if (trial->script == RECKLESS)
        sand_computer_hold_to(computer, other, (SandIntent){2.8});
    int repeats = 0;
    int last = SAND_NONE;
    int rushed = SAND_NONE;
    for (SandCommand command; sand_computer_choose(computer, table, &command);) {
        const SandMoment now = table->state->moment;
        if (command.verb == SAND_NEXT && now.phase == 0 && now.side == trial->side)
            watch(trial, table, places, idle);
        rushed = now.side == other ? rushed : SAND_NONE;
        if (trial->script == CHARGE_EVERYTHING && command.verb == SAND_NEXT && now.phase == 0 &&
            now.side == other && rush_next(game, other, &rushed))
            continue;
        /* A move that is asked for again and again is a duty. */
        repeats = command.n_subjects > 0 && command.subjects[0] == last ? repeats + 1 : 0;
        last = command.subjects[0];
        if (now.side == other && !is_scripted(table, trial->script, &command) && repeats < MOST_REPEATS)
            continue;
        g_autoptr(GError) error = NULL;
        sand_submit(game, &command, SAND_SCALE_15MM, &error);
        g_assert_no_error(error);
        if (trial->script == ONE_FLANK && now.side != other && table->state->moment.side == other)
            order_to_the_flank(game, other);
    }
    SandScore score;
    sand_table_score(table, &score);
    g_assert_true(score.is_final);
    trial->wins = score.winner == trial->side;
}

int main(int argc, char **argv)
{
    g_assert_cmpint(argc, ==, 4);
    const int level = sand_choices_find(sand_level_choices(), argv[1], NULL);
    const int games = (int)g_ascii_strtoll(argv[2], NULL, 10);
    const guint64 seed = g_ascii_strtoull(argv[3], NULL, 10);
    g_autoptr(SandGame) start = sand_game_new("germantown", &(SandGameSettings){.seeded = TRUE}, NULL);
    g_autofree Trial *trials = g_new(Trial, (gsize)games);
    for (int row = 0; row < 2 * SCRIPT_COUNT; row++) {
        Trial sum = {(SandSkill)level, (Script)(row / 2), row % 2};
        GThreadPool *pool = g_thread_pool_new(play_trial, NULL, (int)g_get_num_processors(), FALSE, NULL);
        for (int i = 0; i < games; i++) {
            trials[i] = sum;
            trials[i].game = sand_game_fork(start, seed + (guint64)i);
            g_thread_pool_push(pool, &trials[i], NULL);
        }
        g_thread_pool_free(pool, FALSE, TRUE);
        for (const Trial *trial = trials; trial < trials + games; trial++) {
            sum.wins += trial->wins;
            sum.near += trial->near;
            sum.backs += trial->backs;
            sum.idlers += trial->idlers;
        }
        g_print("{\"against\": \"%s\", \"side\": %d, \"wins\": %d, \"near\": %d, \"backs\": %d, \"idlers\": "
                "%d}\n",
                SCRIPTS[sum.script], sum.side, sum.wins, sum.near, sum.backs, sum.idlers);
    }
    return 0;
}
