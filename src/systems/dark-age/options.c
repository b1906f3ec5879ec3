/* The attacker's choices and the defender's, and what each denies the other. */
#include "systems/dark-age/exchange.h"

enum { OPTIONS, STRUCK, SPIRITED };

static const SandField ATTACK_INPUTS[] = {
    [OPTIONS] = SAND_SET_OF("options", N_("Attack options"), DA_ATTACKS),
    [STRUCK] = SAND_THING("strike", N_("Strike at")),
};

static const SandField DEFENSE_INPUTS[] = {
    [OPTIONS] = SAND_SET_OF("options", N_("Defense options"), DA_DEFENSES),
    [STRUCK] = SAND_THING("strike", N_("Strike at")),
    [SPIRITED] = SAND_THING("spirit", N_("Spirit away")),
};

static SandVerdict judge_people(const SandTable *table, int company)
{
    return sand_refuse_if(!da_has_warriors(table, company), N_("{unit} has no named warrior with it."),
                          company);
}

/* A company's only named warrior needs no choosing. */
static void offer_people(const SandTable *table, SandAssessment *assessment, int input, int option,
                         int company)
{
    const int first = assessment->n_offers;
    for (int i = 0; i < table->state->n_things; i++)
        if (da_is_with(table, i, company))
            sand_assessment_offer(assessment, input, i, SAND_ALLOWED);
    if (assessment->n_offers == first + 1)
        sand_assessment_read(assessment, input, assessment->offers[first].value, SAND_NO_CAUSE);
    if (!sand_set_has(assessment->inputs[OPTIONS], option) || assessment->n_offers == first)
        assessment->idle |= 1U << (guint)input;
}

static void ask_for_picks(const SandTable *table, SandAssessment *assessment)
{
    const int company = assessment->engagement.actors[0];
    assessment->picks = sand_table_get(table, company, DA_PICKS);
    assessment->prompt = sand_say_count(N_("{unit} chooses {n} of these."), company, assessment->picks);
}

static void survey_attack(const SandTable *table, SandAssessment *assessment)
{
    const int enemy = assessment->engagement.target;
    ask_for_picks(table, assessment);
    for (int option = 0; option < DA_ATTACK_OPTION_COUNT; option++)
        sand_assessment_offer(assessment, OPTIONS, option,
                              option == DA_INDIVIDUAL ? judge_people(table, enemy) : SAND_ALLOWED);
    offer_people(table, assessment, STRUCK, DA_INDIVIDUAL, enemy);
}

static int person_of(const SandAssessment *assessment, int input)
{
    return sand_bits_have(assessment->idle, input) ? SAND_NONE : (int)assessment->inputs[input];
}

static void apply_attack(const SandTable *table, const SandAssessment *assessment, const SandOutcome *outcome,
                         SandDraft *draft)
{
    static const int REMARKS[] = {[DA_STRIKE_HARD] = DA_SAY_HARD,      [DA_UNEXPECTED] = DA_SAY_UNEXPECTED,
                                  [DA_INDIVIDUAL] = DA_SAY_INDIVIDUAL, [DA_WEDGE] = DA_SAY_WEDGE,
                                  [DA_CUT_THEM_OFF] = DA_SAY_CUT_OFF,  [DA_DRIVE_BACK] = DA_SAY_DRIVE};
    const int company = assessment->engagement.actors[0];
    const int enemy = assessment->engagement.target;
    const int struck = person_of(assessment, STRUCK);
    sand_draft_set(draft, company, DA_ATTACK_PICKED, (int)assessment->inputs[OPTIONS]);
    sand_draft_set(draft, company, DA_STRUCK, struck);
    for (int option = 0; option < DA_ATTACK_OPTION_COUNT; option++)
        if (sand_set_has(assessment->inputs[OPTIONS], option))
            sand_draft_remark(draft,
                              (SandRemark){REMARKS[option], company,
                                           option == DA_INDIVIDUAL && struck != SAND_NONE ? struck : enemy});
    da_warn_of_blow(table, draft, company, enemy);
    if (sand_set_has(assessment->inputs[OPTIONS], DA_CUT_THEM_OFF)) {
        sand_draft_set(draft, enemy, DA_CUT_OFF, TRUE);
        sand_draft_set(draft, enemy, DA_CUT_OFF_BY, company);
        sand_draft_reset(draft, enemy, DA_OPENING);
    }
    sand_await(draft, DA_COME_UNDER_ATTACK, enemy, company, sand_table_side(table, enemy));
}

const SandProcedure DA_ATTACK_CHOICE = {
    .id = "attack-options",
    .label = N_("The attack"),
    .aim = SAND_AIM_TARGET,
    .inputs = SAND_FIELDS(ATTACK_INPUTS),
    .results = SAND_CHOICES(SAND_DONE_RESULTS),
    .prominent = 1U << OPTIONS | 1U << STRUCK,
    .is_question = TRUE,
    .resolve = sand_resolve_nothing,
    .suits = sand_is_awaited,
    .outlook = da_foresee_exchange,
    .survey = survey_attack,
    .apply = apply_attack,
};

/* Holding the line, the maneuvers and a counterattack are all coordinated action. */
static SandVerdict judge_order(const SandTable *table, int company)
{
    return sand_refuse_if(sand_table_is(table, company, DA_DISORDERED),
                          N_("{unit} is in disorder, and must regroup first."), company);
}

