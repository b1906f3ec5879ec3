/* Changing frontage, and turning to face an attack. Each takes the card that a turn does. */
#include "systems/mortem-et-gloriam/armies.h"
#include "systems/mortem-et-gloriam/cards.h"
#include "systems/mortem-et-gloriam/formations.h"
#include "systems/mortem-et-gloriam/movement.h"
#include "systems/mortem-et-gloriam/sequence.h"
#include "systems/mortem-et-gloriam/works.h"

static MegColour card_for(const SandTable *table, int unit)
{
    return meg_cost(table, unit, MEG_CARD_TURN_DRILLED);
}

static void take_action(const SandTable *table, SandDraft *draft, int unit)
{
    meg_pay(table, draft, unit, card_for(table, unit));
    meg_strike_camp(draft, unit);
    sand_draft_set(draft, unit, MEG_ACTED, TRUE);
}

static SandVerdict judge_room(const SandTable *table, int unit, SandPose pose)
{
    const SandStand block = sand_block_at(table, unit, pose);
    const int other = sand_block_obstructor(table, unit, &block);
    if (other != SAND_NONE)
        return sand_refuse(N_("{unit} is in the way."), other);
    if (!sand_is_on_table_at(table, unit, pose))
        return sand_refuse(N_("{unit} would leave the table."), unit);
    return sand_refuse_if(!meg_may_halt(table, unit, pose), N_("{unit} cannot stand on that ground."), unit);
}

enum { FILES, KEEP };
enum { MIDDLE, LEFT, RIGHT };

static const SandChoice ANCHORS[] = {
    {"middle", N_("Its middle")}, {"left", N_("Its left corner")}, {"right", N_("Its right corner")}};
static const SandField FRONTAGE_INPUTS[] = {
    [FILES] = SAND_COUNT("files", N_("Files"), 1, 1, MEG_MOST_FILES),
    [KEEP] = SAND_CHOICE("keep", N_("What stays in place"), ANCHORS, MIDDLE),
};

static void redraw(const SandTable *table, SandDraft *draft, const SandAssessment *assessment)
{
    static const double SHIFTS[] = {[MIDDLE] = 0, [LEFT] = 0.5, [RIGHT] = -0.5};
    const int unit = assessment->engagement.actors[0];
    const int gained = (int)assessment->inputs[FILES] - meg_files(table, unit);
    SandPlace place = sand_table_thing(table, unit)->place;
    place.pose.at = sand_pose_to_table(
        place.pose, (SandPoint){meg_inches(table, gained * SHIFTS[(int)assessment->inputs[KEEP]]), 0});
    sand_draft_set(draft, unit, MEG_FILES, (int)assessment->inputs[FILES]);
    sand_draft_place(draft, unit, place);
    sand_table_seat_riders(table, draft, unit);
}

static SandVerdict judge_files(const SandTable *table, int unit, int files)
{
    const int bases = sand_table_get(table, unit, SAND_STANDS);
    const int most = sand_table_whole(table, MEG_BW_FRONTAGE);
    const int equipped = sand_table_get(table, unit, MEG_EQUIPPED);
    if (files > bases)
        return sand_refuse_count(N_("{unit} has only {n} to put abreast."), unit, bases);
    if (!sand_is_deploying(table))
        return abs(files - meg_files(table, unit)) > most
                   ? sand_refuse_count(N_("One card changes a frontage by {n} at most."), unit, most)
                   : SAND_ALLOWED;
    if (meg_works_held(table, unit) != SAND_NONE && equipped > 0 && files > equipped)
        return sand_refuse_count(
            N_("Its works must cover its whole frontage, and reach only {n} BW (19.2, 20.3)."), unit,
            equipped);
    return sand_table_get(table, unit, MEG_FORMATION) == MEG_IN_ORB ? meg_judge_orb_depth(table, unit, files)
                                                                    : SAND_ALLOWED;
}

