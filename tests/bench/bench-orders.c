/* Prints the seconds that it takes to plan an order for each American brigade and division at Germantown, to
 * seeded places. bench_window.py compares them with a frame. */
#include "bench.h"
#include "support.h"

#include "play/execute.h"
#include "view/orders.h"

enum { ORDERS = 200 };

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
    g_print("{\"median\": %g, \"p99\": %g}\n", bench_percentile(seconds, 0.5),
            bench_percentile(seconds, 0.99));
    return 0;
}
