#include "systems/fire-and-fury/trail.h"

#include "systems/fire-and-fury/sequence.h"

int ff_trail(const SandTable *table, int thing, SandPose poses[SAND_MAX_TRAIL])
{
    const SandPoses *kept = sand_table_path(table, thing, FF_TRAIL);
    const int count = kept != NULL ? MIN(kept->count, SAND_MAX_TRAIL - 1) : 0;
    for (int i = 0; i < count; i++)
        poses[i] = kept->poses[i];
    poses[count] = sand_table_pose(table, thing);
    return count + 1;
}

int ff_shown_trail(const SandTable *table, int thing, SandPose poses[SAND_MAX_TRAIL])
{
    const gboolean matters = sand_table_is(table, thing, FF_RETREAT) || sand_foe(table, thing) != SAND_NONE ||
                             ff_phase(table) == FF_DEFENSIVE_FIRE_PHASE;
    return matters && ff_is_unit(table, thing) && sand_table_is_placed(table, thing)
               ? ff_trail(table, thing, poses)
               : 0;
}

/* How far a pose lies off the straight way between its neighbours; a turn counts too. */
static double detour(SandPose before, SandPose pose, SandPose after)
{
    const double turned = fabs(sand_turn_between(before.facing, pose.facing)) +
                          fabs(sand_turn_between(pose.facing, after.facing));
    return sand_distance(sand_segment_nearest((SandSegment){before.at, after.at}, pose.at), pose.at) +
           turned / 180;
}

void ff_travel(const SandTable *table, SandDraft *draft, int thing, SandPose to)
{
    SandPose poses[SAND_MAX_TRAIL + 1];
    int count = ff_trail(table, thing, poses);
    poses[count] = to;
    if (count == SAND_MAX_TRAIL) {
        int least = 1;
        for (int i = 2; i < count; i++)
            if (detour(poses[i - 1], poses[i], poses[i + 1]) <
                detour(poses[least - 1], poses[least], poses[least + 1]))
                least = i;
        memmove(&poses[least], &poses[least + 1], (gsize)(count-- - least) * sizeof *poses);
    }
    if (ff_is_unit(table, thing))
        sand_draft_set_poses(draft, thing, FF_TRAIL, poses, count);
    sand_draft_move(draft, thing,
                    (SandPlace){SAND_PRESENCE_PLACED, {sand_box_clamp(table->map->table, to.at), to.facing}});
}

double ff_trail_length(const SandTable *table, int thing)
{
    SandPose poses[SAND_MAX_TRAIL];
    double length = 0;
    for (int i = ff_trail(table, thing, poses) - 1; i > 0; i--)
        length += sand_distance(poses[i - 1].at, poses[i].at);
    return length;
}

SandPose ff_trail_pose(const SandTable *table, int thing, double inches)
{
    SandPose poses[SAND_MAX_TRAIL];
    const int count = ff_trail(table, thing, poses);
    for (int i = 0; i + 1 < count; i++) {
        const double length = sand_distance(poses[i].at, poses[i + 1].at);
        const double share = length > 0 ? MAX(inches, 0) / length : 1;
        const double turn = sand_turn_between(poses[i].facing, poses[i + 1].facing);
        /* Facing about and squaring up have no places along the way. */
        const gboolean is_leap =
            fabs(turn) > 179 || (i + 2 == count && sand_foe(table, thing) != SAND_NONE && fabs(turn) > 1);
        if (share > 0 && share < 1 && is_leap)
            return poses[i + 1];
        if (share < 1 - SAND_ROUNDING)
            return (SandPose){sand_between(poses[i].at, poses[i + 1].at, share),
                              poses[i].facing + share * turn};
        inches -= length;
    }
    return poses[count - 1];
}
