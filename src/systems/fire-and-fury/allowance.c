#include "systems/fire-and-fury/allowance.h"

#include "systems/fire-and-fury/ground.h"
#include "systems/fire-and-fury/sequence.h"
#include "systems/fire-and-fury/trail.h"

/* Less than this is not worth listing as a move still to make. */
#define LEAST_MOVE 0.05

void ff_allow(SandDraft *draft, int thing, FfAllowance allowance)
{
    sand_draft_set(draft, thing, FF_ALLOWANCE, (int)allowance);
    sand_draft_reset(draft, thing, FF_SPENT);
    sand_draft_reset(draft, thing, FF_MARCHED);
    sand_draft_set(draft, thing, FF_REFORMED, FALSE);
}

gboolean ff_awaits_check(const SandTable *table, int unit)
{
    return sand_is_phasing(table, unit) && ff_is_unit(table, unit) && ff_is_in_play(table, unit) &&
           ff_allowance(table, unit) == FF_UNCHECKED;
}

double ff_moves_spent(const SandTable *table, int thing)
{
    return sand_table_number(table, thing, FF_SPENT);
}

/* In full moves. */
static double moves_allowed(const SandTable *table, int thing, gboolean reformed)
{
    if (ff_is_leader(table, thing))
        return 1;
    switch (ff_allowance(table, thing)) {
    case FF_HALF_MOVE:
    case FF_BREAKTHROUGH:
        return 0.5;
    case FF_TARDY:
        /* Troops may hurry on at the price of disorder; guns have no such price to pay. */
        return reformed ? 0 : 1 - 0.5 * ff_is_guns(table, thing);
    case FF_FULL_MOVE:
        return reformed ? 0.5 : 1;
    case FF_DOUBLE_QUICK:
        return sand_table_figure(table, FF_MOVE_DOUBLE_QUICK) * (reformed ? 0.5 : 1);
    case FF_UNCHECKED:
    case FF_HOLD:
        break;
    }
    return 0;
}

double ff_inches_left(const SandTable *table, int thing)
{
    return MAX(0, moves_allowed(table, thing, sand_table_is(table, thing, FF_REFORMED)) -
                      ff_moves_spent(table, thing)) *
           ff_rate(table, thing, FF_OPEN_GROUND);
}

static SandVerdict judge_leader(const SandTable *table, int leader)
{
    if (sand_table_get(table, leader, FF_HURT) == FF_UNHORSED)
        return sand_refuse(N_("{unit} is unhorsed, and stays where he is for a turn."), leader);
    /* Or he could ride from one brigade to the next, and command both. */
    for (int i = 0; i < table->state->n_things; i++)
        if (ff_awaits_check(table, i))
            return sand_refuse(N_("Leaders move once every unit has rolled, and {unit} has not."), i);
    return SAND_ALLOWED;
}

SandVerdict ff_judge_mover(const SandTable *table, int thing)
{
    const gboolean breaks_through = ff_allowance(table, thing) == FF_BREAKTHROUGH;
    const SandVerdict timely =
        ff_judge_phase(table, breaks_through ? FF_CHARGE_PHASE : FF_MANEUVER_PHASE, thing);
    if (timely.reason != NULL)
        return timely;
    if (ff_fort_held_by(table, thing) != SAND_NONE)
        return sand_refuse_at(N_("{unit} may not leave {feature}."), thing, ff_post_feature(table, thing));
    if (ff_is_leader(table, thing))
        return judge_leader(table, thing);
    if (sand_table_is(table, thing, FF_UNFORMED))
        return sand_refuse(N_("{unit} has not formed up, and cannot move."), thing);
    if (ff_allowance(table, thing) == FF_UNCHECKED)
        return sand_refuse(N_("{unit} must make its maneuver check first."), thing);
    if (sand_foe(table, thing) != SAND_NONE)
        return sand_refuse(N_("{unit} has charged, and is at grips with the enemy."), thing);
    return ff_allowance(table, thing) == FF_HOLD
               ? sand_refuse(N_("{unit} must hold its ground this turn."), thing)
               : SAND_ALLOWED;
}

SandVerdict ff_judge_reforming(const SandTable *table, int unit, FfFormation formation)
{
    const SandVerdict able = ff_judge_mover(table, unit);
    const FfAllowance allowance = ff_allowance(table, unit);
    if (able.reason != NULL)
        return able;
    /* A victor may take over the building that it has cleared, instead of breaking through. */
    if (allowance == FF_BREAKTHROUGH && formation == FF_GARRISON && ff_moves_spent(table, unit) == 0)
        return SAND_ALLOWED;
    if (allowance == FF_HALF_MOVE || allowance == FF_BREAKTHROUGH)
        return sand_refuse(N_("{unit} may move half, but not change formation."), unit);
    if (sand_table_is(table, unit, FF_REFORMED))
        return sand_refuse(N_("{unit} has already changed formation this turn."), unit);
    if (ff_moves_spent(table, unit) > moves_allowed(table, unit, TRUE) + SAND_ROUNDING)
        return sand_refuse(N_("{unit} has moved too far to change formation as well."), unit);
    const double marched = sand_table_number(table, unit, FF_MARCHED);
    const double limit = moves_allowed(table, unit, TRUE) * ff_rate(table, unit, FF_BROKEN_GROUND);
    if (formation == FF_GARRISON && marched > limit + SAND_ROUNDING)
        return sand_refuse_length(
            N_("{unit} has moved {length}, and may move only {limit} before it takes over a building."), unit,
            marched, limit);
    return SAND_ALLOWED;
}

