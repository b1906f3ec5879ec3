#include "systems/mortem-et-gloriam/sequence.h"

#include "systems/mortem-et-gloriam/armies.h"
#include "systems/mortem-et-gloriam/breaking.h"
#include "systems/mortem-et-gloriam/cards.h"
#include "systems/mortem-et-gloriam/charges.h"
#include "systems/mortem-et-gloriam/combat.h"
#include "systems/mortem-et-gloriam/movement.h"
#include "systems/mortem-et-gloriam/shooting.h"
#include "systems/mortem-et-gloriam/works.h"

const SandChoice MEG_PHASES[] = {{"cards", N_("Cards")},
                                 {"charges", N_("Charge Phase")},
                                 {"shooting", N_("Shooting Phase")},
                                 {"movement", N_("Movement Phase")},
                                 {"melee", N_("Melee")},
                                 {"end", N_("End of Turn")},
                                 {"works", N_("Deployment of works")},
                                 SAND_DEPLOYMENT_PHASE};

static const int NEXT_PHASES[] = {[MEG_CARD_PHASE] = MEG_CHARGE_PHASE,
                                  [MEG_CHARGE_PHASE] = MEG_SHOOTING_PHASE,
                                  [MEG_SHOOTING_PHASE] = MEG_MOVEMENT_PHASE,
                                  [MEG_MOVEMENT_PHASE] = MEG_MELEE_PHASE,
                                  [MEG_MELEE_PHASE] = MEG_END_PHASE};

static gboolean hangs_on_positions(int phase)
{
    return phase == MEG_CHARGE_PHASE || phase == MEG_SHOOTING_PHASE || phase == MEG_MOVEMENT_PHASE;
}

static gboolean is_taken_in_turn(int phase)
{
    return hangs_on_positions(phase) || phase == MEG_END_PHASE;
}

gboolean meg_has_free_choices(const SandTable *table, int unit)
{
    if (sand_is_deploying(table))
        return sand_judge_deployer(table, unit).reason == NULL;
    for (int i = 0; i < table->state->n_things; i++)
        if (sand_table_is(table, i, MEG_HAS_DRAWN) &&
            sand_table_side(table, i) == sand_table_side(table, unit))
            return FALSE;
    return table->state->moment.turn == 1 && sand_phase(table) == MEG_CARD_PHASE;
}

/* Expendables that were used up are no loss. */
static SandArmyLosses losses_of(const SandTable *table, int side)
{
    int tugs = 0;
    int lost = 0;
    for (int i = 0; i < table->state->n_things; i++) {
        if (sand_table_side(table, i) != side || sand_table_thing(table, i)->who->kind != SAND_THING_UNIT ||
            meg_is_sug(table, i))
            continue;
        tugs++;
        lost += !sand_table_is(table, i, SAND_STANDS) && !sand_table_is(table, i, MEG_EXPENDED);
    }
    return (SandArmyLosses){lost, (int)MAX(1, ceil(tugs * sand_table_figure(table, MEG_BREAK_ARMY)))};
}

void meg_score(const SandTable *table, SandScore *score)
{
    sand_score_armies(table, score, (const SandArmyLosses[]){losses_of(table, 0), losses_of(table, 1)});
}

void meg_settle(const SandTable *table, SandDraft *draft)
{
    meg_settle_breaks(table, draft);
    meg_settle_works(table, draft);
    for (int i = 0; i < table->state->n_things; i++)
        /* 9.5 */
        if (sand_table_get(table, i, MEG_FORMATION) == MEG_IN_CANTABRIAN &&
            sand_opponent(table, i) != SAND_NONE)
            sand_draft_set(draft, i, MEG_FORMATION, MEG_NORMAL);
    for (int side = 0; side < 2 && sand_state_decision(table->state) == NULL; side++)
        if (losses_of(table, side).lost >= losses_of(table, side).limit)
            sand_draft_set(draft, SAND_BATTLE, SAND_OVER, TRUE);
    sand_leaders_step_aside(table, draft, meg_may_halt);
}

static void list_combats(const SandTable *table, SandAgenda *agenda)
{
    for (int unit = 0; unit < table->state->n_things; unit++) {
        int listed = SAND_NONE;
        for (MegFile file = {unit, 0};
             sand_foe(table, unit) != SAND_NONE && file.file < meg_files(table, unit); file.file++) {
            const int enemy = meg_file_ahead(table, file).unit;
            if (enemy == listed || !meg_file_is_due(table, file))
                continue;
            sand_agenda_require(agenda, sand_engage(MEG_COMBAT, unit, enemy),
                                N_("{unit} has a file that has yet to fight."));
            listed = enemy;
        }
    }
}

