#include "systems/mortem-et-gloriam/formations.h"

#include "systems/mortem-et-gloriam/cards.h"
#include "systems/mortem-et-gloriam/movement.h"
#include "systems/mortem-et-gloriam/sequence.h"

gboolean meg_offers(const SandTable *table, int thing, int attribute, int value)
{
    static const MegWord NEEDED[] = {
        [MEG_IN_CANTABRIAN] = MEG_CANTABRIAN, [MEG_IN_AFRICAN] = MEG_AFRICAN, [MEG_IN_ORB] = MEG_ORB};
    const SandThingKind kind = sand_table_thing(table, thing)->who->kind;
    if (kind != SAND_THING_UNIT)
        return kind == SAND_THING_LEADER && attribute == MEG_CARDS;
    if (attribute != MEG_FORMATION)
        return attribute != MEG_CARDS && sand_is_own_setting(table, attribute);
    if (value != MEG_NORMAL)
        return meg_has(table, thing, NEEDED[value]);
    return meg_has(table, thing, MEG_CANTABRIAN) || meg_has(table, thing, MEG_AFRICAN) ||
           meg_has(table, thing, MEG_ORB);
}

SandVerdict meg_judge_still(const SandTable *table, int unit)
{
    return sand_refuse_if(sand_table_number(table, unit, MEG_MOVED) > 0, N_("{unit} has moved in this turn."),
                          unit);
}

SandVerdict meg_judge_orb_depth(const SandTable *table, int unit, int files)
{
    return sand_refuse_if(sand_table_get(table, unit, SAND_STANDS) < 2 * files,
                          N_("Every file of an Orb must be 2 ranks deep (16.1)."), unit);
}

static SandVerdict judge_orb(const SandTable *table, int unit)
{
    const double clear = meg_length(table, MEG_BW_ORB_CLEAR);
    const int enemy = meg_enemy_within(table, unit, clear, TRUE);
    const SandVerdict depth = meg_judge_orb_depth(table, unit, meg_files(table, unit));
    if (depth.reason != NULL)
        return depth;
    if (enemy != SAND_NONE)
        return sand_refuse_length(N_("{unit} is nearer than {limit} (16.2)."), enemy, 0, clear);
    return sand_either(meg_judge_still(table, unit),
                       meg_judge_card(table, unit, meg_colour(table->state->figures, MEG_CARD_ORB)));
}

/* The other changes are free as part of a move, so they take the card for one if none has been played. */
static SandVerdict judge_formation(const SandTable *table, int unit, int formation)
{
    const gboolean starts_circling =
        formation != MEG_NORMAL && !meg_is_circling(table, unit) && !sand_table_is(table, unit, MEG_CIRCLED);
    const double allowance =
        meg_allowance(table, unit, (MegGoing)sand_table_get(table, unit, MEG_WORST_GOING)) -
        sand_table_figure(table, MEG_BW_CIRCLING);
    if (formation == MEG_IN_ORB)
        return judge_orb(table, unit);
    if (sand_table_get(table, unit, MEG_FORMATION) == MEG_IN_ORB &&
        meg_judge_still(table, unit).reason != NULL)
        return meg_judge_still(table, unit);
    if (starts_circling &&
        sand_table_number(table, unit, MEG_MOVED) > meg_inches(table, MAX(0, allowance)) + SAND_TOUCH)
        return sand_refuse(N_("{unit} has moved too far to finish in that formation (9.1, 10.1)."), unit);
    return sand_table_get(table, unit, MEG_PAID) == SAND_NONE
               ? meg_judge_card(table, unit, meg_cost(table, unit, MEG_CARD_AHEAD_DRILLED))
               : SAND_ALLOWED;
}

SandVerdict meg_judge_setting(const SandTable *table, int thing, int attribute, int value)
{
    if (attribute == MEG_FORMATION && sand_is_deploying(table))
        return sand_either(sand_judge_deployer(table, thing),
                           value == MEG_IN_ORB ? meg_judge_orb_depth(table, thing, meg_files(table, thing))
                                               : SAND_ALLOWED);
    if (attribute == MEG_FORMATION && value != sand_table_get(table, thing, MEG_FORMATION))
        return sand_either(meg_judge_mover(table, thing), judge_formation(table, thing, value));
    if (attribute != SAND_ATTACHED)
        return SAND_ALLOWED;
    const double left = meg_length(table, MEG_BW_GENERAL) - sand_table_number(table, thing, MEG_MOVED);
    if (value != SAND_NONE && sand_are_placed(table, thing, value) &&
        isinf(sand_table_distance(table, thing, value, left)))
        return sand_refuse(N_("{unit} is more than a move away."), value);
    return sand_either(meg_judge_mover(table, thing), sand_judge_joining(table, thing, value));
}

