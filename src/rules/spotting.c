#include "rules/spotting.h"

#include "rules/contact.h"
#include "rules/eyesight.h"

/* What a step has done with one thing. */
typedef struct {
    gboolean is_stirred; /* it may see, or be seen, otherwise than before */
    gboolean is_engaged, has_fought, has_fired;
    SandSightingFacts facts;
} Doings;

typedef struct {
    const SandTable *table;
    SandDraft *draft;
    Doings *doings;
    GArray *stirred[2]; /* of int: the stirred things of each side */
    gboolean is_new_phase, has_fight;
} Watch;

static int player_turn(SandMoment moment)
{
    return 2 * moment.turn + moment.side;
}

static gboolean are_foes(const SandTable *table, int thing, int other)
{
    return other != SAND_NONE && sand_table_side(table, thing) != SAND_NONE &&
           sand_table_side(table, other) != SAND_NONE &&
           sand_table_side(table, thing) != sand_table_side(table, other);
}

static gboolean is_between_foes(const SandTable *table, const SandEngagement *engagement)
{
    return engagement->n_actors > 0 && are_foes(table, engagement->actors[0], engagement->target);
}

static void engage(const Watch *watch, const SandEngagement *engagement, gboolean fights, gboolean fires)
{
    for (int i = 0; i <= engagement->n_actors; i++) {
        const int thing = i < engagement->n_actors ? engagement->actors[i] : engagement->target;
        Doings *doings = &watch->doings[thing != SAND_NONE ? thing : SAND_BATTLE];
        doings->is_engaged = TRUE;
        doings->has_fought = doings->has_fought || fights;
        doings->has_fired = doings->has_fired || (fires && i < engagement->n_actors);
    }
}

static void note_roll(const Watch *watch, const SandRoll *roll)
{
    const SandProcedure *procedure = watch->table->system->procedures[roll->engagement.procedure];
    if (is_between_foes(watch->table, &roll->engagement))
        engage(watch, &roll->engagement, sand_procedure_is_roll(procedure) || procedure->is_blow,
               procedure->is_fire);
}

static void note_meeting(const Watch *watch, int thing, int other)
{
    if (are_foes(watch->table, thing, other))
        watch->doings[thing].is_engaged = watch->doings[other].is_engaged = TRUE;
}

static void note_event(Watch *watch, const SandEvent *event)
{
    Doings *doings = &watch->doings[event->thing];
    if (event->kind == SAND_EVENT_ROLL)
        note_roll(watch, event->roll);
    if (event->kind == SAND_EVENT_REMARK)
        note_meeting(watch, event->remark.unit, event->remark.other);
    if (event->kind == SAND_EVENT_PARTING)
        note_meeting(watch, event->parting.unit, event->parting.enemy);
    watch->has_fight = watch->has_fight || (event->kind == SAND_EVENT_ROLL &&
                                            is_between_foes(watch->table, &event->roll->engagement));
    watch->is_new_phase = watch->is_new_phase || event->kind == SAND_EVENT_MOMENT;
    doings->is_engaged =
        doings->is_engaged || (event->kind == SAND_EVENT_SIGHTING && event->sighting.now->facts.is_engaged);
    doings->is_stirred =
        doings->is_stirred || event->kind == SAND_EVENT_PLACE || event->kind == SAND_EVENT_FIGURE ||
        (event->kind == SAND_EVENT_ATTRIBUTE &&
         watch->table->system->attributes.items[event->attribute.index].privacy == SAND_KNOWN_AFAR);
}

/* A side must not be held up by a piece that it knows nothing of. */
static void note_decision(const Watch *watch, const SandDecision *decision)
{
    const SandEngagement *parties = &decision->engagement;
    const int side = watch->table->state->moment.side;
    if (watch->has_fight || decision->owner != side || is_between_foes(watch->table, parties) ||
        (parties->n_actors > 0 && !sand_is_phasing(watch->table, parties->actors[0])))
        engage(watch, parties, FALSE, FALSE);
}

/* A side that is asked how it meets an attack is shown who makes it. */
static void note_pause(const Watch *watch)
{
    SandAgenda agenda;
    sand_table_agenda(watch->table, SAND_AGENDA_DUTIES, &agenda);
    for (int i = 0; i < agenda.count && agenda.is_paused; i++)
        if (i == 0 || is_between_foes(watch->table, &agenda.tasks[i].engagement))
            engage(watch, &agenda.tasks[i].engagement, FALSE, FALSE);
}

static gboolean is_watcher(const SandTable *table, int thing, int side)
{
    return sand_table_side(table, thing) == side && sand_table_is_placed(table, thing);
}