static gboolean would_hurry(const SandTable *table, int thing, double cost)
{
    return ff_allowance(table, thing) == FF_TARDY && ff_is_troops(table, thing) &&
           ff_moves_spent(table, thing) + cost / ff_rate(table, thing, FF_OPEN_GROUND) > 0.5 + SAND_ROUNDING;
}

void ff_judge_cost(const SandTable *table, SandRoute *route)
{
    const double left = ff_inches_left(table, route->thing);
    route->left = left - route->cost;
    route->too_far = route->left < -SAND_TOUCH;
    if (route->too_far)
        sand_route_refuse(route,
                          sand_refuse_length(N_("This would cost {length}, and {unit} has {limit} left."),
                                             route->thing, route->cost, left));
    if (would_hurry(table, route->thing, route->cost) && !sand_table_is(table, route->thing, FF_DISORDERED))
        route->warning = sand_say(N_("{unit} is tardy: past half a move, it ends disordered."), route->thing);
}

void ff_spend_move(const SandTable *table, SandDraft *draft, int thing, double cost, double inches)
{
    if (would_hurry(table, thing, cost))
        sand_draft_set(draft, thing, FF_DISORDERED, TRUE);
    sand_draft_add_number(draft, thing, FF_SPENT, cost / ff_rate(table, thing, FF_OPEN_GROUND));
    sand_draft_add_number(draft, thing, FF_MARCHED, inches);
}

gboolean ff_has_move_left(const SandTable *table, int thing)
{
    if (!ff_is_in_play(table, thing) || (!ff_is_unit(table, thing) && !ff_is_leader(table, thing)))
        return FALSE;
    return (sand_table_is(table, thing, FF_RETREAT) && sand_table_is_placed(table, thing)) ||
           (ff_inches_left(table, thing) >= LEAST_MOVE && ff_judge_mover(table, thing).reason == NULL);
}

SandSentence ff_describe_allowance(const SandTable *table, int thing)
{
    static const char *const LEFT[] = {
        [FF_UNCHECKED] = N_("May ride {length}"),
        [FF_HALF_MOVE] = N_("Half a move: {length} left"),
        [FF_TARDY] = N_("Tardy: {length} left"),
        [FF_FULL_MOVE] = N_("Well handled: {length} left"),
        [FF_DOUBLE_QUICK] = N_("Double quick: {length} left"),
        [FF_BREAKTHROUGH] = N_("May break through: {length} left"),
    };
    const int target = sand_foe(table, thing);
    if (target != SAND_NONE)
        return sand_say(sand_table_is(table, thing, FF_COLD_STEEL) ? N_("Charging {unit} with cold steel")
                                                                   : N_("Charging {unit}"),
                        target);
    const gboolean is_checked = ff_phase(table) == FF_MANEUVER_PHASE && ff_is_in_play(table, thing) &&
                                ff_allowance(table, thing) != FF_UNCHECKED;
    if (!ff_has_move_left(table, thing))
        return is_checked ? sand_say(sand_table_number(table, thing, FF_SPENT) > 0
                                         ? N_("Has made its move")
                                         : N_("Holds its ground this turn"),
                                     thing)
                          : SAND_SILENCE;
    if (sand_table_is(table, thing, FF_RETREAT))
        return sand_say(N_("Retreated: its owner may drag it to adjust"), thing);
    const double left = ff_inches_left(table, thing);

    const double in_order = left - 0.5 * ff_rate(table, thing, FF_OPEN_GROUND);
    if (ff_allowance(table, thing) == FF_TARDY && ff_is_troops(table, thing) &&
        !sand_table_is(table, thing, FF_DISORDERED))
        return sand_say_length(N_("Tardy: {length} left, or {limit} ending disordered"), thing,
                               MAX(0, in_order), left);
    return sand_say_length(LEFT[ff_is_leader(table, thing) ? FF_UNCHECKED : ff_allowance(table, thing)],
                           thing, left, 0);
}

double ff_about_face_cost(const SandTable *table, int thing)
{
    const double share = ff_is_leader(table, thing) ? 0 : sand_table_figure(table, FF_MOVE_ABOUT_FACE);
    return share * ff_rate(table, thing, FF_OPEN_GROUND);
}