static SandVerdict judge_counterattack(const SandTable *table, int company, int enemy)
{
    if (sand_set_has(sand_table_get(table, enemy, DA_ATTACK_PICKED), DA_WEDGE))
        return sand_refuse(N_("{unit} has driven a wedge into you."), enemy);
    if (sand_table_is(table, company, DA_REGROUPING))
        return sand_refuse(N_("{unit} is regrouping, and cannot interfere."), company);
    return judge_order(table, company);
}

static SandVerdict judge_defense(const SandTable *table, const SandAssessment *assessment,
                                 DaDefenseOption option)
{
    const int company = assessment->engagement.actors[0];
    const int enemy = assessment->engagement.target;
    const int attack = sand_table_get(table, enemy, DA_ATTACK_PICKED);
    const SandVerdict way_out =
        sand_either(judge_order(table, company),
                    sand_refuse_if(sand_table_is(table, company, DA_CUT_OFF) &&
                                       !sand_set_has(assessment->inputs[OPTIONS], DA_FORCE_OPENING),
                                   N_("You are cut off, unless you also force an opening."), enemy));
    switch (option) {
    case DA_DEFEND_WELL:
        return sand_refuse_if(sand_set_has(attack, DA_UNEXPECTED), N_("{unit} has struck unexpectedly."),
                              enemy);
    case DA_HOLD_LINE:
        return sand_either(
            sand_refuse_if(sand_set_has(attack, DA_DRIVE_BACK), N_("{unit} is driving you back."), enemy),
            judge_order(table, company));
    case DA_PROTECT:
        return sand_refuse_if(sand_table_get(table, enemy, DA_STRUCK) == SAND_NONE,
                              N_("{unit} is not after anyone in particular."), enemy);
    case DA_STRIKE_PERSON:
        return judge_people(table, enemy);
    case DA_SPIRIT_AWAY:
        return sand_either(way_out, judge_people(table, company));
    case DA_FLEE:
    case DA_NEW_POSITION:
        return way_out;
    case DA_COUNTERATTACK:
        return judge_counterattack(table, company, enemy);
    default:
        return SAND_ALLOWED;
    }
}

static void survey_defense(const SandTable *table, SandAssessment *assessment)
{
    ask_for_picks(table, assessment);
    for (DaDefenseOption option = 0; option < DA_DEFENSE_OPTION_COUNT; option++)
        sand_assessment_offer(assessment, OPTIONS, (int)option, judge_defense(table, assessment, option));
    offer_people(table, assessment, STRUCK, DA_STRIKE_PERSON, assessment->engagement.target);
    offer_people(table, assessment, SPIRITED, DA_SPIRIT_AWAY, assessment->engagement.actors[0]);
}

static void apply_defense(const SandTable *table, const SandAssessment *assessment,
                          const SandOutcome *outcome, SandDraft *draft)
{
    static const int REMARKS[] = {[DA_STRIKE_BACK] = DA_SAY_BACK_HARD,
                                  [DA_DEFEND_WELL] = DA_SAY_GUARD,
                                  [DA_HOLD_LINE] = DA_SAY_HOLD,
                                  [DA_DISORDER] = DA_SAY_DISORDER,
                                  [DA_PROTECT] = DA_SAY_PROTECT,
                                  [DA_STRIKE_PERSON] = DA_SAY_STRIKE,
                                  [DA_FORCE_OPENING] = DA_SAY_OPENING,
                                  [DA_SPIRIT_AWAY] = DA_SAY_SPIRIT,
                                  [DA_FLEE] = DA_SAY_FLEE,
                                  [DA_NEW_POSITION] = DA_SAY_REPOSITION,
                                  [DA_COUNTERATTACK] = DA_SAY_RALLY,
                                  [DA_YIELD] = DA_SAY_YIELD};
    const int company = assessment->engagement.actors[0];
    const int enemy = assessment->engagement.target;
    int people[DA_DEFENSE_OPTION_COUNT] = {
        [DA_PROTECT] = sand_table_get(table, enemy, DA_STRUCK),
        [DA_STRIKE_PERSON] = person_of(assessment, STRUCK),
        [DA_SPIRIT_AWAY] = person_of(assessment, SPIRITED),
    };
    sand_draft_set(draft, company, DA_DEFENSE_PICKED, (int)assessment->inputs[OPTIONS]);
    sand_draft_set(draft, company, DA_STRUCK, people[DA_STRIKE_PERSON]);
    sand_draft_set(draft, company, DA_SPIRITED, people[DA_SPIRIT_AWAY]);
    for (int option = 0; option < DA_DEFENSE_OPTION_COUNT; option++)
        if (sand_set_has(assessment->inputs[OPTIONS], option))
            sand_draft_remark(draft, (SandRemark){REMARKS[option], company,
                                                  people[option] > SAND_BATTLE ? people[option] : enemy});
    /* It holds no choice, so it stays with whoever chose last. */
    sand_await(draft, DA_EXCHANGE, enemy, company, sand_table_side(table, company));
}

const SandProcedure DA_DEFENSE_CHOICE = {
    .id = "defense-options",
    .label = N_("The defense"),
    .recalls_enemy = TRUE,
    .aim = SAND_AIM_TARGET,
    .inputs = SAND_FIELDS(DEFENSE_INPUTS),
    .results = SAND_CHOICES(SAND_DONE_RESULTS),
    .prominent = 1U << OPTIONS | 1U << STRUCK | 1U << SPIRITED,
    .is_question = TRUE,
    .resolve = sand_resolve_nothing,
    .suits = sand_is_awaited,
    .outlook = da_foresee_exchange,
    .survey = survey_defense,
    .apply = apply_defense,
};
