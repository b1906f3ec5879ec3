#include "systems/fire-and-fury/settings.h"

#include "rules/room.h"
#include "systems/fire-and-fury/allowance.h"
#include "systems/fire-and-fury/garrison.h"
#include "systems/fire-and-fury/grips.h"
#include "systems/fire-and-fury/ground.h"
#include "systems/fire-and-fury/halting.h"
#include "systems/fire-and-fury/threats.h"

static gboolean offers_formation(const SandTable *table, int unit, FfFormation formation)
{
    if (formation == FF_LIMBERED || formation == FF_UNLIMBERED)
        return ff_is_guns(table, unit);
    if (formation == FF_OPEN_ORDER || formation == FF_GARRISON)
        return ff_arm(table, unit) == FF_INFANTRY;
    return ff_is_troops(table, unit);
}

gboolean ff_offers(const SandTable *table, int thing, int attribute, int value)
{
    switch (attribute) {
    case FF_FORMATION:
        return offers_formation(table, thing, (FfFormation)value);
    case FF_UNFORMED:
    case FF_LOW_AMMUNITION:
        return ff_is_unit(table, thing);
    case FF_KEEPS_FENCES:
        return ff_is_unit(table, thing) && ff_fort_held_by(table, thing) == SAND_NONE;
    case FF_DISORDERED:
        return ff_is_troops(table, thing);
    case FF_SILENCED:
    case FF_DAMAGED:
        return ff_is_guns(table, thing);
    case FF_HURT:
        return ff_is_leader(table, thing);
    case FF_SPLINTERED:
    case FF_BREACHED:
    case FF_BLAZE:
    case FF_CAPTURED:
        return sand_table_is(table, thing, FF_FORTIFIED);
    case FF_WEATHER:
        return thing == SAND_BATTLE;
    default:
        return FALSE;
    }
}

static SandVerdict judge_room(const SandTable *table, int unit, FfFormation formation)
{
    if (!sand_table_is_placed(table, unit))
        return SAND_ALLOWED;
    g_autoptr(SandDraft) draft = sand_draft_new(table->state);
    const SandTable after = sand_table_with(table, draft->state);
    sand_draft_set(draft, unit, FF_FORMATION, (int)formation);
    ff_follow_setting(&after, draft, unit, FF_FORMATION, (int)ff_formation(table, unit));
    const SandStand old = sand_block(table, unit);
    const SandStand new = sand_block(&after, unit);
    const double stand_off = sand_table_figure(table, FF_MOVE_STAND_OFF) - SAND_TOUCH;
    for (int i = 0; i < table->state->n_things; i++)
        if (ff_is_foe(table, unit, i) &&
            ff_distance(table, &new, i, stand_off) < ff_distance(table, &old, i, stand_off) - SAND_TOUCH)
            return sand_refuse_length(N_("Only a charge may come within {limit} of {unit}."), i, 0,
                                      stand_off + SAND_TOUCH);
    if (!sand_block_is_on_table(table, &new) && sand_block_is_on_table(table, &old))
        return sand_refuse(N_("{unit} would be off the table."), unit);
    return ff_judge_halt(&after, unit, sand_table_pose(&after, unit), NULL);
}

static SandVerdict judge_formation(const SandTable *table, int unit, FfFormation formation)
{
    if (formation == ff_formation(table, unit))
        return SAND_ALLOWED;
    if (ff_fort_held_by(table, unit) != SAND_NONE)
        return sand_refuse_at(N_("{unit} may not leave {feature}."), unit, ff_post_feature(table, unit));
    if (formation == FF_BROKEN)
        return sand_refuse(N_("Only a result breaks {unit}."), unit);
    if (formation == FF_OPEN_ORDER && !sand_table_is(table, unit, FF_SKIRMISHERS))
        return sand_refuse(N_("{unit} is not trained to fight in open order."), unit);
    if (formation == FF_LIMBERED && sand_table_is(table, unit, FF_NO_LIMBER))
        return sand_refuse(N_("{unit} has no limber, and moves only by hand."), unit);
    const SandVerdict place =
        formation == FF_GARRISON ? ff_judge_garrison(table, unit) : judge_room(table, unit, formation);
    const SandVerdict able = ff_judge_reforming(table, unit, formation);
    return able.reason != NULL ? able : place;
}

static double ride_to(const SandTable *table, int leader, int unit)
{
    SandSegment gap;
    return ff_approach(table, leader, unit, &gap) ? sand_length(gap) : 0;
}