static SandNotice better_notice(const SandTable *table, int watcher, int piece, SandNotice best)
{
    if (best == SAND_RECOGNISED || !is_watcher(table, watcher, 1 - sand_table_side(table, piece)))
        return best;
    const SandNotice notice =
        sand_notice_between(table, watcher, piece, best == SAND_GLIMPSED ? SAND_RECOGNISED : SAND_GLIMPSED);
    return notice != SAND_UNNOTICED ? notice : best;
}

/* Only the nearest can recognise it, and beyond them one glimpse is as good as many. */
static SandNotice view_of_all(const SandTable *table, int piece)
{
    static const double REACHES[] = {SAND_NAME_INCHES, 4 * SAND_NAME_INCHES, INFINITY};
    const double range = sand_table_sight_range(table);
    SandNotice best = SAND_UNNOTICED;
    for (gsize i = 0; i < G_N_ELEMENTS(REACHES) && best == SAND_UNNOTICED; i++) {
        for (SandSearch near = sand_search_around(table, piece, MIN(REACHES[i], range));
             (i == 0 || best == SAND_UNNOTICED) && sand_search_next(&near);)
            best = better_notice(table, near.thing, piece, best);
        if (REACHES[i] >= range)
            break;
    }
    return best;
}

/* Those who had no sight of it need look again only if they have moved, or it has. */
static SandNotice view_of(const Watch *watch, int piece, SandNotice before)
{
    const SandTable *table = watch->table;
    const gboolean is_stirred = watch->doings[piece].is_stirred || watch->doings[SAND_BATTLE].is_stirred;
    const GArray *enemies = watch->stirred[1 - sand_table_side(table, piece)];
    if (!is_stirred && enemies->len == 0)
        return before;
    if (!sand_table_is_placed(table, piece))
        return SAND_UNNOTICED;
    if (is_stirred || before != SAND_UNNOTICED)
        return view_of_all(table, piece);
    SandNotice best = SAND_UNNOTICED;
    for (guint i = 0; i < enemies->len; i++)
        best = better_notice(table, g_array_index(enemies, int, i), piece, best);
    return best;
}

static void review(const Watch *watch, int piece)
{
    const SandTable *table = watch->table;
    const SandThing *thing = sand_table_thing(table, piece);
    const SandMoment now = table->state->moment;
    const SandMoment began = watch->draft->origin->moment;
    const Doings *doings = &watch->doings[piece];
    const Doings *host = &watch->doings[sand_state_host(table->state, piece)];
    SandSightingFacts facts = thing->sighting->facts;
    facts.view = view_of(watch, piece, facts.view);
    facts.has_fought = facts.has_fought || doings->has_fought || host->has_fought;
    facts.is_engaged = doings->is_engaged || host->is_engaged || (facts.is_engaged && !watch->is_new_phase);
    if (doings->has_fired)
        facts.shown_until = player_turn(began) + (began.side == thing->side ? 1 : 2);
    facts.shown_until = player_turn(now) <= facts.shown_until ? facts.shown_until : 0;
    facts.came_unseen = !sand_thing_is_seen(thing) ||
                        (facts.came_unseen && (now.side != thing->side || began.side == now.side));
    watch->doings[piece].facts = facts;
}

static SandNotice notice_alone(const Watch *watch, int piece)
{
    const SandTable *table = watch->table;
    const SandThing *thing = sand_table_thing(table, piece);
    const SandSightingFacts *facts = &watch->doings[piece].facts;
    const gboolean fell_in_sight = thing->attributes[SAND_STANDS].whole == 0 && sand_thing_is_seen(thing);
    if (facts->is_engaged || facts->shown_until > 0 || fell_in_sight || sand_table_is_over(table) ||
        sand_opponent(table, piece) != SAND_NONE)
        return SAND_RECOGNISED;
    return facts->view != SAND_UNNOTICED && facts->has_fought ? SAND_RECOGNISED : facts->view;
}

/* A leader is seen with the unit that he rides with. */
static SandNotice notice_of(const Watch *watch, int piece)
{
    const SandNotice own = notice_alone(watch, piece);
    const SandNotice host = notice_alone(watch, sand_state_host(watch->table->state, piece));
    return own == SAND_RECOGNISED || host == SAND_UNNOTICED ? own : host;
}

static gboolean is_face_to_face(const SandTable *table, int piece)
{
    for (SandSearch near = sand_search_around(table, piece, SAND_NAME_INCHES);
         sand_table_is_placed(table, piece) && sand_search_next(&near);)
        if (is_watcher(table, near.thing, 1 - sand_table_side(table, piece)) &&
            sand_distance(sand_table_pose(table, near.thing).at, sand_table_pose(table, piece).at) <
                2 * SAND_NAME_INCHES &&
            sand_notice_between(table, near.thing, piece, SAND_RECOGNISED) == SAND_RECOGNISED &&
            sand_notice_between(table, piece, near.thing, SAND_RECOGNISED) == SAND_RECOGNISED)
            return TRUE;
    return FALSE;
}

