#include "systems/fire-and-fury/onset.h"

#include "systems/fire-and-fury/allowance.h"
#include "systems/fire-and-fury/combat.h"
#include "systems/fire-and-fury/grips.h"
#include "systems/fire-and-fury/halting.h"
#include "systems/fire-and-fury/movement.h"
#include "systems/fire-and-fury/retreat.h"
#include "systems/fire-and-fury/sequence.h"
#include "systems/fire-and-fury/threats.h"
#include "systems/fire-and-fury/trail.h"

enum { COLD_STEEL };
/* Wheels to either side that are tried, beside the one that would bring it square. */
enum { WHEELS = 15, MOST_RUSHES = 2 * WHEELS + 2 };
#define BACK_STEP 0.02

static const SandField INPUTS[] = {[COLD_STEEL] =
                                       SAND_FLAG("cold-steel", N_("With cold steel, giving up fire"))};
static const SandChoice RESULTS[] = {{"goes-in", N_("Goes in")}};

typedef struct {
    FfRush rush;
    double length; /* what it would cost over open ground */
} Course;

/* Of infinite length where it would miss. */
static Course plot(const SandTable *table, int attacker, const SandStand *held, double degrees)
{
    const SandPoint pivot = sand_wheel_pivot(table, &(SandMove){.n_things = 1, .things = &attacker}, degrees);
    const SandStand block =
        sand_block_at(table, attacker, sand_pose_turn(sand_table_pose(table, attacker), pivot, degrees));
    const double inches = sand_block_reaches(&block, block.ahead, held);
    return (Course){{degrees, inches}, inches + block.width * sand_radians(fabs(degrees))};
}

static int straight_then_shortest(const void *a, const void *b)
{
    const Course *first = a;
    const Course *second = b;
    const double order =
        (first->rush.degrees != 0) != (second->rush.degrees != 0)
            ? fabs(first->rush.degrees) - fabs(second->rush.degrees)
            : first->length - second->length + SAND_ROUNDING * (first->rush.degrees - second->rush.degrees);
    return (order > 0) - (order < 0);
}

static int list_courses(const SandTable *table, int attacker, int target, Course courses[MOST_RUSHES])
{
    const SandStand held = ff_ground_held(table, target);
    const double widest = sand_table_figure(table, FF_MOVE_OBLIQUE);
    const double square =
        sand_turn_between(sand_table_pose(table, attacker).facing,
                          sand_block_face(&held, ff_face_struck(table, attacker, target)).facing + 180);
    int count = 0;
    for (int i = -WHEELS; i <= WHEELS + 1; i++) {
        courses[count] =
            plot(table, attacker, &held, i <= WHEELS ? widest * i / WHEELS : CLAMP(square, -widest, widest));
        count += !isinf(courses[count].length);
    }
    qsort(courses, (gsize)count, sizeof *courses, straight_then_shortest);
    return count;
}

static void tell_blow(const SandTable *table, SandDraft *draft, int attacker, int target)
{
    static const FfRemark BLOWS[] = {FF_SAY_STRIKES_FRONT, FF_SAY_STRIKES_FLANK, FF_SAY_STRIKES_REAR};
    const int post = ff_post_feature(table, target);
    const FfRemark blow = post != SAND_NONE
                              ? FF_SAY_STRIKES_WALL
                              : BLOWS[sand_face_exposure(ff_face_struck(table, attacker, target))];
    sand_draft_remark(draft, (SandRemark){(int)blow, attacker, target, .feature = post});
}

static SandVerdict run_course(const SandTable *table, SandDraft *draft, int attacker, FfRush rush)
{
    const int target = sand_foe(table, attacker);
    SandRoute route;
    ff_rush(table, draft, attacker, target, rush, &route);
    tell_blow(table, draft, attacker, target);
    return sand_either(route.verdict, ff_square_up(table, draft, attacker));
}

/* Takes the first course that is allowed; failing that the first of all, whose refusal it gives. */
static SandVerdict take_course(const SandTable *table, SandDraft *draft, int attacker, int target)
{
    Course courses[MOST_RUSHES];
    const int count = list_courses(table, attacker, target, courses);
    /* Every course ends on one face, so a search along it that has failed would fail again. */
    gboolean is_face_full = FALSE;
    for (int i = 0; i < count; i++) {
        if (courses[i].length > ff_inches_left(table, attacker) + SAND_TOUCH)
            continue;
        g_autoptr(SandDraft) trial = sand_draft_new(table->state);
        const SandTable after = sand_table_with(table, trial->state);
        SandRoute route;
        ff_rush(&after, trial, attacker, target,
                (FfRush){courses[i].rush.degrees, courses[i].rush.inches, .is_probe = TRUE}, &route);
        if (route.verdict.reason != NULL || (is_face_full && !ff_has_footing(&after, attacker)))
            continue;
        tell_blow(&after, trial, attacker, target);
        is_face_full = ff_square_up(&after, trial, attacker).reason != NULL;
        if (is_face_full)
            continue;
        for (guint event = 0; event < trial->events->len; event++)
            sand_draft_add(draft, sand_event_copy(g_array_index(trial->events, SandEvent, event)));
        return SAND_ALLOWED;
    }
    if (count > 0)
        return run_course(table, draft, attacker, courses[0].rush);
    const SandSquaring squaring = ff_squaring_of(table, attacker);
    ff_travel(table, draft, attacker, sand_squared_pose(&squaring));
    return sand_refuse(N_("The enemy is not to the front of {unit}; wheel first."), attacker);
}

