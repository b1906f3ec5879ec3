/* An entry keeps the events of the sides' own pieces, and of the enemies that they are dealing with. The rest
 * is told by the difference that it makes to what they know, so the state's filter has the last word. */
#include "play/witness.h"

#include "base/text.h"
#include "game/known-state.h"
#include "play/replay.h"
#include "play/seat.h"

typedef struct {
    const SandState *truth; /* after the entry, as is `seen` */
    const SandState *seen;
    const SandState *hidden; /* the truth before it */
    SandDraft *draft;        /* on what was known before it */
    guint sides;
} Witness;

static gboolean is_enemy(const Witness *witness, int thing)
{
    const int side = witness->truth->things[thing].side;
    return side != SAND_NONE && !sand_set_has(witness->sides, side);
}

static gboolean is_engaged(const SandState *truth, int thing)
{
    return thing < truth->n_things && truth->things[thing].sighting != NULL &&
           truth->things[thing].sighting->facts.is_engaged;
}

static gboolean stays_in_sight(const Witness *witness, int thing)
{
    return thing < witness->hidden->n_things &&
           sand_is_seen_by(&witness->hidden->things[thing], witness->sides) &&
           sand_is_seen_by(&witness->truth->things[thing], witness->sides);
}

/* All that it does in this entry is known. */
static gboolean is_open(const Witness *witness, int thing)
{
    return thing == SAND_NONE || !is_enemy(witness, thing) || is_engaged(witness->truth, thing);
}

static gboolean is_watched(const Witness *witness, int thing)
{
    return is_open(witness, thing) ||
           (stays_in_sight(witness, thing) && witness->seen->things[thing].who->stranger == 0 &&
            witness->draft->origin->things[thing].who->stranger == 0);
}

static void mark_learnt(const SandDraft *draft, guint first)
{
    for (guint i = first; i < draft->events->len; i++)
        g_array_index(draft->events, SandEvent, i).is_learnt = TRUE;
}

static void learn_guise(const Witness *witness, int index)
{
    const SandThing *was = &witness->draft->state->things[index];
    const SandThing *now = &witness->seen->things[index];
    if (was->superior == now->superior && was->who->kind == now->who->kind &&
        was->who->stands == now->who->stands && g_str_equal(was->who->id, now->who->id))
        return;
    sand_draft_add(witness->draft,
                   (SandEvent){SAND_EVENT_GUISE, index, .guise.now = {now->who, now->side, now->superior},
                               .is_learnt = TRUE});
}

/* What a piece was like before it fought, so that its losses are told aright. */
static void learn_condition(const Witness *witness, int thing)
{
    const SandFields fields = witness->truth->attributes;
    const guint first = witness->draft->events->len;
    for (int i = 0; i < fields.count; i++)
        if (fields.items[i].label != NULL && fields.items[i].type != SAND_FIELD_THING)
            sand_draft_set_value(witness->draft, thing, i, witness->hidden->things[thing].attributes[i]);
    mark_learnt(witness->draft, first);
}

static void meet(const Witness *witness, int thing)
{
    learn_guise(witness, thing);
    learn_condition(witness, thing);
    const guint first = witness->draft->events->len;
    if (!stays_in_sight(witness, thing))
        sand_draft_place(witness->draft, thing, witness->seen->things[thing].place);
    mark_learnt(witness->draft, first);
}

static gboolean tells_attribute(const Witness *witness, const SandEvent *event)
{
    const SandField *field = &witness->truth->attributes.items[event->attribute.index];
    return is_open(witness, event->thing) &&
           (field->type != SAND_FIELD_THING || is_watched(witness, event->attribute.now.whole)) &&
           (!is_enemy(witness, event->thing) || field->privacy == SAND_KNOWN_NEAR ||
            field->privacy == SAND_KNOWN_AFAR);
}

static gboolean tells_roll(const Witness *witness, const SandRoll *roll)
{
    for (int i = 0; i < roll->engagement.n_actors; i++)
        if (!is_watched(witness, roll->engagement.actors[i]))
            return roll->is_hidden;
    return is_open(witness, roll->engagement.target);
}

