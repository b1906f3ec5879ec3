#include "rules/encounter.h"

#include "game/known-state.h"
#include "rules/blocks.h"
#include "rules/eyesight.h"
#include "rules/system.h"

#define STRIDE 0.2
#define STRIDE_DEGREES 4.0
enum { HALVINGS = 14 };

/* An enemy that is pushed back need only keep off his own unseen friends. */
static int met_at(const SandTable *table, int piece, SandPose pose)
{
    const SandStand block = sand_block_at(table, piece, pose);
    for (int i = 0; i < table->state->n_things; i++) {
        const SandThing *thing = sand_table_thing(table, i);
        if (!sand_thing_is_lifted(thing) || thing->who->kind != SAND_THING_UNIT || !sand_thing_on_map(thing))
            continue;
        const SandStand other = sand_block(table, i);
        if (thing->side == sand_table_side(table, piece) ? sand_blocks_overlap(&block, &other)
                                                         : sand_blocks_gap(&block, &other) < SAND_STOP_INCHES)
            return i;
    }
    return SAND_NONE;
}

/* Facing about sweeps no ground. */
static int met_between(const SandTable *table, int piece, SandPose from, SandPose to)
{
    const double turn = sand_turn_between(from.facing, to.facing);
    const int strides = fabs(turn) > 179
                            ? 1
                            : (int)ceil(sand_distance(from.at, to.at) / STRIDE + fabs(turn) / STRIDE_DEGREES);
    int met = SAND_NONE;
    for (int i = 1; i <= strides && met == SAND_NONE; i++) {
        const double share = (double)i / strides;
        met =
            met_at(table, piece, (SandPose){sand_between(from.at, to.at, share), from.facing + share * turn});
    }
    return met;
}

/* In deployment a piece is put down, and does not travel. */
static int first_met(const SandTable *table, const SandDraft *trial)
{
    const SandTable after = sand_table_with(table, trial->state);
    int met = SAND_NONE;
    for (guint i = 0; i < trial->events->len && met == SAND_NONE; i++) {
        const SandEvent *event = &g_array_index(trial->events, SandEvent, i);
        if (!sand_thing_is_piece(sand_table_thing(&after, event->thing)) ||
            !sand_table_is_placed(&after, event->thing))
            continue;
        met = event->kind == SAND_EVENT_PLACE && !sand_is_deploying(table)
                  ? met_between(&after, event->thing, event->place.was.pose, event->place.now.pose)
                  : met_at(&after, event->thing, sand_table_pose(&after, event->thing));
    }
    return met;
}

static void discover(SandDraft *draft, int enemy)
{
    SandSightingFacts facts = draft->state->things[enemy].sighting->facts;
    facts.notice = SAND_RECOGNISED;
    facts.is_lost = FALSE;
    facts.is_engaged = facts.is_public = facts.came_unseen = TRUE;
    draft->state->things[enemy].place.presence = SAND_PRESENCE_PLACED;
    sand_draft_sight(draft, enemy, facts);
    sand_draft_add(draft, (SandEvent){SAND_EVENT_ENCOUNTER, enemy});
}

gboolean sand_stumbles(const SandTable *table, SandDraft *draft, const SandDraft *trial)
{
    const int met = draft->meets_unseen ? first_met(table, trial) : SAND_NONE;
    if (met != SAND_NONE)
        discover(draft, met);
    return met != SAND_NONE;
}

gboolean sand_setting_stumbles(const SandTable *table, SandDraft *draft, int thing, int attribute, int value)
{
    if (!draft->meets_unseen)
        return FALSE;
    SandDraft *trial = sand_draft_new(table->state);
    const SandTable after = sand_table_with(table, trial->state);
    sand_table_change_setting(&after, trial, thing, attribute, value);
    const gboolean stumbles = sand_stumbles(table, draft, trial);
    sand_draft_free(trial);
    return stumbles;
}

static int met_by(const SandTable *table, const SandMove *move, SandRoute *route)
{
    g_autoptr(SandDraft) trial = sand_table_try_move(table, move, route);
    return first_met(table, trial);
}

int sand_move_warily(const SandTable *table, SandDraft *draft, SandMove move, SandRoute *route)
{
    int met = draft->meets_unseen ? met_by(table, &move, route) : SAND_NONE;
    if (met == SAND_NONE || route->verdict.reason != NULL) {
        sand_table_move(table, draft, &move, route);
        return SAND_NONE;
    }
    double too_little = move.short_by;
    double enough = 1;
    for (int i = 0; i < HALVINGS; i++) {
        move.short_by = (too_little + enough) / 2;
        const int nearer = met_by(table, &move, route);
        met = nearer != SAND_NONE ? nearer : met;
        *(nearer != SAND_NONE ? &too_little : &enough) = move.short_by;
    }
    move.short_by = enough;
    sand_table_stop_short(table, &move, INFINITY);
    if (enough < 1 && met_by(table, &move, route) == SAND_NONE && route->verdict.reason == NULL)
        sand_table_move(table, draft, &move, route);
    else
        sand_route_init(route, move.things[0]);
    discover(draft, met);
    return met;
}
