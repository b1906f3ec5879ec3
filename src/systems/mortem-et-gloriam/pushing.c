#include "systems/mortem-et-gloriam/pushing.h"

#include "systems/mortem-et-gloriam/movement.h"
#include "systems/mortem-et-gloriam/works.h"

/* 19.9 and 20.6 */
static SandVerdict judge_giving_way(const SandTable *table, int sug, const SandMarch *retreat, SandPoint way)
{
    const double inches = sand_length(retreat->way);
    SandVerdict ground;
    if (meg_works_held(table, sug) != SAND_NONE &&
        sand_dot(way, sand_heading(retreat->from.facing)) < -M_SQRT1_2)
        return sand_refuse(N_("{unit} is behind its works, and cannot be pushed back (19.9, 20.6)."), sug);
    meg_going_of(table, retreat, &ground);
    const gboolean has_room =
        ground.reason == NULL && meg_cross_works(table, retreat).verdict.reason == NULL &&
        sand_is_on_table_at(table, sug, retreat->to) &&
        sand_block_first_met(table, sug, retreat->from, way, &(double){inches + SAND_CONTACT}) == SAND_NONE;
    return sand_refuse_if(!has_room, N_("{unit} has no room to be pushed back."), sug);
}

void meg_push_back(const SandTable *table, SandDraft *draft, const SandMarch *march, SandRoute *route)
{
    const int unit = march->thing;
    const double inches = sand_length(march->way);
    if (!sand_table_is_unit(table, unit) || meg_is_sug(table, unit) || march->gait != SAND_GAIT_AHEAD ||
        inches < SAND_TOUCH)
        return;
    const SandStand block = sand_block_at(table, unit, march->from);
    const SandPoint way = sand_direction(march->way.a, march->way.b);
    for (int sug = 0; sug < table->state->n_things; sug++) {
        if (!sand_table_is_enemy(table, unit, sug) || !sand_table_is_placed(table, sug) ||
            !meg_is_sug(table, sug) || sand_opponent(table, sug) != SAND_NONE)
            continue;
        const SandStand other = sand_block(table, sug);
        const double pushed = inches + MEG_STAND_OFF - sand_block_reaches(&block, way, &other);
        if (pushed < SAND_TOUCH)
            continue;
        const SandPose from = sand_table_pose(table, sug);
        const SandMarch retreat = sand_march_straight(
            table, sug, from, (SandPose){sand_step(from.at, way, pushed + SAND_CONTACT), from.facing});
        const SandVerdict verdict = judge_giving_way(table, sug, &retreat, way);
        route->too_far = route->too_far || (route->verdict.reason == NULL && verdict.reason != NULL);
        sand_route_refuse(route, verdict);
        if (verdict.reason != NULL)
            continue;
        route->warning = sand_say(N_("This pushes back {unit}."), sug);
        sand_draft_remark(draft, (SandRemark){MEG_SAY_PUSHED, sug, unit});
        sand_draft_set(draft, sug, MEG_DEFENDS, SAND_NONE);
        sand_draft_move(draft, sug, (SandPlace){SAND_PRESENCE_PLACED, retreat.to});
    }
}
