#include "systems/seasons-of-war/sequence.h"

#include "systems/seasons-of-war/movement.h"

#include "systems/seasons-of-war/attack.h"
#include "systems/seasons-of-war/strength.h"

const SandChoice SOW_PHASES[] = {
    {"actions", N_("Discipline and actions")}, {"fight", N_("Fight Phase")}, SAND_DEPLOYMENT_PHASE};

const SandDeployment SOW_DEPLOYMENT = {
    {{SOW_DEPLOYMENT_PHASE,
      N_("{side} to deploy. Drag units within the shaded zone, and leaders onto them; Reform and "
         "Shieldwall need no test now. Or keep this layout.")}},
    SOW_DEPLOYMENT_DEPTH,
    sand_is_firm_ground};

static SandVerdict judge_tested(const SandTable *table, int unit)
{
    const int allowed = sand_table_get(table, unit, SOW_ALLOWED);
    const SandVerdict timely =
        sand_judge_phase(table, SOW_ACTION_PHASE, unit, N_("{unit} acts in its own side's action phase."));
    if (timely.reason != NULL)
        return timely;
    if (sand_opponent(table, unit) != SAND_NONE)
        return sand_refuse(N_("{unit} is in a fight."), unit);
    if (allowed == SOW_UNTESTED)
        return sand_refuse(N_("{unit} must take its Discipline Test first."), unit);
    return sand_refuse_if(allowed == SOW_ACTED, N_("{unit} has had its action in this turn."), unit);
}

static SandVerdict refuse_rash(int unit)
{
    return sand_refuse(N_("{unit} rolled a Rash Action, and takes no orders."), unit);
}

SandVerdict sow_judge_moving(const SandTable *table, int unit)
{
    return sand_either(judge_tested(table, unit), sand_table_get(table, unit, SOW_ALLOWED) == SOW_RASH
                                                      ? refuse_rash(unit)
                                                      : SAND_ALLOWED);
}

SandVerdict sow_judge_action(const SandTable *table, int unit, SowAllowed kind)
{
    const int allowed = sand_table_get(table, unit, SOW_ALLOWED);
    const SandVerdict able = sow_judge_moving(table, unit);
    if (able.reason != NULL)
        return able;
    if (allowed == SOW_MARCHING || sand_table_number(table, unit, SOW_MOVED) > 0)
        return sand_refuse(N_("{unit} is moving, and that is its action in this turn."), unit);
    if (allowed == SOW_TOLD_RASH && kind != SOW_TOLD_RASH)
        return refuse_rash(unit);
    return sand_refuse_if(kind == SOW_STRATEGIC && allowed != SOW_STRATEGIC,
                          N_("That is a Strategic Action, and {unit} rolled only a Simple one."), unit);
}

gboolean sow_can_support(const SandTable *table, int unit, int friend)
{
    return !sand_are_placed(table, unit, friend) ||
           !isinf(sand_table_distance(table, unit, friend, sand_table_figure(table, SOW_MOVE_SUPPORT)));
}

static int first_with(const SandTable *table, int attribute)
{
    for (int i = 0; i < table->state->n_things; i++)
        if (sand_table_is_unit(table, i) &&
            sand_table_get(table, i, attribute) != (int)SOW_ATTRIBUTES[attribute].initial)
            return i;
    return SAND_NONE;
}

/* Each is marked as asked for, so that a roll that the umpire skips stays skipped. */
static void await_attack(const SandTable *table, SandDraft *draft)
{
    for (int unit = SAND_NONE; sand_state_decision(table->state) == NULL &&
                               (unit = first_with(table, SOW_TO_ATTACK)) != SAND_NONE;) {
        sand_draft_set(draft, unit, SOW_TO_ATTACK, FALSE);
        const int enemy = sow_opponent_with(table, unit, SOW_IN_FIGHT, TRUE);
        if (enemy != SAND_NONE)
            sand_await(draft, SOW_ATTACK, unit, enemy, sand_table_side(table, unit));
    }
    if (sand_state_decision(table->state) == NULL && first_with(table, SOW_IN_FIGHT) != SAND_NONE) {
        sow_conclude_fight(table, draft);
        sand_reset_everywhere(draft, SOW_IN_FIGHT);
        sand_settle_contacts(table, draft, sand_is_firm_ground);
    }
}

