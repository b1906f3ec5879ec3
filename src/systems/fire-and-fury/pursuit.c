#include "systems/fire-and-fury/pursuit.h"

#include "systems/fire-and-fury/allowance.h"
#include "systems/fire-and-fury/garrison.h"
#include "systems/fire-and-fury/halting.h"
#include "systems/fire-and-fury/threats.h"
#include "systems/fire-and-fury/trail.h"

#define STEP 0.125
/* Of a column, or of a line from its flank, only this much is taken: the depth of a line. */
#define DEEPEST 1.5

FfPrize ff_prize_of(const SandTable *table, const FfParty *attackers)
{
    FfPrize prize = {*attackers};
    const int target = sand_foe(table, attackers->units[0]);
    prize.is_building = target != SAND_NONE && ff_post_feature(table, target) != SAND_NONE;
    for (int i = 0; i < attackers->count; i++) {
        const int foe = sand_foe(table, attackers->units[i]);
        if (foe == SAND_NONE || !sand_are_placed(table, attackers->units[i], foe) ||
            ff_post_feature(table, foe) != SAND_NONE)
            continue;
        const SandStand held = sand_block(table, foe);
        const gboolean is_flank = sand_is_flank(sand_table_get(table, attackers->units[i], SAND_FOE_FACE));
        prize.depths[i] = MIN(is_flank ? held.width : held.depth, DEEPEST);
    }
    return prize;
}

/* It may go on alongside an enemy that it is already close to. */
static gboolean closes_on_enemy(const SandTable *table, int unit, SandPose pose)
{
    const double stand_off = sand_table_figure(table, FF_MOVE_STAND_OFF);
    const SandStand before = sand_block(table, unit);
    const SandStand after = sand_block_at(table, unit, pose);
    for (SandSearch near = sand_search_block(table, &after, stand_off); sand_search_next(&near);)
        if (ff_is_foe(table, unit, near.thing) &&
            ff_distance(table, &after, near.thing, stand_off) <
                MIN(stand_off, ff_distance(table, &before, near.thing, stand_off)) - SAND_TOUCH)
            return TRUE;
    return FALSE;
}

static void take_ground(const SandTable *table, SandDraft *draft, int unit, double depth)
{
    const SandPose start = sand_table_pose(table, unit);
    SandPose end = start;
    for (int step = 1; step * STEP <= depth + SAND_ROUNDING; step++) {
        const SandPose pose = {sand_step(start.at, sand_heading(start.facing), step * STEP), start.facing};
        if (closes_on_enemy(table, unit, pose) || !ff_may_halt(table, unit, pose))
            break;
        end = pose;
    }
    const double inches = sand_distance(start.at, end.at);
    if (inches == 0)
        return;
    sand_draft_remark(draft, (SandRemark){FF_SAY_TAKES_GROUND, unit});
    ff_travel(table, draft, unit, end);
    ff_spend_move(table, draft, unit, inches, inches);
}

/* One that may break through chooses for itself. */
static void take_building(const SandTable *table, SandDraft *draft, int unit)
{
    if (!sand_table_is_placed(table, unit) || ff_arm(table, unit) != FF_INFANTRY ||
        ff_allowance(table, unit) != FF_HOLD || ff_judge_garrison(table, unit).reason != NULL)
        return;
    sand_draft_remark(draft, (SandRemark){FF_SAY_TAKES_GROUND, unit});
    ff_form_garrison(table, draft, unit, ff_formation(table, unit));
}

void ff_follow_up(const SandTable *table, SandDraft *draft, const FfPrize *prize, gboolean breaks_through)
{
    for (int i = 0; i < prize->victors.count; i++) {
        const int unit = prize->victors.units[i];
        sand_end_fight(draft, unit, SAND_ENDS_FOUGHT);
        if (!ff_is_in_play(table, unit))
            continue;
        sand_draft_reset(draft, unit, FF_TRAIL);
        ff_allow(draft, unit,
                 breaks_through && !sand_table_is(table, unit, FF_BROKE_THROUGH) ? FF_BREAKTHROUGH : FF_HOLD);
        take_ground(table, draft, unit, prize->depths[i]);
    }
    if (prize->is_building)
        take_building(table, draft, prize->victors.units[0]);
}
