/* The Discipline Test, and what a rash unit does. */
#include "systems/seasons-of-war/attack.h"
#include "systems/seasons-of-war/charts.h"
#include "systems/seasons-of-war/movement.h"
#include "systems/seasons-of-war/sequence.h"

enum { DIE };
enum { RASH, SIMPLE, STRATEGIC };

static const SandField INPUTS[] = {[DIE] = SAND_CHOICE("die", N_("Discipline die"), SOW_DICE, 1)};
static const SandChoice RESULTS[] = {{"rash", N_("Rash Action")},
                                     {"simple", N_("Simple Action")},
                                     {"strategic", N_("Simple or Strategic Action")}};

static void resolve(const SandCast *cast)
{
    cast->outcome->result = sand_cast_band(cast, &SOW_DISCIPLINE_BANDS, sand_cast_sum(cast));
}

static void read_die(const SandTable *table, SandAssessment *assessment)
{
    const int unit = assessment->engagement.actors[0];
    sand_assessment_give(assessment, DIE, sand_table_get(table, unit, SOW_DISCIPLINE_DIE), unit);
}

static void survey(const SandTable *table, SandAssessment *assessment)
{
    const int unit = assessment->engagement.actors[0];
    read_die(table, assessment);
    sand_assessment_refuse(assessment, sand_judge_phase(table, SOW_ACTION_PHASE, unit,
                                                        N_("{unit} acts in its own side's action phase.")));
    sand_assessment_refuse(assessment,
                           sand_refuse_if(sand_table_is(table, unit, SOW_ALLOWED),
                                          N_("{unit} has taken its Discipline Test in this turn."), unit));
    for (int i = 0; i < table->state->n_things && !sand_table_is(table, SAND_BATTLE, SOW_TESTS_FIRST); i++)
        if (sand_table_is_unit(table, i) && sow_judge_action(table, i, SOW_SIMPLE).reason == NULL)
            assessment->prompt =
                sand_say(N_("{unit} has yet to act, and loses the chance once this is rolled."), i);
}

static void end_actions(const SandTable *table, SandDraft *draft)
{
    for (int i = 0; i < table->state->n_things; i++)
        if (sand_table_is(table, i, SOW_ALLOWED))
            sand_draft_set(draft, i, SOW_ALLOWED, SOW_ACTED);
}

static void apply(const SandTable *table, const SandAssessment *assessment, const SandOutcome *outcome,
                  SandDraft *draft)
{
    static const int REMARKS[] = {
        [RASH] = SOW_SAY_RASH, [SIMPLE] = SOW_SAY_SIMPLE, [STRATEGIC] = SOW_SAY_STRATEGIC};
    static const int ALLOWED[] = {[RASH] = SOW_RASH, [SIMPLE] = SOW_SIMPLE, [STRATEGIC] = SOW_STRATEGIC};
    const int unit = assessment->engagement.actors[0];
    const gboolean is_busy = sand_opponent(table, unit) != SAND_NONE;
    const gboolean stands = sand_table_is(table, SAND_BATTLE, SOW_REST_STAND) && outcome->result != RASH;
    const int remark = stands ? SOW_SAY_STANDS : REMARKS[outcome->result];
    if (!sand_table_is(table, SAND_BATTLE, SOW_TESTS_FIRST))
        end_actions(table, draft);
    sand_draft_set(draft, unit, SOW_ALLOWED, is_busy || stands ? SOW_ACTED : ALLOWED[outcome->result]);
    sand_draft_remark(draft, (SandRemark){is_busy ? SOW_SAY_BUSY : remark, unit});
    if (!is_busy && outcome->result == RASH)
        sand_await(draft, SOW_RASH_ACTION, unit, SAND_NONE, sand_table_side(table, unit));
}

const SandProcedure SOW_DISCIPLINE_TEST = {
    .id = "discipline",
    .label = N_("Discipline Test"),
    .aims = SAND_TO_THE_TOTAL,
    .aim = SAND_AIM_SELF,
    .inputs = SAND_FIELDS(INPUTS),
    .results = SAND_CHOICES(RESULTS),
    .result_figure = SOW_DISCIPLINE_SIMPLE,
    .frees_actor = TRUE,
    .pool = sow_one_die,
    .resolve = resolve,
    .suits = sand_suits_unit,
    .survey = survey,
    .apply = apply,
};