static gboolean tells(const Witness *witness, const SandEvent *event)
{
    switch (event->kind) {
    case SAND_EVENT_PLACE:
        return !is_enemy(witness, event->thing) ||
               (is_open(witness, event->thing) && stays_in_sight(witness, event->thing));
    case SAND_EVENT_ATTRIBUTE:
        return tells_attribute(witness, event);
    case SAND_EVENT_ROLL:
        return tells_roll(witness, event->roll);
    case SAND_EVENT_REMARK:
        return is_watched(witness, event->remark.unit) && is_watched(witness, event->remark.other);
    case SAND_EVENT_PARTING:
        return is_watched(witness, event->parting.unit) && is_watched(witness, event->parting.enemy);
    case SAND_EVENT_ENCOUNTER:
        /* Its own side, and onlookers, do not learn that it had been unseen. */
        return is_enemy(witness, event->thing) && witness->sides != 0;
    case SAND_EVENT_CREATE:
    case SAND_EVENT_FIGURE:
    case SAND_EVENT_MOMENT:
    case SAND_EVENT_CARD:
        return TRUE;
    case SAND_EVENT_OPEN:
    case SAND_EVENT_CLOSE:
    case SAND_EVENT_CUT:
    case SAND_EVENT_SIGHTING:
    case SAND_EVENT_GUISE:
        break;
    }
    return FALSE;
}

/* Of an enemy's own check only the result is seen. Any other modifier counts, but does not say which unseen
 * piece it came from. */
static void tell(const Witness *witness, const SandEvent *told)
{
    const SandEvent event = sand_event_copy(*told);
    if (event.kind == SAND_EVENT_ROLL && event.roll->engagement.n_actors > 0 &&
        !is_open(witness, event.roll->engagement.actors[0]))
        *event.roll = (SandRoll){event.roll->engagement, .is_hidden = event.roll->is_hidden,
                                 .result = event.roll->result};
    for (int i = 0; event.kind == SAND_EVENT_ROLL && i < event.roll->n_modifiers; i++)
        if (!is_watched(witness, event.roll->modifiers[i].cause.thing))
            event.roll->modifiers[i].cause = SAND_NO_CAUSE;
    sand_draft_add(witness->draft, event);
}

/* A piece that stays in sight is seen to move and to change its formation. */
static void catch_up_with(const Witness *witness, int index)
{
    SandDraft *draft = witness->draft;
    const SandThing *thing = &witness->seen->things[index];
    const gboolean is_witnessed = is_enemy(witness, index) && stays_in_sight(witness, index);
    const gboolean was_watched = is_witnessed && is_watched(witness, index);
    learn_guise(witness, index);
    for (int i = 0; i < witness->seen->attributes.count; i++) {
        const SandField *field = &witness->seen->attributes.items[i];
        const guint first = draft->events->len;
        sand_draft_set_value(draft, index, i, thing->attributes[i]);
        if (!(field->privacy == SAND_KNOWN_AFAR ? is_witnessed : was_watched))
            mark_learnt(draft, first);
    }
    const guint first = draft->events->len;
    sand_draft_place(draft, index, thing->place);
    if (!is_witnessed)
        mark_learnt(draft, first);
}

static void catch_up_with_decisions(const Witness *witness)
{
    const SandState *before = witness->draft->origin;
    const SandState *after = witness->seen;
    int same = 0;
    while (same < MIN(before->n_decisions, after->n_decisions) &&
           before->decisions[same].owner == after->decisions[same].owner &&
           sand_engagement_equal(&before->decisions[same].engagement, &after->decisions[same].engagement))
        same++;
    for (int i = same; i < before->n_decisions; i++)
        sand_draft_close(witness->draft);
    for (int i = same; i < after->n_decisions; i++)
        sand_draft_open(witness->draft, after->decisions[i]);
}

