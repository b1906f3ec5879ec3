/* The computer's army: its charges, and the moves that it plays cards for. */
#include "rules/duelling.h"
#include "systems/mortem-et-gloriam/charges.h"
#include "systems/mortem-et-gloriam/combat.h"
#include "systems/mortem-et-gloriam/movement.h"
#include "systems/mortem-et-gloriam/sequence.h"
#include "systems/mortem-et-gloriam/shooting.h"

/* Only TuGs count toward defeat, and they are worth 1. */
#define SUG 0.3
/* The share of a unit's worth that goes when it breaks. */
#define LAST_WOUND 0.3
/* A move that gains less than this leaves its card for another unit. */
#define CARD 0.006

static double whole_value(const SandTable *table, int unit)
{
    return meg_is_sug(table, unit) ? SUG : 1;
}

static double wounds_to_break(const SandTable *table, int unit)
{
    return 1 + 2 * sand_table_thing(table, unit)->who->stands *
                   sand_table_figure(table, meg_is_sug(table, unit) ? MEG_BREAK_SUG : MEG_BREAK_TUG);
}

static double value_of(const SandTable *table, int unit)
{
    const SandThing *thing = sand_table_thing(table, unit);
    const int wounds = 2 * (thing->who->stands - thing->attributes[SAND_STANDS].whole) +
                       thing->attributes[MEG_WOUNDED].whole;
    return whole_value(table, unit) *
           (LAST_WOUND + (1 - LAST_WOUND) * MAX(0, 1 - wounds / wounds_to_break(table, unit)));
}

static double wound_value(const SandTable *table, int unit)
{
    return whole_value(table, unit) / wounds_to_break(table, unit);
}

/* Half by the claims of a charge and half by those of the melee that follows, unless it has begun. */
static double melee(const SandTable *table, SandOddsBook *book, int unit, int enemy, SandFace face)
{
    const int files = face == SAND_FRONT ? MIN(meg_files(table, unit), meg_files(table, enemy)) : 1;
    const gboolean is_fresh =
        !sand_are_engaged(table, unit, enemy) || sand_table_is(table, unit, SAND_CHARGED);
    double sum = 0;
    for (int round = 0; round < 2; round++) {
        const MegWounds wounds = meg_expected_wounds(table, book, unit, enemy, face, is_fresh && round == 0);
        sum += wounds.given * wound_value(table, enemy) - wounds.taken * wound_value(table, unit);
    }
    return files * sum / 2;
}

static double shot(const SandTable *table, SandOddsBook *book, int unit, int enemy)
{
    return meg_expected_shooting(table, book, unit, enemy) * wound_value(table, enemy);
}

static double move_of(const SandTable *table, int unit)
{
    return meg_inches(table, meg_allowance(table, unit, MEG_GOOD_GOING));
}

static double charge_reach(const SandTable *table, int unit)
{
    return meg_is_sug(table, unit) ? 0 : move_of(table, unit);
}

static double worth(const SandTable *table, SandOddsBook *book, int side, const SandIntent *intent)
{
    static const SandDuelling RULES = {value_of,
                                       melee,
                                       shot,
                                       charge_reach,
                                       meg_range,
                                       .later = 0.5,
                                       {1, 1, 0.25, 0.68, 1, 1.1, 0.004, 0.008}};
    return sand_duelling_worth(&RULES, table, book, side, intent);
}

static void propose_charges(const SandCouncil *council)
{
    const int forced = meg_forced_target(council->table, council->thing);
    if (forced == SAND_NONE)
        sand_propose_waiting(council);
    else
        sand_propose_procedure(council, MEG_HOLD_CHARGE, forced, NULL,
                               sand_say(N_("The odds against {unit} are poor."), forced));
    sand_propose_attacks(council, MEG_CHARGE, move_of(council->table, council->thing),
                         N_("The odds against {unit} are the best that it can reach."));
}

/* He adds a claim to the file that he fights in. */
static gboolean propose_leading(const SandCouncil *council)
{
    const SandTable *table = council->table;
    const int host = sand_table_get(table, council->thing, SAND_ATTACHED);
    if (host != SAND_NONE && sand_opponent(table, host) != SAND_NONE)
        return TRUE;
    for (int unit = 0; unit < table->state->n_things; unit++)
        if (sand_table_is_unit(table, unit) && sand_table_side(table, unit) == council->side &&
            !meg_is_sug(table, unit) && meg_general_with(table, unit) == SAND_NONE &&
            sand_opponent(table, unit) != SAND_NONE &&
            sand_propose_joining(council, unit, sand_say(N_("{unit} fights better with a general."), unit)) !=
                NULL)
            return TRUE;
    return FALSE;
}

static void propose(const SandCouncil *council)
{
    const SandTable *table = council->table;
    const int thing = council->thing;
    const gboolean is_unit = sand_table_is_unit(table, thing);
    if (thing == SAND_BATTLE || council->given > 0)
        return;
    if (is_unit && meg_has_free_choices(table, thing))
        sand_propose_procedure(council, MEG_LAY_WORKS, SAND_NONE, NULL,
                               sand_say(N_("They cost nothing before the battle."), SAND_NONE));
    if (!sand_is_phasing(table, thing))
        return;
    if (is_unit && sand_phase(table) == MEG_CHARGE_PHASE && sand_opponent(table, thing) == SAND_NONE)
        propose_charges(council);
    if (is_unit && sand_phase(table) == MEG_MOVEMENT_PHASE)
        sand_propose_procedure(council, MEG_TURN_TO_FACE, SAND_NONE, NULL,
                               sand_say(N_("It fights better to its front."), SAND_NONE));
    if (sand_phase(table) != MEG_MOVEMENT_PHASE || meg_judge_mover(table, thing).reason != NULL)
        return;
    if (is_unit) {
        sand_propose_waiting(council)->merit = CARD;
        sand_propose_maneuvers(council, move_of(table, thing));
    } else if (!propose_leading(council)) {
        sand_propose_post(council);
    }
}

const SandTactics MEG_TACTICS = {propose, worth};
