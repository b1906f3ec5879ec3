/* Who has yet to act in each phase. */
#include "systems/fire-and-fury/allowance.h"
#include "systems/fire-and-fury/combat.h"
#include "systems/fire-and-fury/command.h"
#include "systems/fire-and-fury/halting.h"
#include "systems/fire-and-fury/key-positions.h"
#include "systems/fire-and-fury/sequence.h"
#include "systems/fire-and-fury/volleys.h"

/* A besieger that can make no more headway than this is excused from marching. */
#define LEAST_HEADWAY 1.0
/* The share of a move that does a besieger's duty. */
#define LEAST_MARCH 0.5

static SandTask task_for(SandTaskKind kind, int procedure, int thing, const char *duty)
{
    return (SandTask){kind, {procedure, thing != SAND_BATTLE, {thing}, SAND_NONE}, sand_refuse(duty, thing)};
}

static void list_checks(const SandTable *table, SandAgenda *agenda)
{
    g_autofree gboolean *may_share = ff_near_shared_dice(table);
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < table->state->n_things && !sand_agenda_is_enough(agenda); i++) {
            if (agenda->depth == SAND_AGENDA_AUTOMATIC && !may_share[i])
                continue;
            const gboolean in_camp = sand_table_is(table, i, FF_UNFORMED);
            if (!ff_awaits_check(table, i) || in_camp != (pass == 0))
                continue;
            const int leader = in_camp || !may_share[i] ? SAND_NONE : ff_command_of(table, i).leader;
            SandTask task =
                task_for(SAND_TASK_PROCEDURE, in_camp ? FF_SURPRISE_PROCEDURE : FF_MANEUVER_PROCEDURE, i,
                         N_("{unit} has yet to roll."));
            /* Off the map there are still questions to ask. */
            task.automatic = sand_table_is_placed(table, i) && leader != SAND_NONE &&
                             sand_table_is(table, leader, FF_SHARED_DIE);
            sand_agenda_add(agenda, task);
        }
}

static gboolean is_summoned(const SandTable *table, int thing)
{
    return sand_table_is_placed(table, thing) && ff_moves_spent(table, thing) < LEAST_MARCH &&
           !sand_table_is(table, thing, FF_REFORMED) && !sand_table_is(table, thing, FF_RETREAT) &&
           ff_tether_of(table, thing) != SAND_NONE &&
           ff_tether_distance(table, thing, sand_table_pose(table, thing)) >
               ff_tether_length(table, thing) + SAND_ROUNDING;
}

/* A piece that is beyond its tether must make for the house, if there is an open way. */
static void add_summons(const SandTable *table, int thing, SandTask *task)
{
    const int house = ff_tether_of(table, thing);

    const SandPoint from = sand_table_pose(table, thing).at;
    const double beyond =
        ff_tether_distance(table, thing, sand_table_pose(table, thing)) - ff_tether_length(table, thing);

    const SandPoint way = sand_direction(from, sand_box_centre(table->map->features[house].shape->bounds));
    SandMove move = {SAND_MARCH, .to = sand_step(from, way, beyond + LEAST_HEADWAY), .n_things = 1,
                     .things = &thing};
    sand_table_rein_in(table, &move);
    sand_table_spare_warning(table, &move, INFINITY);
    sand_table_stop_short(table, &move, INFINITY);
    SandRoute route;
    sand_draft_free(sand_table_try_move(table, &move, &route));
    if (route.verdict.reason != NULL || route.cost < LEAST_HEADWAY)
        return;
    task->duty =
        sand_refuse_at(N_("{unit} must move toward {feature}, by at least half a move."), thing, house);
    task->move = (SandMove){move.kind, .to = move.to, .short_by = move.short_by};
}

/* Besiegers come first, then other units, then leaders, and last those that have moved already. */
static void list_moves(const SandTable *table, SandAgenda *agenda)
{
    for (int rank = 0; rank < 4 && agenda->depth > SAND_AGENDA_AUTOMATIC; rank++)
        for (int i = 0; i < table->state->n_things && !sand_agenda_is_enough(agenda); i++) {
            SandTask task = task_for(SAND_TASK_MOVE, SAND_NONE, i, NULL);
            task.begun = sand_table_number(table, i, FF_SPENT) > 0 && ff_phase(table) == FF_MANEUVER_PHASE;
            const int place = task.begun ? 3 : 1 + ff_is_leader(table, i);
            if ((rank != 0 && rank != place) || is_summoned(table, i) != (rank == 0) ||
                sand_foe(table, i) != SAND_NONE || sand_table_get(table, i, SAND_ATTACHED) != SAND_NONE ||
                !ff_has_move_left(table, i))
                continue;
            if (rank == 0 && ff_phase(table) == FF_MANEUVER_PHASE)
                add_summons(table, i, &task);
            sand_agenda_add(agenda, task);
        }
}