/* All who lost test, then all who failed run, and then the winners chase. */
static void await_aftermath(const SandTable *table, SandDraft *draft)
{
    const int tester = first_with(table, SOW_MORALE_DUE);
    const int runner = first_with(table, SOW_FLIGHT_DUE);
    if (tester != SAND_NONE) {
        sand_draft_set(draft, SAND_BATTLE, SOW_DAMAGE_DUE, sand_table_get(table, tester, SOW_MORALE_DUE));
        sand_draft_set(draft, tester, SOW_MORALE_DUE, 0);
        sand_await(draft, SOW_MORALE, tester, SAND_NONE, sand_table_side(table, tester));
        return;
    }
    if (runner != SAND_NONE) {
        sand_draft_set(draft, runner, SOW_FLIGHT_DUE, FALSE);
        sand_await(draft, SOW_RETREAT, runner, SAND_NONE, sand_table_side(table, runner));
        return;
    }
    for (int unit = SAND_NONE;
         sand_state_decision(table->state) == NULL && (unit = first_with(table, SOW_QUARRY)) != SAND_NONE;) {
        const int quarry = sand_table_get(table, unit, SOW_QUARRY);
        sand_draft_set(draft, unit, SOW_QUARRY, SAND_NONE);
        if (sand_table_is_unit(table, quarry) && sand_opponent(table, unit) == SAND_NONE)
            sand_await(draft, SOW_CHASE, unit, quarry, sand_table_side(table, unit));
    }
}

static int break_point(const SandTable *table, int side)
{
    return (int)MAX(1, ceil(sand_count_units(table, side, FALSE) * sand_table_figure(table, SOW_ARMY_BREAK)));
}

static gboolean is_broken(const SandTable *table, int side)
{
    return sand_count_units(table, side, TRUE) >= break_point(table, side);
}

void sow_settle(const SandTable *table, SandDraft *draft)
{
    sand_settle_contacts(table, draft, sand_is_firm_ground);
    await_attack(table, draft);
    if (sand_state_decision(table->state) == NULL)
        await_aftermath(table, draft);
    if (sand_state_decision(table->state) == NULL && (is_broken(table, 0) || is_broken(table, 1)))
        sand_draft_set(draft, SAND_BATTLE, SAND_OVER, TRUE);
    sand_leaders_step_aside(table, draft, sand_is_firm_ground);
}

static void list_fights(const SandTable *table, SandAgenda *agenda)
{
    const int count = table->state->n_things;
    g_autofree gboolean *listed = g_new0(gboolean, (gsize)count);
    agenda->advice = N_("{side} to pick the order of the fights.");
    for (int unit = 0; unit < count; unit++) {
        const int enemy = sow_opponent_with(table, unit, SOW_FOUGHT, FALSE);
        if (listed[unit] || !sand_is_phasing(table, unit) || enemy == SAND_NONE ||
            sand_table_is(table, unit, SOW_FOUGHT))
            continue;
        g_autofree gboolean *is_in = g_new0(gboolean, (gsize)count);
        SandEngagement fight = sand_engage(SOW_FIGHT, unit, enemy);
        sow_find_fight(table, unit, is_in);
        for (int i = 0; i < count; i++) {
            listed[i] = listed[i] || is_in[i];

            if (is_in[i] && i != unit && sand_is_phasing(table, i) && fight.n_actors < SAND_MAX_ACTORS)
                fight.actors[fight.n_actors++] = i;
        }

        sand_agenda_require(agenda, fight, N_("The fight of {unit} has yet to be fought."));
    }
}