static SandVerdict judge_wall(const SandTable *table, int attacker, int garrison)
{
    const int house = ff_post_feature(table, garrison);
    int others = 0;
    for (SandSearch linked = sand_search_links(table->state, garrison);
         ff_fort_held_by(table, garrison) != SAND_NONE && sand_search_next(&linked);) {
        const int i = linked.thing;
        if (i == attacker || sand_foe(table, i) != garrison)
            continue;
        if (++others >= sand_table_figure(table, FF_STORMING_MOST_ATTACKERS))
            return sand_refuse_at(N_("No more units can storm {feature} at once."), i, house);
        if (sand_are_placed(table, i, attacker) &&
            ff_face_struck(table, i, garrison) == ff_face_struck(table, attacker, garrison))
            return sand_refuse_at(N_("{unit} is already storming that side of {feature}."), i, house);
    }
    return SAND_ALLOWED;
}

static SandVerdict judge_charger(const SandTable *table, int attacker, int target)
{
    if (ff_formation(table, attacker) == FF_BROKEN)
        return sand_refuse(N_("{unit} is broken, and cannot charge."), attacker);
    if (ff_formation(table, attacker) == FF_GARRISON)
        return sand_refuse(N_("{unit} cannot charge from inside a building."), attacker);
    if (ff_arm(table, attacker) == FF_CAVALRY && ff_post_feature(table, target) != SAND_NONE)
        return sand_refuse(N_("{unit} cannot ride into a building."), attacker);
    const SandVerdict able = ff_judge_mover(table, attacker);
    SandSegment approach;
    if (able.reason != NULL || !ff_approach(table, attacker, target, &approach))
        return able;
    const SandSightRules rules = sand_table_sight_rules(table);
    const SandSight sight = sand_map_sight(table->map, &rules, approach);
    return sight.visible
               ? SAND_ALLOWED
               : sand_refuse_at(N_("No line of sight: {feature} is in the way."), attacker, sight.blocker);
}

static void leave_leaders_behind(const SandTable *table, SandDraft *draft, int unit)
{
    for (SandSearch linked = sand_search_links(table->state, unit); sand_search_next(&linked);)
        if (sand_table_get(table, linked.thing, SAND_ATTACHED) == unit && ff_is_leader(table, linked.thing))
            sand_draft_set(draft, linked.thing, SAND_ATTACHED, SAND_NONE);
}

/* Carries the charge out whatever the verdict. */
static SandShot go_in(const SandTable *table, SandDraft *draft, int attacker, int target)
{
    const gboolean are_placed = sand_are_placed(table, attacker, target);
    SandShot shot = {attacker, SAND_NONE, .verdict = judge_charger(table, attacker, target)};
    if (ff_fort_held_by(table, target) != SAND_NONE)
        leave_leaders_behind(table, draft, attacker);
    sand_begin_fight(draft, attacker, target,
                     are_placed ? ff_face_struck(table, attacker, target) : SAND_FRONT);
    sand_draft_set(draft, attacker, SAND_CHARGED, are_placed);
    shot.verdict = sand_either(shot.verdict, judge_wall(table, attacker, target));
    if (!are_placed)
        return shot;
    shot.line.a = sand_table_pose(table, attacker).at;
    shot.verdict = sand_either(shot.verdict, take_course(table, draft, attacker, target));
    shot.line.b = sand_table_pose(table, attacker).at;
    return shot;
}

static void survey(const SandTable *table, SandAssessment *assessment)
{
    const SandEngagement *engagement = &assessment->engagement;
    g_autoptr(SandDraft) draft = sand_draft_new(table->state);
    const SandTable after = sand_table_with(table, draft->state);
    for (int i = 0; i < engagement->n_actors; i++) {
        assessment->shots[assessment->n_shots++] =
            go_in(&after, draft, engagement->actors[i], engagement->target);
        sand_assessment_refuse(assessment, assessment->shots[i].verdict);
    }
    assessment->ghost = ff_all_placed(table, engagement) ? engagement->actors[0] : SAND_NONE;
    assessment->ghost_pose = sand_table_pose(&after, engagement->actors[0]);
}

