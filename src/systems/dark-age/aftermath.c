#include "systems/dark-age/aftermath.h"

#include "systems/dark-age/field.h"

static gboolean has_picked(const SandTable *table, int company, DaDefenseOption option)
{
    return sand_set_has(sand_table_get(table, company, DA_DEFENSE_PICKED), (int)option);
}

static void strike_out(const SandTable *table, SandDraft *draft, int company, DaDefenseOption option)
{
    sand_draft_set(draft, company, DA_DEFENSE_PICKED,
                   (int)sand_set_with(sand_table_get(table, company, DA_DEFENSE_PICKED), (int)option, FALSE));
}

/* An opening comes before the maneuvers that need it, and flight last. */
static int next_to_place(const SandTable *table, int company)
{
    static const DaDefenseOption ORDER[] = {DA_HOLD_LINE, DA_FORCE_OPENING, DA_SPIRIT_AWAY, DA_NEW_POSITION,
                                            DA_FLEE};
    for (gsize i = 0; i < G_N_ELEMENTS(ORDER); i++)
        if (has_picked(table, company, ORDER[i]))
            return (int)ORDER[i];
    return SAND_NONE;
}

void da_carry_on(const SandTable *table, SandDraft *draft, int company, int enemy)
{
    const int side = sand_table_side(table, company);
    const gboolean both_stand = da_is_fighting(table, company) && da_is_fighting(table, enemy);
    if (next_to_place(table, company) != SAND_NONE) {
        sand_await(draft, DA_SAY_WHERE, company, enemy, side);
    } else if (has_picked(table, company, DA_YIELD) && both_stand) {
        sand_draft_remark(draft, (SandRemark){DA_SAY_THROWS_DOWN, company, enemy});
        sand_await(draft, DA_SURRENDER, enemy, company, sand_table_side(table, enemy));
    } else if (has_picked(table, company, DA_COUNTERATTACK) && both_stand) {
        sand_await(draft, DA_LEAD_ATTACK, company, enemy, side);
    } else {
        if (has_picked(table, company, DA_COUNTERATTACK) && da_is_fighting(table, enemy))
            sand_draft_remark(draft, (SandRemark){DA_SAY_NO_RALLY, company});
        sand_draft_set(draft, company, DA_DEFENSE_PICKED, 0);
    }
}

void da_begin_aftermath(const SandTable *table, SandDraft *draft, int defender, int attacker)
{
    if (sand_set_has(sand_table_get(table, attacker, DA_ATTACK_PICKED), DA_DRIVE_BACK) &&
        da_is_fighting(table, defender) && da_is_fighting(table, attacker)) {
        sand_draft_set(draft, defender, DA_BATTLE_POSITION, 0);
        da_drive_back(table, draft, defender, attacker);
        sand_draft_remark(draft, (SandRemark){DA_SAY_DRIVEN, defender, attacker});
    }
    if (has_picked(table, defender, DA_DISORDER) && da_is_fighting(table, attacker)) {
        sand_draft_set(draft, attacker, DA_DISORDERED, TRUE);
        sand_draft_remark(draft, (SandRemark){DA_SAY_DISORDERED, attacker});
    }
    const gboolean had_plans =
        has_picked(table, defender, DA_NEW_POSITION) || has_picked(table, defender, DA_COUNTERATTACK) ||
        has_picked(table, defender, DA_FLEE) || has_picked(table, defender, DA_HOLD_LINE) ||
        has_picked(table, defender, DA_FORCE_OPENING);
    if (had_plans && !da_is_fighting(table, defender))
        sand_draft_remark(draft, (SandRemark){DA_SAY_UNDONE, defender});
    /* A butchered company can still have got someone away. */
    if (!da_is_fighting(table, defender))
        sand_draft_set(draft, defender, DA_DEFENSE_PICKED,
                       has_picked(table, defender, DA_SPIRIT_AWAY) ? (int)SAND_BIT(DA_SPIRIT_AWAY) : 0);
    da_carry_on(table, draft, defender, attacker);
}

