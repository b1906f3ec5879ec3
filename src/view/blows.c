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

/* Facing about moves its front, but not its middle. */
static SandPoint shift_of(const SandTable *table, const SandEvent *event, double facing)
{
    const SandPoint middle = sand_box_centre(sand_table_outline(table, event->thing));
    return sand_pose_to_local((SandPose){sand_pose_to_table(event->place.was.pose, middle), facing},
                              sand_pose_to_table(event->place.now.pose, middle));
}

static void read_move(const SandBlows *account, const SandRoll *roll, const SandEvent *event)
{
    if (roll == NULL || sand_table_thing(account->table, event->thing)->who->kind != SAND_THING_UNIT)
        return;
    SandBlow blow = {roll, event->thing, .facing = event->place.was.pose.facing};
    for (guint i = 0; i < account->blows->len; i++) {
        const SandBlow *earlier = &g_array_index(account->blows, SandBlow, i);
        if (earlier->roll == roll && earlier->thing == event->thing && !earlier->is_harm)
            blow.facing = earlier->facing;
    }
    blow.shift = shift_of(account->table, event, blow.facing);
    g_array_append_val(account->blows, blow);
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
static void read_step(const SandBlows *account, const SandEntry *step)
{
    const SandRoll *roll = NULL;
    for (guint i = 0; i < step->events->len; i++) {
        const SandEvent *event = &g_array_index(step->events, SandEvent, i);
        if (event->kind == SAND_EVENT_ROLL && !procedure_of(account->table, event->roll)->draws_cards) {
            g_ptr_array_add(account->rolls, event->roll);
            roll = sand_is_thrown(account->table, event->roll) || event->roll->engagement.target != SAND_NONE
                       ? event->roll
                       : NULL;
        } else if (event->kind == SAND_EVENT_PLACE) {
            /* A charger's own way in, which follows his declaration, is a march. */
            read_move(account,
                      roll != NULL && procedure_of(account->table, roll)->leads_to == NULL ? roll : NULL,
                      event);
        } else if (event->kind == SAND_EVENT_ATTRIBUTE) {
            read_change(account, roll, event);
        }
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
    for (guint step = before->position; step < after->position; step++)
        read_step(&account, after->steps->pdata[step]);
    return account;
}

void sand_blows_clear(SandBlows *account)
{
    sand_state_free(account->unharmed);
    g_ptr_array_unref(account->rolls);
    g_array_unref(account->blows);
}