static void list_maneuver(const SandTable *table, SandAgenda *agenda)
{
    if (ff_fog_is_due(table)) {
        SandTask fog =
            task_for(SAND_TASK_PROCEDURE, FF_FOG_PROCEDURE, SAND_BATTLE, N_("The fog is rolled for first."));
        fog.automatic = sand_table_is(table, SAND_BATTLE, FF_FOG_LIFTING) ||
                        table->state->moment.turn < sand_table_figure(table, FF_FOG_EARLY_TURN);
        agenda->advice = N_("{side} to roll for the fog.");
        sand_agenda_add(agenda, fog);
        return;
    }
    list_checks(table, agenda);
    agenda->is_lasting = TRUE;
    agenda->shows_command = agenda->count > 0;
    agenda->advice =
        agenda->count > 0
            ? N_("{side} to move. Each unit rolls to see what it may do. Those near one leader share a die.")
            : N_("{side} to move. Drag a unit to move it, or a front corner to wheel; select it and click an "
                 "enemy to charge.");
    if (sand_table_is_tracked(table) && agenda->count == 0)
        agenda->advice = N_("{side} to move the figures, as far as this list allows.");
    list_moves(table, agenda);
}

/* Where several units have been charged together, their owner may say which leads. */
static void list_leads(const SandTable *table, SandAgenda *agenda)
{
    for (int i = 0; i < table->state->n_things; i++) {
        if (sand_foe(table, i) == SAND_NONE)
            continue;
        const FfCombat combat = ff_combat_around(table, sand_foe(table, i));
        int first = i;
        for (int j = 0; j < combat.attackers.count; j++)
            first = MIN(first, combat.attackers.units[j]);
        for (int j = 0; j < combat.defenders.count && combat.defenders.count > 1 && first == i; j++)
            if (!sand_table_is(table, combat.defenders.units[j], FF_LEADS))
                sand_agenda_add(
                    agenda, (SandTask){SAND_TASK_PROCEDURE,
                                       sand_engage(FF_LEAD_PROCEDURE, combat.defenders.units[j], SAND_NONE),
                                       SAND_ALLOWED, .begun = TRUE, .is_question = TRUE});
    }
}

static void list_fire(const SandTable *table, SandAgenda *agenda)
{
    const gboolean defensive = ff_phase(table) == FF_DEFENSIVE_FIRE_PHASE;
    agenda->side = (table->state->moment.side + defensive) % table->scenario->n_sides;
    agenda->advice =
        defensive ? N_("{side} to fire first, at an enemy anywhere along its path. Take a volley from the "
                       "list, or select units and then a target.")
                  : N_("{side} to fire. Take a volley from the list, or select units and then a target.");
    if (sand_table_is_tracked(table))
        agenda->advice = N_("{side} to fire. Name who fires and at whom, for each target.");
    if (agenda->depth != SAND_AGENDA_ALL)
        return;
    agenda->is_lasting = TRUE;
    ff_suggest_volleys(table, agenda);
    if (defensive)
        list_leads(table, agenda);
}

static gboolean is_listed(const SandAgenda *agenda, int unit)
{
    for (int i = 0; i < agenda->count; i++)
        if (sand_engagement_has(&agenda->tasks[i].engagement, unit))
            return TRUE;
    return FALSE;
}

static void list_charges(const SandTable *table, SandAgenda *agenda)
{
    agenda->advice = N_("{side} to fight out the charges.");
    for (int i = 0; i < table->state->n_things; i++) {
        const int target = sand_foe(table, i);
        if (target == SAND_NONE || !sand_is_phasing(table, i) || is_listed(agenda, i))
            continue;
        const FfParty attackers = ff_combat_around(table, target).attackers;
        SandEngagement engagement = {.n_actors = attackers.count, .target = target};
        memcpy(engagement.actors, attackers.units, sizeof engagement.actors);
        engagement.procedure = ff_combat_for(table, &engagement);
        if (sand_table_suits(table, &engagement))
            sand_agenda_require(agenda, engagement, N_("The charge of {unit} has yet to be fought."));
    }
    SandTask question = task_for(SAND_TASK_PROCEDURE, FF_KEY_POSITION_PROCEDURE, SAND_BATTLE,
                                 N_("Please say first who holds the key position."));
    question.is_question = TRUE;
    if (sand_table_suits(table, &question.engagement) && ff_unasked_key(table) != SAND_NONE)
        sand_agenda_add(agenda, question);
    list_moves(table, agenda);
}

void ff_agenda(const SandTable *table, SandAgenda *agenda)
{
    agenda->is_over = sand_table_is_over(table);
    if (agenda->is_over)
        agenda->advice = N_("The battle is over.");
    else if (ff_phase(table) == FF_MANEUVER_PHASE)
        list_maneuver(table, agenda);
    else if (ff_phase(table) == FF_CHARGE_PHASE)
        list_charges(table, agenda);
    else
        list_fire(table, agenda);
}