enum { WHERE };
static const SandField WHERE_INPUTS[] = {[WHERE] = SAND_SPOT("where", N_("Where"))};

static void survey_where(const SandTable *table, SandAssessment *assessment)
{
    static const char *const QUESTIONS[DA_DEFENSE_OPTION_COUNT] = {
        [DA_HOLD_LINE] = N_("Where is {unit} forced to? Click the map."),
        [DA_FORCE_OPENING] = N_("Where is the opening in the ranks of {unit}? Click the map."),
        [DA_SPIRIT_AWAY] = N_("Where is {unit} taken? Click the map."),
        [DA_FLEE] = N_("Where does {unit} run to? Click the map."),
        [DA_NEW_POSITION] = N_("Where does {unit} take up its new position? Click the map."),
    };
    const int company = assessment->engagement.actors[0];
    const int option = next_to_place(table, company);
    const double spot = assessment->inputs[WHERE];
    const int about = option == DA_SPIRIT_AWAY ? sand_table_get(table, company, DA_SPIRITED) : company;
    if (option == SAND_NONE)
        return;
    assessment->prompt = sand_say(QUESTIONS[option], option == DA_HOLD_LINE || option == DA_FORCE_OPENING
                                                         ? assessment->engagement.target
                                                         : about);
    /* At a real table it is enough to say it aloud. */
    if (spot == SAND_NONE && sand_table_is_placed(table, company) && !sand_table_is_tracked(table))
        sand_assessment_await(assessment, sand_refuse(N_("Say where, as in where=12,30."), SAND_NONE));
    if (spot != SAND_NONE &&
        !sand_box_holds(table->map->table, (SandPoint){sand_spot_x(spot), sand_spot_y(spot)}))
        sand_assessment_refuse(assessment, sand_refuse(N_("That is off the table."), SAND_NONE));
    const int mover = option == DA_HOLD_LINE ? assessment->engagement.target : company;
    if (spot != SAND_NONE && option != DA_FORCE_OPENING && option != DA_SPIRIT_AWAY)
        sand_assessment_refuse(
            assessment, da_judge_destination(table, mover, (SandPoint){sand_spot_x(spot), sand_spot_y(spot)},
                                             mover == company ? assessment->engagement.target : company));
}

static void apply_where(const SandTable *table, const SandAssessment *assessment, const SandOutcome *outcome,
                        SandDraft *draft)
{
    static const DaRemark REMARKS[DA_DEFENSE_OPTION_COUNT] = {[DA_HOLD_LINE] = DA_SAY_HELD,
                                                              [DA_FORCE_OPENING] = DA_SAY_OPENED,
                                                              [DA_SPIRIT_AWAY] = DA_SAY_SPIRITED,
                                                              [DA_FLEE] = DA_SAY_FLED,
                                                              [DA_NEW_POSITION] = DA_SAY_MOVED};
    const int company = assessment->engagement.actors[0];
    const int enemy = assessment->engagement.target;
    const int option = next_to_place(table, company);
    const double spot = assessment->inputs[WHERE];
    const SandPoint at = sand_box_clamp(table->map->table, (SandPoint){sand_spot_x(spot), sand_spot_y(spot)});
    const int person = option == DA_SPIRIT_AWAY ? sand_table_get(table, company, DA_SPIRITED) : SAND_NONE;
    if (option == SAND_NONE)
        return;
    strike_out(table, draft, company, (DaDefenseOption)option);
    sand_draft_remark(draft,
                      (SandRemark){(int)REMARKS[option], company, person != SAND_NONE ? person : enemy});
    if (person != SAND_NONE) {
        sand_draft_set(draft, person, SAND_ATTACHED, SAND_NONE);
        sand_draft_set(draft, person, DA_IN_BATTLE, FALSE);
    }
    if (option == DA_NEW_POSITION || option == DA_HOLD_LINE)
        da_leave_position(table, draft, option == DA_HOLD_LINE ? enemy : company);
    if (option == DA_FLEE)
        sand_draft_set(draft, company, DA_FATE, DA_FLED);
    if (option == DA_FORCE_OPENING) {
        sand_draft_set(draft, company, DA_CUT_OFF, FALSE);
        sand_draft_set_poses(draft, company, DA_OPENING, &(SandPose){at}, spot != SAND_NONE);
    } else if (spot != SAND_NONE && option == DA_HOLD_LINE) {
        da_send(table, draft, enemy, at, company, TRUE);
    } else if (spot != SAND_NONE && (option != DA_SPIRIT_AWAY || person != SAND_NONE)) {
        da_send(table, draft, person != SAND_NONE ? person : company, at, enemy, option == DA_NEW_POSITION);
    }
    da_carry_on(table, draft, company, enemy);
}

