#include "view/blows.h"

#include "rules/throw.h"
#include "view/fate.h"

static const SandProcedure *procedure_of(const SandTable *table, const SandRoll *roll)
{
    return table->system->procedures[roll->engagement.procedure];
}

gboolean sand_is_thrown(const SandTable *table, const SandRoll *roll)
{
    return !roll->is_hidden && (roll->dice.count > 0 || procedure_of(table, roll)->shares_dice != NULL ||
                                procedure_of(table, roll)->is_blow);
}

/* How a unit stood when a roll last had to do with it. Its middle is what stays, as it turns or changes
 * shape. */
typedef struct {
    const SandRoll *roll;
    SandPoint middle;
    double front; /* the way to its enemy */
    gboolean is_fleeing;
} Stance;

typedef struct {
    const SandBlows *account;
    SandState *state; /* as far as the events have been read */
    SandTable table;
    Stance *stances; /* for each thing */
} Reader;

static Stance stance_of(const SandTable *table, const SandRoll *roll, int unit)
{
    const gboolean is_fleeing = table->system->looks.look(table, unit).is_fleeing;
    return (Stance){roll, sand_table_centre(table, unit),
                    sand_table_pose(table, unit).facing + (is_fleeing ? 180 : 0), is_fleeing};
}

/* A unit that rallies finds room to form in, which is no retreat. */
static void read_move(const Reader *reader, const SandRoll *roll, int unit)
{
    Stance *was = &reader->stances[unit];
    const Stance now = stance_of(&reader->table, roll, unit);
    if (was->is_fleeing && !now.is_fleeing) {
        *was = now;
        return;
    }
    const SandPoint shift = sand_pose_to_local((SandPose){was->middle, was->front}, now.middle);
    g_array_append_vals(reader->account->blows, &(SandBlow){roll, unit, .shift = shift}, 1);
    was->middle = now.middle;
}

/* `roll` is the one whose moves these are, or NULL. */
static void pass_event(const Reader *reader, const SandRoll *roll, SandEvent event)
{
    const gboolean is_moved = event.kind == SAND_EVENT_PLACE;
    const gboolean is_followed = roll != NULL && (is_moved || event.kind == SAND_EVENT_ATTRIBUTE) &&
                                 sand_table_is_unit(&reader->table, event.thing);
    if (is_followed && reader->stances[event.thing].roll != roll)
        reader->stances[event.thing] = stance_of(&reader->table, roll, event.thing);
    sand_event_apply(&event, reader->state);
    if (is_followed && is_moved)
        read_move(reader, roll, event.thing);
    else if (is_followed && event.attribute.index == SAND_STANDS)
        reader->stances[event.thing].middle = sand_table_centre(&reader->table, event.thing);
}

/* Damage may wait for the last roll of a fight, but it is the doing of one that was aimed at the thing. */
static const SandRoll *roll_to_blame(const SandBlows *account, const SandRoll *roll, int thing)
{
    const gboolean is_damage = procedure_of(account->table, roll)->results.items == SAND_DAMAGE_RESULTS;
    for (guint i = account->rolls->len; i > 0 && is_damage; i--) {
        const SandRoll *earlier = account->rolls->pdata[i - 1];
        if (earlier->engagement.procedure == roll->engagement.procedure &&
            earlier->engagement.target == thing)
            return earlier;
    }
    return roll;
}

static void read_change(const SandBlows *account, const SandRoll *roll, const SandEvent *event)
{
    const int index = event->attribute.index;
    if (!sand_records_harm(&account->table->system->attributes.items[index]))
        return;
    const int now = event->attribute.now.whole;
    const int was = event->attribute.was.whole;
    SandValue *unharmed = &sand_state_own_attributes(account->unharmed, event->thing)[index];
    /* One that was out of sight before had no stands that were known. */
    unharmed->whole = index != SAND_STANDS ? MIN(unharmed->whole, now)
                      : now < was          ? MAX(unharmed->whole, was)
                                           : unharmed->whole;
    if (roll != NULL && (index == SAND_STANDS ? now < was : now > was))
        g_array_append_vals(account->blows,
                            &(SandBlow){roll_to_blame(account, roll, event->thing), event->thing, TRUE}, 1);
}

/* What follows a roll, or an attack without dice, in its step is its doing. */
static void read_step(const Reader *reader, const SandEntry *step)
{
    const SandBlows *account = reader->account;
    const SandRoll *roll = NULL;
    for (guint i = 0; i < step->events->len; i++) {
        const SandEvent *event = &g_array_index(step->events, SandEvent, i);
        if (event->kind == SAND_EVENT_ROLL && !procedure_of(account->table, event->roll)->draws_cards) {
            g_ptr_array_add(account->rolls, event->roll);
            roll = sand_is_thrown(account->table, event->roll) || event->roll->engagement.target != SAND_NONE
                       ? event->roll
                       : NULL;
        } else if (event->kind == SAND_EVENT_ATTRIBUTE) {
            read_change(account, roll, event);
        }
        /* A charger's own way in, which follows his declaration, is a march. */
        pass_event(reader, roll != NULL && procedure_of(account->table, roll)->leads_to == NULL ? roll : NULL,
                   *event);
    }
}

/* A victor's step forward is no retreat. */
double sand_inches_driven(const SandBlows *account, int thing)
{
    SandPoint shift = {0, 0};
    for (guint i = 0; i < account->blows->len; i++)
        if (g_array_index(account->blows, SandBlow, i).thing == thing)
            shift = sand_add(shift, g_array_index(account->blows, SandBlow, i).shift);
    return shift.y > fabs(shift.x) / 2 ? hypot(shift.x, shift.y) : 0;
}

SandBlows sand_read_blows(const SandReplay *before, const SandReplay *after)
{
    const SandBlows account = {&after->table, sand_state_borrow(before->state), g_ptr_array_new(),
                               g_array_new(FALSE, FALSE, sizeof(SandBlow))};
    g_autoptr(SandState) state = sand_state_borrow(before->state);
    g_autofree Stance *stances = g_new0(Stance, (gsize)after->state->n_things);
    const Reader reader = {&account, state, sand_table_with(&after->table, state), stances};
    for (guint step = before->position; step < after->position; step++)
        read_step(&reader, after->steps->pdata[step]);
    return account;
}

void sand_blows_clear(SandBlows *account)
{
    sand_state_free(account->unharmed);
    g_ptr_array_unref(account->rolls);
    g_array_unref(account->blows);
}