static void resolve(const SandCast *cast)
{
    if (sand_cast_flag(cast, COLD_STEEL))
        sand_cast_modify(cast, SAND_PARTY_NONE, FF_CHARGE_COLD_STEEL, SAND_NONE)->cause =
            ff_because(FF_SAY_COLD_STEEL, SAND_NONE);
}

static void apply(const SandTable *table, const SandAssessment *assessment, const SandOutcome *outcome,
                  SandDraft *draft)
{
    const SandEngagement *engagement = &assessment->engagement;
    for (int i = 0; i < engagement->n_actors; i++) {
        go_in(table, draft, engagement->actors[i], engagement->target);
        sand_draft_set(draft, engagement->actors[i], FF_COLD_STEEL, assessment->inputs[COLD_STEEL] != 0);
        if (ff_allowance(table, engagement->actors[i]) == FF_BREAKTHROUGH)
            sand_draft_set(draft, engagement->actors[i], FF_BROKE_THROUGH, TRUE);
    }
}

static gboolean suits(const SandTable *table, const SandEngagement *engagement)
{
    for (int i = 0; i < engagement->n_actors; i++)
        if (!ff_is_troops(table, engagement->actors[i]) ||
            sand_foe(table, engagement->actors[i]) != SAND_NONE ||
            ff_fort_held_by(table, engagement->actors[i]) != SAND_NONE)
            return FALSE;
    return ff_is_attack(table, engagement);
}

static gboolean is_timely(const SandTable *table, const SandEngagement *engagement)
{
    return ff_phase(table) == FF_MANEUVER_PHASE ||
           ff_allowance(table, engagement->actors[0]) == FF_BREAKTHROUGH;
}

const SandProcedure FF_ONSET = {
    .id = "declare-charge",
    .label = N_("Declare charge"),
    .aim = SAND_AIM_TARGET,
    .inputs = SAND_FIELDS(INPUTS),
    .results = SAND_CHOICES(RESULTS),
    .result_figure = FF_CHARGE_COLD_STEEL,
    .prominent = 1U << COLD_STEEL,
    .sides = 10,
    .resolve = resolve,
    .suits = suits,
    .is_timely = is_timely,
    .leads_to = ff_combat_for,
    .survey = survey,
    .apply = apply,
};

int ff_course_of_charge(const SandTable *table, int attacker, int defender,
                        SandPoint course[SAND_MAX_TRAIL + 1])
{
    SandPose trail[SAND_MAX_TRAIL];
    const int poses = ff_trail(table, attacker, trail);
    const gboolean has_gone_in = sand_foe(table, attacker) != SAND_NONE;
    int count = 0;
    for (int i = has_gone_in ? 0 : poses - 1; i < poses; i++)
        course[count++] = trail[i].at;
    const SandStand held = ff_ground_held(table, defender);
    if (!has_gone_in)
        course[count++] = sand_stand_nearest(&held, trail[poses - 1].at);
    return count;
}

/* Back along the way that it came, or where that is too short or has been taken, straight back. */
void ff_check_charge(const SandTable *table, SandDraft *draft, int attacker)
{
    const int target = sand_foe(table, attacker);
    const double short_by = sand_table_figure(table, FF_MOVE_CHECKED);
    sand_end_fight(draft, attacker, SAND_ENDS_CHECKED);
    if (!sand_are_placed(table, attacker, target))
        return;
    for (int step = (int)(ff_trail_length(table, attacker) / BACK_STEP); step >= 0; step--) {
        const SandPose pose = ff_trail_pose(table, attacker, step * BACK_STEP);
        const SandStand block = sand_block_at(table, attacker, pose);
        if (isinf(ff_distance(table, &block, target, short_by - SAND_TOUCH)) &&
            ff_crowding_enemy(table, attacker, &block) == SAND_NONE && ff_may_halt(table, attacker, pose)) {
            sand_draft_move(draft, attacker, (SandPlace){SAND_PRESENCE_PLACED, pose});
            return;
        }
    }
    const SandPoint touching = sand_table_pose(table, attacker).at;
    ff_draw_back(table, draft, attacker, target, short_by);
    /* Among enemies on every side, it goes back as far as it came. */
    for (int step = 0; step * BACK_STEP < ff_trail_length(table, attacker) &&
                       sand_distance(touching, sand_table_pose(table, attacker).at) == 0;
         step++) {
        const SandPose pose = ff_trail_pose(table, attacker, step * BACK_STEP);
        if (ff_may_halt(table, attacker, pose))
            sand_draft_move(draft, attacker, (SandPlace){SAND_PRESENCE_PLACED, pose});
    }
}