static SandVerdict judge_reforming(const SandTable *table, int unit)
{
    if (sand_is_deploying(table))
        return sand_judge_deployer(table, unit);
    const SandVerdict shape = sand_refuse_if(sand_table_get(table, unit, MEG_FORMATION) == MEG_IN_ORB,
                                             N_("{unit} must come out of its Orb first."), unit);
    return sand_either(sand_either(meg_judge_mover(table, unit), meg_judge_still(table, unit)),
                       sand_either(shape, meg_judge_card(table, unit, card_for(table, unit))));
}

static SandVerdict judge_new_ground(const SandTable *table, const SandAssessment *assessment)
{
    const int unit = assessment->engagement.actors[0];
    g_autoptr(SandDraft) trial = sand_draft_new(table->state);
    const SandTable after = sand_table_with(table, trial->state);
    redraw(&after, trial, assessment);
    const int enemy = meg_enemy_within(&after, unit, MEG_STAND_OFF, FALSE);
    return sand_either(judge_room(&after, unit, sand_table_pose(&after, unit)),
                       sand_is_deploying(table)
                           ? sand_judge_deployed(&after, unit)
                           : sand_refuse_if(enemy != SAND_NONE, N_("That is too near to {unit}."), enemy));
}

static void survey_frontage(const SandTable *table, SandAssessment *assessment)
{
    const int unit = assessment->engagement.actors[0];
    const int files = (int)sand_assessment_read(assessment, FILES, meg_files(table, unit), SAND_NO_CAUSE);
    assessment->prompt = sand_say(N_("Give {unit} another number of files. It is free at deployment, and "
                                     "later takes the card that a turn does."),
                                  unit);
    sand_assessment_refuse(assessment,
                           sand_either(judge_reforming(table, unit), judge_files(table, unit, files)));
    if (files == meg_files(table, unit))
        sand_assessment_await(assessment, sand_refuse(N_("{unit} has that frontage already."), unit));
    if (assessment->verdict.reason == NULL && sand_table_is_placed(table, unit))
        sand_assessment_refuse(assessment, judge_new_ground(table, assessment));
}

static void apply_frontage(const SandTable *table, const SandAssessment *assessment,
                           const SandOutcome *outcome, SandDraft *draft)
{
    const int unit = assessment->engagement.actors[0];
    sand_draft_remark(draft, (SandRemark){MEG_SAY_FRONTAGE, unit, .n = (int)assessment->inputs[FILES]});
    if (!sand_is_deploying(table))
        take_action(table, draft, unit);
    redraw(table, draft, assessment);
    if (sand_is_deploying(table))
        meg_build_works(table, draft, unit);
}

const SandProcedure MEG_FRONTAGE_ACTION = {
    .id = "change-frontage",
    .label = N_("Change Frontage"),
    .aim = SAND_AIM_SELF,
    .inputs = SAND_FIELDS(FRONTAGE_INPUTS),
    .results = SAND_CHOICES(SAND_DONE_RESULTS),
    .prominent = 1U << FILES | 1U << KEEP,
    .is_action = TRUE,
    .resolve = sand_resolve_nothing,
    .suits = sand_suits_unit,
    .survey = survey_frontage,
    .apply = apply_frontage,
};

typedef struct {
    int files; /* 0 where there is no room */
    SandPose pose;
} Stance;

static gboolean keeps_every_attacker(const SandTable *table, int unit, SandPose pose)
{
    const SandStand block = sand_block_at(table, unit, pose);
    for (int i = 0; i < table->state->n_things; i++) {
        if (!sand_attacks(table, i, unit))
            continue;
        const SandStand attacker = sand_block(table, i);
        if (!sand_front_touches(&attacker, &block))
            return FALSE;
    }
    return TRUE;
}

