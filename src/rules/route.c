#include "rules/route.h"

#include "rules/system.h"

#define NEXT_TO_NOTHING 0.06
#define A_LITTLE_FARTHER 0.02
enum { HALVINGS = 13, BACKWARD_STEPS = 12 };

void sand_route_init(SandRoute *route, int thing)
{
    route->thing = thing;
    route->n_strides = 0;
    route->cost = route->left = 0;
    route->verdict = SAND_ALLOWED;
    route->warning = route->stop = SAND_SILENCE;
    route->too_far = FALSE;
    route->note = NULL;
}

void sand_route_add(SandRoute *route, SandStride stride)
{
    route->cost += stride.cost;
    SandStride *last = &route->strides[MAX(route->n_strides - 1, 0)];
    const gboolean runs_on =
        route->n_strides > 0 && last->going == stride.going && last->feature == stride.feature &&
        sand_distance(sand_segment_nearest((SandSegment){last->line.a, stride.line.b}, stride.line.a),
                      stride.line.a) < SAND_TOUCH;
    if (!runs_on && route->n_strides < SAND_MAX_STRIDES) {
        route->strides[route->n_strides++] = stride;
        return;
    }
    last->line.b = stride.line.b;
    last->inches += stride.inches;
    last->cost += stride.cost;
}

void sand_route_refuse(SandRoute *route, SandVerdict verdict)
{
    if (route->verdict.reason == NULL)
        route->verdict = verdict;
}

SandDraft *sand_table_try_move(const SandTable *table, const SandMove *move, SandRoute *route)
{
    SandDraft *draft = sand_draft_new(table->state);
    const SandTable after = sand_table_with(table, draft->state);
    sand_table_move(&after, draft, move, route);
    return draft;
}

static gboolean oversteps(const SandTable *table, const SandMove *move, gboolean heed_warning,
                          SandRoute *route)
{
    sand_draft_free(sand_table_try_move(table, move, route));
    return route->too_far || (heed_warning && route->warning.words != NULL);
}

static double least_shortening(const SandTable *table, SandMove move, gboolean heed_warning)
{
    double too_little = move.short_by;
    double enough = 1;
    SandRoute route;
    for (int i = 0; i < HALVINGS; i++) {
        move.short_by = (too_little + enough) / 2;
        if (oversteps(table, &move, heed_warning, &route))
            too_little = move.short_by;
        else
            enough = move.short_by;
    }
    return enough;
}

void sand_table_rein_in(const SandTable *table, SandMove *move)
{
    SandRoute route;
    if (!oversteps(table, move, FALSE, &route))
        return;
    const double short_by = least_shortening(table, *move, FALSE);
    move->short_by = short_by < 1 ? short_by : move->short_by;
}

void sand_table_spare_warning(const SandTable *table, SandMove *move, double slack)
{
    SandRoute whole;
    SandRoute spared;
    if (!oversteps(table, move, TRUE, &whole) || whole.too_far)
        return;
    SandMove shorter = *move;
    shorter.short_by = least_shortening(table, *move, TRUE);
    if (shorter.short_by < 1 && !oversteps(table, &shorter, TRUE, &spared) &&
        whole.cost - spared.cost <= slack)
        *move = shorter;
}

static gboolean is_allowed(const SandTable *table, SandMove move, double short_by)
{
    SandRoute route;
    move.short_by = short_by;
    move.is_probe = TRUE;
    sand_draft_free(sand_table_try_move(table, &move, &route));
    return route.verdict.reason == NULL;
}

SandVerdict sand_table_stop_short(const SandTable *table, SandMove *move, double slack)
{
    SandRoute whole;
    sand_draft_free(sand_table_try_move(table, move, &whole));
    if (whole.verdict.reason == NULL || whole.cost <= 0)
        return SAND_ALLOWED;
    const double step = (1 - move->short_by) * MIN(1, slack / whole.cost) / BACKWARD_STEPS;
    for (int steps = 1; steps < BACKWARD_STEPS; steps++) {
        double legal = move->short_by + steps * step;
        if (!is_allowed(table, *move, legal))
            continue;
        double nudge = step;
        for (int i = 0; i < HALVINGS / 2; i++) {
            nudge /= 2;
            legal -= is_allowed(table, *move, legal - nudge) ? nudge : 0;
        }
        move->short_by = legal;
        return whole.verdict;
    }
    return SAND_ALLOWED;
}

SandSentence sand_table_explain_stop(const SandTable *table, SandMove move, const SandRoute *made)
{
    SandRoute beyond;
    move.short_by = MAX(0, move.short_by - A_LITTLE_FARTHER);
    sand_draft_free(sand_table_try_move(table, &move, &beyond));
    if (beyond.too_far && made->left < NEXT_TO_NOTHING)
        return sand_say(N_("That is as far as {unit} may go."), made->thing);
    const int ground = beyond.n_strides > 0 ? beyond.strides[beyond.n_strides - 1].feature : SAND_NONE;
    if (beyond.too_far && ground != SAND_NONE && beyond.left < 0)
        return sand_say_at(N_("{unit} has not the move to go on through {feature}."), made->thing, ground);
    return sand_verdict_sentence(beyond.verdict);
}