static gboolean suits_the_rest(const SandTable *table, const SandEngagement *engagement)
{
    return sand_phase(table) == SOW_ACTION_PHASE && !sand_table_is(table, SAND_BATTLE, SOW_REST_STAND) &&
           !sand_table_is_over(table);
}

static void survey_the_rest(const SandTable *table, SandAssessment *assessment)
{
    assessment->prompt = sand_say(N_("Every unit must test, even one that you do not wish to use. This rolls "
                                     "for all that are left; only the rash will act."),
                                  SAND_NONE);
}

static void apply_the_rest(const SandTable *table, const SandAssessment *assessment,
                           const SandOutcome *outcome, SandDraft *draft)
{
    sand_draft_remark(draft, (SandRemark){SOW_SAY_REST});
    sand_draft_set(draft, SAND_BATTLE, SOW_REST_STAND, TRUE);
}

const SandProcedure SOW_REST_ACTION = {
    .id = "test-the-rest",
    .label = N_("Test the Rest, and Stand"),
    .aim = SAND_AIM_BATTLE,
    .results = SAND_CHOICES(SAND_DONE_RESULTS),
    .is_action = TRUE,
    .resolve = sand_resolve_nothing,
    .suits = suits_the_rest,
    .survey = survey_the_rest,
    .apply = apply_the_rest,
};

/* Edge to edge, as a player would measure it. Of several that are as near, it is the one most nearly ahead.
 */
static int nearest_enemy(const SandTable *table, int unit)
{
    const SandPoint front = sand_table_pose(table, unit).at;
    int nearest = SAND_NONE;
    double least = INFINITY;
    for (int i = 0; i < table->state->n_things; i++) {
        if (!sand_table_is_enemy(table, unit, i) || !sand_are_placed(table, unit, i))
            continue;
        const SandStand block = sand_block(table, i);
        const double distance = sand_table_distance(table, unit, i, least) +
                                SAND_TOUCH * sand_distance(front, sand_stand_nearest(&block, front));
        nearest = distance < least ? i : nearest;
        least = MIN(least, distance);
    }
    return nearest;
}

static void mark_target(const SandTable *table, SandAssessment *assessment, int enemy)
{
    const int unit = assessment->engagement.actors[0];
    SandShot *shot = &assessment->shots[assessment->n_shots++];
    *shot = (SandShot){
        unit, SAND_NONE, {sand_table_pose(table, unit).at, sand_table_centre(table, enemy)}, 0, SAND_ALLOWED};
    if (!sow_has_bows(table, unit))
        return;
    shot->verdict = sow_judge_shot(table, unit, enemy, &(SandSegment){0});
    if (shot->verdict.reason != NULL)
        assessment->prompt = sand_verdict_sentence(shot->verdict);
}

static void survey_rash(const SandTable *table, SandAssessment *assessment)
{
    const int unit = assessment->engagement.actors[0];
    const int enemy = nearest_enemy(table, unit);
    if (enemy != SAND_NONE)
        assessment->prompt =
            sand_say(sow_has_bows(table, unit) ? N_("It tries to shoot at the nearest enemy, {unit}.")
                                               : N_("It makes for the nearest enemy, {unit}."),
                     enemy);
    else
        assessment->prompt =
            sand_say(sow_has_bows(table, unit) ? N_("{unit} tries to shoot at the nearest enemy.")
                                               : N_("{unit} makes for the nearest enemy."),
                     unit);
    if (enemy != SAND_NONE)
        mark_target(table, assessment, enemy);
    assessment->shows_move = TRUE;
}

static void apply_rash(const SandTable *table, const SandAssessment *assessment, const SandOutcome *outcome,
                       SandDraft *draft)
{
    const int unit = assessment->engagement.actors[0];
    const int enemy = nearest_enemy(table, unit);
    sand_draft_set(draft, unit, SOW_ALLOWED, enemy == SAND_NONE ? SOW_TOLD_RASH : SOW_ACTED);
    if (enemy == SAND_NONE) {
        sand_draft_remark(
            draft,
            (SandRemark){sow_has_bows(table, unit) ? SOW_SAY_RASH_SHOT_TOLD : SOW_SAY_RASH_MOVE_TOLD, unit});
    } else if (!sow_has_bows(table, unit)) {
        sand_draft_remark(draft, (SandRemark){SOW_SAY_RASH_MOVE, unit, enemy});
        sow_rush_at(table, draft, unit, enemy);
    } else if (sow_judge_shot(table, unit, enemy, &(SandSegment){0}).reason == NULL) {
        sand_await(draft, SOW_SHOOT, unit, enemy, sand_table_side(table, unit));
    } else {
        sand_draft_remark(draft, (SandRemark){SOW_SAY_NO_SHOT, unit, enemy});
    }
}