static void retell(const Witness *witness, const GArray *events)
{
    g_autoptr(GArray) pieces = sand_table_list_pieces(&(SandTable){.state = witness->seen});
    for (int i = 0; i < witness->hidden->n_things; i++)
        if (is_enemy(witness, i) && is_open(witness, i))
            meet(witness, i);
    for (guint i = 0; i < events->len; i++)
        if (tells(witness, &g_array_index(events, SandEvent, i)))
            tell(witness, &g_array_index(events, SandEvent, i));
    for (int i = 0; i < witness->seen->n_things; i++)
        if (!sand_thing_is_piece(&witness->seen->things[i]))
            catch_up_with(witness, i);
    for (guint i = 0; i < pieces->len; i++)
        catch_up_with(witness, g_array_index(pieces, int, i));
    for (int i = witness->draft->state->n_cuts; i < witness->seen->n_cuts; i++)
        sand_draft_add(witness->draft, (SandEvent){SAND_EVENT_CUT, .cut = witness->seen->cuts[i]});
    catch_up_with_decisions(witness);
}

/* The side of an enemy player; or SAND_NONE. */
static int enemy_author(const SandGame *known, const SandEntry *entry, guint sides)
{
    g_autoptr(SandSeat) seat =
        entry->seat != NULL ? sand_seat_parse(&known->origin->table, entry->seat, NULL) : NULL;
    return seat != NULL && seat->kind == SAND_SEAT_PLAYER && (seat->sides & sides) == 0
               ? g_bit_nth_lsf(seat->sides, -1)
               : SAND_NONE;
}

static int number_of(const SandGame *known, int true_number)
{
    const GPtrArray *entries = known->history->entries;
    for (guint i = 0; i < entries->len && true_number > 0; i++)
        if (((const SandEntry *)entries->pdata[i])->source ==
            known->origin->history->entries->pdata[true_number - 1])
            return (int)i + 1;
    return 0;
}

static gboolean has_roll(const GArray *events)
{
    for (guint i = 0; i < events->len; i++)
        if (g_array_index(events, SandEvent, i).kind == SAND_EVENT_ROLL)
            return TRUE;
    return FALSE;
}

static gboolean witness_step(SandGame *known, SandEntry *entry, guint sides)
{
    g_autoptr(SandState) hidden = sand_state_copy(known->truth_so_far);
    sand_entry_pass(entry->source, known->truth_so_far, TRUE);
    g_autoptr(SandState) seen = sand_state_as_known(known->truth_so_far, sides);
    g_autoptr(SandDraft) draft = sand_draft_new(known->table.state);
    retell(&(Witness){known->truth_so_far, seen != NULL ? seen : known->truth_so_far, hidden, draft, sides},
           entry->events);
    const gboolean was_bare = entry->source->events->len == 0;
    g_array_unref(entry->events);
    entry->events = g_array_ref(draft->events);
    if (!was_bare && !has_roll(entry->events))
        g_clear_pointer(&entry->note, g_free);
    /* What was overruled may be the duty of an unseen enemy. */
    entry->overruled =
        entry->overruled && (sand_set_has(sides, hidden->moment.side) || has_roll(entry->events));
    entry->corrects = number_of(known, entry->corrects);
    /* The computer's reasons tell of its plans. */
    if (entry->motive.words != NULL)
        sand_entry_drop_reason(entry);
    return entry->events->len > 0 || entry->note != NULL || entry->kind != SAND_ENTRY_STEP ||
           (was_bare && entry->motive.words == NULL && enemy_author(known, entry, sides) == SAND_NONE);
}

static gboolean witness_undoing(SandGame *known, const SandEntry *entry)
{
    const GPtrArray *steps =
        entry->kind == SAND_ENTRY_UNDO ? known->history->undoable : known->history->redoable;
    sand_entry_pass(entry->source, known->truth_so_far, TRUE);
    return steps->len > 0 &&
           ((const SandEntry *)steps->pdata[steps->len - 1])->source == entry->source->subject;
}

gboolean sand_witness(SandGame *known, SandEntry *entry, guint sides)
{
    if (!(entry->source->subject != NULL ? witness_undoing(known, entry) : witness_step(known, entry, sides)))
        return FALSE;
    /* Which of the enemy's commanders moved a piece would tell whose it is. */
    const int enemy = enemy_author(known, entry, sides);
    if (enemy != SAND_NONE)
        sand_replace_text(&entry->seat, known->table.scenario->sides[enemy].name);
    return TRUE;
}
