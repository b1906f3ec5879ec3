/* The end of a battle: how each named warrior came out of it, and counting the fallen. */
#include "systems/dark-age/sequence.h"

enum { OPTIONS };

static const SandChoice ENDINGS[] = {
    [DA_BESIDE_LEADER] = {"beside-leader", N_("At the war-leader's side, not cut off")},
    [DA_UNHURT] = {"unhurt", N_("Unhurt, not harmed as the company was")},
    [DA_BLOODED] = {"blooded", N_("Has spilled enemy blood")},
};
static const SandField ENDING_INPUTS[] = {[OPTIONS] =
                                              SAND_SET_OF("options", N_("What is true at the end"), ENDINGS)};

void da_end_in_company(const SandTable *table, SandDraft *draft, int warrior, double options)
{
    const int company = sand_state_host(table->state, warrior);
    const int harm = sand_table_get(table, company, DA_BATTLE_HARM);
    const gboolean is_beside = sand_set_has(options, DA_BESIDE_LEADER);
    sand_draft_remark(draft, (SandRemark){is_beside ? DA_SAY_BESIDE : DA_SAY_ALONE, warrior});
    if (!is_beside)
        sand_draft_set(draft, warrior, SAND_ATTACHED, SAND_NONE);
    if (!sand_set_has(options, DA_UNHURT) && harm > 0)
        da_harm_warrior(table, draft, warrior, harm);
    else if (!sand_table_is(table, warrior, DA_WOUNDS))
        sand_draft_remark(draft, (SandRemark){DA_SAY_UNHURT, warrior});
    sand_draft_remark(
        draft, (SandRemark){sand_set_has(options, DA_BLOODED) ? DA_SAY_BLOODED : DA_SAY_UNBLOODED, warrior});
    sand_draft_set(draft, warrior, DA_IN_BATTLE, FALSE);
}

static void survey_ending(const SandTable *table, SandAssessment *assessment)
{
    const int warrior = assessment->engagement.actors[0];
    assessment->picks = sand_table_get(table, warrior, DA_PICKS);
    assessment->prompt = sand_say_count(N_("{unit} chooses {n} of these."), warrior, assessment->picks);
    for (int option = 0; option < DA_COMPANY_OPTION_COUNT; option++)
        sand_assessment_offer(assessment, OPTIONS, option, SAND_ALLOWED);
}

static void apply_ending(const SandTable *table, const SandAssessment *assessment, const SandOutcome *outcome,
                         SandDraft *draft)
{
    da_end_in_company(table, draft, assessment->engagement.actors[0], assessment->inputs[OPTIONS]);
}

const SandProcedure DA_COMPANY_CHOICE = {
    .id = "company-options",
    .label = N_("Fighting in company"),
    .aim = SAND_AIM_SELF,
    .inputs = SAND_FIELDS(ENDING_INPUTS),
    .results = SAND_CHOICES(SAND_DONE_RESULTS),
    .prominent = 1U << OPTIONS,
    .is_question = TRUE,
    .resolve = sand_resolve_nothing,
    .suits = sand_is_awaited,
    .survey = survey_ending,
    .apply = apply_ending,
};

enum { DEAD, DYING, MISSING, HARMLESS, WOUNDED, SURVIVING, NOTABLE, FARES, TALLIES = NOTABLE };
/* Each further one has two inputs more. */
enum { MOST_NOTABLES = 4 };
enum { LOST };
enum { FARES_HURT, FARES_SURVIVING, FARES_HARMLESS, FARES_DEAD, FARES_MISSING };

static const SandChoice FARINGS[] = {{"hurt", N_("Hurt and shaken")},
                                     {"surviving", N_("Only trying to survive")},
                                     {"harmless", N_("No more threat")},
                                     {"dead", N_("Dead")},
                                     {"missing", N_("Missing")}};

static const SandField COUNT_INPUTS[] = {
    [DEAD] = SAND_COUNT("dead", N_("Dead"), 0, 0, SAND_MAX_STANDS),
    [DYING] = SAND_COUNT("dying", N_("Dying"), 0, 0, SAND_MAX_STANDS),
    [MISSING] = SAND_COUNT("missing", N_("Missing"), 0, 0, SAND_MAX_STANDS),
    [HARMLESS] = SAND_COUNT("harmless", N_("No more threat"), 0, 0, SAND_MAX_STANDS),
    [WOUNDED] = SAND_COUNT("wounded", N_("Wounded, still able to fight"), 0, 0, SAND_MAX_STANDS),
    [SURVIVING] = SAND_COUNT("surviving", N_("Only trying to survive"), 0, 0, SAND_MAX_STANDS),
    [NOTABLE] = SAND_THING("notable", N_("Anyone notable among them")),
    [FARES] = SAND_CHOICE("fares", N_("Who is"), FARINGS, FARES_HURT),
    SAND_THING("notable-2", N_("Anyone else")),
    SAND_CHOICE("fares-2", N_("Who is"), FARINGS, FARES_HURT),
    SAND_THING("notable-3", N_("Anyone else")),
    SAND_CHOICE("fares-3", N_("Who is"), FARINGS, FARES_HURT),
    SAND_THING("notable-4", N_("Anyone else")),
    SAND_CHOICE("fares-4", N_("Who is"), FARINGS, FARES_HURT),
};
static const SandField COUNT_VALUES[] = {
    [LOST] = SAND_COUNT("lost", N_("Struck off the company"), 0, 0, 4 * SAND_MAX_STANDS)};