void sow_agenda(const SandTable *table, SandAgenda *agenda)
{
    if (sand_agenda_is_over(table, agenda))
        return;
    if (sand_phase(table) == SOW_FIGHT_PHASE) {
        list_fights(table, agenda);
        return;
    }
    const gboolean tests_first = sand_table_is(table, SAND_BATTLE, SOW_TESTS_FIRST);
    const gboolean stands = sand_table_is(table, SAND_BATTLE, SOW_REST_STAND);
    agenda->advice =
        tests_first
            ? N_("{side} to roll a Discipline Test for each unit, and then act with it.")
            : N_("{side} to pick a unit, roll its Discipline Test, and act with it before picking the next.");
    for (int i = 0; i < table->state->n_things; i++)
        if (sand_table_is_unit(table, i) && sow_judge_moving(table, i).reason == NULL)
            sand_agenda_add_move(agenda, i, sand_table_number(table, i, SOW_MOVED) > 0);
    for (int i = 0; i < table->state->n_things; i++)
        if (sand_table_is_unit(table, i) && sand_is_phasing(table, i) &&
            !sand_table_is(table, i, SOW_ALLOWED))
            sand_agenda_add(agenda,
                            (SandTask){SAND_TASK_PROCEDURE, sand_engage(SOW_DISCIPLINE, i, SAND_NONE),
                                       sand_refuse(N_("{unit} has yet to take its Discipline Test."), i),
                                       .automatic = stands, .is_question = !tests_first && !stands});
    if (sand_agenda_duty(agenda) != NULL && !stands)
        sand_agenda_add(agenda, (SandTask){SAND_TASK_PROCEDURE,
                                           sand_engage(SOW_TEST_THE_REST, SAND_BATTLE, SAND_NONE),
                                           SAND_ALLOWED, .begun = TRUE, .is_question = TRUE});
}

void sow_advance(const SandTable *table, SandDraft *draft)
{
    if (sand_phase(table) == SOW_ACTION_PHASE) {
        SandAgenda fights = {0};
        list_fights(table, &fights);
        sand_enter_phase(draft, SOW_FIGHT_PHASE);
        if (fights.count > 0)
            return;
    }
    if (!sand_pass_turn(table, draft))
        return;
    for (int i = 0; i < table->state->n_things; i++) {

        if (sand_opponent(table, i) == SAND_NONE) {
            sand_draft_set(draft, i, SAND_CHARGED, FALSE);
            sand_draft_set(draft, i, SOW_HELPLESS, FALSE);
        }
    }
    sand_bring_on_arrivals(table, draft);
}

SandSentence sow_describe_allowance(const SandTable *table, int thing)
{
    static const char *const ALLOWANCES[SOW_ALLOWED_COUNT] = {
        [SOW_SIMPLE] = N_("Simple Action: move, charge or shoot"),
        [SOW_STRATEGIC] = N_("Simple or Strategic Action"),
        [SOW_MARCHING] = N_("Forced March"),
        [SOW_TOLD_RASH] = N_("Rash Action")};
    if (!sand_table_is_unit(table, thing))
        return SAND_SILENCE;
    if (sand_opponent(table, thing) != SAND_NONE)
        return sand_say(N_("In a fight with {unit}"), sand_opponent(table, thing));
    if (sow_judge_moving(table, thing).reason != NULL)
        return SAND_SILENCE;
    if (sand_table_number(table, thing, SOW_MOVED) > 0)
        return sand_say_length(N_("Moving: {length} left"), thing, sow_move_left(table, thing), 0);
    return sand_say(ALLOWANCES[sand_table_get(table, thing, SOW_ALLOWED)], thing);
}

void sow_score(const SandTable *table, SandScore *score)
{
    const SandArmyLosses armies[] = {{sand_count_units(table, 0, TRUE), break_point(table, 0)},
                                     {sand_count_units(table, 1, TRUE), break_point(table, 1)}};
    sand_score_armies(table, score, armies);
}
