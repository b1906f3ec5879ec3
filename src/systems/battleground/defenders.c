/* Choosing whom a unit attacks, before any attack is rolled. */
#include "systems/battleground/sequence.h"
#include "systems/battleground/targets.h"

static gboolean has_any_attacked(const SandTable *table)
{
    for (int i = 0; i < table->state->n_things; i++)
        if (sand_table_is(table, i, BG_HAS_ATTACKED))
            return TRUE;
    return FALSE;
}

static void choose(SandDraft *draft, int unit, int enemy)
{
    sand_draft_set(draft, unit, BG_DEFENDER, enemy);
    sand_draft_set(draft, unit, BG_HAS_CHOSEN, TRUE);
    sand_draft_remark(draft, (SandRemark){BG_SAY_CHOOSES, unit, enemy});
}

static gboolean suits_choice(const SandTable *table, const SandEngagement *engagement)
{
    const int unit = engagement->actors[0];
    return sand_suits_duel(table, engagement) && sand_phase(table) == BG_COMBAT_PHASE &&
           bg_is_to_attack(table, unit) && sand_table_get(table, unit, BG_DEFENDER) != engagement->target;
}

static void survey_choice(const SandTable *table, SandAssessment *assessment)
{
    sand_assessment_refuse(
        assessment, bg_judge_choice(table, assessment->engagement.actors[0], assessment->engagement.target));
    sand_assessment_refuse(
        assessment, sand_refuse_if(has_any_attacked(table),
                                   N_("Defenders are chosen before the first attack is rolled."), SAND_NONE));
}

static void apply_choice(const SandTable *table, const SandAssessment *assessment, const SandOutcome *outcome,
                         SandDraft *draft)
{
    choose(draft, assessment->engagement.actors[0], assessment->engagement.target);
}

static int leads_to_attack(const SandTable *table, const SandEngagement *engagement)
{
    return BG_ATTACK;
}

const SandProcedure BG_DEFENDER_CHOICE = {
    .id = "choose-defender",
    .label = N_("Choose this defender"),
    .aim = SAND_AIM_TARGET,
    .results = SAND_CHOICES(SAND_DONE_RESULTS),
    .resolve = sand_resolve_nothing,
    .suits = suits_choice,
    .leads_to = leads_to_attack,
    .survey = survey_choice,
    .apply = apply_choice,
};

enum { ENEMY };
static const SandField STRIKE_INPUTS[] = {[ENEMY] = SAND_THING("enemy", N_("Strike at"))};

static gboolean has_to_choose(const SandTable *table, int unit)
{
    return sand_phase(table) == BG_COMBAT_PHASE && !sand_is_phasing(table, unit) &&
           bg_is_to_attack(table, unit) && !sand_table_is(table, unit, BG_HAS_CHOSEN) &&
           sand_count_enemies(table, unit) > 1 && !has_any_attacked(table);
}

gboolean bg_pause_for_targets(const SandTable *table, SandAgenda *agenda)
{
    for (int i = 0; i < table->state->n_things; i++) {
        if (!has_to_choose(table, i))
            continue;
        sand_agenda_pause(agenda, sand_engage(BG_STRIKE_BACK, i, SAND_NONE), sand_table_side(table, i));
        agenda->advice = N_("{side} to choose whom to strike back at, before the attacks are rolled.");
        return TRUE;
    }
    return FALSE;
}

static gboolean suits_striking_back(const SandTable *table, const SandEngagement *engagement)
{
    return has_to_choose(table, engagement->actors[0]);
}

static void survey_striking_back(const SandTable *table, SandAssessment *assessment)
{
    const int unit = assessment->engagement.actors[0];
    const int usual = sand_table_get(table, unit, BG_DEFENDER);
    assessment->prompt = sand_say(N_("{unit} is engaged by several enemies, and attacks only one."), unit);
    sand_assessment_give(assessment, ENEMY, usual, usual);
    sand_assessment_offer(assessment, ENEMY, usual, SAND_ALLOWED);
    for (int i = 0; i < table->state->n_things; i++)
        if (i != usual && sand_are_engaged(table, unit, i))
            sand_assessment_offer(assessment, ENEMY, i, SAND_ALLOWED);
}

static void apply_striking_back(const SandTable *table, const SandAssessment *assessment,
                                const SandOutcome *outcome, SandDraft *draft)
{
    choose(draft, assessment->engagement.actors[0], (int)assessment->inputs[ENEMY]);
}

const SandProcedure BG_STRIKE_BACK_CHOICE = {
    .id = "strike-back",
    .label = N_("Whom to Strike"),
    .aim = SAND_AIM_SELF,
    .inputs = SAND_FIELDS(STRIKE_INPUTS),
    .results = SAND_CHOICES(SAND_DONE_RESULTS),
    .prominent = 1U << ENEMY,
    .table_only = 1U << ENEMY,
    .is_question = TRUE,
    .resolve = sand_resolve_nothing,
    .suits = suits_striking_back,
    .survey = survey_striking_back,
    .apply = apply_striking_back,
};