/* Forced charges are questions, since each may be held instead. */
static void list_charges(const SandTable *table, SandAgenda *agenda)
{
    agenda->advice = N_(
        "{side} to declare charges: select a unit and click an enemy. Then they are fought, file by file.");
    for (int unit = 0; unit < table->state->n_things; unit++) {
        const int target = meg_forced_target(table, unit);
        if (target != SAND_NONE)
            sand_agenda_add(
                agenda, (SandTask){SAND_TASK_PROCEDURE, sand_engage(MEG_CHARGE, unit, target),
                                   sand_refuse(N_("{unit} has a forced charge to make or to hold."), unit),
                                   .is_question = TRUE});
    }
    const gboolean any_forced = agenda->count > 0;
    for (int unit = 0; unit < table->state->n_things && agenda->depth == SAND_AGENDA_ALL; unit++)
        for (int enemy = 0; enemy < table->state->n_things && sand_table_is_unit(table, unit) &&
                            sand_is_phasing(table, unit);
             enemy++)
            if (meg_could_charge(table, unit, enemy) && meg_forced_target(table, unit) == SAND_NONE)
                sand_agenda_suggest(agenda, sand_engage(MEG_CHARGE, unit, enemy), TRUE);
    if (!any_forced)
        list_combats(table, agenda);
}

static void list_actions(const SandTable *table, SandAgenda *agenda, MegProcedure procedure)
{
    for (int unit = 0; unit < table->state->n_things && agenda->depth == SAND_AGENDA_ALL; unit++) {
        const SandEngagement action = sand_engage((int)procedure, unit, SAND_NONE);
        SandAssessment assessment;
        if (!sand_table_is_unit(table, unit) ||
            (sand_phase(table) == MEG_END_PHASE && !sand_is_phasing(table, unit)) ||
            !sand_table_suits(table, &action))
            continue;
        sand_assess(&assessment, table, &action, NULL);
        if (assessment.verdict.reason == NULL)
            sand_agenda_add(agenda, (SandTask){SAND_TASK_PROCEDURE, action, SAND_ALLOWED, .begun = TRUE,
                                               .is_question = TRUE});
    }
}

static void list_draws(const SandTable *table, SandAgenda *agenda, int side)
{
    for (int i = 0; i < table->state->n_things; i++) {
        if (!sand_table_is_leader(table, i) || sand_table_side(table, i) != side ||
            sand_table_is(table, i, MEG_HAS_DRAWN))
            continue;
        agenda->side = agenda->count == 0 ? side : agenda->side;
        sand_agenda_require(agenda, sand_engage(MEG_DRAW_CARDS, i, SAND_NONE),
                            N_("{unit} has yet to draw cards."));
    }
}

static void list_free_choices(const SandTable *table, SandAgenda *agenda)
{
    list_actions(table, agenda, MEG_LAY_WORKS);
    list_actions(table, agenda, MEG_DISMOUNT);
}

/* 19.1 and 20.1 */
static int stage_of(const SandTable *table, int piece)
{
    return sand_table_thing(table, piece)->who->kind == SAND_THING_UNIT &&
                   (meg_has(table, piece, MEG_BARRICADES) || meg_has(table, piece, MEG_OBSTACLES))
               ? 0
               : 1;
}

const SandDeployment MEG_DEPLOYMENT = {
    {{MEG_WORKS_PHASE,
      N_("{side} to deploy the units that have Barricades or Obstacles, which come first (19.1, 20.1). Drag "
         "them within the shaded zone, or keep this layout.")},
     {MEG_DEPLOYMENT_PHASE,
      N_("{side} to deploy. Drag units within the shaded zone, or keep this layout. Frontage, formation, "
         "dismounting, Stakes and Caltrops are all free now.")}},
    MEG_DEPLOYMENT_DEPTH,
    meg_may_halt,
    stage_of,
    meg_build_works,
    list_free_choices};

static void list_cards(const SandTable *table, SandAgenda *agenda)
{
    /* The side that goes second has just ended the last turn, so by mail it draws before it writes. */
    const int first = table->state->moment.turn > 1 ? 1 - agenda->side : agenda->side;
    list_draws(table, agenda, first);
    list_draws(table, agenda, 1 - first);
    const int draws = agenda->count;
    list_free_choices(table, agenda);
    agenda->advice = agenda->count > draws ? N_("Until it draws its first cards, a side may still dismount, "
                                                "and lay Stakes and Caltrops, for nothing.")
                                           : N_("Every general draws a new hand.");
}

static gboolean can_afford_to_move(const SandTable *table, int unit)
{
    return sand_table_get(table, unit, MEG_PAID) != SAND_NONE ||
           meg_judge_card(table, unit, meg_cost(table, unit, MEG_CARD_AHEAD_DRILLED)).reason == NULL;
}

