/* The defender's wish to avoid battle, and the MC's answer, which is never his own. */
#include "systems/dark-age/aftermath.h"
#include "systems/dark-age/exchange.h"

enum { ANSWER };
enum { NOTHING, WITHDRAW, DEARLY, ASKED };
enum { FIGHT, GO };

static const SandChoice REPLIES[] = {
    [NOTHING] = {"nothing", N_("There is nothing for it: they must fight")},
    [WITHDRAW] = {"withdraw", N_("They can get away, by another move or by luck")},
    [DEARLY] = {"dearly", N_("They can get away, but take harm and give none")},
    [ASKED] = {"asked", N_("Yet to be given")},
};

static void resolve(const SandCast *cast)
{
    cast->outcome->result = sand_cast_whole(cast, ANSWER);
}

static SandVerdict judge_way_out(const SandTable *table, int company)
{
    return sand_either(sand_refuse_if(sand_table_is(table, company, DA_CUT_OFF),
                                      N_("{unit} is cut off, and must force an opening first."), company),
                       sand_refuse_if(sand_table_is(table, company, DA_DISORDERED),
                                      N_("{unit} is in disorder, and cannot get away together."), company));
}

static void offer_answers(const SandTable *table, SandAssessment *assessment, int company)
{
    const SandVerdict way_out = judge_way_out(table, company);
    sand_assessment_offer(assessment, ANSWER, NOTHING, SAND_ALLOWED);
    sand_assessment_offer(assessment, ANSWER, WITHDRAW, way_out);
    sand_assessment_offer(assessment, ANSWER, DEARLY, way_out);
}

/* The roll for coming under attack is the decision that is up. */
static void answer(const SandTable *table, SandDraft *draft, int company, int enemy, int reply)
{
    static const int REMARKS[] = {
        [NOTHING] = DA_SAY_NO_WAY_OUT, [WITHDRAW] = DA_SAY_AVOIDS, [DEARLY] = DA_SAY_AVOIDS_DEARLY};
    sand_draft_remark(draft, (SandRemark){REMARKS[reply], company, enemy});
    if (reply == NOTHING)
        return;
    sand_draft_close(draft);
    sand_end_fight(draft, enemy, SAND_ENDS_TARGET_GONE);
    sand_end_fight(draft, company, SAND_ENDS_CHARGER_GONE);
    if (reply == DEARLY)
        da_harm_company(table, draft, company, enemy, da_harm_suffered(table, company, enemy));
    sand_draft_set(draft, company, DA_CUT_OFF, FALSE);
    sand_draft_set(draft, company, DA_DEFENSE_PICKED,
                   da_is_fighting(table, company) ? (int)SAND_BIT(DA_NEW_POSITION) : 0);
    da_carry_on(table, draft, company, enemy);
}

static const SandField QUESTION_INPUTS[] = {[ANSWER] =
                                                SAND_CHOICE("answer", N_("The MC's answer"), REPLIES, ASKED)};

static gboolean suits_asking(const SandTable *table, const SandEngagement *engagement)
{
    SandEngagement attack = *engagement;
    attack.procedure = DA_COME_UNDER_ATTACK;
    return sand_is_awaited(table, &attack);
}

static void survey_asking(const SandTable *table, SandAssessment *assessment)
{
    const int company = assessment->engagement.actors[0];
    assessment->prompt = sand_say(
        N_("{unit} asks what it could do instead. The umpire answers, or else the attacker's player."),
        company);
    offer_answers(table, assessment, company);
    sand_assessment_offer(assessment, ANSWER, ASKED,
                          sand_either(sand_refuse_if(sand_table_is(table, company, DA_HAS_ASKED),
                                                     N_("{unit} has had its answer."), company),
                                      judge_way_out(table, company)));
}

static void apply_asking(const SandTable *table, const SandAssessment *assessment, const SandOutcome *outcome,
                         SandDraft *draft)
{
    const int company = assessment->engagement.actors[0];
    const int enemy = assessment->engagement.target;
    sand_draft_set(draft, company, DA_HAS_ASKED, TRUE);
    if (outcome->result != ASKED) {
        answer(table, draft, company, enemy, outcome->result);
        return;
    }
    sand_draft_remark(draft, (SandRemark){DA_SAY_ASKS, company, enemy});
    sand_await(draft, DA_ANSWER_AVOIDING, enemy, company, sand_table_side(table, enemy));
}

