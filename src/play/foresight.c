#include "play/foresight.h"

#include "play/execute.h"

enum { DEEPEST = 8, SPOT_RINGS = 12, SPOT_BEARINGS = 12 };
/* A line of play less likely than this is judged where it stands. */
#define NEGLIGIBLE 0.02
#define SPOT_STEP 2.0

typedef struct {
    const SandTable *table;
    guint most;
    GArray *orders;
    SandOrder order;
} Answering;

static void answer_from(Answering *answering, int input);

static void answer_with(Answering *answering, int input, double value)
{
    if (answering->orders->len >= answering->most)
        return;
    sand_overrides_set(&answering->order.overrides, input, value);
    answer_from(answering, input + 1);
    sand_overrides_unset(&answering->order.overrides, input);
}

/* Every set of `picks` offers from `first` on. A denial may be lifted by another pick, so none is left out.
 */
static void answer_with_sets(Answering *answering, const SandAssessment *assessment, int input, int first,
                             double set)
{
    if (sand_set_size(set) >= assessment->picks) {
        answer_with(answering, input, set);
        return;
    }
    for (int i = first; i < assessment->n_offers && answering->orders->len < answering->most; i++)
        if (assessment->offers[i].input == input)
            answer_with_sets(answering, assessment, input, i + 1,
                             sand_set_with(set, assessment->offers[i].value, TRUE));
}

/* The nearest place that will do. */
static void answer_with_spot(Answering *answering, int input)
{
    const SandTable *table = answering->table;
    const SandPoint near = sand_table_centre(table, answering->order.engagement.actors[0]);
    const guint before = answering->orders->len;
    for (int i = 0; i < SPOT_RINGS * SPOT_BEARINGS && answering->orders->len == before; i++) {
        const int ring = 1 + i / SPOT_BEARINGS;
        const SandPoint at = sand_box_clamp(
            table->map->table, sand_step(near, sand_heading(i * 360.0 / SPOT_BEARINGS), ring * SPOT_STEP));
        answer_with(answering, input, sand_spot_pack(at.x, at.y));
    }
}

/* One choice may open another, so the question is judged afresh before each. */
static void answer_from(Answering *answering, int input)
{
    SandAssessment assessment;
    sand_assess(&assessment, answering->table, &answering->order.engagement, &answering->order.overrides);
    const SandFields inputs = assessment.procedure->inputs;
    for (; input < inputs.count; input++) {
        int offered = 0;
        for (int i = 0; i < assessment.n_offers; i++)
            offered += assessment.offers[i].input == input;
        if (sand_set_has(assessment.idle, input) ||
            (offered == 0 && inputs.items[input].type != SAND_FIELD_SPOT))
            continue;
        if (inputs.items[input].type == SAND_FIELD_SPOT)
            answer_with_spot(answering, input);
        else if (inputs.items[input].type == SAND_FIELD_SET)
            answer_with_sets(answering, &assessment, input, 0, 0);
        for (int i = 0; i < assessment.n_offers && inputs.items[input].type != SAND_FIELD_SET; i++)
            if (assessment.offers[i].input == input && assessment.offers[i].denial.reason == NULL)
                answer_with(answering, input, assessment.offers[i].value);
        return;
    }
    if (assessment.verdict.reason == NULL && sand_assessment_unknown(&assessment) == SAND_NONE)
        g_array_append_val(answering->orders, answering->order);
}

void sand_list_answers(const SandTable *table, const SandEngagement *question, guint most, GArray *orders)
{
    const int actor = question->n_actors > 0 ? question->actors[0] : SAND_BATTLE;
    answer_from(
        &(Answering){table, most, orders, {SAND_ORDER_ROLL, actor, SAND_ALLOWED, .engagement = *question}},
        0);
}

typedef struct {
    SandOddsBook *book;
    int side;
    int depth;
    double chance;
} Line;

static double worth_of_roll(const SandTable *table, const SandOrder *order, Line line);

/* Whoever has a question to answer further on is taken to give the first answer that is open to him. */
static double worth_after(const SandTable *before, const SandDraft *draft, Line line)
{
    const SandTable table = sand_table_with(before, draft->state);

    const SandDecision *decision = sand_state_decision(table.state);
    if (decision != NULL && ++line.depth < DEEPEST && line.chance >= NEGLIGIBLE) {
        g_autoptr(GArray) answers = g_array_new(FALSE, FALSE, sizeof(SandOrder));
        sand_list_answers(&table, &decision->engagement, 1, answers);
        if (answers->len > 0)
            return worth_of_roll(&table, &g_array_index(answers, SandOrder, 0), line);
    }
    return table.system->tactics->worth(&table, line.book, line.side);
}

static double worth_of_throw(const SandTable *table, const SandAssessment *assessment, const SandDice *dice,
                             Line line)
{
    g_autoptr(SandDraft) draft = sand_rehearse_throw(table, assessment, dice);
    return worth_after(table, draft, line);
}

static double worth_of_roll(const SandTable *table, const SandOrder *order, Line line)
{
    SandAssessment assessment;
    sand_assess(&assessment, table, &order->engagement, &order->overrides);
    if (sand_assessment_dice(&assessment, table->state->figures) == 0)
        return worth_of_throw(table, &assessment, NULL, line);
    const SandForecast *forecast = sand_forecast(line.book, &assessment);
    double sum = 0;
    double weight = 0;
    for (int result = 0; result < assessment.procedure->results.count; result++) {
        const double chance = forecast->chances[result];
        const SandDice *dice = sand_forecast_throw(line.book, &assessment, result);
        if (dice == NULL)
            continue;
        sum += chance * worth_of_throw(table, &assessment, dice,
                                       (Line){line.book, line.side, line.depth, line.chance * chance});
        weight += chance;
    }
    return weight > 0 ? sum / weight : 0;
}

SandCommand sand_order_command(const SandOrder *order)
{
    static const SandVerb VERBS[] = {[SAND_ORDER_MOVE] = SAND_MOVE,
                                     [SAND_ORDER_ROLL] = SAND_ROLL,
                                     [SAND_ORDER_SET] = SAND_SET,
                                     [SAND_ORDER_ATTACH] = SAND_ATTACH};
    return (SandCommand){VERBS[order->kind],
                         .n_subjects = order->kind != SAND_ORDER_ROLL,
                         .subjects = {order->thing},
                         .attribute = order->attribute,
                         .value = order->value,
                         .move = order->move,
                         .engagement = order->engagement,
                         .overrides = order->overrides,
                         .reason = order->reason};
}

static double worth_of(const SandTable *table, const SandOrder *order, Line line)
{
    if (order->kind == SAND_ORDER_ROLL)
        return worth_of_roll(table, order, line);
    if (order->kind == SAND_ORDER_WAIT)
        return table->system->tactics->worth(table, line.book, line.side);
    const SandCommand command = sand_order_command(order);
    SandRoute route;
    g_autoptr(SandDraft) draft = sand_rehearse(table, &command, &route);
    return worth_after(table, draft, line);
}

const SandOrder *sand_best_order(const SandTable *table, SandOddsBook *book, int side, const GArray *orders)
{
    const SandOrder *best = &g_array_index(orders, SandOrder, 0);
    double most = -INFINITY;
    for (guint i = 0; i < orders->len && orders->len > 1 && table->system->tactics->worth != NULL; i++) {
        const SandOrder *order = &g_array_index(orders, SandOrder, i);
        const double worth = order->merit + worth_of(table, order, (Line){book, side, 0, 1});
        if (worth > most + SAND_ROUNDING) {
            most = worth;
            best = order;
        }
    }
    return best;
}