static SandVerdict judge_attachment(const SandTable *table, int leader, int unit)
{
    const SandVerdict able = ff_judge_mover(table, leader);
    const int target = unit != SAND_NONE ? sand_foe(table, unit) : SAND_NONE;
    if (unit == SAND_NONE && able.reason == NULL && ff_post_feature(table, leader) != SAND_NONE)
        return sand_refuse_at(
            N_("{unit} must stay with the garrison while he is in {feature}; move him out instead."), leader,
            ff_post_feature(table, leader));
    if (able.reason != NULL || unit == SAND_NONE)
        return able;
    if (ff_arm(table, leader) == FF_COLONEL && sand_table_thing(table, leader)->superior != unit)
        return sand_refuse(N_("{unit} leads only his own regiment."), leader);
    if (target != SAND_NONE && ff_fort_held_by(table, target) != SAND_NONE)
        return sand_refuse_at(N_("No leader may join a unit that storms {feature}."), leader,
                              ff_post_feature(table, target));
    if (ff_fort_held_by(table, unit) != SAND_NONE)
        return sand_refuse_at(N_("{feature} is barred, and {unit} cannot get in."), leader,
                              ff_post_feature(table, unit));
    if (ride_to(table, leader, unit) > ff_inches_left(table, leader) + SAND_ROUNDING)
        return sand_refuse_length(N_("It is {length} away, and {unit} has {limit} left."), leader,
                                  ride_to(table, leader, unit), ff_inches_left(table, leader));
    return sand_table_is_placed(table, unit)
               ? ff_judge_tether(table, leader, (SandPose){sand_table_centre(table, unit), 0})
               : SAND_ALLOWED;
}

SandVerdict ff_judge_setting(const SandTable *table, int thing, int attribute, int value)
{
    if (attribute == SAND_ATTACHED)
        return judge_attachment(table, thing, value);
    return attribute == FF_FORMATION ? judge_formation(table, thing, (FfFormation)value) : SAND_ALLOWED;
}

/* Before its first step, such a unit chooses how it comes on, for nothing, with its rear at the table's edge.
 */
static gboolean forms_up_to_enter(const SandTable *table, SandDraft *draft, int unit)
{
    const SandThing *thing = sand_table_thing(table, unit);
    if (!sand_table_is(table, unit, FF_ANY_FORMATION) || thing->who->arrives != table->state->moment.turn ||
        sand_table_number(table, unit, FF_SPENT) > 0 || !sand_table_is_placed(table, unit))
        return FALSE;
    const SandPose pose = thing->place.pose;
    const SandPoint rear = sand_pose_to_table(pose, (SandPoint){0, sand_table_outline(table, unit).max.y});
    const SandPoint edge =
        sand_box_clamp(table->map->table, sand_pose_to_table(pose, (SandPoint){0, SAND_MAX_STANDS}));
    sand_draft_move(
        draft, unit,
        (SandPlace){
            SAND_PRESENCE_PLACED,
            {sand_box_clamp(table->map->table, sand_add(pose.at, sand_subtract(edge, rear))), pose.facing}});
    return TRUE;
}

void ff_follow_setting(const SandTable *table, SandDraft *draft, int thing, int attribute, int was)
{
    const int now = sand_table_get(table, thing, attribute);
    if (now == was)
        return;
    if (attribute == SAND_ATTACHED && now != SAND_NONE)
        ff_spend_move(table, draft, thing, ride_to(table, thing, now), 0);
    if (attribute != FF_FORMATION || forms_up_to_enter(table, draft, thing))
        return;
    sand_draft_set(draft, thing, FF_REFORMED, TRUE);
    if (now == FF_GARRISON && ff_allowance(table, thing) != FF_UNCHECKED)
        sand_draft_set(draft, thing, FF_ALLOWANCE, FF_HOLD);
    if (now == FF_GARRISON)
        ff_form_garrison(table, draft, thing, (FfFormation)was);
    if (was == FF_GARRISON)
        ff_step_outside(table, draft, thing,
                        sand_pose_to_table(sand_table_pose(table, thing), (SandPoint){0, -SAND_MAX_STANDS}));
}

/* A general outlives his unit; its own colonel and its amusette do not. */
static void settle_rider(const SandTable *table, SandDraft *draft, int rider)
{
    const int host = sand_table_get(table, rider, SAND_ATTACHED);
    if (host == SAND_NONE || sand_table_get(table, host, SAND_STANDS) > 0)
        return;
    if (ff_arm(table, rider) == FF_GENERAL)
        sand_draft_set(draft, rider, SAND_ATTACHED, SAND_NONE);
    else
        sand_draft_set(draft, rider, SAND_STANDS, 0);
}

void ff_settle(const SandTable *table, SandDraft *draft)
{
    for (SandSearch tagged = sand_search_tag(table->state, SAND_TAG_TIED); sand_search_next(&tagged);) {
        ff_settle_garrison(table, draft, tagged.thing);
        settle_rider(table, draft, tagged.thing);
        ff_settle_charge(table, draft, tagged.thing);
    }
    for (SandSearch tagged = sand_search_tag(table->state, SAND_TAG_FEATURE); sand_search_next(&tagged);) {
        const int garrison = sand_table_is(table, tagged.thing, FF_FORTIFIED)
                                 ? ff_garrison_of(table, tagged.thing)
                                 : SAND_NONE;
        if (garrison != SAND_NONE)
            sand_draft_set(draft, tagged.thing, FF_CAPTURED,
                           sand_table_get(table, garrison, SAND_STANDS) == 0);
    }
    sand_leaders_step_aside(table, draft, ff_may_halt);
}
