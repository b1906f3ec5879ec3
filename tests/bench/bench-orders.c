/* Given Germantown, or a scenario that holds it, prints the seconds that it takes to plan an order for
 * American brigades and a division, to seeded places; then to find what is open to each unit, and what its
 * side sees, at first and once it has moved. bench_window.py compares them with a frame. */
#include "bench.h"
#include "support.h"

#include "game/known-state.h"
#include "play/execute.h"
#include "view/orders.h"
#include "view/prospects.h"
#include "view/side-sight.h"

enum { ORDERS = 200 };
static const SandPoint GERMANTOWN_SIZE = {72, 90};

static SandGame *start_with(const char *scenario, const char *option)
{
    const SandGameSettings settings = {
        .seeded = TRUE, .seed = 1, .options = (const char *const[]){option, NULL}};
    SandGame *game = sand_game_new(scenario, &settings, NULL);
    g_assert_nonnull(game);
    return game;
}

static void print_times(GArray *seconds)
{
    g_print("{\"median\": %g, \"p99\": %g}\n", bench_percentile(seconds, 0.5),
            bench_percentile(seconds, 0.99));
}

static void time_prospects(const char *scenario)
{
    g_autoptr(SandGame) game = start_with(scenario, NULL);
    g_autoptr(GArray) seconds = g_array_new(FALSE, FALSE, sizeof(double));
    SandAgenda agenda;
    play_until(game, "1 American maneuver");
    play(game, "roll-all");
    sand_table_agenda(&game->table, SAND_AGENDA_ALL, &agenda);
    for (const SandTask *task = agenda.tasks; task < agenda.tasks + agenda.count; task++) {
        if (!sand_table_is_unit(&game->table, task->engagement.actors[0]))
            continue;
        const double start = bench_now();
        sand_prospects_free(sand_view_prospects(&(SandViewer){game}, &agenda, task->engagement.actors, 1));
        g_array_append_vals(seconds, &(double){bench_now() - start}, 1);
    }
    print_times(seconds);
}

static double time_sight(const SandGame *game, SandSideSight *sight, int side)
{
    const double start = bench_now();
    g_autoptr(SandState) known = sand_state_as_known(game->table.state, 1U << (guint)side);
    const SandTable table = sand_table_with(&game->table, known);
    g_assert_nonnull(sand_side_sight_of(sight, &table));
    return bench_now() - start;
}

/* In clear weather, when every eye looks over the whole table. */
static void time_side_sight(const char *scenario)
{
    g_autoptr(SandGame) game = start_with(scenario, "hidden");
    g_autoptr(SandSideSight) sight = sand_side_sight_new();
    g_autoptr(GArray) seconds = g_array_new(FALSE, FALSE, sizeof(double));
    const int side = sand_scenario_find_side(game->table.scenario, "American");
    play(game, "set battle weather clear");
    g_array_append_vals(seconds, &(double){time_sight(game, sight, side)}, 1);
    print_times(seconds);
    g_array_set_size(seconds, 0);
    for (int i = 0; i < game->table.state->n_things; i++) {
        if (sand_table_side(&game->table, i) != side || !sand_table_is_unit(&game->table, i))
            continue;
        SandPose pose = sand_table_pose(&game->table, i);
        pose.at.y += 6;
        sand_submit(game, &(SandCommand){SAND_PLACE, .n_subjects = 1, .subjects = {i}, .poses = {pose}},
                    SAND_SCALE_15MM, NULL);
        g_array_append_vals(seconds, &(double){time_sight(game, sight, side)}, 1);
    }
    print_times(seconds);
}

int main(int argc, char **argv)
{
    static const char *const LEADERS[] = {"stone", "hazen", "conway", "humpton", "hartley", "wayne"};

    g_autoptr(SandGame) game = start_with(argv[1], NULL);
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    g_autoptr(GArray) seconds = g_array_new(FALSE, FALSE, sizeof(double));
    SandAgenda agenda;
    sand_table_agenda(&game->table, SAND_AGENDA_ALL, &agenda);
    for (gsize i = 0; i < ORDERS; i++) {
        const int leader = thing_of(game, LEADERS[i % G_N_ELEMENTS(LEADERS)]);
        const double x = g_rand_double_range(dice, 0, GERMANTOWN_SIZE.x);
        const SandPose front = {{x, g_rand_double_range(dice, 0, GERMANTOWN_SIZE.y)}, NAN};
        const double start = bench_now();
        SandRoute route;
        g_autoptr(SandDraft) draft =
            sand_rehearse(&game->table,
                          &(SandCommand){SAND_GIVE_ORDER, .n_subjects = 1, .subjects = {leader},
                                         .order = {SAND_ORDER_MARCH, {1, {front}}}},
                          &route);
        const SandTable ordered = sand_table_with(&game->table, draft->state);
        SandOrderView view = sand_view_order(&ordered, &agenda, leader);
        sand_order_view_clear(&view);
        const double taken = bench_now() - start;
        g_array_append_val(seconds, taken);
    }
    print_times(seconds);
    time_prospects(argv[1]);
    time_side_sight(argv[1]);
    return 0;
}