static void list_moves(const SandTable *table, SandAgenda *agenda)
{
    agenda->advice = N_("{side} to move units for cards. A line that moves together takes one card, and "
                        "generals move for nothing.");
    agenda->shows_command = TRUE;
    for (int i = 0; i < table->state->n_things; i++) {
        if ((sand_table_is_leader(table, i) ||
             (sand_table_is_unit(table, i) && can_afford_to_move(table, i))) &&
            meg_judge_mover(table, i).reason == NULL)
            sand_agenda_add_move(agenda, i,
                                 sand_table_number(table, i, MEG_MOVED) > 0 ||
                                     sand_table_get(table, i, SAND_ATTACHED) != SAND_NONE);
    }
    list_actions(table, agenda, MEG_TURN_TO_FACE);
    list_actions(table, agenda, MEG_BREAK_OFF);
}

static void list_shots(const SandTable *table, SandAgenda *agenda)
{
    agenda->advice = N_("{side} to shoot.");
    for (int unit = 0; unit < table->state->n_things && agenda->depth == SAND_AGENDA_ALL; unit++) {
        if (!sand_table_is_unit(table, unit) || !sand_is_phasing(table, unit))
            continue;
        const SandEngagement shot = meg_find_shot(table, unit);
        if (shot.procedure != SAND_NONE)
            sand_agenda_suggest(agenda, shot, FALSE);
    }
}

void meg_agenda(const SandTable *table, SandAgenda *agenda)
{
    if (sand_agenda_is_over(table, agenda) || agenda->depth == SAND_AGENDA_AUTOMATIC)
        return;
    switch ((MegPhase)sand_phase(table)) {
    case MEG_CARD_PHASE:
        list_cards(table, agenda);
        break;
    case MEG_CHARGE_PHASE:
        list_charges(table, agenda);
        break;
    case MEG_SHOOTING_PHASE:
        list_shots(table, agenda);
        break;
    case MEG_MOVEMENT_PHASE:
        list_moves(table, agenda);
        break;
    case MEG_MELEE_PHASE:
        agenda->advice = N_(
            "Every file in contact fights. {side} to pick the order, which decides who gains from a shove.");
        list_combats(table, agenda);
        break;
    default:
        agenda->advice = N_("{side} may lay Stakes or Caltrops.");
        agenda->is_interlude = TRUE;
        list_actions(table, agenda, MEG_LAY_WORKS);
    }
}

/* 7.2 */
static void expend(const SandTable *table, SandDraft *draft)
{
    for (int i = 0; i < table->state->n_things; i++)
        if (sand_table_is_unit(table, i) && meg_has(table, i, MEG_EXPENDABLE) &&
            sand_opponent(table, i) != SAND_NONE) {
            meg_remove(draft, i, MEG_SAY_EXPENDED);
            sand_draft_set(draft, i, MEG_EXPENDED, TRUE);
        }
    meg_settle_fights(table, draft);
}

/* The sides take turns to go first. Each acts by itself in the three middle phases, and in the last. */
static gboolean step_on(const SandTable *table, SandDraft *draft)
{
    const SandMoment now = table->state->moment;
    const int first = (now.turn + 1) % 2;
    if (is_taken_in_turn(now.phase) && now.side == first) {
        sand_draft_set_moment(draft, (SandMoment){now.turn, 1 - first, now.phase});
    } else if (now.phase != MEG_END_PHASE) {
        if (now.phase == MEG_MELEE_PHASE)
            expend(table, draft);
        sand_draft_set_moment(draft, (SandMoment){now.turn, first, NEXT_PHASES[now.phase]});
    } else {
        const gboolean ends =
            now.turn >= (sand_table_is_over(table) ? SAND_MAX_TURNS : table->scenario->turns);
        sand_draft_set(draft, SAND_BATTLE, SAND_OVER, ends);
        if (ends)
            return FALSE;
        for (int side = 0; side < table->scenario->n_sides; side++)
            sand_deck_gather(draft, side, TRUE);
        sand_draft_set_moment(draft, (SandMoment){now.turn + 1, 1 - first, MEG_CARD_PHASE});
        return FALSE;
    }
    if (sand_phase(table) == MEG_MOVEMENT_PHASE)
        sand_bring_on_arrivals(table, draft);
    return TRUE;
}

void meg_advance(const SandTable *table, SandDraft *draft)
{
    while (step_on(table, draft) && !sand_phase_has_business(table, hangs_on_positions(sand_phase(table))))
        continue;
}

SandSentence meg_describe_allowance(const SandTable *table, int thing)
{
    if (!sand_table_is_unit(table, thing))
        return SAND_SILENCE;
    if (sand_opponent(table, thing) != SAND_NONE)
        return sand_say(N_("In combat with {unit}"), sand_opponent(table, thing));
    const double whole = meg_inches(
        table, meg_allowance(table, thing, (MegGoing)sand_table_get(table, thing, MEG_WORST_GOING)));
    if (meg_judge_mover(table, thing).reason != NULL || !can_afford_to_move(table, thing))
        return SAND_SILENCE;
    return sand_say_length(N_("May move {limit}"), thing, 0,
                           MAX(0, whole - sand_table_number(table, thing, MEG_MOVED)));
}
