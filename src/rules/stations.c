#include "rules/stations.h"

#include "rules/drill.h"
#include "rules/room.h"
#include "rules/system.h"

#define INTERVAL 0.35
#define BETWEEN_LINES 1.5
#define BEHIND_UNITS 1.5
/* How far a station is shifted to find room. */
#define LEEWAY 5.0

typedef struct {
    int piece;
    int place;
    double width, depth;
} Member;

static int compare_places(gconstpointer a, gconstpointer b)
{
    return ((const Member *)a)->place - ((const Member *)b)->place;
}

/* Guns go to the nearer flank, where they have a field of fire and break no line. */
static GArray *list_members(const SandTable *deployed, const GArray *followers)
{
    const int count = (int)followers->len;
    GArray *members = g_array_new(FALSE, FALSE, sizeof(Member));
    for (int i = 0; i < count; i++) {
        const int piece = g_array_index(followers, int, i);
        const SandBox outline = sand_table_outline(deployed, piece);
        const int given = sand_table_get(deployed, piece, SAND_PLACE_IN_LINE);
        Member member = {piece, given > 0 ? given : G_MAXINT16, outline.max.x - outline.min.x, outline.max.y};
        if (sand_is_gun(deployed, piece))
            member.place += 2 * member.place <= count ? -G_MAXINT16 : G_MAXINT16;
        if (sand_table_is_unit(deployed, piece))
            g_array_append_val(members, member);
    }
    g_array_sort(members, compare_places);
    return members;
}

gboolean sand_is_free_ground(const SandTable *table, int piece, SandPose pose)
{
    const SandStand block = sand_block_inset(sand_block_at(table, piece, pose), -INTERVAL / 3);
    return sand_is_on_table_at(table, piece, pose) && sand_is_firm_ground(table, piece, pose) &&
           sand_block_meets(table, &block, SAND_TERRAIN_HOUSE) == SAND_NONE &&
           sand_block_obstructor(table, piece, &block) == SAND_NONE;
}

typedef struct {
    SandTable table; /* of the draft, where each stands at its station once it has one */
    SandDraft *draft;
    GArray *stations;
} Muster;

static void add_station(const Muster *muster, int piece, SandPose pose)
{
    pose.at = sand_box_clamp(muster->table.map->table, pose.at);
    SandPose free = pose;
    if (sand_find_room(&muster->table, piece, sand_is_free_ground, LEEWAY, &free))
        pose = free;
    sand_draft_place(muster->draft, piece, (SandPlace){SAND_PRESENCE_PLACED, pose});
    const SandStation station = {piece, pose, sand_block(&muster->table, piece)};
    g_array_append_val(muster->stations, station);
}

/* As many as the width holds, spread over it if they are all. Returns how many, and moves `front` back. */
static guint form_line(const Muster *muster, const Member *members, guint most, double width, SandPose *front)
{
    guint count = 1;
    double taken = members[0].width;
    /* A line drawn a little short is not meant to push a unit into a second. */
    while (count < most && (width == 0 || taken + members[count].width / 2 + INTERVAL * count <= width))
        taken += members[count++].width;
    const double interval =
        count > 1 && muster->stations->len == 0 ? MAX(INTERVAL, (width - taken) / (count - 1)) : INTERVAL;
    double left = -(taken + interval * (count - 1)) / 2;
    double depth = 0;
    for (const Member *member = members; member < members + count; member++) {
        add_station(
            muster, member->piece,
            (SandPose){sand_pose_to_table(*front, (SandPoint){left + member->width / 2, 0}), front->facing});
        left += member->width + interval;
        depth = MAX(depth, member->depth);
    }
    front->at = sand_pose_to_table(*front, (SandPoint){0, depth + BETWEEN_LINES});
    return count;
}

SandPose sand_leaders_station(const SandTable *table, int leader, const GArray *stations, SandPose otherwise)
{
    const int superior = sand_table_thing(table, leader)->superior;
    /* A colonel's place is with his regiment. */
    const int head =
        superior != SAND_NONE && sand_table_is_unit(table, superior) && !table->system->rules.seats_leaders
            ? superior
            : leader;
    SandPoint sum = {0, 0};
    int count = 0;
    for (guint i = 0; i < stations->len; i++) {
        const int unit = g_array_index(stations, SandStation, i).piece;
        if (!sand_table_is_unit(table, unit) || !sand_is_under(table, unit, head))
            continue;
        sum = sand_add(
            sum, sand_pose_to_table(sand_table_pose(table, unit),
                                    (SandPoint){0, sand_table_outline(table, unit).max.y + BEHIND_UNITS}));
        count++;
    }
    if (count > 0)
        otherwise.at = sand_box_clamp(table->map->table, (SandPoint){sum.x / count, sum.y / count});
    return otherwise;
}

GArray *sand_list_stations(const SandTable *table, int holder)
{
    const SandOrder order = sand_table_order(table, holder);
    g_autoptr(GArray) followers = sand_list_followers(table, holder);
    g_autoptr(SandDraft) draft = sand_draft_new(table->state);
    const Muster muster = {sand_table_with(table, draft->state), draft,
                           g_array_new(FALSE, FALSE, sizeof(SandStation))};
    for (guint i = 0; i < followers->len; i++) {
        const int piece = g_array_index(followers, int, i);
        sand_suppose_stance(&muster.table, draft, piece, SAND_FIGHTING);
        sand_draft_place(draft, piece, (SandPlace){SAND_PRESENCE_UNPLACED, sand_table_pose(table, piece)});
    }
    g_autoptr(GArray) members = list_members(&muster.table, followers);
    SandPose front = sand_order_front(&order);
    for (guint first = 0; first < members->len;)
        first += form_line(&muster, &g_array_index(members, Member, first), members->len - first, order.width,
                           &front);
    for (guint i = 0; i < followers->len; i++) {
        const int piece = g_array_index(followers, int, i);
        if (sand_table_is_leader(table, piece))
            add_station(&muster, piece, sand_leaders_station(&muster.table, piece, muster.stations, front));
    }
    return muster.stations;
}
