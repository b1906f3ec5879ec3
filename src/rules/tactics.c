#include "rules/tactics.h"

#include "rules/carrying-out.h"
#include "rules/system.h"

enum { FITTINGS = 4 };
/* A move that costs less than this is not worth the making. */
#define LEAST_COST 0.1
/* Ground is seldom even, so a move is cut a little more than in proportion. */
#define MARGIN 0.96
#define STEP_BACK 0.7

static SandProposal *add(const SandCouncil *council, SandProposalKind kind, SandSentence reason)
{
    g_array_set_size(council->proposals, council->proposals->len + 1);
    SandProposal *proposal = &g_array_index(council->proposals, SandProposal, council->proposals->len - 1);
    *proposal = (SandProposal){kind, council->thing, reason};
    return proposal;
}

SandProposal *sand_propose_waiting(const SandCouncil *council)
{
    return add(council, SAND_PROPOSAL_WAIT, SAND_SILENCE);
}

gboolean sand_table_allows(const SandTable *table, const SandEngagement *engagement,
                           const SandOverrides *overrides, SandAssessment *assessment)
{
    if (!sand_table_suits(table, engagement))
        return FALSE;
    sand_assess(assessment, table, engagement, overrides);
    return assessment->verdict.reason == NULL && sand_assessment_unknown(assessment) == SAND_NONE;
}

SandProposal *sand_propose_procedure(const SandCouncil *council, int procedure, int target,
                                     const SandOverrides *overrides, SandSentence reason)
{
    const SandEngagement engagement = sand_engage(procedure, council->thing, target);
    SandAssessment assessment;
    if (!sand_table_allows(council->table, &engagement, overrides, &assessment))
        return NULL;
    SandProposal *proposal = add(council, SAND_PROPOSAL_PROCEDURE, reason);
    proposal->engagement = engagement;
    if (overrides != NULL)
        proposal->overrides = *overrides;
    return proposal;
}

SandProposal *sand_propose_setting(const SandCouncil *council, int attribute, int value, SandSentence reason)
{
    const SandTable *table = council->table;
    if (sand_table_get(table, council->thing, attribute) == value ||
        !table->system->rules.offers(table, council->thing, attribute, value) ||
        sand_table_judge_setting(table, council->thing, attribute, value).reason != NULL)
        return NULL;
    SandProposal *proposal = add(council, SAND_PROPOSAL_SET, reason);
    proposal->attribute = attribute;
    proposal->value = value;
    return proposal;
}

SandProposal *sand_propose_joining(const SandCouncil *council, int unit, SandSentence reason)
{
    const SandTable *table = council->table;
    if (sand_table_get(table, council->thing, SAND_ATTACHED) == unit || !sand_table_is_unit(table, unit) ||
        sand_table_judge_setting(table, council->thing, SAND_ATTACHED, unit).reason != NULL)
        return NULL;
    SandProposal *proposal = add(council, SAND_PROPOSAL_ATTACH, reason);
    proposal->value = unit;
    return proposal;
}

/* As a person would type it. */
static double rounded(double number)
{
    return round(number * 100) / 100;
}

SandProposal *sand_propose_order(const SandCouncil *council, SandMission mission, SandSentence reason)
{
    if (mission.kind != SAND_NO_ORDER && sand_judge_ordering(council->table, council->thing).reason != NULL)
        return NULL;
    const SandPoint at = {rounded(mission.front.at.x), rounded(mission.front.at.y)};
    SandProposal *proposal = add(council, SAND_PROPOSAL_ORDER, reason);
    proposal->mission = mission;
    proposal->mission.front =
        (SandPose){sand_box_clamp(council->table->map->table, at), round(mission.front.facing)};
    return proposal;
}

void sand_propose_new_order(const SandCouncil *council, SandMission mission, double stale,
                            SandSentence reason)
{
    const SandOrder order = sand_table_order(council->table, council->thing);
    mission.front.at = sand_box_clamp(council->table->map->table, mission.front.at);
    if (mission.role != order.role || sand_distance(mission.front.at, sand_order_front(&order).at) > stale)
        sand_propose_order(council, mission, reason);
}

int sand_persons_order_over(const SandTable *table, int piece)
{
    while (piece != SAND_NONE &&
           (!sand_table_is(table, piece, SAND_ORDER) || sand_table_is(table, piece, SAND_ORDER_ROLE)))
        piece = sand_table_thing(table, piece)->superior;
    return piece;
}

gboolean sand_defers_to_person(const SandCouncil *council)
{
    if (sand_persons_order_over(council->table, council->thing) == SAND_NONE)
        return FALSE;
    if (sand_table_order(council->table, council->thing).role != SAND_NO_ROLE)
        sand_propose_order(council, (SandMission){SAND_NO_ORDER},
                           sand_say(N_("It goes by the order that it has been given."), SAND_NONE));
    return TRUE;
}

SandProposal *sand_propose_going_round(const SandCouncil *council, SandPoint to, SandSentence reason)
{
    g_autoptr(SandDraft) trial = sand_draft_new(council->table->state);
    const SandTable after = sand_table_with(council->table, trial->state);
    SandRoute route;
    to = sand_box_clamp(after.map->table, (SandPoint){rounded(to.x), rounded(to.y)});
    sand_go_round(&after, trial, council->thing, to, &route);
    if (route.verdict.reason != NULL || route.cost < LEAST_COST)
        return NULL;
    SandProposal *proposal = add(council, SAND_PROPOSAL_MOVE, reason);
    proposal->move = (SandMove){SAND_SLIDE, .to = to};
    proposal->goes_round = TRUE;
    return proposal;
}

SandProposal *sand_propose_move(const SandCouncil *council, SandMove move, double budget, SandSentence reason)
{
    const SandTable *table = council->table;
    move.to = sand_box_clamp(table->map->table, (SandPoint){rounded(move.to.x), rounded(move.to.y)});
    move.amount = rounded(move.amount);
    if (move.n_things == 0) {
        move.n_things = 1;
        move.things = &council->thing;
    }
    for (int i = 0; i < FITTINGS && move.short_by < 1; i++) {
        SandRoute route;
        sand_draft_free(sand_table_try_move(table, &move, &route));
        const double most = isnan(route.left) ? budget : MIN(budget, route.cost + route.left);
        if (route.cost < LEAST_COST && !isnan(route.left))
            return NULL;
        if (route.verdict.reason == NULL && route.cost <= budget) {
            SandProposal *proposal = add(council, SAND_PROPOSAL_MOVE, reason);
            proposal->move = (SandMove){move.kind, 0, move.to, move.amount, move.short_by};
            for (int j = 1; j < move.n_things; j++)
                proposal->companions[proposal->n_companions++] = move.things[j];
            return proposal;
        }
        if (move.kind == SAND_ABOUT_FACE)
            return NULL;
        const double kept = route.cost > most ? MARGIN * MAX(0, most) / route.cost : STEP_BACK;
        move.short_by = ceil((1 - (1 - move.short_by) * kept) * 100) / 100;
    }
    return NULL;
}