static void resolve_count(const SandCast *cast)
{
    static const int FALLEN[] = {DEAD, DYING, MISSING, HARMLESS};
    for (gsize i = 0; i < G_N_ELEMENTS(FALLEN); i++)
        cast->outcome->total += sand_cast_whole(cast, FALLEN[i]);
    cast->outcome->values[LOST] = cast->outcome->total;
}

static gboolean suits_count(const SandTable *table, const SandEngagement *engagement)
{
    return sand_suits_unit(table, engagement) && sand_table_is(table, engagement->actors[0], DA_IN_BATTLE);
}

static void propose(const SandTable *table, SandAssessment *assessment, int company)
{
    enum { NONE, SOME, MANY };
    static const int EXPECTED[DA_LOSS_STEPS][TALLIES] = {
        [DA_BLOODY] = {[HARMLESS] = SOME, [WOUNDED] = SOME},
        [DA_LIMPING] = {[DEAD] = SOME, [HARMLESS] = SOME, [WOUNDED] = SOME},
        [DA_GUTTED] = {[DEAD] = MANY, [HARMLESS] = SOME, [WOUNDED] = MANY},
        [DA_BUTCHERED] = {[DEAD] = MANY, [HARMLESS] = MANY, [WOUNDED] = SOME, [SURVIVING] = SOME},
    };
    const int warriors = sand_table_get(table, company, SAND_STANDS);
    int left = warriors;
    for (int i = 0; i < TALLIES; i++) {
        const int amount = EXPECTED[sand_table_get(table, company, DA_LOSSES)][i];
        const double share =
            amount == NONE
                ? 0
                : MAX(1, round(warriors *
                               sand_table_figure(table, amount == SOME ? DA_FALLEN_SOME : DA_FALLEN_MANY) /
                               100));
        left -= (int)sand_assessment_read(assessment, i, CLAMP(left, 0, share), SAND_BY_THING(company));
    }
    if (left < 0)
        sand_assessment_refuse(assessment, sand_refuse_count(N_("That is more than the {n} that {unit} has."),
                                                             company, warriors));
}

/* Of those who have yet to be named. It is asked for only after the one before has been given. */
static void offer_notable(const SandTable *table, SandAssessment *assessment, int input)
{
    static const int BY_WOUNDS[] = {[DA_SOUND] = FARES_HURT,
                                    [DA_HURT] = FARES_HURT,
                                    [DA_SURVIVING] = FARES_SURVIVING,
                                    [DA_HARMLESS] = FARES_HARMLESS};
    const gboolean follows = input == NOTABLE || !sand_bits_have(assessment->idle, input - 1);
    int offered = 0;
    sand_assessment_offer(assessment, input, SAND_NONE, SAND_ALLOWED);
    for (int i = 0; i < table->state->n_things && follows; i++) {
        gboolean is_left = da_is_with(table, i, assessment->engagement.actors[0]);
        for (int earlier = NOTABLE; earlier < input; earlier += 2)
            is_left = is_left && assessment->inputs[earlier] != i;
        offered += is_left;
        if (is_left)
            sand_assessment_offer(assessment, input, i, SAND_ALLOWED);
    }
    if (input > NOTABLE && offered == 0)
        assessment->idle |= 1U << (guint)input;
    if (offered == 0 || assessment->inputs[input] == SAND_NONE)
        assessment->idle |= 1U << (guint)(input + 1);
    else
        sand_assessment_read(assessment, input + 1,
                             BY_WOUNDS[sand_table_get(table, (int)assessment->inputs[input], DA_WOUNDS)],
                             SAND_NO_CAUSE);
}

static void survey_count(const SandTable *table, SandAssessment *assessment)
{
    const int company = assessment->engagement.actors[0];
    assessment->prompt = sand_say(N_("MC: how has {unit} fared? These numbers are a house proposal from its "
                                     "losses, for you to change."),
                                  company);
    sand_assessment_refuse(assessment, sand_judge_phase(table, DA_RECKONING_PHASE, SAND_NONE,
                                                        N_("That is settled at the end of the battle.")));
    for (int i = 0; i < table->state->n_things; i++)
        sand_assessment_refuse(
            assessment, sand_refuse_if(da_is_with(table, i, company) && sand_table_is(table, i, DA_IN_BATTLE),
                                       N_("{unit} has yet to roll for fighting in company."), i));
    for (int i = 0; i < MOST_NOTABLES; i++)
        offer_notable(table, assessment, NOTABLE + 2 * i);
    propose(table, assessment, company);
}