const SandProcedure SOW_RASH_STEP = {
    .id = "rash-action",
    .label = N_("Rash Action"),
    .aim = SAND_AIM_SELF,
    .results = SAND_CHOICES(SAND_DONE_RESULTS),
    .resolve = sand_resolve_nothing,
    .suits = sand_is_awaited,
    .survey = survey_rash,
    .apply = apply_rash,
};

enum { FOLLOWS, STAYS };
static const SandChoice LURE_RESULTS[] = {{"follows", N_("Follows")}, {"stays", N_("Stays")}};

static void resolve_lure(const SandCast *cast)
{
    cast->outcome->result =
        sand_cast_band(cast, &(SandBands){SOW_DISCIPLINE_UNLURED, 1}, sand_cast_sum(cast));
}

static void apply_lure(const SandTable *table, const SandAssessment *assessment, const SandOutcome *outcome,
                       SandDraft *draft)
{
    const int unit = assessment->engagement.actors[0];
    const int bait = assessment->engagement.target;
    sand_draft_remark(draft,
                      (SandRemark){outcome->result == STAYS ? SOW_SAY_UNLURED : SOW_SAY_LURED, unit, bait});
    if (outcome->result == STAYS)
        return;
    sand_draft_set(draft, unit, SOW_SHIELDWALL, FALSE);
    if (sand_are_placed(table, unit, bait))
        sow_rush_at(table, draft, unit, bait);
}

const SandProcedure SOW_LURE_TEST = {
    .id = "lure",
    .label = N_("Resist a feigned flight"),
    .aim = SAND_AIM_TARGET,
    .inputs = SAND_FIELDS(INPUTS),
    .results = SAND_CHOICES(LURE_RESULTS),
    .result_figure = SOW_DISCIPLINE_UNLURED,
    .pool = sow_one_die,
    .resolve = resolve_lure,
    .suits = sand_is_awaited,
    .survey = read_die,
    .apply = apply_lure,
};

enum { CHASES, REFRAINS };
static const SandChoice REFRAIN_RESULTS[] = {{"chases", N_("Gives chase regardless")},
                                             {"refrains", N_("Refrains")}};

static void resolve_refraining(const SandCast *cast)
{
    cast->outcome->result =
        sand_cast_band(cast, &(SandBands){SOW_DISCIPLINE_REFRAINS, 1}, sand_cast_sum(cast));
}

/* Having won is what gives a unit the choice, and trying to refrain uses it up. */
static gboolean suits_refraining(const SandTable *table, const SandEngagement *engagement)
{
    SandEngagement chase = *engagement;
    chase.procedure = SOW_CHASE;
    return sand_is_awaited(table, &chase) && sand_table_is(table, engagement->actors[0], SOW_WON);
}

static void apply_refraining(const SandTable *table, const SandAssessment *assessment,
                             const SandOutcome *outcome, SandDraft *draft)
{
    const int unit = assessment->engagement.actors[0];
    sand_draft_set(draft, unit, SOW_WON, FALSE);
    sand_draft_remark(
        draft, (SandRemark){outcome->result == REFRAINS ? SOW_SAY_REFRAINS : SOW_SAY_CANNOT_REFRAIN, unit});
    if (outcome->result == REFRAINS)
        sand_draft_close(draft);
}

const SandProcedure SOW_REFRAIN_TEST = {
    .id = "refrain",
    .label = N_("Try to refrain"),
    .aim = SAND_AIM_TARGET,
    .inputs = SAND_FIELDS(INPUTS),
    .results = SAND_CHOICES(REFRAIN_RESULTS),
    .result_figure = SOW_DISCIPLINE_REFRAINS,
    .stands_in_for = &SOW_CHASE_ROLL,
    .pool = sow_one_die,
    .resolve = resolve_refraining,
    .suits = suits_refraining,
    .survey = read_die,
    .apply = apply_refraining,
};
