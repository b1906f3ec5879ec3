#include "systems/mortem-et-gloriam/files.h"

/* How far past an edge we look for what is against it. */
#define PROBE 0.1
#define SQUARE_DEGREES 10.0

SandPose meg_file_front(const SandTable *table, MegFile file)
{
    const SandPose pose = sand_table_pose(table, file.unit);
    return (SandPose){
        sand_pose_to_table(
            pose, (SandPoint){meg_inches(table, file.file + 0.5 - meg_files(table, file.unit) / 2.0), 0}),
        pose.facing};
}

int meg_file_ranks(const SandTable *table, MegFile file)
{
    const int files = meg_files(table, file.unit);
    const int bases = sand_table_get(table, file.unit, SAND_STANDS);
    const int first = (files - bases % files) / 2;
    return bases / files + (file.file >= first && file.file < first + bases % files);
}

static MegFile file_at(const SandTable *table, SandPoint point, int besides)
{
    for (int i = 0; i < table->state->n_things; i++) {
        if (i == besides || !sand_table_is_unit(table, i) || !sand_table_is_placed(table, i))
            continue;
        const SandBox outline = sand_table_outline(table, i);
        const SandPoint local = sand_pose_to_local(sand_table_pose(table, i), point);
        if (sand_box_holds(outline, local))
            return (MegFile){
                i, MIN(meg_files(table, i) - 1, (int)((local.x - outline.min.x) / meg_inches(table, 1)))};
    }
    return MEG_NO_FILE;
}

/* Without positions, two units meet with their files paired from one end. */
static MegFile file_ahead_unseen(const SandTable *table, MegFile file, int foe)
{
    const int face = sand_face_attacked(table, file.unit, foe);
    const int paired = sand_is_flank(face) && sand_table_get(table, foe, MEG_FORMATION) != MEG_IN_ORB
                           ? 1
                           : MIN(meg_files(table, file.unit), meg_files(table, foe));
    if (file.file >= paired)
        return MEG_NO_FILE;
    return (MegFile){foe, face == SAND_RIGHT_FLANK ? meg_files(table, foe) - 1 : paired - 1 - file.file};
}

static gboolean are_seen(const SandTable *table, int unit, int other)
{
    return sand_are_placed(table, unit, other) && !sand_table_is_tracked(table);
}

static MegFile probe_ahead(const SandTable *table, MegFile file)
{
    const SandPose front = meg_file_front(table, file);
    const MegFile found = file_at(table, sand_step(front.at, sand_heading(front.facing), PROBE), file.unit);
    return found.unit != SAND_NONE && sand_table_is_enemy(table, file.unit, found.unit) ? found : MEG_NO_FILE;
}

static MegFile file_nearest(const SandTable *table, int unit, SandPoint point)
{
    const double across = sand_pose_to_local(sand_table_pose(table, unit), point).x / meg_inches(table, 1);
    return (MegFile){unit,
                     (int)CLAMP(floor(across + meg_files(table, unit) / 2.0), 0, meg_files(table, unit) - 1)};
}

/* Only one file fights a flank, which an Orb lacks. So does one where the enemy is against the middle of
 * none. */
static gboolean has_lone_fighter(const SandTable *table, int unit, int foe)
{
    if (sand_is_flank(sand_face_attacked(table, unit, foe)) &&
        sand_table_get(table, foe, MEG_FORMATION) != MEG_IN_ORB)
        return TRUE;
    for (MegFile file = {unit, 0}; file.file < meg_files(table, unit); file.file++)
        if (probe_ahead(table, file).unit == foe)
            return FALSE;
    return TRUE;
}

