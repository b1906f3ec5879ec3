/* Prints the seconds that it takes to plan an order for each American brigade and division at Germantown, to
 * seeded places; and then to find what is open to each unit. bench_window.py compares them with a frame. */
#include "bench.h"
#include "support.h"

#include "play/execute.h"
#include "view/orders.h"
#include "view/prospects.h"

enum { ORDERS = 200 };

static void print_times(GArray *seconds)
{
    g_print("{\"median\": %g, \"p99\": %g}\n", bench_percentile(seconds, 0.5),
            bench_percentile(seconds, 0.99));
}

static void time_prospects(void)
{
    g_autoptr(SandGame) game = germantown();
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

int main(void)
{
    static const char *const LEADERS[] = {"stone", "hazen", "conway", "humpton", "hartley", "wayne"};

    g_autoptr(SandGame) game = germantown();
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    g_autoptr(GArray) seconds = g_array_new(FALSE, FALSE, sizeof(double));
    const SandPoint size = game->table.map->table.max;
    SandAgenda agenda;
    sand_table_agenda(&game->table, SAND_AGENDA_ALL, &agenda);
    for (gsize i = 0; i < ORDERS; i++) {
        const int leader = thing_of(game, LEADERS[i % G_N_ELEMENTS(LEADERS)]);
        const double x = g_rand_double_range(dice, 0, size.x);
        const SandPose front = {{x, g_rand_double_range(dice, 0, size.y)}, NAN};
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
    time_prospects();
    return 0;
}