static gboolean is_public(const Watch *watch, int piece)
{
    const SandTable *table = watch->table;
    const SandSightingFacts *facts = &watch->doings[piece].facts;
    return facts->is_engaged || facts->shown_until > 0 || sand_table_is_over(table) ||
           sand_opponent(table, piece) != SAND_NONE ||
           (sand_table_get(table, piece, SAND_STANDS) == 0 &&
            sand_table_thing(table, piece)->sighting->facts.is_public) ||
           (facts->view == SAND_RECOGNISED && is_face_to_face(table, piece));
}

static int compare_places(gconstpointer first, gconstpointer second, gpointer table)
{
    const SandPoint a = sand_table_pose(table, *(const int *)first).at;
    const SandPoint b = sand_table_pose(table, *(const int *)second).at;
    return a.x != b.x ? (a.x > b.x) - (a.x < b.x) : (a.y > b.y) - (a.y < b.y);
}

/* From the west, since the roster's order would tell who they are. */
static void number_strangers(const Watch *watch, GArray *newcomers)
{
    const SandTable *table = watch->table;
    int last[SAND_MAX_SIDES] = {0};
    for (int i = 0; i < table->state->n_things; i++)
        if (sand_table_thing(table, i)->sighting != NULL)
            last[sand_table_side(table, i)] =
                MAX(last[sand_table_side(table, i)], watch->doings[i].facts.stranger);
    g_array_sort_with_data(newcomers, compare_places, (gpointer)table);
    for (guint i = 0; i < newcomers->len; i++) {
        const int piece = g_array_index(newcomers, int, i);
        const int side = sand_table_side(table, piece);
        /* Odd for one side and even for the other, so that an onlooker has no two alike. */
        watch->doings[piece].facts.stranger = last[side] = last[side] > 0 ? last[side] + 2 : 1 + side;
    }
}

static gboolean is_news(const SandThing *thing, SandSightingFacts facts)
{
    const SandSighting *before = thing->sighting;
    /* Nothing more is learnt of one that stays out of sight. */
    if (!sand_thing_is_seen(thing) && (facts.is_lost || facts.notice == SAND_UNNOTICED))
        return FALSE;
    return memcmp(&before->facts, &facts, sizeof facts) != 0 ||
           (before->guise != NULL && before->guise->stands != thing->attributes[SAND_STANDS].whole);
}

static void record_sightings(const Watch *watch)
{
    const SandTable *table = watch->table;
    g_autoptr(GArray) newcomers = g_array_new(FALSE, FALSE, sizeof(int));
    for (int i = 0; i < table->state->n_things; i++)
        if (sand_table_thing(table, i)->sighting != NULL)
            review(watch, i);
    for (int i = 0; i < table->state->n_things; i++) {
        SandSightingFacts *facts = &watch->doings[i].facts;
        const SandNotice notice =
            sand_table_thing(table, i)->sighting != NULL ? notice_of(watch, i) : SAND_UNNOTICED;
        if (notice == SAND_GLIMPSED && facts->notice != SAND_GLIMPSED)
            g_array_append_val(newcomers, i);
        facts->is_public = notice == SAND_RECOGNISED &&
                           (facts->is_engaged || is_public(watch, sand_state_host(table->state, i)));
        facts->is_lost = notice == SAND_UNNOTICED && facts->notice != SAND_UNNOTICED;
        facts->notice = notice != SAND_UNNOTICED ? notice : facts->notice;
    }
    number_strangers(watch, newcomers);
    for (int i = 0; i < table->state->n_things; i++)
        if (sand_table_thing(table, i)->sighting != NULL &&
            is_news(sand_table_thing(table, i), watch->doings[i].facts))
            sand_draft_sight(watch->draft, i, watch->doings[i].facts);
}

static gboolean sees_cut(const Watch *watch, const SandCut *cut, int side, gboolean is_new)
{
    for (int i = 0; i < watch->table->state->n_things; i++)
        if (is_watcher(watch->table, i, side) &&
            (is_new || watch->doings[i].is_stirred || watch->doings[SAND_BATTLE].is_stirred) &&
            sand_watches(watch->table, i, sand_between(cut->span.a, cut->span.b, 0.5)))
            return TRUE;
    return sand_table_is_over(watch->table);
}