void meg_follow_setting(const SandTable *table, SandDraft *draft, int thing, int attribute, int was)
{
    static const int REMARKS[] = {[MEG_NORMAL] = MEG_SAY_REVERTS,
                                  [MEG_IN_CANTABRIAN] = MEG_SAY_CANTABRIAN,
                                  [MEG_IN_AFRICAN] = MEG_SAY_AFRICAN,
                                  [MEG_IN_ORB] = MEG_SAY_ORB};
    const int now = sand_table_get(table, thing, attribute);
    if (attribute == SAND_ATTACHED && sand_phase(table) == MEG_MOVEMENT_PHASE)
        sand_draft_set(draft, thing, MEG_ACTED, TRUE);
    if (attribute != MEG_FORMATION || now == was || meg_judge_mover(table, thing).reason != NULL)
        return;
    const MegColour colour = now == MEG_IN_ORB ? meg_colour(table->state->figures, MEG_CARD_ORB)
                                               : meg_cost(table, thing, MEG_CARD_AHEAD_DRILLED);
    sand_draft_remark(draft, (SandRemark){REMARKS[now], thing});
    if (now == MEG_IN_ORB || sand_table_get(table, thing, MEG_PAID) == SAND_NONE) {
        meg_pay(table, draft, thing, colour);
        sand_draft_set(draft, thing, MEG_PAID, (int)colour);
    }
    sand_draft_set(draft, thing, MEG_ACTED, now == MEG_IN_ORB);
    sand_draft_set(draft, thing, MEG_LEFT_ORB, was == MEG_IN_ORB);
    if (was == MEG_IN_CANTABRIAN || was == MEG_IN_AFRICAN)
        sand_draft_set(draft, thing, MEG_CIRCLED, TRUE);
}

static gboolean suits_dismounting(const SandTable *table, const SandEngagement *engagement)
{
    const int unit = engagement->actors[0];
    return sand_suits_unit(table, engagement) && meg_has(table, unit, MEG_DISMOUNTABLE) &&
           !sand_table_is(table, unit, MEG_DISMOUNTED);
}

static void survey_dismounting(const SandTable *table, SandAssessment *assessment)
{
    const int unit = assessment->engagement.actors[0];
    assessment->prompt =
        sand_say(N_("Free at deployment, and otherwise a yellow card. {unit} cannot mount again."), unit);
    if (meg_has_free_choices(table, unit))
        return;
    if (sand_is_deploying(table))
        sand_assessment_refuse(assessment, sand_judge_deployer(table, unit));
    sand_assessment_refuse(
        assessment,
        sand_either(sand_either(meg_judge_mover(table, unit), meg_judge_still(table, unit)),
                    meg_judge_card(table, unit, meg_colour(table->state->figures, MEG_CARD_DISMOUNT))));
}

static void apply_dismounting(const SandTable *table, const SandAssessment *assessment,
                              const SandOutcome *outcome, SandDraft *draft)
{
    const int unit = assessment->engagement.actors[0];
    sand_draft_remark(draft, (SandRemark){MEG_SAY_DISMOUNTS, unit});
    if (!meg_has_free_choices(table, unit)) {
        meg_pay(table, draft, unit, meg_colour(table->state->figures, MEG_CARD_DISMOUNT));
        sand_draft_set(draft, unit, MEG_ACTED, TRUE);
    }
    sand_draft_set(draft, unit, MEG_DISMOUNTED, TRUE);
    sand_table_seat_riders(table, draft, unit);
}

const SandProcedure MEG_DISMOUNT_ACTION = {
    .id = "dismount",
    .label = N_("Dismount"),
    .aim = SAND_AIM_SELF,
    .results = SAND_CHOICES(SAND_DONE_RESULTS),
    .is_action = TRUE,
    .resolve = sand_resolve_nothing,
    .suits = suits_dismounting,
    .survey = survey_dismounting,
    .apply = apply_dismounting,
};
