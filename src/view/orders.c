#include "view/orders.h"

#include "base/text.h"
#include "rules/itinerary.h"
#include "rules/system.h"
#include "view/wording.h"

static gboolean has_yet_to_move(const SandTable *table, const SandAgenda *agenda, int piece)
{
    for (const SandTask *task = agenda->tasks; task < agenda->tasks + agenda->count; task++)
        if (!task->begun && task->engagement.target == SAND_NONE && sand_is_phasing(table, piece) &&
            (task->engagement.n_actors == 0 || sand_engagement_has(&task->engagement, piece)))
            return TRUE;
    return sand_table_side(table, piece) > table->state->moment.side;
}

static char *caption_of(const SandOrderView *view)
{
    const char *kind = _(SAND_ORDER_KINDS[view->order.kind].label);
    return view->arrival > 0 ? g_strdup_printf(_("%s, there in turn %d"), kind, view->arrival)
                             : g_strdup(kind);
}

SandOrderView sand_view_order(const SandTable *table, const SandAgenda *agenda, int holder)
{
    g_auto(SandPlan) plan = sand_plan_order(table, holder);
    SandOrderView view = {holder, plan.order, g_array_ref(plan.stations),
                          g_array_new(FALSE, FALSE, sizeof(SandPoint))};
    double least = INFINITY;
    for (guint i = 0; i < plan.stations->len; i++) {
        const SandStation *station = &g_array_index(plan.stations, SandStation, i);
        if (i > 0 && sand_table_is_leader(table, station->piece))
            break;
        g_autoptr(GArray) route = g_array_new(FALSE, FALSE, sizeof(SandPoint));
        const double moves = sand_trace_journey(table, &plan, station, route);
        const int turns = (int)ceil(MIN(moves, SAND_MAX_TURNS) - SAND_TOUCH);
        if (turns > 0)
            view.arrival = MAX(view.arrival, table->state->moment.turn + turns -
                                                 has_yet_to_move(table, agenda, station->piece));
        const double aside = sand_distance(station->pose.at, sand_order_front(&plan.order).at);
        if (aside < least && turns > 0) {
            least = aside;
            g_array_append_vals(g_array_set_size(view.route, 0), route->data, route->len);
        }
    }
    view.caption = caption_of(&view);
    return view;
}

void sand_order_view_clear(SandOrderView *view)
{
    g_clear_pointer(&view->stations, g_array_unref);
    g_clear_pointer(&view->route, g_array_unref);
    g_clear_pointer(&view->caption, g_free);
}

static void clear_view(gpointer view)
{
    sand_order_view_clear(view);
}

GArray *sand_view_orders(const SandTable *table, const SandAgenda *agenda)
{
    GArray *views = g_array_new(FALSE, FALSE, sizeof(SandOrderView));
    g_array_set_clear_func(views, clear_view);
    for (int i = 0; i < table->state->n_things && !agenda->is_over; i++) {
        if (sand_order_holder(table, i) != i || !sand_is_phasing(table, i) ||
            agenda->side != sand_table_side(table, i) || sand_judge_ordering(table, i).reason != NULL)
            continue;
        const SandOrderView view = sand_view_order(table, agenda, i);
        g_array_append_val(views, view);
    }
    return views;
}

static const SandOrderView *order_for(const SandTable *table, const GArray *orders, int piece)
{
    const int holder = sand_order_holder(table, piece);
    for (guint i = 0; i < orders->len; i++)
        if (g_array_index(orders, SandOrderView, i).holder == holder)
            return &g_array_index(orders, SandOrderView, i);
    return NULL;
}

char *sand_order_text(const SandTable *table, const GArray *orders, int piece)
{
    const SandOrderView *view = order_for(table, orders, piece);
    if (view == NULL)
        return NULL;
    g_autofree char *leader = sand_thing_title(table, view->holder);
    return view->holder == piece ? g_strdup(view->caption)
                                 : g_strdup_printf(_("With %s: %s"), leader, view->caption);
}

gboolean sand_has_orders_due(const SandTable *table, const GArray *orders, const SandAgenda *agenda)
{
    for (const SandTask *task = agenda->tasks; task < agenda->tasks + agenda->count; task++) {
        const int piece = task->engagement.actors[0];
        const SandOrderView *view =
            task->kind == SAND_TASK_MOVE && !task->begun ? order_for(table, orders, piece) : NULL;
        if (view != NULL && view->arrival > 0 &&
            (view->stations->len == 1 || sand_table_is_unit(table, piece)))
            return TRUE;
    }
    return FALSE;
}

static void list_halts(const SandTable *table, SandScale scale, const GArray *halts, gboolean choices,
                       GString *lines)
{
    for (guint i = 0; i < halts->len; i++) {
        const SandHalt *halt = &g_array_index(halts, SandHalt, i);
        if (halt->is_choice != choices)
            continue;
        g_autofree char *why = sand_sentence_text(halt->why, table, scale);
        g_autofree char *name = sand_thing_title(table, halt->piece);
        g_autofree char *line = halt->why.thing == halt->piece && strstr(halt->why.words, "{unit}") != NULL
                                    ? g_strdup(why)
                                    : g_strdup_printf(_("%s: %s"), name, why);
        sand_list_append(lines, "\n", line);
    }
}

char *sand_halts_text(const SandTable *table, SandScale scale, const GArray *halts)
{
    GString *lines = g_string_new(NULL);
    list_halts(table, scale, halts, TRUE, lines);
    list_halts(table, scale, halts, FALSE, lines);
    return g_string_free(lines, FALSE);
}
