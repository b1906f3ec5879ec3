#include "view/motion.h"

/* Inches. A nudge by key must not lag behind the key. */
#define LEAST_MOVE 1.05
/* Nearer than this they fight hand to hand. */
#define LEAST_RANGE 0.25
#define INCHES_A_DEGREE 0.02
#define SHOTS_SHARE 0.6

typedef struct {
    int piece;
    SandPose from, to;
    double start, end; /* as shares of the piece's whole way */
} Leg;

static void add_leg(SandMotion *motion, const SandEvent *event, double *ways)
{
    const SandPose from = event->place.was.pose;
    const SandPose to = event->place.now.pose;
    if (event->place.was.presence != SAND_PRESENCE_PLACED ||
        !sand_table_is_placed(&motion->table, event->thing))
        return;
    const double start = ways[event->thing];
    ways[event->thing] += SAND_TOUCH + sand_distance(from.at, to.at) +
                          INCHES_A_DEGREE * fabs(sand_turn_between(from.facing, to.facing));
    g_array_append_vals(motion->legs, &(Leg){event->thing, from, to, start, ways[event->thing]}, 1);
    motion->is_moving[event->thing] = ways[event->thing] > LEAST_MOVE;
}

/* From each stand of each firer. */
static void add_shots(SandMotion *motion, const SandEngagement *parties)
{
    const SandTable *table = &motion->table;
    if (parties->target == SAND_NONE ||
        sand_table_thing(table, parties->target)->place.presence != SAND_PRESENCE_PLACED)
        return;
    const SandPoint mark = sand_table_centre(table, parties->target);
    for (int i = 0; i < parties->n_actors; i++) {
        SandSegment gap;
        SandFootprint footprint;
        if (!sand_table_is_placed(table, parties->actors[i]) ||
            (sand_table_gap(table, parties->actors[i], parties->target, &gap) &&
             sand_length(gap) < LEAST_RANGE))
            continue;
        sand_table_footprint(table, parties->actors[i], &footprint);
        for (const SandStand *stand = footprint.stands; stand < footprint.stands + footprint.count; stand++)
            if (stand->rank == 0)
                g_array_append_vals(motion->shots, &(SandSegment){sand_stand_nearest(stand, mark), mark}, 1);
    }
}

static void move_pieces(SandMotion *motion, double share)
{
    for (guint i = 0; i < motion->legs->len; i++) {
        const Leg *leg = &g_array_index(motion->legs, Leg, i);
        const double part = CLAMP((share - leg->start) / (leg->end - leg->start), 0, 1);
        if (share >= leg->start)
            motion->state->things[leg->piece].place.pose =
                (SandPose){sand_between(leg->from.at, leg->to.at, part),
                           leg->from.facing + part * sand_turn_between(leg->from.facing, leg->to.facing)};
    }
}

SandMotion *sand_motion_new(const SandTable *table, const SandEntry *entry)
{
    const gsize things = (gsize)table->state->n_things;
    g_autoptr(SandMotion) motion = g_new(SandMotion, 1);
    SandState *state = sand_state_copy(table->state);
    *motion = (SandMotion){state, sand_table_with(table, state), g_array_new(FALSE, FALSE, sizeof(Leg)),
                           g_new0(gboolean, things), g_array_new(FALSE, FALSE, sizeof(SandSegment))};
    g_autofree double *ways = g_new0(double, things);
    const SandEvent *events = &g_array_index(entry->events, SandEvent, 0);
    for (guint i = 0; i < entry->events->len; i++)
        if (events[i].kind == SAND_EVENT_PLACE)
            add_leg(motion, &events[i], ways);
    gboolean has_moves = FALSE;
    for (guint i = 0; i < motion->legs->len; i++) {
        Leg *leg = &g_array_index(motion->legs, Leg, i);
        leg->start /= ways[leg->piece];
        leg->end /= ways[leg->piece];
        has_moves = has_moves || motion->is_moving[leg->piece];
    }
    move_pieces(motion, 0);
    for (guint i = 0; i < entry->events->len; i++)
        if (events[i].kind == SAND_EVENT_ROLL && events[i].roll->dice.count > 0)
            add_shots(motion, &events[i].roll->engagement);
    return has_moves || motion->shots->len > 0 ? g_steal_pointer(&motion) : NULL;
}

void sand_motion_free(SandMotion *motion)
{
    sand_state_free(motion->state);
    g_array_unref(motion->legs);
    g_array_unref(motion->shots);
    g_free(motion->is_moving);
    g_free(motion);
}

void sand_motion_seek(SandMotion *motion, double share)
{
    const double start = motion->shots->len > 0 ? SHOTS_SHARE : 0;
    motion->shot_progress = share;
    move_pieces(motion, MAX(0, (share - start) / (1 - start)));
}
