/* Laying Caltrops and Stakes, which go with their unit. */
#include "systems/mortem-et-gloriam/cards.h"
#include "systems/mortem-et-gloriam/files.h"
#include "systems/mortem-et-gloriam/sequence.h"

enum { BLOCK, WHAT };
enum { STAKES, CALTROPS, KIND_COUNT };

static const struct {
    MegWord word;
    MegFigure clear, card;
    MegRemark remark;
} KINDS[] = {[STAKES] = {MEG_STAKES, MEG_BW_STAKES_CLEAR, MEG_CARD_STAKES, MEG_SAY_LAYS_STAKES},
             [CALTROPS] = {MEG_CALTROPS, MEG_BW_CALTROPS_CLEAR, MEG_CARD_CALTROPS, MEG_SAY_LAYS_CALTROPS}};

static const SandChoice KIND_NAMES[] = {
    [STAKES] = {"stakes", N_("Stakes")}, [CALTROPS] = {"caltrops", N_("Caltrops")}};
static const SandField INPUTS[] = {
    [BLOCK] = {.id = "block",
               .label = N_("Along its whole block, for the one card"),
               .type = SAND_FIELD_FLAG,
               .initial = TRUE},
    [WHAT] = SAND_CHOICE("what", N_("Lay"), KIND_NAMES, STAKES),
};

static gboolean has_to_lay(const SandTable *table, int unit, int kind)
{
    return meg_has(table, unit, KINDS[kind].word) && !meg_has_laid(table, unit, KINDS[kind].word) &&
           !meg_is_saddled(table, unit);
}

static gboolean suits(const SandTable *table, const SandEngagement *engagement)
{
    const int unit = engagement->actors[0];
    return sand_suits_unit(table, engagement) &&
           (has_to_lay(table, unit, STAKES) || has_to_lay(table, unit, CALTROPS));
}

/* 17.2 and 18.2 */
static SandVerdict judge_clear(const SandTable *table, int unit, int kind)
{
    const double clear = meg_length(table, (int)KINDS[kind].clear);
    const int enemy =
        meg_has_free_choices(table, unit) ? SAND_NONE : meg_enemy_within(table, unit, clear, TRUE);
    if (enemy != SAND_NONE)
        return sand_refuse_length(N_("{unit} is nearer than {limit} (17.2, 18.2)."), enemy, 0, clear);
    return sand_refuse_if(sand_opponent(table, unit) != SAND_NONE, N_("{unit} is in combat."), unit);
}

static MegColour card_for(const SandTable *table, int kind)
{
    return meg_colour(table->state->figures, (int)KINDS[kind].card);
}

static SandVerdict judge_laying(const SandTable *table, int unit, int kind)
{
    if (meg_has_free_choices(table, unit))
        return SAND_ALLOWED;
    if (sand_is_deploying(table))
        return sand_judge_deployer(table, unit);
    return sand_either(
        sand_judge_phase(table, MEG_END_PHASE, SAND_NONE,
                         N_("That is done at deployment, or in the End of Turn Phase.")),
        sand_either(judge_clear(table, unit, kind), meg_judge_card(table, unit, card_for(table, kind))));
}

/* Of two kinds, it starts with the first that may be laid. */
static void survey(const SandTable *table, SandAssessment *assessment)
{
    const int unit = assessment->engagement.actors[0];
    assessment->prompt = sand_say(N_("Free at deployment. Later, in the End of Turn Phase, Caltrops take a "
                                     "yellow card and Stakes a red one."),
                                  unit);
    for (int kind = 0; kind < KIND_COUNT; kind++)
        if (has_to_lay(table, unit, kind))
            sand_assessment_offer(assessment, WHAT, kind, judge_laying(table, unit, kind));
    const SandOffer *first = assessment->offers;
    const gboolean takes_second =
        assessment->n_offers > 1 && first[0].denial.reason != NULL && first[1].denial.reason == NULL;
    if (assessment->n_offers > 0)
        sand_assessment_read(assessment, WHAT, first[takes_second].value, SAND_NO_CAUSE);
}

/* 17.3 and 18.3: units without them still join up a block. */
static void apply(const SandTable *table, const SandAssessment *assessment, const SandOutcome *outcome,
                  SandDraft *draft)
{
    const int unit = assessment->engagement.actors[0];
    const int kind = (int)assessment->inputs[WHAT];
    g_autofree gboolean *is_in = g_new0(gboolean, (gsize)table->state->n_things);
    if (assessment->inputs[BLOCK] != 0)
        meg_find_block(table, unit, is_in);
    for (int i = 0; i < table->state->n_things; i++) {
        if (i != unit &&
            (!is_in[i] || !has_to_lay(table, i, kind) || judge_clear(table, i, kind).reason != NULL))
            continue;
        sand_draft_set(draft, i, (int)meg_laid_attribute(table, i, KINDS[kind].word), TRUE);
        sand_draft_remark(draft, (SandRemark){(int)KINDS[kind].remark, i});
    }
    if (!meg_has_free_choices(table, unit))
        meg_pay(table, draft, unit, card_for(table, kind));
}

const SandProcedure MEG_LAY_ACTION = {
    .id = "lay",
    .label = N_("Lay Stakes or Caltrops"),
    .aim = SAND_AIM_SELF,
    .inputs = SAND_FIELDS(INPUTS),
    .results = SAND_CHOICES(SAND_DONE_RESULTS),
    .prominent = 1U << BLOCK | 1U << WHAT,
    .is_action = TRUE,
    .resolve = sand_resolve_nothing,
    .suits = suits,
    .survey = survey,
    .apply = apply,
};