static void tell_of_notable(const SandTable *table, SandDraft *draft, int warrior, int fares)
{
    static const int WOUNDS[] = {
        [FARES_HURT] = DA_HURT, [FARES_SURVIVING] = DA_SURVIVING, [FARES_HARMLESS] = DA_HARMLESS};
    static const int WORDS[] = {
        [FARES_HURT] = DA_SAY_HURT, [FARES_SURVIVING] = DA_SAY_SURVIVING, [FARES_HARMLESS] = DA_SAY_HARMLESS,
        [FARES_DEAD] = DA_SAY_DEAD, [FARES_MISSING] = DA_SAY_MISSING,
    };
    if (warrior == SAND_NONE || !sand_table_is_leader(table, warrior))
        return;
    if (fares == FARES_DEAD || fares == FARES_MISSING)
        sand_draft_set(draft, warrior, SAND_STANDS, 0);
    else
        sand_draft_set(draft, warrior, DA_WOUNDS, WOUNDS[fares]);
    sand_draft_remark(draft, (SandRemark){DA_SAY_FARES, warrior, .word = WORDS[fares]});
}

static void apply_count(const SandTable *table, const SandAssessment *assessment, const SandOutcome *outcome,
                        SandDraft *draft)
{
    static const int OF_THE_BATTLE[] = {
        DA_IN_BATTLE,   DA_BATTLE_SIZE, DA_BATTLE_MOUNTED, DA_BATTLE_EXPERIENCE, DA_BATTLE_POSITION,
        DA_BATTLE_HARM, DA_OPENING,     DA_PICKS,          DA_ATTACK_PICKED,     DA_DEFENSE_PICKED,
        DA_STRUCK,      DA_SPIRITED,    DA_BATTLE_GROUND,  DA_BATTLE_SPOT};
    static const struct {
        int remark, n, m;
    } LINES[] = {{DA_SAY_COUNTS, DEAD, DYING},
                 {DA_SAY_COUNTS_MISSING, MISSING, HARMLESS},
                 {DA_SAY_COUNTS_WOUNDED, WOUNDED, SURVIVING}};
    const int company = assessment->engagement.actors[0];
    const double *tally = assessment->inputs;
    for (gsize line = 0; line < G_N_ELEMENTS(LINES); line++) {
        const SandRemark remark = {LINES[line].remark, company, .n = (int)tally[LINES[line].n],
                                   .m = (int)tally[LINES[line].m]};
        if (line == 0 || remark.n + remark.m > 0)
            sand_draft_remark(draft, remark);
    }
    for (int i = 0; i < MOST_NOTABLES && !sand_bits_have(assessment->idle, FARES + 2 * i); i++)
        tell_of_notable(table, draft, (int)tally[NOTABLE + 2 * i], (int)tally[FARES + 2 * i]);
    /* The losses have become names and numbers, so those who still fight start afresh. */
    if (da_is_fighting(table, company))
        sand_draft_set(draft, company, DA_LOSSES, DA_WHOLE);
    sand_draft_count(draft, company, SAND_STANDS, -outcome->total);
    sand_draft_remark(
        draft, (SandRemark){DA_SAY_COUNTS_LEFT, company, .n = sand_table_get(table, company, SAND_STANDS)});
    sand_end_fight(draft, company, SAND_ENDS_BY_UMPIRE);
    for (gsize i = 0; i < G_N_ELEMENTS(OF_THE_BATTLE); i++)
        sand_draft_reset(draft, company, OF_THE_BATTLE[i]);
    sand_draft_set(draft, company, DA_CUT_OFF, FALSE);
    sand_table_seat_riders(table, draft, company);
}

const SandProcedure DA_COUNT_FALLEN_QUESTION = {
    .id = "count-fallen",
    .label = N_("Count the fallen"),
    .aim = SAND_AIM_SELF,
    .inputs = SAND_FIELDS(COUNT_INPUTS),
    .values = SAND_FIELDS(COUNT_VALUES),
    .results = SAND_CHOICES(SAND_DONE_RESULTS),
    .result_figure = DA_FALLEN_SOME,
    .prominent = (1U << G_N_ELEMENTS(COUNT_INPUTS)) - 1,
    .umpires = (1U << G_N_ELEMENTS(COUNT_INPUTS)) - 1,
    .resolve = resolve_count,
    .suits = suits_count,
    .survey = survey_count,
    .apply = apply_count,
};