/* File to file with the attacker, as near to where it stands as can be, and as wide as there is room for. */
static Stance find_stance(const SandTable *table, int unit, int enemy)
{
    const SandPose edge = sand_table_pose(table, enemy);
    const SandPoint centre = sand_table_centre(table, unit);
    g_autoptr(SandDraft) trial = sand_draft_new(table->state);
    const SandTable after = sand_table_with(table, trial->state);
    Stance best = {0};
    double least = INFINITY;
    for (int files = meg_files(table, unit); files > 0 && best.files == 0; files--) {
        const int span = files + meg_files(table, enemy);
        sand_draft_set(trial, unit, MEG_FILES, files);
        for (int met = 1; met < span; met++) {
            const SandPose pose = {
                sand_pose_to_table(edge, (SandPoint){meg_inches(table, met - span / 2.0), 0}),
                edge.facing + 180};
            const double shift = sand_distance(centre, sand_block_at(&after, unit, pose).centre);
            if (shift < least && judge_room(&after, unit, pose).reason == NULL &&
                keeps_every_attacker(&after, unit, pose)) {
                least = shift;
                best = (Stance){files, pose};
            }
        }
    }
    return best;
}

static gboolean suits_facing(const SandTable *table, const SandEngagement *engagement)
{
    const int unit = engagement->actors[0];
    return sand_suits_unit(table, engagement) && sand_foe(table, unit) == SAND_NONE &&
           sand_opponent(table, unit) != SAND_NONE &&
           sand_table_get(table, unit, MEG_FORMATION) != MEG_IN_ORB;
}

static gboolean is_attacked_on_two_sides(const SandTable *table, int unit, int enemy)
{
    for (int i = 0; i < table->state->n_things; i++)
        if (sand_foe(table, i) == unit && sand_foe(table, enemy) == unit &&
            sand_face_attacked(table, i, unit) != sand_face_attacked(table, enemy, unit))
            return TRUE;
    return FALSE;
}

static void survey_facing(const SandTable *table, SandAssessment *assessment)
{
    const int unit = assessment->engagement.actors[0];
    const int enemy = sand_opponent(table, unit);
    assessment->prompt =
        sand_say(N_("For the card that a turn takes, it brings its front round to {unit}."), enemy);
    sand_assessment_refuse(assessment,
                           sand_judge_phase(table, MEG_MOVEMENT_PHASE, unit,
                                            N_("{unit} does that in its own side's Movement Phase.")));
    sand_assessment_refuse(assessment, sand_refuse_if(sand_table_is(table, unit, MEG_ACTED),
                                                      N_("{unit} has had its action in this turn."), unit));
    sand_assessment_refuse(assessment,
                           sand_refuse_if(is_attacked_on_two_sides(table, unit, enemy),
                                          N_("{unit} is attacked from two sides, and cannot turn."), unit));
    if (assessment->verdict.reason == NULL && sand_are_placed(table, unit, enemy) &&
        find_stance(table, unit, enemy).files == 0)
        sand_assessment_refuse(assessment, sand_refuse(N_("{unit} has no room to turn."), unit));
    sand_assessment_refuse(assessment, meg_judge_card(table, unit, card_for(table, unit)));
    assessment->shows_move = TRUE;
}

static void apply_facing(const SandTable *table, const SandAssessment *assessment, const SandOutcome *outcome,
                         SandDraft *draft)
{
    const int unit = assessment->engagement.actors[0];
    const int enemy = sand_opponent(table, unit);
    const Stance stance = sand_are_placed(table, unit, enemy) ? find_stance(table, unit, enemy) : (Stance){0};
    sand_draft_remark(draft, (SandRemark){MEG_SAY_FACES, unit, enemy});
    take_action(table, draft, unit);
    if (stance.files > 0) {
        sand_draft_set(draft, unit, MEG_FILES, stance.files);
        sand_draft_place(draft, unit, (SandPlace){SAND_PRESENCE_PLACED, stance.pose});
        sand_table_seat_riders(table, draft, unit);
    }
    sand_join_fight(draft, unit, enemy, SAND_FRONT);
    for (int i = 0; i < table->state->n_things; i++)
        if (sand_foe(table, i) == unit)
            sand_draft_set(draft, i, SAND_FOE_FACE, SAND_FRONT);
}

const SandProcedure MEG_FACING_ACTION = {
    .id = "turn-to-face",
    .label = N_("Turn to Face"),
    .aim = SAND_AIM_SELF,
    .results = SAND_CHOICES(SAND_DONE_RESULTS),
    .is_action = TRUE,
    .resolve = sand_resolve_nothing,
    .suits = suits_facing,
    .survey = survey_facing,
    .apply = apply_facing,
};