static gboolean has_been_found(const SandState *state, const SandCut *cut)
{
    for (const SandCut *other = cut; other < state->cuts + state->n_cuts; other++)
        if (other->is_found &&
            sand_distance(other->span.a, cut->span.a) + sand_distance(other->span.b, cut->span.b) <
                SAND_ROUNDING)
            return TRUE;
    return FALSE;
}

/* A gap in a fence would tell who had passed. */
static void review_cuts(const Watch *watch)
{
    SandDraft *draft = watch->draft;
    const int enemy = 1 - draft->origin->moment.side;
    int next = draft->origin->n_cuts;
    for (guint i = 0; i < draft->events->len; i++) {
        SandEvent *event = &g_array_index(draft->events, SandEvent, i);
        if (event->kind != SAND_EVENT_CUT)
            continue;
        event->cut.hidden_from = sees_cut(watch, &event->cut, enemy, TRUE) ? 0 : 1U << (guint)enemy;
        draft->state->cuts[next++] = event->cut;
    }
    for (int i = 0; i < draft->origin->n_cuts; i++) {
        const SandCut *cut = &draft->state->cuts[i];
        if (cut->hidden_from != 0 && !has_been_found(draft->state, cut) &&
            sees_cut(watch, cut, g_bit_nth_lsf(cut->hidden_from, -1), FALSE))
            sand_draft_add(
                draft, (SandEvent){SAND_EVENT_CUT, .cut = {cut->feature, cut->span, cut->hidden_from, TRUE}});
    }
}

static gboolean other_side_owes(const SandTable *table)
{
    SandAgenda agenda;
    sand_table_agenda(table, SAND_AGENDA_DUTIES, &agenda);
    for (const SandTask *task = agenda.tasks; task < agenda.tasks + agenda.count; task++)
        if (task->duty.reason != NULL && task->engagement.n_actors > 0 &&
            sand_table_side(table, task->engagement.actors[0]) == 1 - table->state->moment.side)
            return TRUE;
    return FALSE;
}

void sand_look_out(const SandTable *table, SandDraft *draft)
{
    if (!sand_state_has_sightings(table->state))
        return;
    g_autofree Doings *doings = g_new0(Doings, (gsize)table->state->n_things);
    g_autoptr(GArray) first = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(GArray) second = g_array_new(FALSE, FALSE, sizeof(int));
    Watch watch = {table, draft, doings, {first, second}};
    for (guint i = 0; i < draft->events->len; i++)
        note_event(&watch, &g_array_index(draft->events, SandEvent, i));
    for (int i = 0; i < table->state->n_things; i++)
        if (doings[i].is_stirred && sand_table_side(table, i) != SAND_NONE)
            g_array_append_val(watch.stirred[sand_table_side(table, i)], i);
    for (int i = 0; i < table->state->n_decisions; i++)
        note_decision(&watch, &table->state->decisions[i]);
    note_pause(&watch);
    record_sightings(&watch);
    review_cuts(&watch);
    sand_draft_set(draft, SAND_BATTLE, SAND_OTHER_SIDE_OWES, other_side_owes(table));
}

/* The scenario tells both sides where everyone starts. */
void sand_begin_hidden_movement(const SandTable *table, SandDraft *draft)
{
    sand_draft_set(draft, SAND_BATTLE, SAND_HIDDEN, TRUE);
    for (int i = 0; i < table->state->n_things; i++)
        if (sand_thing_is_piece(sand_table_thing(table, i)))
            sand_draft_sight(draft, i,
                             sand_table_is_placed(table, i)
                                 ? (SandSightingFacts){.notice = SAND_RECOGNISED, .is_lost = TRUE}
                                 : (SandSightingFacts){0});
    sand_look_out(table, draft);
}

static gboolean is_clearer(SandSightingFacts now, SandSightingFacts was)
{
    return !now.is_lost && now.notice != SAND_UNNOTICED &&
           (was.is_lost || was.notice == SAND_UNNOTICED ||
            (was.notice == SAND_GLIMPSED && now.notice == SAND_RECOGNISED));
}

gboolean sand_events_reveal(const GArray *events, const SandTable *table, guint sides)
{
    for (guint i = 0; i < events->len; i++) {
        const SandEvent *event = &g_array_index(events, SandEvent, i);
        if (event->kind == SAND_EVENT_CUT && event->cut.is_found && (event->cut.hidden_from & sides) != 0)
            return TRUE;
        if (event->kind == SAND_EVENT_SIGHTING && event->sighting.was != NULL &&
            !sand_set_has(sides, sand_table_side(table, event->thing)) &&
            is_clearer(event->sighting.now->facts, event->sighting.was->facts))
            return TRUE;
    }
    return FALSE;
}