const SandProcedure DA_SAY_WHERE_QUESTION = {
    .id = "say-where",
    .label = N_("Say where"),
    .aim = SAND_AIM_TARGET,
    .inputs = SAND_FIELDS(WHERE_INPUTS),
    .results = SAND_CHOICES(SAND_DONE_RESULTS),
    .prominent = 1U << WHERE,
    .is_question = TRUE,
    .resolve = sand_resolve_nothing,
    .suits = sand_is_awaited,
    .survey = survey_where,
    .apply = apply_where,
};

enum { ANSWER };
enum { ACCEPT, BUTCHER };
static const SandChoice QUARTERS[] = {{"accept", N_("Accept the surrender")},
                                      {"butcher", N_("Fall to butchery")}};
static const SandField SURRENDER_INPUTS[] = {[ANSWER] =
                                                 SAND_CHOICE("answer", N_("Answer"), QUARTERS, ACCEPT)};

static void resolve_answer(const SandCast *cast)
{
    cast->outcome->result = sand_cast_whole(cast, ANSWER);
}

static void survey_surrender(const SandTable *table, SandAssessment *assessment)
{
    assessment->prompt = sand_say(N_("{unit} has thrown down its arms."), assessment->engagement.target);
    sand_assessment_offer(assessment, ANSWER, ACCEPT, SAND_ALLOWED);
    sand_assessment_offer(assessment, ANSWER, BUTCHER, SAND_ALLOWED);
}

static void apply_surrender(const SandTable *table, const SandAssessment *assessment,
                            const SandOutcome *outcome, SandDraft *draft)
{
    const int beaten = assessment->engagement.target;
    sand_draft_set(draft, beaten, DA_DEFENSE_PICKED, 0);
    if (outcome->result == ACCEPT) {
        sand_draft_set(draft, beaten, DA_FATE, DA_SURRENDERED);
    } else {
        sand_draft_count(draft, beaten, DA_BATTLE_HARM,
                         DA_BUTCHERED - sand_table_get(table, beaten, DA_LOSSES));
        sand_draft_set(draft, beaten, DA_LOSSES, DA_BUTCHERED);
    }
    sand_draft_remark(draft, (SandRemark){outcome->result == ACCEPT ? DA_SAY_SPARED : DA_SAY_SLAIN,
                                          assessment->engagement.actors[0], beaten});
}

const SandProcedure DA_SURRENDER_QUESTION = {
    .id = "surrender",
    .label = N_("Surrender"),
    .aim = SAND_AIM_TARGET,
    .inputs = SAND_FIELDS(SURRENDER_INPUTS),
    .results = SAND_CHOICES(QUARTERS),
    .prominent = 1U << ANSWER,
    .is_question = TRUE,
    .resolve = resolve_answer,
    .suits = sand_is_awaited,
    .survey = survey_surrender,
    .apply = apply_surrender,
};