MegFile meg_file_ahead(const SandTable *table, MegFile file)
{
    const int foe = sand_foe(table, file.unit);
    if (foe == SAND_NONE)
        return MEG_NO_FILE;
    if (!are_seen(table, file.unit, foe))
        return file_ahead_unseen(table, file, foe);
    const MegFile found = probe_ahead(table, file);
    if ((found.unit != foe && found.unit != SAND_NONE) || !has_lone_fighter(table, file.unit, foe))
        return found;
    return file.file == file_nearest(table, file.unit, sand_table_centre(table, foe)).file
               ? file_nearest(table, foe, meg_file_front(table, file).at)
               : MEG_NO_FILE;
}

SandFace meg_face_ahead(const SandTable *table, MegFile file, int enemy)
{
    if (sand_foe(table, file.unit) == enemy || !are_seen(table, file.unit, enemy))
        return (SandFace)sand_table_get(table, file.unit, SAND_FOE_FACE);
    return (SandFace)(lround(sand_normal_facing(sand_table_pose(table, file.unit).facing + 180 -
                                                sand_table_pose(table, enemy).facing) /
                             90) %
                      4);
}

static gboolean face_alike(const SandTable *table, int unit, int other)
{
    return fabs(sand_turn_between(sand_table_pose(table, unit).facing,
                                  sand_table_pose(table, other).facing)) <= SQUARE_DEGREES;
}

MegFile meg_file_beside(const SandTable *table, MegFile file, int way)
{
    if (file.file + way >= 0 && file.file + way < meg_files(table, file.unit))
        return (MegFile){file.unit, file.file + way};
    if (!are_seen(table, file.unit, file.unit))
        return MEG_NO_FILE;
    const MegFile found =
        file_at(table,
                sand_pose_to_table(meg_file_front(table, file),
                                   (SandPoint){way * meg_inches(table, 0.5 + PROBE), PROBE}),
                file.unit);
    return found.unit != SAND_NONE && !sand_table_is_enemy(table, file.unit, found.unit) &&
                   face_alike(table, file.unit, found.unit)
               ? found
               : MEG_NO_FILE;
}

/* By an enemy on any side of it. */
static gboolean is_fought(const SandTable *table, MegFile file)
{
    for (int unit = 0; unit < table->state->n_things; unit++)
        for (MegFile enemy = {unit, 0};
             sand_attacks(table, unit, file.unit) && enemy.file < meg_files(table, unit); enemy.file++)
            if (meg_file_ahead(table, enemy).unit == file.unit &&
                meg_file_ahead(table, enemy).file == file.file)
                return TRUE;
    return meg_file_ahead(table, file).unit != SAND_NONE;
}

int meg_count_support(const SandTable *table, MegFile file)
{
    int count = 0;
    for (int way = -1; way <= 1; way += 2) {
        const MegFile beside = meg_file_beside(table, file, way);
        count += beside.unit != SAND_NONE && !is_fought(table, beside);
    }
    return count;
}

gboolean meg_file_is_busy(const SandTable *table, MegFile file)
{
    for (int way = -1; way <= 1; way++) {
        const MegFile near = way == 0 ? file : meg_file_beside(table, file, way);
        if (near.unit != SAND_NONE && meg_file_ahead(table, near).unit != SAND_NONE)
            return TRUE;
    }
    return FALSE;
}

gboolean meg_are_abreast(const SandTable *table, int unit, int other)
{
    if (unit == other || !sand_table_is_unit(table, other) || sand_table_is_enemy(table, unit, other) ||
        !sand_are_placed(table, unit, other))
        return FALSE;
    const SandPoint offset =
        sand_pose_to_local(sand_table_pose(table, unit), sand_table_pose(table, other).at);
    const double apart =
        fabs(offset.x) - sand_table_outline(table, unit).max.x - sand_table_outline(table, other).max.x;
    return face_alike(table, unit, other) && fabs(offset.y) <= PROBE && apart <= PROBE;
}

void meg_find_block(const SandTable *table, int unit, gboolean *is_in)
{
    is_in[unit] = TRUE;
    for (int i = 0; i < table->state->n_things; i++)
        if (!is_in[i] && meg_are_abreast(table, unit, i))
            meg_find_block(table, i, is_in);
}
