#include "systems/fire-and-fury/sequence.h"

#include "systems/fire-and-fury/allowance.h"
#include "systems/fire-and-fury/halting.h"
#include "systems/fire-and-fury/key-positions.h"
#include "systems/fire-and-fury/threats.h"

#define ENTRY_SHIFT 0.5
enum { MOST_ENTRY_SHIFTS = 80 };

const SandChoice FF_PHASES[] = {
    {"maneuver", N_("Maneuver")},
    {"defensive-fire", N_("Defensive fire")},
    {"offensive-fire", N_("Offensive fire")},
    {"charge", N_("Charge")},
};

SandVerdict ff_judge_phase(const SandTable *table, FfPhase phase, int thing)
{
    static const char *const WHEN[] = {
        [FF_MANEUVER_PHASE] = N_("{unit} can do that only in its own side's maneuver phase."),
        [FF_DEFENSIVE_FIRE_PHASE] = N_("In the enemy's turn, {unit} fires only in the defensive fire phase."),
        [FF_OFFENSIVE_FIRE_PHASE] = N_("In its own turn, {unit} fires only in the offensive fire phase."),
        [FF_CHARGE_PHASE] =
            N_("{unit} declares a charge while maneuvering, and fights it in its own side's charge phase."),
    };
    if (phase != FF_DEFENSIVE_FIRE_PHASE || sand_table_is_over(table))
        return sand_judge_phase(table, (int)phase, thing, WHEN[phase]);
    return sand_refuse_if(ff_phase(table) != phase || sand_is_phasing(table, thing), WHEN[phase], thing);
}

gboolean ff_fog_is_due(const SandTable *table)
{
    return ff_weather(table) != FF_CLEAR &&
           sand_table_get(table, SAND_BATTLE, FF_FOG_TURN) < table->state->moment.turn;
}

SandVerdict ff_judge_check(const SandTable *table, int unit)
{
    const SandVerdict timely = ff_judge_phase(table, FF_MANEUVER_PHASE, unit);
    if (timely.reason != NULL)
        return timely;
    if (ff_fog_is_due(table))
        return sand_refuse(N_("The fog is rolled for first."), SAND_NONE);
    return ff_allowance(table, unit) == FF_UNCHECKED
               ? SAND_ALLOWED
               : sand_refuse(N_("{unit} has already made its check in this turn."), unit);
}

double ff_haze(const SandTable *table)
{
    static const double HAZES[] = {
        [FF_THICK] = 1, [FF_THIN] = 2.0 / 3, [FF_PATCHY] = 1.0 / 3, [FF_CLEAR] = 0};
    return HAZES[ff_weather(table)];
}

static gboolean can_enter_at(const SandTable *table, int thing, SandPose pose)
{
    const SandStand block = sand_block_at(table, thing, pose);
    return ff_crowding_enemy(table, thing, &block) == SAND_NONE && ff_may_halt(table, thing, pose);
}

/* Where its place is taken, it comes on as near along the same edge as it can. */
static SandPose entry_pose(const SandTable *table, int thing)
{
    const SandPose planned = sand_table_pose(table, thing);
    const SandPoint size = table->map->table.max;
    const gboolean on_a_flank =
        MIN(planned.at.x, size.x - planned.at.x) < MIN(planned.at.y, size.y - planned.at.y);
    for (int attempt = 0; attempt <= 2 * MOST_ENTRY_SHIFTS; attempt++) {
        const int shifts = attempt % 2 == 0 ? -attempt / 2 : (attempt + 1) / 2;
        const SandPose pose = {
            sand_step(planned.at, (SandPoint){!on_a_flank, on_a_flank}, shifts * ENTRY_SHIFT),
            planned.facing};
        if (can_enter_at(table, thing, pose))
            return pose;
    }
    return planned;
}

/* Reinforcements come on in hand, and need no check in their first turn. */
static void bring_on(const SandTable *table, SandDraft *draft, int thing)
{
    const SandThing *piece = sand_table_thing(table, thing);
    if (piece->place.presence != SAND_PRESENCE_WAITING || piece->who->arrives > table->state->moment.turn ||
        piece->attributes[SAND_ATTACHED].whole != SAND_NONE)
        return;
    sand_draft_move(draft, thing, (SandPlace){SAND_PRESENCE_PLACED, entry_pose(table, thing)});
    if (ff_is_unit(table, thing))
        ff_allow(draft, thing, FF_FULL_MOVE);
}

/* A hurt leader misses one of his own side's turns. */
static void nurse(const SandTable *table, SandDraft *draft, int leader)
{
    const gboolean served = sand_table_is(table, leader, FF_HURT_SERVED);
    if (served && sand_table_get(table, leader, FF_HURT) == FF_FALLEN)
        sand_draft_set(draft, leader, FF_TALENT, FF_ABLE);
    if (served)
        sand_draft_set(draft, leader, FF_HURT, FF_UNHURT);
    sand_draft_set(draft, leader, FF_HURT_SERVED, sand_table_is(table, leader, FF_HURT));
}

static void begin_player_turn(const SandTable *table, SandDraft *draft)
{
    for (int i = 0; i < table->state->n_things; i++) {
        if (!sand_is_phasing(table, i))
            continue;
        nurse(table, draft, i);
        bring_on(table, draft, i);
    }
}

void ff_advance(const SandTable *table, SandDraft *draft)
{
    static const int NEXT[] = {[FF_MANEUVER_PHASE] = FF_DEFENSIVE_FIRE_PHASE,
                               [FF_DEFENSIVE_FIRE_PHASE] = FF_OFFENSIVE_FIRE_PHASE,
                               [FF_OFFENSIVE_FIRE_PHASE] = FF_CHARGE_PHASE};
    ff_review_keys(table, draft);
    while (ff_phase(table) != FF_CHARGE_PHASE) {
        sand_enter_phase(draft, NEXT[sand_phase(table)]);
        if (sand_table_is_tracked(table) ||
            sand_phase_has_business(table, ff_phase(table) != FF_CHARGE_PHASE ||
                                               !sand_table_is(table, SAND_BATTLE, SAND_HIDDEN)))
            return;
    }
    /* Only the umpire can end the turn with a charge unfought. */
    for (int i = 0; i < table->state->n_things; i++)
        sand_end_fight(draft, i, SAND_ENDS_BY_UMPIRE);
    if (sand_pass_turn(table, draft))
        begin_player_turn(table, draft);
}