const SandProcedure DA_AVOID_BATTLE_QUESTION = {
    .id = "avoid-battle",
    .label = N_("Avoid battle"),
    .aim = SAND_AIM_TARGET,
    .inputs = SAND_FIELDS(QUESTION_INPUTS),
    .results = SAND_CHOICES(REPLIES),
    .umpires = 1U << ANSWER,
    .is_question = TRUE,
    .stands_in_for = &DA_COME_UNDER_ATTACK_MOVE,
    .resolve = resolve,
    .suits = suits_asking,
    .survey = survey_asking,
    .apply = apply_asking,
};

static const SandField ANSWER_INPUTS[] = {[ANSWER] = {.id = "answer",
                                                      .label = N_("The MC's answer"),
                                                      .type = SAND_FIELD_CHOICE,
                                                      .choices = {REPLIES, ASKED}}};

static void survey_answer(const SandTable *table, SandAssessment *assessment)
{
    assessment->prompt = sand_say(N_("MC: {unit} would rather not fight. Tell them plainly what else they "
                                     "could do, before any dice are rolled."),
                                  assessment->engagement.target);
    offer_answers(table, assessment, assessment->engagement.target);
}

static void apply_answer(const SandTable *table, const SandAssessment *assessment, const SandOutcome *outcome,
                         SandDraft *draft)
{
    const int company = assessment->engagement.target;
    const int enemy = assessment->engagement.actors[0];
    if (outcome->result == NOTHING) {
        answer(table, draft, company, enemy, NOTHING);
        return;
    }
    sand_draft_set(draft, company, DA_MUST_PAY, outcome->result == DEARLY);
    sand_await(draft, DA_TAKE_WAY_OUT, company, enemy, sand_table_side(table, company));
}

const SandProcedure DA_AVOID_BATTLE_ANSWER = {
    .id = "answer-avoiding",
    .label = N_("Answer as the MC"),
    .aim = SAND_AIM_TARGET,
    .inputs = SAND_FIELDS(ANSWER_INPUTS),
    .results = {REPLIES, ASKED},
    .prominent = 1U << ANSWER,
    .is_question = TRUE,
    .resolve = resolve,
    .suits = sand_is_awaited,
    .survey = survey_answer,
    .apply = apply_answer,
};

/* The sheet owes them a straight answer before they roll, and leaves it to them whether to act on it. */
static const SandChoice COURSES[] = {
    [FIGHT] = {"fight", N_("See the battle through")}, [GO] = {"go", N_("Get away")}};
static const SandField COURSE_INPUTS[] = {SAND_CHOICE("course", N_("What they do"), COURSES, 0)};

static void survey_course(const SandTable *table, SandAssessment *assessment)
{
    const int company = assessment->engagement.actors[0];
    assessment->prompt =
        sand_table_is(table, company, DA_MUST_PAY)
            ? sand_say_count(N_("{unit} can get away, but would give no harm, and take this much: {n}."),
                             company, da_harm_suffered(table, company, assessment->engagement.target))
            : sand_say(N_("{unit} can get away unharmed."), company);
    sand_assessment_offer(assessment, ANSWER, FIGHT, SAND_ALLOWED);
    sand_assessment_offer(assessment, ANSWER, GO, judge_way_out(table, company));
}

static void apply_course(const SandTable *table, const SandAssessment *assessment, const SandOutcome *outcome,
                         SandDraft *draft)
{
    const int company = assessment->engagement.actors[0];
    if (outcome->result == FIGHT)
        sand_draft_remark(draft, (SandRemark){DA_SAY_STAYS, company});
    else
        answer(table, draft, company, assessment->engagement.target,
               sand_table_is(table, company, DA_MUST_PAY) ? DEARLY : WITHDRAW);
    sand_draft_set(draft, company, DA_MUST_PAY, FALSE);
}

const SandProcedure DA_WAY_OUT_CHOICE = {
    .id = "take-way-out",
    .label = N_("A way out"),
    .aim = SAND_AIM_TARGET,
    .inputs = SAND_FIELDS(COURSE_INPUTS),
    .results = SAND_CHOICES(COURSES),
    .prominent = 1U << ANSWER,
    .is_question = TRUE,
    .is_blow = TRUE,
    .resolve = resolve,
    .suits = sand_is_awaited,
    .recalls_enemy = TRUE,
    .survey = survey_course,
    .apply = apply_course,
};
